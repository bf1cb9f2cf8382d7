package host

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/sdk"
)

// The pause before a restart doubles with each crash, until a batch succeeds.
const (
	firstBackoff   = 10 * time.Millisecond
	longestBackoff = time.Second
)

// restart says when a crashed plugin may start again.
type restart bool

const (
	afterBackoff restart = false
	atOnce       restart = true // for the search for a poisonous item, which is bounded by itself
)

// plugin is a program that the host keeps running for one or more strategies.
type plugin struct {
	host    *Host
	conf    *config.Strategy // the first that it backs; the others agree on all that identity covers
	builtin *sdk.Description // nil for a third party's

	running  lazy[*process]
	gate     gate                // admits outermost batches
	suspects *semaphore.Weighted // lets one caller at a time retry what was in a crash

	crashes   atomic.Int32 // since the last batch that succeeded
	crashedAt atomic.Pointer[time.Time]
	restarts  atomic.Int32
	variants  atomic.Int32 // that Vary has given it

	description atomic.Pointer[sdk.Description] // nil until it is known
	journal     journal

	keeper   *keeper     // nil unless it may pass from host to host
	informed atomic.Bool // it has asked the host something that may rest on the lexicon
}

func (h *Host) newPlugin(conf *config.Strategy) (*plugin, error) {
	p := &plugin{host: h, conf: conf, gate: gate{free: h.opts.Config.Host.Concurrency}, suspects: semaphore.NewWeighted(1)}
	p.running.tireless = p.attached()
	if conf.Command != nil {
		return p, nil
	}
	builtin, err := findBuiltin(h.opts.Builtins, conf.Kind, conf.Plugin)
	if err != nil {
		return nil, conf.Origin.Errorf("%s.plugin: %w", conf, err)
	}
	p.builtin = &builtin.Description
	p.description.Store(p.builtin)
	if _, err := h.resolve(conf, builtin.Description); err != nil && !errors.Is(err, ErrNotSetUp) {
		return nil, err
	}
	return p, nil
}

// identity is the same for strategies that can share a process.
func (p *plugin) identity() string {
	c := p.conf
	return fmt.Sprintf("%q %q %q %q %q %q %q %d", c.Kind, c.Plugin, c.Command, c.Dir, c.Env, c.SHA256, c.Attach, c.Memory)
}

// name labels the plugin's output.
func (p *plugin) name() string {
	if p.builtin != nil {
		return string(p.conf.Kind) + "." + p.conf.Plugin
	}
	return p.conf.String()
}

// process returns the plugin's live process, and starts one if there is none.
func (p *plugin) process(ctx context.Context, timeout time.Duration, when restart) (*process, error) {
	return p.running.get(ctx, p.host, func() (*process, error) {
		if at := p.crashedAt.Swap(nil); at != nil {
			p.restarts.Add(1)
			if when == afterBackoff {
				select {
				case <-time.After(doubled(firstBackoff, max(int(p.crashes.Load())-1, 0), longestBackoff) - time.Since(*at)):
				case <-p.host.life.Done():
				}
			}
		}
		proc, err := p.launch(p.host.life, timeout)
		if err != nil {
			return nil, err
		}
		p.description.Store(new(proc.description))
		if !p.attached() {
			proc.stopWhenIdle(p.host.opts.Config.Host.IdleTimeout)
		}
		return proc, nil
	})
}

// crashed records that a process ended without being asked to.
func (p *plugin) crashed() {
	p.crashes.Add(1)
	p.crashedAt.Store(new(time.Now()))
}
