package conform

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"
)

const (
	// lingering is the processor time that a cancelled call may still use, unless a small batch takes longer.
	lingering = time.Second
	glance    = 5 * time.Millisecond
)

// cancellation gives up on a long batch once it is under way. The work must stop, and the next call be answered promptly.
func (t *trial) cancellation(ctx context.Context) error {
	pid, err := t.probe.Open(ctx)
	if err != nil {
		return err
	}
	allowed := max(lingering, 4*time.Duration(len(t.everyday))*t.perItem)
	send, err := t.prepare(ctx, cycle(t.everyday, t.fitting(5*allowed)))
	if err != nil {
		return err
	}
	call, cancel := context.WithCancel(ctx)
	defer cancel()
	go func() {
		defer cancel()
		idle, _ := activity(pid)
		for range 40 {
			time.Sleep(glance)
			if used, _ := activity(pid); used-idle >= 4*glance {
				return
			}
		}
	}()
	_, _ = send(call, usual()) // a batch that ends first is as good

	cancelled, _ := activity(pid)
	for quiet := 0; quiet < 3 && ctx.Err() == nil; quiet++ {
		time.Sleep(glance)
		if used, running := activity(pid); used-cancelled > allowed {
			_ = t.probe.Stop()
			return fmt.Errorf("it was still at work on a cancelled call after %s of processor time", allowed.Round(time.Millisecond))
		} else if running {
			quiet = 0
		}
	}
	next, giveUp := context.WithTimeout(ctx, 3*allowed)
	defer giveUp()
	if err := t.again(next, t.everyday[:1], otherBatch, "this time"); next.Err() != nil {
		_ = t.probe.Stop()
		return fmt.Errorf("a cancelled call held up the next for more than %s", (3 * allowed).Round(time.Millisecond))
	} else if err != nil {
		return fmt.Errorf("after a cancelled call: %w", err)
	}
	if now, _ := t.probe.Open(ctx); now != pid {
		return errors.New("a cancelled call ended the plugin's process")
	}
	return nil
}

// activity returns the processor time that a process has used, and whether a thread of it wants more.
// Neither depends on how busy the machine is. Only Linux tells; elsewhere every process seems idle.
func activity(pid int) (used time.Duration, running bool) {
	const state, userTicks, tick = 0, 11, 10 * time.Millisecond // see proc_pid_stat(5)
	fields := func(path string) [][]byte {
		stat, _ := os.ReadFile(path)
		return bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
	}
	if stat := fields(fmt.Sprintf("/proc/%d/stat", pid)); len(stat) > userTicks {
		ticks, _ := strconv.Atoi(string(stat[userTicks]))
		system, _ := strconv.Atoi(string(stat[min(userTicks+1, len(stat)-1)]))
		used = time.Duration(ticks+system) * tick
	}
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/stat", pid))
	for _, thread := range threads {
		if stat := fields(thread); len(stat) > state && string(stat[state]) == "R" {
			return used, true
		}
	}
	return used, false
}
