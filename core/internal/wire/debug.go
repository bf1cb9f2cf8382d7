package wire

import (
	"fmt"
	"os"
)

const (
	// AttachEnv lists plugins that run by themselves, as KIND.NAME=SOCKET joined like PATH.
	AttachEnv = "MOTJUSTE_ATTACH"
	// HostKey is the metadata key that tells such a plugin the socket of the host that calls it.
	HostKey = "motjuste-host-bin"
)

// CheckPrivate refuses a folder in which another user could reach or replace a socket.
func CheckPrivate(dir string) error {
	info, err := os.Lstat(dir)
	if err != nil {
		return err
	}
	if !info.IsDir() || !private(info) {
		return fmt.Errorf("%s is not a folder that only you can open; remove it, or set TMPDIR to another", dir)
	}
	return nil
}
