// Package derived keeps packs that are made from other files on first use.
package derived

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/motjuste/motjuste/internal/atomicfile"
	"github.com/motjuste/motjuste/internal/pack"
)

const (
	keyBytes   = 8 // of the key's digest, in a file's name
	keptUnused = 7 * 24 * time.Hour
)

// Ensure returns the path of the pack in dir that name and key stand for, and has
// build write it if it is missing or damaged. The key must change whenever the
// inputs or the method do. Of several processes, one builds and the others wait.
// Building removes the packs of that name that have not been asked for in a week.
func Ensure(ctx context.Context, dir, name string, key []string, build func(path string) error) (string, error) {
	digest := sha256.Sum256(fmt.Appendf(nil, "%q", key))
	path := filepath.Join(dir, fmt.Sprintf("%s-%x.pack", name, digest[:keyBytes]))
	ready := func() error {
		_, err := pack.Check(path)
		return err
	}
	_ = os.Chtimes(path, time.Time{}, time.Now()) // marks it as used, if it exists
	return path, atomicfile.Ensure(ctx, path, ready, func() error {
		removeUnused(dir, name)
		return build(path)
	})
}

// removeUnused does what it can: a pack that stays costs only disk.
func removeUnused(dir, name string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if ours, _ := filepath.Match(name+"-"+strings.Repeat("[0-9a-f]", 2*keyBytes)+".pack", entry.Name()); !ours {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > keptUnused {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

// Stamp is a key for a file too large to hash at each start: its path, size and time of change.
func Stamp(path string) (string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	return fmt.Sprint(path, " ", info.Size(), " ", info.ModTime().UnixNano()), nil
}
