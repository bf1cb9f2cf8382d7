package memory

import (
	"os"
	"strconv"
	"strings"

	"github.com/prometheus/procfs"
)

// Machine returns the bytes of memory that the machine or container has, or 0 if it cannot tell.
func Machine() uint64 {
	fs, err := procfs.NewDefaultFS()
	if err != nil {
		return 0
	}
	info, err := fs.Meminfo()
	if err != nil || info.MemTotalBytes == nil {
		return 0
	}
	text, _ := os.ReadFile("/sys/fs/cgroup/memory.max")
	if container, err := strconv.ParseUint(strings.TrimSpace(string(text)), 10, 64); err == nil {
		return min(container, *info.MemTotalBytes)
	}
	return *info.MemTotalBytes
}

func processes() (pids []int) {
	all, _ := procfs.AllProcs()
	for _, proc := range all {
		pids = append(pids, proc.PID)
	}
	return pids
}

func family(pid int) (parent, group int) {
	proc, err := procfs.NewProc(pid)
	if err != nil {
		return 0, 0
	}
	stat, _ := proc.Stat()
	return stat.PPID, stat.PGRP
}

// held leaves out mapped files, whose pages the kernel can drop.
func held(pid int) uint64 {
	proc, err := procfs.NewProc(pid)
	if err != nil {
		return 0
	}
	status, _ := proc.NewStatus()
	return status.RssAnon + status.RssShmem + status.VmSwap
}
