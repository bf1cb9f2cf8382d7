// Release builds what is published: an archive for each system, the Python SDK's wheel, and their checksums.
//
//	go run ./cmd/release [-out dist] [-wheel=false] [OS/ARCH...]
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/internal/atomicfile"
)

const program = "./cmd/motjuste"

var supported = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

type release struct {
	root, out  string
	targets    []string
	wheel      bool
	buildFlags []string
}

func main() {
	r := release{root: ".", targets: supported, buildFlags: []string{"-trimpath"}}
	flag.StringVar(&r.out, "out", "dist", "the `folder` to write, which must be absent or empty")
	flag.BoolVar(&r.wheel, "wheel", true, "build the Python SDK's wheel, with pip")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: go run ./cmd/release [flags] [OS/ARCH...]\nThe default is", strings.Join(supported, " "))
		flag.PrintDefaults()
	}
	if flag.Parse(); flag.NArg() > 0 {
		r.targets = flag.Args()
	}
	if err := r.build(); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func (r release) check() error {
	for _, target := range r.targets {
		if !slices.Contains(supported, target) {
			return fmt.Errorf("%q is no target; give flags first, then any of %s", target, strings.Join(supported, ", "))
		}
	}
	if _, err := os.Stat(filepath.Join(r.root, program)); err != nil {
		return fmt.Errorf("run this at the top of the checkout: %w", err)
	}
	if earlier, _ := os.ReadDir(r.out); len(earlier) > 0 {
		return fmt.Errorf("%s is not empty; delete it, or give -out", r.out)
	}
	return nil
}

// build writes the checksums last, so a folder that has them is whole.
func (r release) build() (err error) {
	if err := r.check(); err != nil {
		return err
	}
	if r.out, err = filepath.Abs(r.out); err != nil {
		return err
	}
	if err := os.MkdirAll(r.out, 0o755); err != nil {
		return err
	}
	if r.wheel { // first, as it is quick and the likeliest to fail
		python := "python3"
		if runtime.GOOS == "windows" {
			python = "python"
		}
		if _, err := r.run(nil, python, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", r.out, "./plugins/python"); err != nil {
			return fmt.Errorf("%w\n-wheel=false leaves the wheel out", err)
		}
	}
	for _, target := range r.targets {
		fmt.Fprintln(os.Stderr, "building", target)
		if err := r.archive(target); err != nil {
			return err
		}
	}
	return writeChecksums(r.out)
}

func (r release) archive(target string) error {
	system, arch, _ := strings.Cut(target, "/")
	binary, suffix, write := "motjuste", ".tar.gz", writeTar
	if system == "windows" {
		binary, suffix, write = "motjuste.exe", ".zip", writeZip
	}
	env := targetEnv(target)
	compiled, err := r.compile(env)
	if err != nil {
		return err
	}
	files, err := r.companions(env)
	if err != nil {
		return err
	}
	files = append(files, file{binary, 0o755, compiled})
	name := strings.Join([]string{"motjuste", core.Version, system, arch}, "-")
	return atomicfile.Write(filepath.Join(r.out, name+suffix), func(w io.Writer) error { return write(w, name, files) })
}

func targetEnv(target string) []string {
	system, arch, _ := strings.Cut(target, "/")
	return []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + arch}
}

func (r release) compile(env []string) ([]byte, error) {
	work, err := os.MkdirTemp("", "motjuste-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	commit, _ := r.run(nil, "git", "describe", "--always", "--dirty", "--tags") // a copy of the sources has none
	binary := filepath.Join(work, "motjuste")
	args := slices.Concat([]string{"build"}, r.buildFlags, []string{"-buildvcs=false", "-ldflags=-s -w -X main.revision=" + commit, "-o", binary, program})
	if _, err := r.run(env, "go", args...); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

// run returns what a program prints in the checkout.
func (r release) run(env []string, name string, args ...string) (string, error) {
	var complaint bytes.Buffer
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env, cmd.Stderr = r.root, append(os.Environ(), env...), &complaint
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", cmd, err, bytes.TrimSpace(complaint.Bytes()))
	}
	return strings.TrimSpace(string(output)), nil
}

func writeChecksums(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(dir, "SHA256SUMS"), func(w io.Writer) error {
		for _, entry := range entries {
			data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err == nil {
				_, err = fmt.Fprintf(w, "%x  %s\n", sha256.Sum256(data), entry.Name())
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}
