// Package atomicfile writes a file so that a reader sees all of it or none of it.
package atomicfile

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

const partialMark = ".partial-"

// Write replaces path with what fill writes, creating its folder if needed.
// After any failure the old file is intact and nothing new is left behind.
// A device or a pipe, such as /dev/stdout, is written to and never replaced.
func Write(path string, fill func(io.Writer) error) error {
	if isStream(path) {
		return writeStream(path, fill)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return WriteError(path, err)
	}
	partial := path + partialMark + rand.Text()[:8]
	mode := fs.FileMode(0o644)
	if old, err := os.Stat(path); err == nil {
		mode = old.Mode().Perm() // a private file stays private
	}
	file, err := os.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return WriteError(path, err)
	}
	defer os.Remove(partial)
	defer file.Close()

	buffered := bufio.NewWriterSize(file, 1<<18)
	fillErr := fill(buffered)
	// A bufio.Writer remembers its first failure, which tells a full disk from a fault in fill.
	if err := buffered.Flush(); err != nil {
		return WriteError(path, err)
	}
	if fillErr != nil {
		return fillErr
	}
	for _, step := range []func() error{file.Sync, file.Close, func() error { return os.Rename(partial, path) }} {
		if err := step(); err != nil {
			return WriteError(path, err)
		}
	}
	return nil
}

// isStream also knows a link to standard output or error when that has been sent to a file.
func isStream(path string) bool {
	target, err := os.Stat(path)
	if err != nil || target.IsDir() {
		return false
	}
	if link, err := os.Lstat(path); err == nil && link.Mode()&fs.ModeSymlink != 0 {
		for _, stream := range []*os.File{os.Stdout, os.Stderr} {
			if info, err := stream.Stat(); err == nil && os.SameFile(info, target) {
				return true
			}
		}
	}
	return target.Mode()&(fs.ModeDevice|fs.ModeNamedPipe|fs.ModeSocket) != 0
}

func writeStream(path string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return WriteError(path, err)
	}
	buffered := bufio.NewWriter(file)
	fillErr := fill(buffered)
	if err := errors.Join(buffered.Flush(), file.Close()); err != nil {
		return WriteError(path, err)
	}
	return fillErr
}

// Ensure calls build unless ready already succeeds. Of several processes that
// need the same path one builds and the others wait for it. The lock dies with
// its holder, and what a killed builder left behind is removed.
func Ensure(ctx context.Context, path string, ready, build func() error) error {
	if ready() == nil {
		return nil
	}
	return Locked(ctx, path, func() error {
		if ready() == nil {
			return nil
		}
		return build()
	})
}

// Locked calls write once no other process is in Locked or Ensure for path.
func Locked(ctx context.Context, path string, write func() error) error {
	dir, name := filepath.Split(path)
	if err := os.MkdirAll(filepath.Clean(dir), 0o755); err != nil {
		return WriteError(path, err)
	}
	lock := flock.New(path + ".lock")
	if _, err := lock.TryLockContext(ctx, 20*time.Millisecond); err != nil {
		return WriteError(path, err)
	}
	defer lock.Close()
	siblings, _ := os.ReadDir(filepath.Clean(dir))
	for _, sibling := range siblings {
		if strings.HasPrefix(sibling.Name(), name+partialMark) {
			_ = os.Remove(filepath.Join(dir, sibling.Name()))
		}
	}
	return write()
}

// WriteError words a failure to write path, with the remedy where there is one.
func WriteError(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	switch {
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return fmt.Errorf("cannot write %s: %w; free some space and run again", path, err)
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return fmt.Errorf("cannot write %s: %w; choose a folder that you may write to", path, err)
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
