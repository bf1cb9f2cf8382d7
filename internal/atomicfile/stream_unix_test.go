//go:build unix

package atomicfile_test

import (
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/motjuste/motjuste/internal/atomicfile"
)

func TestAPipeIsWrittenToAndNotReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	pipe, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer pipe.Close()
	if err := atomicfile.Write(path, writing("new", nil)); err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(pipe); string(got) != "new" {
		t.Errorf("the pipe gave %q, %v", got, err)
	}
}

func TestALinkToRedirectedOutputIsNotReplaced(t *testing.T) {
	folder := t.TempDir()
	output, err := os.Create(filepath.Join(folder, "output"))
	if err != nil {
		t.Fatal(err)
	}
	defer output.Close()
	link := filepath.Join(folder, "stdout")
	if err := os.Symlink(output.Name(), link); err != nil {
		t.Fatal(err)
	}
	before := os.Stdout
	os.Stdout = output
	err = atomicfile.Write(link, writing("new", nil))
	os.Stdout = before
	if got, _ := os.ReadFile(output.Name()); err != nil || string(got) != "new" {
		t.Errorf("the output is %q, %v", got, err)
	}
}
