package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

// author is someone with the program, a shell and an empty folder.
type author struct {
	*testing.T
	home string
}

// run types commands in the home folder, and fails unless their output matches want.
func (a author) run(want string, commands ...string) string {
	a.Helper()
	cmd := exec.CommandContext(a.Context(), "sh", "-ec", strings.Join(commands, "\n"))
	cmd.Dir, cmd.Env = a.home, append(os.Environ(), "PYTHONPATH=")
	output, err := cmd.CombinedOutput()
	if err != nil || !regexp.MustCompile(want).Match(output) {
		a.Fatalf("%q: %v, want %s in\n%s", commands, err, want, output)
	}
	return string(output)
}

func (a author) read(path string) string {
	a.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		a.Fatal(err)
	}
	return string(data)
}

const ownConfig = `export XDG_CONFIG_HOME="$PWD/.." HOME="$PWD/.."`

// follow makes a plugin and types the commands that are printed, with a look from elsewhere in place of serving.
// Each is in the same place, so that Go compiles the SDK once, and one Python environment serves all.
func (a author) follow(language, kind, answer string) {
	a.run("", "if [ -d mine/.venv ]; then mv mine/.venv .; fi", "rm -rf mine")
	printed := a.run("motjuste serve\n$", "motjuste plugins new mine --kind "+kind+" --lang "+language)
	_, err := os.Stat(filepath.Join(a.home, ".venv"))
	installed := err == nil
	if installed {
		a.run("", "mv .venv mine")
	}
	var commands []string
	for _, line := range regexp.MustCompile(`(?m)^  (.*)`).FindAllStringSubmatch(printed, -1) {
		switch command := line[1]; {
		case command == "motjuste serve", installed && (strings.Contains(command, "-m venv") || strings.Contains(command, "-m pip")):
		case command == "go test" && kind != "choice": // the same checks, without linking twice more
			commands = append(commands, "motjuste --config config.toml plugins check mine", "echo PASS")
		case command == "motjuste plugins add .":
			commands = append(commands, ownConfig, command, "cd /", "motjuste plugins describe mine", `motjuste plugins remove "$OLDPWD"`)
		default:
			commands = append(commands, command)
		}
	}
	a.run(`(?s)`+answer+`.*(PASS|OK).*Added `+kind+`\.mine.*mine 0\.1\.0.*Removed`, commands...)
}

func TestAnAuthorFollowsTheGuide(t *testing.T) {
	wordnettest.Path(t)
	for language, source := range map[string]string{"go": "main.go", "python": "plugin.py"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			if language == "python" && exec.CommandContext(t.Context(), testenv.Python(t), "-c", "import ensurepip").Run() != nil {
				t.Skip("needs a python3 that can make a virtual environment")
			}
			a := author{t, t.TempDir()}
			source = filepath.Join(a.home, "mine", source)
			for _, kind := range []struct{ name, answer string }{
				{"paraphrase", `She bought a`}, {"similarity", `0\.92`}, {"parserank", `\tate\t[^\n]*\t0\troot`}, {"choice", `mine\n +0\.\d+ +bought`},
			} {
				a.follow(language, kind.name, kind.answer)
				if lines := len(regexp.MustCompile(`(?m)^.+$`).FindAllString(a.read(source), -1)); lines >= 30 {
					t.Errorf("%s has %d lines", kind.name, lines)
				}
			}

			// The guide's longer plugin takes the place of the chooser.
			guide := a.read("../../docs/plugins.md")
			block := func(language, opening string) string {
				_, rest, found := strings.Cut(guide, "```"+language+"\n"+opening)
				if !found {
					t.Fatalf("the guide has no %s that opens with %q", language, opening)
				}
				code, _, _ := strings.Cut(rest, "```")
				return opening + code
			}
			program := block(language, map[string]string{"go": "package main", "python": "import json"}[language])
			if err := os.WriteFile(source, []byte(program), 0o600); err != nil {
				t.Fatal(err)
			}
			a.run("Added", "cd mine", ownConfig, "motjuste plugins add .")
			a.run(`mine\n +[\d.]+ +acquired`, "cd mine", "[ ! -f go.mod ] || go build", block("sh", "echo 'model"))
			a.run(`mine\n +[\d.]+ +acquired`, "cd mine", ownConfig, block("sh", "motjuste plugins remove"))
		})
	}
}
