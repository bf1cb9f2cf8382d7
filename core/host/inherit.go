package host

import (
	"context"
	"slices"
	"sync"

	"github.com/motjuste/motjuste/core/glossary"
	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/sdk"
)

// Unchanged says what a new config has in common with the one before.
type Unchanged struct {
	Strategy func(kind sdk.Kind, name string) bool // its table, program and files
	Lexicon  bool
}

// Inherit makes h the successor of old, or the first of a line if old is nil. Call it before h
// is used. An unchanged strategy keeps its record, and a third party's also its process,
// which may have taken minutes to load. Both hosts go on working, and either may close first.
func (h *Host) Inherit(old *Host, unchanged Unchanged) {
	kept := map[string]*plugin{}
	if old != nil {
		h.calls, kept = old.calls, old.lendable(h, unchanged)
	}
	for _, s := range h.strategies {
		if old != nil && unchanged.Strategy(s.Kind, s.Name) {
			if before, err := old.strategy(s.Kind, s.Name); err == nil {
				s.record = before.record
			}
		}
		if s.plugin.builtin != nil || s.plugin.attached() {
			continue
		}
		if p := kept[s.plugin.identity()]; p != nil {
			s.plugin = p
		} else if s.plugin.keeper == nil {
			s.plugin.keeper = h.newKeeper(s.plugin)
		}
		s.plugin.keeper.hold(h)
	}
}

// lendable returns, by identity, the plugins whose processes would be the same under next.
func (h *Host) lendable(next *Host, unchanged Unchanged) map[string]*plugin {
	plugins := map[string]*plugin{}
	if a, b := h.opts.Config, next.opts.Config; a.Host != b.Host || a.Analysis != b.Analysis {
		return plugins
	}
	for _, s := range h.strategies {
		if p := s.plugin; p.keeper != nil && (unchanged.Lexicon || !p.informed.Load()) {
			plugins[p.identity()] = p
		}
	}
	for _, s := range h.strategies {
		if !unchanged.Strategy(s.Kind, s.Name) || s.status().State == Failed || s.plugin.crowded() {
			delete(plugins, s.plugin.identity())
		}
	}
	return plugins
}

// keeper lets a plugin outlive a host. It runs the plugin on a host of its own, which has
// no strategies and passes the plugin's calls on, until no holder is left.
type keeper struct {
	own *Host

	mu      sync.Mutex
	holders []*Host
	newest  *Host
}

func (h *Host) newKeeper(p *plugin) *keeper {
	k := &keeper{own: &Host{opts: h.opts, calls: h.calls}}
	k.own.life, k.own.end = context.WithCancelCause(context.Background())
	opts := &k.own.opts
	opts.Lexicon = func(ctx context.Context) (string, error) {
		p.informed.Store(true)
		return k.holder().lexicon(ctx)
	}
	opts.Glossary = func(ctx context.Context) (*glossary.Rules, error) { return k.holder().glossary(ctx) }
	opts.Starter = func(ctx context.Context, name string) (string, error) { return k.holder().starter(ctx, name) }
	opts.Reader = func(ctx context.Context) (*slot.Reader, error) { return k.own.serving(ctx).opts.Reader(ctx) }
	opts.Ngram = func(ctx context.Context, path string) (*ngram.Model, error) {
		return k.own.serving(ctx).opts.Ngram(ctx, path)
	}
	opts.Analyse = func(ctx context.Context, docs []text.Document, level text.Level) error {
		return k.own.serving(ctx).opts.Analyse(ctx, docs, level)
	}
	p.host = k.own
	return k
}

// serving returns the host that began the call in ctx, so that a request sees one config throughout.
func (h *Host) serving(ctx context.Context) *Host {
	if caller := callIn(ctx); caller != nil {
		return caller.strategy.host
	}
	return h
}

// holder answers what a plugin asks outside any call.
func (k *keeper) holder() *Host {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.newest
}

func (k *keeper) hold(h *Host) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if !slices.Contains(k.holders, h) {
		k.holders, k.newest = append(k.holders, h), h
	}
}

// release stops the plugin if h was its last holder.
func (k *keeper) release(h *Host) {
	k.mu.Lock()
	k.holders = slices.DeleteFunc(k.holders, func(holder *Host) bool { return holder == h })
	left := len(k.holders)
	if left > 0 {
		k.newest = k.holders[left-1]
	}
	k.mu.Unlock()
	if left == 0 {
		k.own.Close()
	}
}
