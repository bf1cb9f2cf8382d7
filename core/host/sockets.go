package host

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const (
	socketDirPrefix = "motjuste-host-"

	// A socket's path has at most 103 bytes on macOS. Our folder, go-plugin's folder
	// inside it and the socket's name take up to 63.
	longestSocketRoot = 40
)

// socketDir is the folder, closed to other users, that holds a host's socket and
// those of its plugins. The host locks a file in it for as long as it lives.
type socketDir struct {
	path string
	lock *flock.Flock
}

// socketRoots lists where socket folders may be. The first is where ours goes.
func socketRoots() []string {
	temp := absolute(os.TempDir())
	switch {
	case runtime.GOOS == "windows":
		return []string{temp}
	case len(temp) > longestSocketRoot, strings.Contains(temp, "|"): // the handshake's separator
		return []string{"/tmp"}
	}
	return slices.Compact([]string{temp, "/tmp"})
}

func newSocketDir() (socketDir, error) {
	path, err := os.MkdirTemp(socketRoots()[0], socketDirPrefix)
	if err != nil {
		return socketDir{}, fmt.Errorf("cannot make a folder for sockets: %w; set TMPDIR to a folder that you may write to", err)
	}
	dir := socketDir{path, flock.New(filepath.Join(path, "lock"))}
	if err := dir.lock.Lock(); err != nil {
		dir.remove()
		return socketDir{}, err
	}
	return dir, nil
}

func (d socketDir) socket() string { return filepath.Join(d.path, "host") }

// closeToOthers undoes a lax umask. The folder keeps other users out even if it fails.
func closeToOthers(socket string) { _ = os.Chmod(socket, 0o600) }

func (d socketDir) remove() {
	_ = d.lock.Close()
	_ = os.RemoveAll(d.path)
}

// sweepSockets removes the folders of hosts that were killed.
func sweepSockets() {
	for _, root := range socketRoots() {
		entries, _ := os.ReadDir(root)
		for _, entry := range entries {
			if !entry.IsDir() || !strings.HasPrefix(entry.Name(), socketDirPrefix) {
				continue
			}
			path := filepath.Join(root, entry.Name())
			dir := socketDir{path, flock.New(filepath.Join(path, "lock"), flock.SetFlag(os.O_RDONLY))}
			if dir.abandoned() {
				dir.remove()
			}
		}
	}
}

// abandoned takes the folder's lock if its host is dead.
func (d socketDir) abandoned() bool {
	// A young folder with no socket may belong to a host that is about to lock it.
	if _, err := os.Lstat(d.socket()); err != nil {
		if info, err := os.Lstat(d.path); err != nil || time.Since(info.ModTime()) < time.Minute {
			return false
		}
	}
	locked, _ := d.lock.TryLock()
	return locked
}
