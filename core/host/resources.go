package host

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/motjuste/motjuste/core/internal/memory"
)

const (
	// A process is looked at this often, and a tenth as often while nothing calls it.
	watchEvery = 100 * time.Millisecond
	idleLooks  = 10

	// To print floodBytes within floodLooks is a flood. Merely reading one takes a core from the host.
	floodBytes = 32 << 20
	floodLooks = 100
)

// memoryError is the verdict on a process that held too much.
type memoryError struct{ held, limit uint64 }

func (e memoryError) Error() string {
	return fmt.Sprintf("out of memory: the plugin was killed for holding %s, past its limit of %s; raise memory if it needs more",
		humanize.Bytes(e.held), humanize.Bytes(e.limit))
}

// watchResources kills the process if it takes too much memory or floods its log. Limits
// set in the kernel would count address space, of which runtimes reserve far more than they use.
func (p *process) watchResources() {
	ticker := time.NewTicker(watchEvery)
	defer ticker.Stop()
	meter, limit := memory.NewMeter(p.pid), p.plugin.conf.Memory
	for look, calls := 1, int64(0); ; look++ {
		select {
		case <-p.exited:
			return
		case <-ticker.C:
		}
		if p.output.printed.Load() > floodBytes {
			p.killFor(fmt.Errorf("the plugin was killed for flooding its log with %s within %s; have it print less", humanize.IBytes(floodBytes), floodLooks*watchEvery))
			return
		}
		if look%floodLooks == 0 {
			p.output.printed.Store(0)
		}
		if calls > 0 && calls == p.calls.Load() && p.busy.Load() == 0 && look%idleLooks != 0 {
			continue
		}
		calls = p.calls.Load()
		if limit == 0 {
			limit = cmp.Or(memory.Machine()/4*3, math.MaxUint64)
		}
		if held := meter.Read(); held > limit {
			p.killFor(memoryError{held, limit})
			return
		}
	}
}
