package scaffold

import (
	"fmt"
	"regexp"
)

// toolchain is what differs between languages and systems.
type toolchain struct {
	source, test string // the author's files
	command      string // for config.toml
	prepare      Step
	runTest      string
}

func (p Plugin) toolchain(system string) toolchain {
	if p.Language == Go {
		return toolchain{
			source: "main.go", test: "main_test.go",
			command: fmt.Sprintf(`["./%s"]`, p.program()), // on Windows the host finds the .exe
			prepare: Step{"Build it, now and after each change", []string{"go build"}},
			runTest: "go test",
		}
	}
	// The config names the environment's own interpreter, so that nothing needs activating.
	python, inConfig, inShell := "python3", ".venv/bin/python", ".venv/bin/python"
	if system == "windows" {
		python, inConfig, inShell = "py", ".venv/Scripts/python.exe", `.venv\Scripts\python`
	}
	return toolchain{
		source: "plugin.py", test: "test_plugin.py",
		command: fmt.Sprintf(`[%q, "plugin.py"]`, inConfig),
		prepare: Step{"Install the SDK, once", []string{python + " -m venv .venv", inShell + " -m pip install ./" + sdkFolder}},
		runTest: inShell + " -m unittest",
	}
}

// program names a Go plugin's module, and so the file that "go build" makes. It is the strategy's
// name, unless a module path cannot end in that, or the go command reads it as something else.
func (p Plugin) program() string {
	unfit := regexp.MustCompile(`(?i)[^\x00-\x7f]|^-|^(v\d+|con|prn|aux|nul|com\d|lpt\d|vendor|` + sdkFolder + `)$`)
	if unfit.MatchString(p.Name) {
		return "plugin"
	}
	return p.Name
}
