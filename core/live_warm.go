package core

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/host"
)

// rewarmTime is how long a switch waits for strategies that did not change. Requests wait for any that need longer.
const rewarmTime = 250 * time.Millisecond

// StaleError is a reload that took up everything but some plugins' changes, which broke them.
type StaleError struct{ error }

// fault is a strategy that a change to its files has broken, and whose old process still runs.
type fault struct {
	*config.Strategy
	pid int
	err error
}

// successor opens and warms a workbench from the files as they are now, and says what it
// found them to be. It returns g itself if the only change is one that broke a plugin.
func (g *generation) successor(ctx context.Context) (*generation, *snapshot, error) {
	files := g.files.now()
	bench, err := g.reopen(files)
	if err != nil {
		return nil, files.snapshot(g.config), err
	}
	found := files.snapshot(bench.config)
	next := &generation{Workbench: bench, files: found}
	faults, err := next.tryAfter(ctx, g)
	if err == nil && len(faults) > 0 {
		// A workbench that takes their files to be unchanged inherits their processes.
		_ = next.Close()
		rewound := found.rewound(g.files, faults)
		if models := g.host.Models(); rewound.watched(models) == g.files.watched(models) {
			return g, found, g.stale(faults)
		}
		if bench, err = g.reopen(files); err != nil {
			return nil, found, err
		}
		next = &generation{Workbench: bench, files: rewound}
		_, err = next.tryAfter(ctx, g)
	}
	if err == nil {
		err = next.warmAfter(ctx, g)
	}
	if err != nil {
		_ = next.Close()
		return nil, found, err
	}
	return next, found, next.stale(faults)
}

// stale reports the faults whose old processes g has.
func (g *generation) stale(faults []fault) error {
	var errs []error
	for _, f := range faults {
		if now, _ := g.host.Status(f.Kind, f.Name); now.PID == f.pid {
			errs = append(errs, fmt.Errorf("%s keeps its last good process: %w", f.Strategy, f.err))
		}
	}
	if errs == nil {
		return nil
	}
	return StaleError{errors.Join(errs...)}
}

func (g *generation) shares(old *generation, kind Kind, name string) bool {
	return g.files.signature(kind, name) == old.files.signature(kind, name)
}

// tryAfter inherits from old, and tries the strategies that have changed. It fails if the lexicon does not
// compile, or a plugin refuses a table that was edited. Any other strategy is a fault, or fails alone.
func (g *generation) tryAfter(ctx context.Context, old *generation) ([]fault, error) {
	if _, err := g.guards.get(ctx); err != nil {
		return nil, err
	}
	same := func(kind Kind, name string) bool { return g.shares(old, kind, name) }
	g.host.Inherit(old.host, host.Unchanged{Strategy: same, Lexicon: g.sameLexicon(ctx, old)})
	strategies := old.Status().Strategies
	faults, refusals := make([]fault, len(strategies)), make([]error, len(strategies))
	var trying sync.WaitGroup
	for i, before := range strategies {
		kind, name := before.Kind, before.Strategy
		conf, removed := g.config.Strategy(kind, name)
		// One that is attached may be stopped at a breakpoint.
		if removed != nil || conf.Attach != "" || same(kind, name) || before.State == host.Failed {
			continue
		}
		trying.Go(func() {
			err := g.try(ctx, kind, name, before.State == host.Running)
			was, _ := old.config.Strategy(kind, name)
			now, _ := g.host.Status(kind, name)
			switch edited := tableSignature(conf) != tableSignature(was); {
			case edited && now.PID != 0 && !conf.Saved: // a clone that no longer fits its base fails alone
				refusals[i] = err
			case !edited && conf.Command != nil && before.PID != 0:
				faults[i] = fault{conf, before.PID, err}
			}
		})
	}
	trying.Wait()
	return slices.DeleteFunc(faults, func(f fault) bool { return f.err == nil }), errors.Join(append(refusals, ctx.Err())...)
}

// warmAfter starts what was running in old, and the plugins that are new, so that their state is known.
func (g *generation) warmAfter(ctx context.Context, old *generation) error {
	var warming sync.WaitGroup
	for _, s := range g.Status().Strategies {
		kind, name := s.Kind, s.Strategy
		before, isNew := old.host.Report(kind, name)
		running := before.State == host.Running || before.State == host.Loading
		if conf, _ := g.config.Strategy(kind, name); conf.Attach == "" && (isNew != nil || running && g.shares(old, kind, name)) {
			warming.Go(func() { _ = g.try(g.lifetime, kind, name, running) })
		}
	}
	warmed := make(chan struct{})
	go func() {
		warming.Wait()
		close(warmed)
	}()
	select {
	case <-warmed:
	case <-time.After(rewarmTime):
	}
	return ctx.Err()
}

// try checks a strategy's program and parameters, and loads it if asked.
func (w *Workbench) try(ctx context.Context, kind Kind, name string, load bool) error {
	_, err := w.host.Describe(ctx, kind, name)
	if errors.Is(err, host.ErrNotSetUp) {
		return nil
	}
	if err != nil || !load {
		return err
	}
	return w.host.Warm(ctx, kind, name)
}

// sameLexicon lets third parties' plugins outlive a change to the glossary's rules, which are the host's alone.
func (g *generation) sameLexicon(ctx context.Context, old *generation) bool {
	if same := g.files.lexicon == old.files.lexicon; !same || g.files.glossary == old.files.glossary {
		return same
	}
	before, err := old.lexiconPath.get(ctx)
	now, _ := g.lexiconPath.get(ctx)
	return err == nil && now == before
}
