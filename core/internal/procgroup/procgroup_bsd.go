//go:build unix && !linux

package procgroup

import "syscall"

func attributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true}
}

// AdoptOrphans does nothing here, where init always reaps them.
func AdoptOrphans() {}

// KillStrays does nothing here, where orphans cannot be traced.
func KillStrays(string) {}
