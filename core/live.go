package core

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/motjuste/motjuste/core/host"
)

// Source lends a workbench for one job at a time. A Workbench lends itself, and a Live its newest.
type Source interface {
	// Acquire returns a workbench that stays open and unchanged until release is called.
	Acquire() (bench *Workbench, release func())
	Status() Status
}

// Acquire makes a Workbench a Source.
func (w *Workbench) Acquire() (bench *Workbench, release func()) { return w, func() {} }

// Live holds the workbench of the last good config. A reload opens and warms another
// beside it, gives that to all who come later, and closes the old one when its last user
// has released it. It is safe for concurrent use.
type Live struct {
	reloading *semaphore.Weighted
	open      sync.WaitGroup // generations

	mu      sync.Mutex
	current *generation
	seen    *snapshot // the files at the last reload, good or not
	busy    bool
	closed  bool
	reloads int
	err     error
}

// generation is a workbench with the files that it was made from.
type generation struct {
	*Workbench
	files *snapshot
	users sync.WaitGroup
}

// NewLive takes over a workbench that has been opened and not yet used. Close the Live, not the workbench.
func NewLive(bench *Workbench) *Live {
	bench.host.Inherit(nil, host.Unchanged{})
	first := &generation{Workbench: bench, files: bench.configFiles.snapshot(bench.config)}
	return &Live{reloading: semaphore.NewWeighted(1), current: first, seen: first.files}
}

// Acquire returns the newest workbench. It may be held for as long as a job takes.
func (l *Live) Acquire() (bench *Workbench, release func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed {
		return l.current.Acquire() // its calls fail
	}
	l.current.users.Add(1)
	return l.current.Workbench, sync.OnceFunc(l.current.users.Done)
}

// Status is that of the newest workbench, with the outcome of the last reload.
func (l *Live) Status() Status {
	l.mu.Lock()
	defer l.mu.Unlock()
	status := l.current.Status()
	status.Reloads, status.Reloading, status.ReloadError = l.reloads, l.busy, message(l.err)
	return status
}

// Reload reads the files again. If it returns nil, every later Acquire sees what they
// held at the call, except that a plugin which has broken may keep its last good process,
// as Status then says. Otherwise the last good config stays in use.
func (l *Live) Reload(ctx context.Context) error {
	if err := l.reloading.Acquire(ctx, 1); err != nil {
		return err
	}
	defer l.reloading.Release(1)
	err := l.reload(ctx)
	if errors.As(err, new(StaleError)) {
		return nil
	}
	return err
}

func (l *Live) reload(ctx context.Context) error {
	l.mu.Lock()
	old, closed := l.current, l.closed
	l.busy = !closed
	l.mu.Unlock()
	if closed {
		return errClosed
	}
	next, files, err := old.successor(ctx)

	l.mu.Lock()
	defer l.mu.Unlock()
	l.busy = false
	if next == nil && ctx.Err() != nil {
		return ctx.Err() // the files were not judged, so Watch will try them
	}
	if l.seen, l.err = files, err; next != nil && next != old {
		l.current = next
		l.reloads++
		l.retire(old)
	}
	return err
}

// retire closes a generation that can gain no more users, once it has none.
func (l *Live) retire(g *generation) {
	l.open.Go(func() {
		g.users.Wait()
		_ = g.Close()
	})
}

// watchEvery is how often the files are looked at. Asking is simpler than being told: it
// also sees files that are created, renamed into place, or behind a link.
const watchEvery = 150 * time.Millisecond

// The pause before a failed reload is tried again doubles, up to a limit.
const (
	firstRetry   = time.Second
	longestRetry = 8 * time.Second
)

// Watch reloads whenever a config file, an overlay, a model, or a plugin's program or script
// has changed, and passes each outcome to report. It tries a failed reload again, since
// the cause may lie elsewhere, and reports only a new outcome. It returns when ctx ends.
func (l *Live) Watch(ctx context.Context, report func(error)) {
	pause, tried := firstRetry, time.Now()
	for before := ""; sleep(ctx, watchEvery); {
		seen, models, failure := l.lastSeen()
		now := seen.again().watched(models)
		changed := now != seen.watched(models)
		if changed || failure == nil {
			pause, tried = firstRetry, time.Now()
		}
		// A file that differs from one look to the next is still being written.
		if (changed || time.Since(tried) > pause) && now == before && l.reloading.TryAcquire(1) {
			err := l.reloadUnless(ctx, func() bool { return seen.again().watched(models) != now })
			l.reloading.Release(1)
			if tried = time.Now(); !changed {
				pause = min(2*pause, longestRetry)
			}
			if !errors.Is(err, context.Canceled) && ctx.Err() == nil && (changed || message(err) != message(failure)) {
				report(err)
			}
		}
		before = now
		if l.crowded() && l.reloading.TryAcquire(1) {
			_ = l.reload(ctx) // Status has the error
			l.reloading.Release(1)
		}
	}
}

// crowded reports whether sweeps have left so many variants in the plugins that a fresh workbench should take over.
func (l *Live) crowded() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.err == nil && l.current.host.Crowded()
}

func (l *Live) lastSeen() (files *snapshot, models []string, failure error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.seen, l.current.host.Models(), l.err
}

// reloadUnless gives up once it is overtaken by another change, since a plugin may take minutes to load.
func (l *Live) reloadUnless(ctx context.Context, overtaken func() bool) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go func() {
		for sleep(ctx, watchEvery) {
			if overtaken() {
				cancel()
			}
		}
	}()
	return l.reload(ctx)
}

func sleep(ctx context.Context, d time.Duration) (slept bool) {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

// Close waits for any reload and for every user, and closes all workbenches.
func (l *Live) Close() {
	_ = l.reloading.Acquire(context.Background(), 1)
	defer l.reloading.Release(1)
	l.mu.Lock()
	if !l.closed {
		l.closed = true
		l.retire(l.current)
	}
	l.mu.Unlock()
	l.open.Wait()
}
