package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

// invocations returns the arguments of each call of motjuste in some lines of shell.
func invocations(script string) (calls [][]string) {
	if !strings.Contains(script, "motjuste ") {
		return nil
	}
	word := regexp.MustCompile(`#.*|\n|(?:"[^"]*"|'[^']*'|\S)+`)
	first, inside := true, false
	for _, w := range word.FindAllString(strings.ReplaceAll(script, "\\\n", " "), -1) {
		switch {
		case slices.Contains([]string{"\n", "$", "|", "&&"}, w):
			first, inside = true, false
		case strings.ContainsAny(w[:1], "#<>"):
			first, inside = false, false
		case inside:
			calls[len(calls)-1] = append(calls[len(calls)-1], strings.Trim(w, "[]"))
		case first && w == "motjuste":
			calls, inside = append(calls, nil), true
		default:
			first = first && strings.Contains(w, "=") // a variable set for the command
		}
	}
	return calls
}

// checkNames refuses a command or a flag that does not exist. A command in capitals stands for any.
func checkNames(args []string) error {
	root := new(app).rootCommand()
	root.InitDefaultCompletionCmd()
	root.InitDefaultVersionFlag()
	if len(args) > 0 && args[0] == "COMMAND" {
		return nil
	}
	cmd, rest, err := root.Find(args)
	if err != nil {
		return err
	}
	if len(rest) > 0 && cmd.HasSubCommands() && !strings.HasPrefix(rest[0], "-") {
		if rest[0] == strings.ToUpper(rest[0]) {
			return nil
		}
		if kind, _, _ := strings.Cut(rest[0], "."); !slices.Contains(sdk.Kinds(), sdk.Kind(kind)) && kind != "KIND" {
			return fmt.Errorf("%s has no command %q", cmd.CommandPath(), rest[0])
		}
	}
	cmd.InitDefaultHelpFlag()
	for _, arg := range rest {
		name, _, _ := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		switch {
		case name == "" || arg[0] != '-':
		case strings.HasPrefix(arg, "--") && cmd.Flag(name) == nil, arg[1] != '-' && cmd.Flags().ShorthandLookup(name[:1]) == nil:
			return fmt.Errorf("%s has no flag %s", cmd.CommandPath(), arg)
		}
	}
	return nil
}

func TestManualNamesRealCommandsAndFlags(t *testing.T) {
	for _, wrong := range []string{"motjuste parapharse", "$ cat x | motjuste runs lits", "A=1 motjuste choose 'a | b' \\\n [--amog x]", "motjuste tag -z", "motjuste train nrgam"} {
		if calls := invocations(wrong); len(calls) != 1 || checkNames(calls[0]) == nil {
			t.Errorf("%q passes as %q", wrong, calls)
		}
	}
	check := func(place, script string) int {
		calls := invocations(script)
		for _, args := range calls {
			if err := checkNames(args); err != nil {
				t.Errorf("%s: motjuste %s: %v", place, strings.Join(args, " "), err)
			}
		}
		return len(calls)
	}
	inBlocks, inProse := 0, 0
	for _, p := range manual(t) {
		for _, block := range p.blocks {
			if !block.runs() {
				inBlocks += check(block.place, block.code)
			}
		}
		for _, span := range p.spans {
			inProse += check(p.name(), span)
		}
	}
	t.Logf("%d commands in blocks and %d in prose are checked, but not run", inBlocks, inProse)
}

// A block of TOML is an overlay if it has arrays of tables, and otherwise a config.
func TestManualTOMLLoads(t *testing.T) {
	wordnettest.Path(t)
	var overlays []string
	configs, dir := 0, t.TempDir()
	for _, p := range manual(t) {
		for _, block := range p.blocks {
			if block.language != "toml" {
				continue
			}
			path := filepath.Join(dir, strings.NewReplacer("/", "-", ":", "-").Replace(block.place)+".toml")
			if err := os.WriteFile(path, []byte(block.code), 0o600); err != nil {
				t.Fatal(err)
			}
			if strings.HasPrefix(block.code, "[[") {
				overlays = append(overlays, path)
				continue
			}
			configs++
			if bench, err := motjuste.Open(core.Options{ConfigFiles: []string{path}}); err != nil {
				t.Errorf("%s: %v", block.place, err)
			} else {
				bench.Close()
			}
		}
	}
	if _, err := wordnet.Install(t.Context(), wordnet.Options{Dir: filepath.Join(testenv.Cache(t), "lexicon"), Overlays: overlays}); err != nil {
		t.Error(err)
	}
	t.Logf("%d configs and %d overlays load", configs, len(overlays))
}

func TestManualMapsEveryBuiltInPluginToItsMethod(t *testing.T) {
	cfg, err := config.Load(nil, filepath.Join(repository, "config.toml"))
	if err != nil {
		t.Fatal(err)
	}
	methods, err := os.ReadFile(filepath.Join(repository, "docs", "methods.md"))
	if err != nil {
		t.Fatal(err)
	}
	for _, kind := range sdk.Kinds() {
		for _, s := range cfg.Strategies(kind) {
			if folder := fmt.Sprintf("`plugins/%s/%s`", kind, s.Plugin); !strings.Contains(string(methods), folder) {
				t.Errorf("docs/methods.md does not name %s, for %s", folder, s)
			}
		}
	}
}
