package procgroup

import (
	"os/exec"
	"strconv"
	"syscall"
)

func attributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

// Kill ends a running process and its descendants.
func Kill(pid int) {
	_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(pid)).Run()
}

// clearGroup does nothing: Windows cannot find the descendants of an ended process.
func clearGroup(int) {}

// AdoptOrphans does nothing: Windows has no zombies.
func AdoptOrphans() {}

// KillStrays does nothing here, where orphans cannot be traced.
func KillStrays(string) {}
