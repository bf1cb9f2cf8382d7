package host

import (
	"context"
	"sync"

	"github.com/motjuste/motjuste/core/config"
)

// MostTrials is how many variants Try keeps open. One more, and their processes make way for new ones.
const MostTrials = 16

// trials are the variants that requests bring. A plugin never forgets a set of parameters, so
// they run in processes of their own, which can be stopped without disturbing the configured strategies.
type trials struct {
	mu      sync.Mutex
	current *trialRound
}

// trialRound is up to MostTrials variants, and a host with no strategies that runs their plugins.
type trialRound struct {
	own      *Host
	variants map[string]*strategy
	plugins  map[*plugin]*plugin // by the base's
	users    sync.WaitGroup
}

// trialKey finds, in a context, the variant that stands in for a strategy.
type trialKey struct{ base *config.Strategy }

// Try returns a context in which the variant answers to its base's name, until end is called.
// Other strategies that use the base still get the base.
func (h *Host) Try(ctx context.Context, v Variant) (_ context.Context, end func(), err error) {
	variant, _, err := h.vary(ctx, v)
	if err != nil {
		return nil, nil, err
	}
	base, _ := h.strategy(v.Kind, v.Base)

	h.trials.mu.Lock()
	defer h.trials.mu.Unlock()
	round, key := h.trials.current, variant.String()
	if round == nil || round.variants[key] == nil && len(round.variants) == MostTrials {
		if round, err = h.nextRound(); err != nil {
			return nil, nil, err
		}
	}
	if round.variants[key] == nil {
		if variant.plugin, err = round.plugin(base.plugin); err != nil {
			return nil, nil, err
		}
		round.variants[key] = variant
	}
	round.users.Add(1)
	return context.WithValue(ctx, trialKey{base.Strategy}, round.variants[key]), round.users.Done, nil
}

// nextRound ends the current round once its last request has, and begins another.
func (h *Host) nextRound() (*trialRound, error) {
	own := &Host{opts: h.opts, calls: h.calls}
	own.life, own.end = context.WithCancelCause(h.life)
	err := h.spawn(func() {
		<-own.life.Done()
		own.Close()
	})
	if err != nil {
		return nil, err
	}
	if old := h.trials.current; old != nil {
		go func() {
			old.users.Wait()
			old.own.end(errClosed)
		}()
	}
	h.trials.current = &trialRound{own: own, variants: map[string]*strategy{}, plugins: map[*plugin]*plugin{}}
	return h.trials.current, nil
}

func (r *trialRound) plugin(base *plugin) (*plugin, error) {
	if base.attached() { // its author is watching that one process
		return base, nil
	}
	if r.plugins[base] == nil {
		p, err := r.own.newPlugin(base.conf)
		if err != nil {
			return nil, err
		}
		r.plugins[base] = p
	}
	return r.plugins[base], nil
}

// onTrial returns the variant that stands in for s in an outermost call, or else s.
func (s *strategy) onTrial(ctx context.Context) *strategy {
	if variant, ok := ctx.Value(trialKey{s.Strategy}).(*strategy); ok && callIn(ctx) == nil {
		return variant
	}
	return s
}
