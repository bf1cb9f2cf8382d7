//go:build !linux

package memory

import (
	"runtime"

	"github.com/shirou/gopsutil/v4/mem"
	"github.com/shirou/gopsutil/v4/process"
)

// Machine returns the bytes of memory that the machine has, or 0 if it cannot tell.
func Machine() uint64 {
	info, err := mem.VirtualMemory()
	if err != nil {
		return 0
	}
	return info.Total
}

func processes() (pids []int) {
	all, _ := process.Pids()
	for _, pid := range all {
		pids = append(pids, int(pid))
	}
	return pids
}

func family(pid int) (parent, group int) {
	ppid, _ := (&process.Process{Pid: int32(pid)}).Ppid()
	return int(ppid), 0
}

func held(pid int) uint64 {
	info, err := (&process.Process{Pid: int32(pid)}).MemoryInfo()
	switch {
	case err != nil:
		return 0
	case runtime.GOOS == "windows":
		return info.VMS // there, the private bytes committed
	}
	return info.RSS
}
