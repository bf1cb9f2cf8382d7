package main

import (
	"bytes"
	"os/exec"
	"testing"
)

func TestTheHelperFailsAnAuthorsTestWithTheRemedy(t *testing.T) {
	t.Parallel()
	output, err := exec.CommandContext(t.Context(), "go", "test", "-count=1", "-vet=off", "-v", "./testdata/unexplained").CombinedOutput()
	for _, want := range []string{"--- FAIL: TestPlugin/", "--- FAIL: TestPlugin/Paraphrase/Explain", "To mend it: ", "--- PASS: TestPlugin/shutdown"} {
		if err == nil || bytes.Count(output, []byte(want)) != 1 {
			t.Fatalf("%v, want %q once in\n%s", err, want, output)
		}
	}
}
