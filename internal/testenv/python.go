package testenv

import (
	"os/exec"
	"sync"
	"testing"
)

var hasGRPC = sync.OnceValue(func() bool {
	return exec.Command("python3", "-c", "import grpc, google.protobuf").Run() == nil
})

// Python returns the path of a Python that can run the SDK in plugins/python, or skips the test.
func Python(t testing.TB) string {
	t.Helper()
	python := Program(t, "python3")
	if !hasGRPC() {
		t.Skip("needs the Python packages grpcio and protobuf")
	}
	return python
}
