package scaffold

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/motjuste/motjuste/internal/atomicfile"
)

// writeFolder puts files in dir, which must be absent or empty. They get their names only once all are written.
func writeFolder(dir string, files map[string][]byte) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file; name a new or empty folder", dir)
	}
	entries, err := os.ReadDir(dir)
	absent := errors.Is(err, fs.ErrNotExist)
	if err != nil && !absent {
		return atomicfile.WriteError(dir, err)
	}
	for _, entry := range entries {
		if name := entry.Name(); name != ".git" && name != ".DS_Store" {
			return fmt.Errorf("%s is not empty (it holds %s), so nothing was written; name a new or empty folder", dir, name)
		}
	}

	// A folder that exists is filled rather than replaced, as a shell may be in it.
	within, publish := dir, moveContents
	if dir = filepath.Clean(dir); absent {
		within, publish = filepath.Dir(dir), os.Rename
	}
	partial := filepath.Join(within, ".partial-"+rand.Text()[:8])
	defer os.RemoveAll(partial)
	for name, content := range files {
		path := filepath.Join(partial, filepath.FromSlash(name))
		if err = os.MkdirAll(filepath.Dir(path), 0o755); err == nil {
			err = os.WriteFile(path, content, 0o644)
		}
		if err != nil {
			return atomicfile.WriteError(dir, err)
		}
	}
	if err := publish(partial, dir); err != nil {
		return atomicfile.WriteError(dir, err)
	}
	return nil
}

// moveContents moves all that is in one folder to another, or nothing.
func moveContents(from, to string) error {
	entries, err := os.ReadDir(from)
	for i, entry := range entries {
		if err := os.Rename(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())); err != nil {
			for _, moved := range entries[:i] {
				_ = os.RemoveAll(filepath.Join(to, moved.Name()))
			}
			return err
		}
	}
	return err
}
