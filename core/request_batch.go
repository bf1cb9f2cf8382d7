package core

import (
	"context"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/motjuste/motjuste/internal/generic"
)

// batch is one request on its way through several strategies. I is what a
// strategy receives for an item, and R is one strategy's result for it.
type batch[I, R any] struct {
	kind     Kind
	request  Request
	size     int
	item     func(i int) (I, error)                                         // an error refuses that item alone
	prepare  func(ctx context.Context, items []I) error                     // optional; runs once, while the plugins start
	ask      func(ctx context.Context, name string, items []I) ([]R, error) // runs for each strategy
	blank    R                                                              // the result of a refused item
	noPlugin bool                                                           // ask will call none
}

// result is a pointer to a struct that begins with an Outcome.
type result[R any] interface {
	*R
	outcome() *Outcome
}

func (o *Outcome) outcome() *Outcome { return o }

// run returns, for each item, the results of each strategy.
func run[I, R any, P result[R]](ctx context.Context, w *Workbench, b batch[I, R]) ([][]R, error) {
	names, err := w.pick(ctx, b.kind, b.request.With)
	if err != nil {
		return nil, err
	}
	ctx, end, err := w.onTrial(ctx, b.kind, names, b.request.Params)
	if err != nil {
		return nil, err
	}
	defer end()
	outcomes := generic.Map(names, func(name string) Outcome { return w.outcome(ctx, b.kind, name) })
	results := make([][]R, b.size)
	var items []I
	var positions []int
	for i := range results {
		results[i] = slices.Repeat([]R{b.blank}, len(names))
		item, err := b.item(i)
		if err == nil {
			items, positions = append(items, item), append(positions, i)
		}
		for s, outcome := range outcomes {
			outcome.Error = message(err)
			*P(&results[i][s]).outcome() = outcome
		}
	}
	if len(items) == 0 {
		return results, nil
	}
	// A failed installation is one error of the request, not one for every item.
	if _, err := w.lexiconPath.get(ctx); err != nil {
		return nil, err
	}
	for _, name := range names {
		if !b.noPlugin {
			w.startEarly(b.kind, name)
		}
	}
	if b.prepare != nil {
		if err := b.prepare(ctx, items); err != nil {
			return nil, err
		}
	}

	group, ctx := errgroup.WithContext(ctx)
	for s, name := range names {
		group.Go(func() error {
			start := time.Now()
			answers, err := b.ask(ctx, name, items)
			elapsed := millisecondsSince(start)
			for i := range answers {
				outcome := P(&answers[i]).outcome()
				outcome.Strategy, outcome.Model = name, outcomes[s].Model
				if b.request.Timed {
					outcome.Milliseconds = elapsed
				}
				results[positions[i]][s] = answers[i]
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return results, nil
}

// byItem makes each item's answer of what run found for it. After a failure there are none.
func byItem[R, A any](results [][]R, answer func(i int, results []R) A) []A {
	if results == nil {
		return nil
	}
	answers := make([]A, len(results))
	for i, own := range results {
		answers[i] = answer(i, own)
	}
	return answers
}

func failures[R any, P result[R]](results []R) (errors []string) {
	for i := range results {
		if failure := P(&results[i]).outcome().Error; failure != "" && !slices.Contains(errors, failure) {
			errors = append(errors, failure)
		}
	}
	return errors
}

// soleFailure is the Failures of an answer that no strategy takes part in.
func soleFailure(failure string) []string {
	if failure == "" {
		return nil
	}
	return []string{failure}
}

func message(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

// orEmpty keeps null out of JSON: nothing found is an empty list.
func orEmpty[T any](values []T) []T {
	if values == nil {
		return []T{}
	}
	return values
}

func firstN[T any](values []T, n int) []T { return orEmpty(values[:min(n, len(values))]) }

func millisecondsSince(start time.Time) float64 {
	return float64(time.Since(start).Microseconds()) / 1000
}
