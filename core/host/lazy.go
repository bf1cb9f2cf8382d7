package host

import (
	"context"
	"sync"
	"time"
)

// One failure to start may be chance, so the next request tries again. After two
// in a row, requests fail at once for a while, which doubles with each further one.
// It stays short if trying is cheap, so that a plugin works soon after it is installed.
const (
	firstRefusal   = time.Second
	longestRefusal = time.Minute
	refusalFactor  = 10 // times as long as the attempt took
)

// lazy holds a process, or a strategy opened in one: something that is made on
// first use, by one attempt that all callers share, and made again once it is gone.
type lazy[T interface{ alive() bool }] struct {
	mu       sync.Mutex
	last     *attempt[T]
	failures int // in a row
	retryAt  time.Time
	tireless bool // every request tries again
}

type attempt[T any] struct {
	done  chan struct{}
	value T
	err   error
}

// get returns the live value or waits for a new one. Build runs in the background,
// so that a caller who gives up does not spoil it for the others.
func (l *lazy[T]) get(ctx context.Context, h *Host, build func() (T, error)) (none T, err error) {
	a, err := l.begin(h, build)
	if err != nil {
		return none, err
	}
	select {
	case <-a.done:
		return a.value, a.err
	case <-ctx.Done():
		return none, context.Cause(ctx)
	}
}

func (l *lazy[T]) begin(h *Host, build func() (T, error)) (*attempt[T], error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if state := l.stateLocked(); state == Loading || state == Running || state == Failed && time.Now().Before(l.retryAt) {
		return l.last, nil
	}
	a := &attempt[T]{done: make(chan struct{})}
	err := h.spawn(func() {
		began := time.Now()
		a.value, a.err = build()
		l.mu.Lock()
		defer l.mu.Unlock()
		if a.err == nil {
			l.failures = 0
		} else if l.failures++; l.failures > 1 && !l.tireless {
			l.retryAt = time.Now().Add(doubled(firstRefusal, l.failures-2, min(2*firstRefusal+refusalFactor*time.Since(began), longestRefusal)))
		}
		close(a.done)
	})
	if err == nil {
		l.last = a
	}
	return a, err
}

func (l *lazy[T]) stateLocked() State {
	if l.last == nil {
		return Stopped
	}
	select {
	case <-l.last.done:
	default:
		return Loading
	}
	switch {
	case l.last.err != nil:
		return Failed
	case l.last.value.alive():
		return Running
	}
	return Stopped
}

func (l *lazy[T]) state() State {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.stateLocked()
}

// current returns the live value, if there is one.
func (l *lazy[T]) current() (value T, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.stateLocked() != Running {
		return value, false
	}
	return l.last.value, true
}

// doubled returns d doubled n times, but no more than most.
func doubled(d time.Duration, n int, most time.Duration) time.Duration {
	return min(d<<min(n, 16), most)
}
