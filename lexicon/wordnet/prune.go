package wordnet

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"github.com/motjuste/motjuste/internal/atomicfile"
)

// Every edit of an overlay or of the user's source leads to another derived
// pack. Plugins may open one long after Install, so a process keeps a shared
// lock beside each that it was given, and only unlocked ones are removed.
const (
	useSuffix  = ".use"
	keptUnused = 3 // so that switching between configurations costs nothing
)

// held has this process's locks by path, one for each Install. Garbage collection would release them.
var held struct {
	sync.Mutex
	locks map[string][]*flock.Flock
}

func derivedName(kind, identity string) string {
	sum := sha256.Sum256([]byte(identity))
	return fmt.Sprintf("%s-%x.pack", kind, sum[:10])
}

// hold keeps prune away from a pack until Release, or the end of this process.
func hold(ctx context.Context, path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return atomicfile.WriteError(path, err)
	}
	lock := flock.New(path + useSuffix)
	if _, err := lock.TryRLockContext(ctx, 20*time.Millisecond); err != nil {
		return atomicfile.WriteError(path, err)
	}
	_ = os.Chtimes(path+useSuffix, time.Time{}, time.Now())
	held.Lock()
	defer held.Unlock()
	if held.locks == nil {
		held.locks = map[string][]*flock.Flock{}
	}
	held.locks[path] = append(held.locks[path], lock)
	return nil
}

// Release says that the pack from one call of Install is no longer needed, so that a server does not keep one for every edit.
func Release(path string) {
	held.Lock()
	defer held.Unlock()
	if locks := held.locks[path]; len(locks) > 0 {
		_ = locks[0].Close()
		held.locks[path] = locks[1:]
	}
}

// prune removes the derived packs that no process holds, but for the most
// recently used. Whatever resists is left for the next time.
func prune(dir string) {
	files, _ := os.ReadDir(dir)
	var marks []os.FileInfo
	for _, file := range files {
		if info, err := file.Info(); err == nil && strings.HasSuffix(file.Name(), ".pack"+useSuffix) {
			marks = append(marks, info)
		}
	}
	slices.SortFunc(marks, func(a, b os.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	kept := 0
	for _, mark := range marks {
		lock := flock.New(filepath.Join(dir, mark.Name()))
		if unused, _ := lock.TryLock(); !unused {
			continue
		}
		name := strings.TrimSuffix(mark.Name(), useSuffix)
		if _, err := os.Stat(filepath.Join(dir, name)); err == nil && kept < keptUnused {
			kept++
		} else {
			for _, file := range files {
				if strings.HasPrefix(file.Name(), name) {
					_ = os.Remove(filepath.Join(dir, file.Name()))
				}
			}
		}
		_ = lock.Close()
	}
}
