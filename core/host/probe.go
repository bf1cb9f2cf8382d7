package host

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"

	"github.com/motjuste/motjuste/core/sdk"
)

// Probe is a strategy in a process of its own, for putting its plugin to the test.
// Each request goes out once, as one batch, and a failed batch is the request's error.
type Probe struct {
	named
	strategy *strategy
}

// Probe starts no process. Stop the result.
func (h *Host) Probe(kind sdk.Kind, name string) (*Probe, error) {
	s, err := h.strategy(kind, name)
	if err != nil {
		return nil, err
	}
	own, err := h.newPlugin(s.Strategy)
	if err != nil {
		return nil, err
	}
	p := &Probe{named{host: h, kind: kind, name: rand.Text()}, h.newStrategy(s.Strategy, own)}
	p.strategy.probed = true
	h.variants.Store(string(kind)+"."+p.name, p.strategy)
	return p, nil
}

// BatchSize is the most items that the host would send at once.
func (p *Probe) BatchSize() int { return p.strategy.BatchSize }

// Attached reports whether the process is one that its author started, and so neither private nor to be stopped.
func (p *Probe) Attached() bool { return p.strategy.plugin.attached() }

// Open starts the process unless it is running, loads the strategy, and returns the process's id.
func (p *Probe) Open(ctx context.Context) (pid int, err error) {
	open, err := p.strategy.ready(ctx, atOnce)
	if err != nil {
		return 0, err
	}
	return open.pid, nil
}

// Stop asks the process to exit, and returns an error unless it does so cleanly. A later request starts another.
func (p *Probe) Stop() error {
	proc, running := p.strategy.plugin.running.current()
	if !running {
		return nil
	}
	switch proc.stop(); {
	case p.Attached():
	case proc.killed.Load():
		return errors.New("the plugin did not exit when it was asked to, and had to be killed")
	case proc.cmd != nil && proc.cmd.ProcessState != nil && !proc.cmd.ProcessState.Success():
		return fmt.Errorf("asked to stop, the plugin ended with %s%s", proc.cmd.ProcessState, proc.output.lastWords())
	}
	return nil
}
