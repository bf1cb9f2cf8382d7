package config_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/sdk"
)

func editorOf(file string) config.Editor {
	return config.Editor{File: file, Defaults: []byte(defaults), Check: func(*config.Config) error { return nil }}
}

func pluginFolder(t *testing.T, content string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "it's mine")
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "config.toml"), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAddedPathsStillWorkAndRemovingRestoresEveryByte(t *testing.T) {
	dir := pluginFolder(t, "[host]\nbatch_size = 1\n[choice.'été']\ncommand = ['bin/python', 'x.py']\nmodel = 'm.bin'\nweight = 1.0")
	const original = "\ufeff# mine\r\n[choice.ngram]   # longer\r\norder = 4"
	editor := editorOf(write(t, original))
	for _, want := range []config.Outcome{config.Added, config.Present} {
		changes, err := editor.Add(t.Context(), dir)
		same(t, err, nil)
		same(t, changes, []config.Change{{"host", config.NotAStrategy}, {"choice.été", want}})
	}
	if added := contents(t, editor.File); !strings.HasPrefix(added, original) || strings.Count(added, "\n") != strings.Count(added, "\r\n") {
		t.Errorf("%q", added)
	}
	s, _ := load(t, editor.File).Strategy(sdk.Choice, "été")
	same(t, []any{s.Command, s.Dir, s.Params["model"].Path("m.bin"), s.Params["weight"].Value, s.BatchSize},
		[]any{[]string{filepath.Join(dir, "bin", "python"), "x.py"}, dir, filepath.Join(dir, "m.bin"), 1.0, 4096})

	same(t, os.RemoveAll(dir), nil)
	for _, want := range [][]config.Change{{{"choice.été", config.Removed}}, nil} {
		changes, err := editor.Remove(t.Context(), dir)
		same(t, err, nil)
		same(t, changes, want)
		same(t, contents(t, editor.File), original)
	}
}

func TestARefusedAddChangesNothing(t *testing.T) {
	const mine = "[choice.mine]\ncommand = ['./x']\n"
	for _, c := range []struct{ own, offered, want string }{
		{mine, mine, "config.toml:1: choice.mine is taken, by "},
		{"", mine + "[choice.ngram]\ncommand = ['./x']", "config.toml:3: choice.ngram is taken, by built-in"},
		{"", "[choice.mine]\ncommand = './x'", "config.toml:2: choice.mine.command: must be a list"},
		{"", "[choice.ngram]\norder = 2", "defines no strategy"},
		{"[choice", mine, "own.toml:1: not valid TOML"},
		{"choice = {ngram = {order = 2}}", mine, "is left as it was"},
		{"\xff\xfe#\x00", mine, "save it as UTF-8"},
	} {
		editor := editorOf(write(t, c.own))
		if _, err := editor.Add(t.Context(), pluginFolder(t, c.offered)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
		same(t, contents(t, editor.File), c.own)
	}
}

func TestSimultaneousAddsAllReachALinkedPrivateFile(t *testing.T) {
	target := write(t, "")
	editor := editorOf(filepath.Join(t.TempDir(), "config.toml"))
	same(t, os.Symlink(target, editor.File), nil)
	var adding sync.WaitGroup
	for i := range 4 {
		dir := pluginFolder(t, fmt.Sprintf("[parserank.p%d]\ncommand = ['./x']", i))
		adding.Go(func() {
			_, err := editor.Add(t.Context(), dir)
			same(t, err, nil)
		})
	}
	adding.Wait()
	same(t, len(load(t, target).Strategies(sdk.ParseRank)), 4)
	info, _ := os.Stat(target)
	same(t, info.Mode().Perm(), 0o600)
}
