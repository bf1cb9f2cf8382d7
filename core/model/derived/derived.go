// Package derived keeps packs that are made from other files on first use.
package derived

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"

	"github.com/motjuste/motjuste/internal/atomicfile"
	"github.com/motjuste/motjuste/internal/pack"
)

// Ensure returns the path of the pack in dir that name and key stand for, and has
// build write it if it is missing or damaged. The key must change whenever the
// inputs or the method do. Of several processes, one builds and the others wait.
func Ensure(ctx context.Context, dir, name string, key []string, build func(path string) error) (string, error) {
	digest := sha256.Sum256(fmt.Appendf(nil, "%q", key))
	path := filepath.Join(dir, fmt.Sprintf("%s-%x.pack", name, digest[:8]))
	ready := func() error {
		_, err := pack.Check(path)
		return err
	}
	return path, atomicfile.Ensure(ctx, path, ready, func() error { return build(path) })
}

// Stamp is a key for a file too large to hash at each start: its path, size and time of change.
func Stamp(path string) (string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	return fmt.Sprint(path, " ", info.Size(), " ", info.ModTime().UnixNano()), nil
}
