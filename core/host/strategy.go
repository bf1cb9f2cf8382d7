package host

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/sdk"
)

// strategy is a table of the config, at work.
type strategy struct {
	*config.Strategy
	host   *Host
	plugin *plugin
	probed bool // see Probe
	opened lazy[*instance]
	pace   [methods]atomic.Int64 // bytes that fit the time allotted to a batch; 0 until measured
	record *record
}

func (h *Host) newStrategy(conf *config.Strategy, p *plugin) *strategy {
	s := &strategy{Strategy: conf, host: h, plugin: p, record: new(record)}
	s.opened.tireless = p.attached()
	return s
}

// instance is a strategy that is open in a process.
type instance struct {
	*process
	client *sdk.Client
}

// blame puts KIND.NAME before an error that does not name the strategy already.
func (s *strategy) blame(err error) error {
	if err == nil || strings.Contains(err.Error(), s.String()+":") {
		return err
	}
	return fmt.Errorf("%s: %w", s, err)
}

func (s *strategy) describe(ctx context.Context) (Info, error) {
	if s.plugin.builtin != nil {
		return s.host.resolve(s.Strategy, *s.plugin.builtin)
	}
	proc, err := s.plugin.process(ctx, s.StartTimeout, afterBackoff)
	if err != nil {
		return Info{}, s.record.fail(err)
	}
	info, err := s.host.resolve(s.Strategy, proc.description)
	return info, s.record.fail(err)
}

// openTries allows for a shared process that another strategy brings down meanwhile.
const openTries = 4

// ready returns the open strategy. The callers' clocks stop while it loads, since
// loading has a timeout of its own.
func (s *strategy) ready(ctx context.Context, when restart) (*instance, error) {
	if open, ok := s.opened.current(); ok {
		return open, nil
	}
	caller := callIn(ctx)
	end, err := s.host.waits.begin(caller, s)
	if err != nil {
		return nil, err
	}
	defer end()
	defer caller.pauseAnswering()()
	return s.opened.get(ctx, s.host, func() (open *instance, err error) {
		for range openTries {
			open, err = s.open(caller.into(s.host.life), when)
			if crash, ok := errors.AsType[*crashError](err); !ok || crash.alone {
				break
			}
		}
		return open, s.record.fail(err)
	})
}

func (s *strategy) open(ctx context.Context, when restart) (*instance, error) {
	proc, err := s.plugin.process(ctx, s.StartTimeout, when)
	if err != nil {
		return nil, err
	}
	info, err := s.host.resolve(s.Strategy, proc.description)
	if err != nil {
		return nil, err
	}
	params, err := s.host.withStarters(ctx, info.Params, info.Values)
	if err != nil {
		return nil, err
	}
	client := sdk.NewClient(proc.conn, s.Name, params)
	if err := s.load(ctx, proc, client); err != nil {
		return nil, err
	}
	return &instance{proc, client}, nil
}
