package procgroup

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

func attributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGTERM}
}

// AdoptOrphans makes this process the parent of its descendants' orphans. In a
// container whose first process reaps nothing, they would otherwise stay as zombies.
func AdoptOrphans() {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
}

// KillStrays ends and reaps the adopted orphans that left an ended leader's group, as
// a daemon does. They are known by variable, a NAME=VALUE given to that leader alone.
func KillStrays(variable string) {
	for found := true; found; { // each may leave orphans of its own
		found = false
		entries, _ := os.ReadDir("/proc")
		for _, entry := range entries {
			pid, err := strconv.Atoi(entry.Name())
			if err != nil || !isChild(pid) {
				continue
			}
			environment, _ := os.ReadFile("/proc/" + entry.Name() + "/environ")
			if slices.Contains(strings.Split(string(environment), "\x00"), variable) && syscall.Kill(pid, syscall.SIGKILL) == nil {
				_, _ = syscall.Wait4(pid, nil, 0, nil)
				clearGroup(pid)
				found = true
			}
		}
	}
}

// isChild neither waits nor reaps.
func isChild(pid int) bool {
	return unix.Waitid(unix.P_PID, pid, new(unix.Siginfo), unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil) == nil
}
