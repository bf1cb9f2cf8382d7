package config_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/sdk"
)

const defaults = `
[defaults]
choice = "ngram"

[choice.zipf]
plugin = "frequency"

[choice.ngram]
plugin = "ngram"
order = 3
floor = 0.5

[choice.alpha]
plugin = "ngram"
`

func write(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "own.toml")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func load(t *testing.T, files ...string) *config.Config {
	t.Helper()
	cfg, err := config.Load([]byte(defaults), files...)
	if err != nil {
		t.Fatal(err)
	}
	return cfg
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestOverlaysChangeOnlyTheirKeys(t *testing.T) {
	first := write(t, "[choice.ngram]\norder = 4\ndeadline = 1.5\n[lexicon]\nsource = 'dict'\noverlays = ['a.toml']")
	second := write(t, "\ufeff[host]\r\ndeadline = '2m'\r\nbatch_size = 9\r\n[choice.ngram]\r\norder = 5\r\n[lexicon]\r\noverlays = ['b.toml']\r\n")
	cfg := load(t, first, second)

	ngram, _ := cfg.Strategy(sdk.Choice, "ngram")
	same(t, ngram.Params, map[string]config.Value{
		"order": {int64(5), config.Origin{File: second, Line: 5, Dir: filepath.Dir(second)}},
		"floor": {0.5, config.Origin{File: "built-in config.toml", Line: 11}},
	})
	same(t, ngram.Limits, config.Limits{StartTimeout: 30 * time.Second, LoadTimeout: 15 * time.Minute, Deadline: 1500 * time.Millisecond, BatchSize: 9})
	zipf, _ := cfg.Strategy(sdk.Choice, "zipf")
	same(t, zipf.Deadline, 2*time.Minute)
	same(t, cfg.Lexicon, config.Lexicon{
		Source: filepath.Join(filepath.Dir(first), "dict"), Overlays: []string{filepath.Join(filepath.Dir(second), "b.toml")},
	})
}

func TestAPluginKeepsItsStartTimeoutUnderAnotherName(t *testing.T) {
	cfg := load(t, write(t, `[similarity]
slow = {plugin = "slow", start_timeout = "10m"}
copy = {plugin = "slow"}
hasty = {plugin = "slow", start_timeout = "1s"}
other = {plugin = "quick"}
`))
	for name, want := range map[string]time.Duration{"copy": 10 * time.Minute, "hasty": time.Second, "other": 30 * time.Second} {
		s, _ := cfg.Strategy(sdk.Similarity, name)
		same(t, s.StartTimeout, want)
	}
}

func TestMemoryIsALimitOnlyAsASize(t *testing.T) {
	cfg := load(t, write(t, "host.memory = '2 GiB'\nchoice.ngram.memory = '1.5gb'\nchoice.zipf.memory = 'tales.pack'"))
	ngram, _ := cfg.Strategy(sdk.Choice, "ngram")
	zipf, _ := cfg.Strategy(sdk.Choice, "zipf")
	same(t, []uint64{ngram.Memory, zipf.Memory}, []uint64{1_500_000_000, 2 << 30})
	same(t, []any{ngram.Params["memory"].Value, zipf.Params["memory"].Value}, []any{nil, "tales.pack"})
}

func TestDefaultComesFirst(t *testing.T) {
	same(t, fmt.Sprint(load(t).Strategies(sdk.Choice)), "[choice.ngram choice.zipf choice.alpha]")
	cfg := load(t, write(t, "defaults.choice = 'mine'\nchoice.mine.plugin = 'ngram'\nsimilarity.only.plugin = 'ppmi'"))
	same(t, fmt.Sprint(cfg.Strategies(sdk.Choice)), "[choice.mine choice.zipf choice.ngram choice.alpha]")
	same(t, []string{cfg.Default(sdk.Choice), cfg.Default(sdk.Similarity), cfg.Default(sdk.ParseRank)}, []string{"mine", "only", ""})
}

func TestAnotherPluginStartsAfresh(t *testing.T) {
	path := write(t, "[choice.ngram]\ncommand = ['bin/mine', 'data/x']")
	ngram, _ := load(t, path).Strategy(sdk.Choice, "ngram")
	same(t, ngram.Command, []string{filepath.Join(filepath.Dir(path), "bin", "mine"), "data/x"})
	same(t, []any{ngram.Plugin, ngram.Dir, len(ngram.Params)}, []any{"", filepath.Dir(path), 0})

	ngram, _ = load(t, write(t, "choice.ngram.plugin = 'ngram'")).Strategy(sdk.Choice, "ngram")
	same(t, len(ngram.Params), 2)
}

func TestFaultsAreLocated(t *testing.T) {
	for content, want := range map[string]string{
		"\n[choise.mine]":                              ":2: choise: unknown table; valid tables: analysis, choice, defaults, host, lexicon, paraphrase, parserank, similarity",
		"[lexicon]\nsorce = 'x'":                       ":2: lexicon.sorce: unknown key; valid keys: overlays, source",
		"[lexicon]\noverlays = 'x'":                    `:2: lexicon.overlays: must be a list of strings, such as ["words.toml"], not "x"`,
		"[lexicon]\nsource = 3":                        ":2: lexicon.source: must be a string, not 3",
		"host = 3":                                     ":1: host: must be a table, not 3",
		"[host]\nconcurrency = 0":                      ":2: host.concurrency: must be a whole number from 1 to 1024, not 0",
		"[host]\ndeadline = 'soon'":                    ":2: host.deadline: must be a time",
		"[host]\nmemory = 4096":                        ":2: host.memory: must be a size",
		"[host]\nmemory = '4000000'":                   ":2: host.memory: must be a size",
		"[host]\nmemory = '2kB'":                       ":2: host.memory: must be a size",
		"[host]\ndeadline = -1":                        ":2: host.deadline: must be a time",
		"[defaults]\nchoice = 'ngrm'":                  `:2: defaults.choice: unknown choice strategy "ngrm"; valid strategies: zipf, ngram, alpha`,
		"[defaults]\nparse = 'x'":                      ":2: defaults.parse: unknown key; valid keys: choice, paraphrase, parserank, similarity",
		"[choice]\nplugin = 'ngram'":                   ":2: choice.plugin: a strategy is a table of its own",
		"\n[choice.ngrm]\norder = 2":                   ":2: choice.ngrm: unknown choice strategy \"ngrm\"; valid strategies: zipf, ngram, alpha; to define a new one",
		"[choice.all]\nplugin = 'ngram'":               ":1: choice.all: a strategy's name",
		"[choice.'a,b']\nplugin = 'ngram'":             ":1: choice.a,b: a strategy's name",
		"[choice.x]\nplugin = 'a'\ncommand = ['b']":    ":1: choice.x: set plugin or command, not both",
		"[choice.x]\ncommand = 'python x.py'":          ":2: choice.x.command: must be a list of strings",
		"[choice.x]\ncommand = []":                     ":2: choice.x.command: must be a program",
		"[choice.x]\ncommand = ['b']\nsha256 = 'abc'":  ":3: choice.x.sha256: must be 64 hexadecimal digits",
		"[choice.x]\ncommand = ['b']\nenv = ['K=xyz']": ":3: choice.x.env: list only the names",
		"[choice.x]\n\ncommand = [":                    ":3: not valid TOML",

		"[choice.ngram]\nsha256 = '" + strings.Repeat("a", 64) + "'": ":1: choice.ngram: sha256 pins a command",
	} {
		path := write(t, content)
		if _, err := config.Load([]byte(defaults), path); err == nil || !strings.HasPrefix(err.Error(), path+want) {
			t.Errorf("%q:\n got %v\nwant %s", content, err, want)
		}
	}
}

func TestMissingFileIsAnError(t *testing.T) {
	path := filepath.Join(t.TempDir(), "absent.toml")
	if _, err := config.Load(nil, path); !errors.Is(err, os.ErrNotExist) || !strings.Contains(err.Error(), path) {
		t.Error(err)
	}
}

func TestFiles(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, home)
	}
	t.Setenv("MOTJUSTE_CONFIG", "")
	t.Chdir(home)
	dir, _ := os.UserConfigDir()
	own := filepath.Join(dir, "motjuste", "config.toml")
	if err := errors.Join(os.MkdirAll(filepath.Dir(own), 0o700), os.WriteFile("config.toml", nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	same(t, config.Files(nil), nil)

	if err := os.WriteFile(own, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("MOTJUSTE_CONFIG", "named.toml")
	same(t, config.Files([]string{"a", "b"}), []string{own, "named.toml", "a", "b"})
}

func FuzzLoad(f *testing.F) {
	f.Add(defaults)
	f.Add("host.deadline = 3\n[paraphrase.x]\ncommand = ['./x']\nenv = ['A']\nsha256 = ''")
	f.Fuzz(func(t *testing.T, content string) {
		if _, err := config.Load([]byte(content)); err != nil && !strings.HasPrefix(err.Error(), "built-in config.toml") {
			t.Errorf("no file in %q", err)
		}
	})
}

func ExampleConfig_Strategy() {
	cfg, _ := config.Load([]byte(defaults))
	fmt.Println(cfg.Strategy(sdk.Choice, "default"))
	_, err := cfg.Strategy(sdk.Choice, "ngrams")
	fmt.Println(err)
	// Output:
	// choice.ngram <nil>
	// unknown choice strategy "ngrams"; valid strategies: ngram, zipf, alpha
}
