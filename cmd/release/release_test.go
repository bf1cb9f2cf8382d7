package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

const checkout = "../.."

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// output runs a program in dir, with more of the environment.
func output(t *testing.T, dir string, env []string, name string, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), env...), &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, &stderr)
	}
	return string(out)
}

// newUser has no configuration, and nothing but the lexicon and models, which would take long to get.
func newUser(t *testing.T) []string {
	wordnettest.Path(t)
	return []string{"HOME=" + t.TempDir(), "XDG_CONFIG_HOME=", "MOTJUSTE_CONFIG=", "MOTJUSTE_DATA=", "MOTJUSTE_HOME=" + testenv.OwnHome(t)}
}

func TestAReleaseWorksAwayFromTheCheckout(t *testing.T) {
	python := testenv.Python(t)
	t.Setenv("PIP_NO_BUILD_ISOLATION", "0") // pip's way to say: use the hatchling that is installed
	r := release{root: checkout, out: t.TempDir(), targets: []string{runtime.GOOS + "/" + runtime.GOARCH}, wheel: true}
	if err := r.build(); err != nil {
		t.Fatal(err)
	}
	name := fmt.Sprintf("motjuste-%s-%s-%s", core.Version, runtime.GOOS, runtime.GOARCH)
	archive, wheel := filepath.Join(r.out, name+".tar.gz"), must(filepath.Glob(filepath.Join(r.out, "*.whl")))[0]
	sums := string(must(os.ReadFile(filepath.Join(r.out, "SHA256SUMS"))))
	for _, path := range []string{archive, wheel} {
		if line := fmt.Sprintf("%x  %s\n", sha256.Sum256(must(os.ReadFile(path))), filepath.Base(path)); !strings.Contains(sums, line) {
			t.Errorf("no %q in\n%s", line, sums)
		}
	}

	elsewhere, user := t.TempDir(), newUser(t)
	output(t, elsewhere, nil, "tar", "xzf", archive)
	folder := filepath.Join(elsewhere, name)
	motjuste := func(args ...string) string {
		return output(t, elsewhere, user, filepath.Join(folder, "motjuste"), args...)
	}
	if got := motjuste("paraphrase", "She bought it."); !strings.Contains(got, "She purchased it.") {
		t.Error(got)
	}
	commit, _ := r.run(nil, "git", "describe", "--always", "--tags")
	if got := motjuste("--version"); !strings.HasPrefix(got, "motjuste version "+core.Version+" ("+commit) {
		t.Errorf("%q at commit %q", got, commit)
	}
	for shell, script := range map[string]string{"bash": "motjuste.bash", "zsh": "_motjuste", "fish": "motjuste.fish", "powershell": "motjuste.ps1"} {
		if motjuste("completion", shell) != string(must(os.ReadFile(filepath.Join(folder, "completions", script)))) {
			t.Errorf("%s is not what the program prints", script)
		}
	}
	for _, needed := range []string{"NOTICE", "docs/install.md", "licences/github.com/hashicorp/go-plugin/LICENSE"} {
		if _, err := os.Stat(filepath.Join(folder, needed)); err != nil {
			t.Error(err)
		}
	}

	site := t.TempDir()
	output(t, elsewhere, nil, python, "-m", "pip", "install", "--quiet", "--no-index", "--no-deps", "--no-compile", "--target", site, wheel)
	if got := output(t, elsewhere, []string{"PYTHONPATH=" + site}, python, "-c", "import motjuste; print(motjuste.__file__)"); !strings.HasPrefix(got, site) {
		t.Errorf("imported %s", got)
	}
}

func TestTheZipHoldsTheManualWithAllThatItLinksTo(t *testing.T) {
	files := must(read(checkout, "", manual))
	var packed bytes.Buffer
	if err := writeZip(&packed, "top", files); err != nil {
		t.Fatal(err)
	}
	archive := must(zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len())))
	link := regexp.MustCompile(`\]\(([\w./-]+)[#)]`)
	for _, f := range files {
		if !bytes.Equal(must(fs.ReadFile(archive, "top/"+f.name)), f.data) {
			t.Errorf("%s has changed", f.name)
		}
		if filepath.Ext(f.name) != ".md" {
			continue
		}
		for _, match := range link.FindAllSubmatch(f.data, -1) {
			target := filepath.Join(filepath.Dir(f.name), string(match[1]))
			_, inCheckout := os.Stat(filepath.Join(checkout, target))
			if _, err := fs.Stat(archive, filepath.ToSlash("top/"+target)); err != nil && inCheckout == nil {
				t.Errorf("%s links to %s; add it to manual", f.name, target)
			}
		}
	}
}

func TestAWrongRequestWritesNothing(t *testing.T) {
	used := t.TempDir()
	must(0, os.WriteFile(filepath.Join(used, "mine"), nil, 0o600))
	fresh := filepath.Join(t.TempDir(), "dist")
	for want, r := range map[string]release{
		"is no target":        {root: checkout, out: fresh, targets: []string{"linux/amd64", "mac"}},
		"top of the checkout": {root: used, out: fresh},
		"is not empty":        {root: checkout, out: used},
	} {
		if err := r.build(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := os.Stat(fresh); err == nil || len(must(os.ReadDir(used))) != 1 {
		t.Error("something was written")
	}
}
