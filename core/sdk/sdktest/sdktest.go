// Package sdktest runs the suite of "motjuste plugins check" from a Go plugin's own tests:
//
//	func TestPlugin(t *testing.T) { sdktest.Check(t, "choice.mine") }
//
// It drives the motjuste program, which it finds on PATH or at the path in the
// variable MOTJUSTE, and so adds no dependency to the plugin.
package sdktest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Check builds the main package under test, and checks it as strategy, which is KIND.NAME.
// The strategy's parameters come from config.toml, if the package's folder has one.
// Each check is a subtest, and a failure says how to mend it.
func Check(t *testing.T, strategy string) {
	t.Helper()
	if !strings.Contains(strategy, ".") {
		t.Fatalf("name the strategy with its kind, such as \"choice.%s\"", strategy)
	}
	motjuste, err := exec.LookPath(cmp.Or(os.Getenv("MOTJUSTE"), "motjuste"))
	if err != nil {
		t.Fatalf("%v; put motjuste on PATH, or its path in the variable MOTJUSTE", err)
	}
	args := []string{"plugins", "check", strategy, "--json"}
	if _, err := os.Stat("config.toml"); err == nil {
		args = append(args, "--config", "config.toml")
	}
	cmd := exec.CommandContext(t.Context(), motjuste, append(args, "--config", build(t, strategy))...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	output, failed := cmd.Output()

	var report struct {
		Checks []struct{ Name, Status, Detail, Remedy string }
	}
	if err := json.Unmarshal(output, &report); err != nil {
		t.Fatalf("motjuste gave no report: %v\n%s", cmp.Or(failed, err), &stderr)
	}
	for _, check := range report.Checks {
		switch check.Status {
		case "skipped":
			t.Logf("%s does not apply: %s", check.Name, check.Detail)
		default:
			t.Run(check.Name, func(t *testing.T) {
				if check.Status != "passed" {
					t.Errorf("%s\nTo mend it: %s", check.Detail, check.Remedy)
				}
			})
		}
	}
	if failed != nil && !t.Failed() {
		t.Errorf("motjuste: %v\n%s", failed, &stderr)
	}
}

// build compiles the package in the working folder, and returns a config file that runs it as strategy.
func build(t *testing.T, strategy string) (config string) {
	t.Helper()
	dir := t.TempDir()
	program := filepath.Join(dir, "plugin.exe") // Windows needs the suffix, and no other system minds it
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-buildvcs=false", "-o", program, ".").CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, output)
	}
	config = filepath.Join(dir, "built.toml")
	kind, name, _ := strings.Cut(strategy, ".")
	if err := os.WriteFile(config, fmt.Appendf(nil, "[%s.%q]\ncommand = [%q]\n", kind, name, program), 0o600); err != nil {
		t.Fatal(err)
	}
	return config
}
