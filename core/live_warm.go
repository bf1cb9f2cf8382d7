package core

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/motjuste/motjuste/core/host"
)

// rewarmTime is how long a switch waits for strategies that did not change. Requests wait for any that need longer.
const rewarmTime = 250 * time.Millisecond

// successor opens and warms a workbench from the files as they are now, and says what it found them to be.
func (g *generation) successor(ctx context.Context) (*generation, *snapshot, error) {
	files := findConfigFiles(g.files.explicit)
	bench, err := g.reopen(files)
	if err != nil {
		return nil, files.snapshot(g.config), err
	}
	next := &generation{Workbench: bench, files: files.snapshot(bench.config)}
	if err := next.warmAfter(ctx, g); err != nil {
		_ = next.Close()
		return nil, next.files, err
	}
	return next, next.files, nil
}

// warmAfter starts what was running in old, and tries what has changed. It fails if the
// lexicon does not compile, or a changed strategy is broken and was not before.
func (g *generation) warmAfter(ctx context.Context, old *generation) error {
	if _, err := g.guards.get(ctx); err != nil {
		return err
	}
	same := func(kind Kind, name string) bool {
		return g.files.signature(kind, name) == old.files.signature(kind, name)
	}
	g.host.Inherit(old.host, host.Unchanged{Strategy: same, Lexicon: g.files.lexicon == old.files.lexicon})
	changed, trying := errgroup.WithContext(ctx)
	var unchanged sync.WaitGroup
	impatient := time.After(rewarmTime)
	for _, s := range g.Status().Strategies {
		kind, name := s.Kind, s.Strategy
		before, _ := old.host.Report(kind, name)
		running := before.State == host.Running || before.State == host.Loading
		conf, _ := g.config.Strategy(kind, name)
		switch {
		case conf.Attach != "": // it may be stopped at a breakpoint
		case same(kind, name):
			if running {
				unchanged.Go(func() { _ = g.host.Warm(g.lifetime, kind, name) })
			}
		case before.State != host.Failed:
			changed.Go(func() error { return g.try(trying, kind, name, before.State == host.Running) })
		}
	}
	rewarmed := make(chan struct{})
	go func() {
		unchanged.Wait()
		close(rewarmed)
	}()
	if err := changed.Wait(); err != nil {
		return err
	}
	select {
	case <-rewarmed:
	case <-impatient:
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
