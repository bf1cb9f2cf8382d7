// Package parallel spreads independent work over every core.
package parallel

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

type sparingKey struct{}

// Sparing marks work that leaves a core free for those who are waiting to read.
func Sparing(ctx context.Context) context.Context { return context.WithValue(ctx, sparingKey{}, true) }

// Share returns how many of some workers the work of a context may take: all, or all but one.
func Share(ctx context.Context, workers int) int {
	if ctx.Value(sparingKey{}) != nil {
		return max(1, workers-1)
	}
	return workers
}

// Map returns f of each item, in order, as Times does.
func Map[I, R any](ctx context.Context, items []I, f func(I) R) ([]R, error) {
	return Times(ctx, len(items), func(i int) R { return f(items[i]) })
}

// Times returns f(0) to f(n-1). It stops early when ctx ends, and returns a
// panic in f as an error, which a caller could not otherwise recover.
func Times[R any](ctx context.Context, n int, f func(i int) R) ([]R, error) {
	results := make([]R, n)
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var next atomic.Int64
	work := func() {
		defer func() {
			if r := recover(); r != nil {
				stop(fmt.Errorf("panic: %v\n%s", r, debug.Stack()))
			}
		}()
		for ctx.Err() == nil {
			i := int(next.Add(1)) - 1
			if i >= n {
				return
			}
			results[i] = f(i)
		}
	}
	var others sync.WaitGroup
	for range min(Share(ctx, runtime.GOMAXPROCS(0)), n) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	return results, nil
}
