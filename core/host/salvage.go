package host

import (
	"context"
	"errors"
	"fmt"
)

const (
	// A request gives up when its failures in a row add up to patience.
	patience    = 256
	panicCost   = 1
	crashCost   = 8
	timeoutCost = 100 // of an item that is alone
	// itemTries bounds the retries of one item that keeps meeting other callers' crashes.
	itemTries = 6
)

// rescue deals with a batch that failed. Those that cost the plugin its process are searched one at a time.
func (r *request[I, R]) rescue(ctx context.Context, items []I, results []R, err error) {
	if hung(err) {
		r.pace[r.method.id].Store(1) // in case it is merely slow
	} else if _, crashed := errors.AsType[*crashError](err); !crashed {
		r.salvage(ctx, items, results, err, answering)
		return
	}
	if suspects := r.plugin.suspects; !r.retryingAlready(ctx) && (len(items) > 1 || inDoubt(err, 0)) {
		if suspects.Acquire(ctx, 1) != nil {
			return
		}
		defer suspects.Release(1)
	}
	defer callIn(ctx).pause()() // the search is no fault of the callers
	r.salvage(ctx, items, results, err, retrying)
}

func bystander(err error) bool {
	crash, ok := errors.AsType[*crashError](err)
	return ok && crash.bystander
}

func hung(err error) bool {
	timeout, ok := errors.AsType[timeoutError](err)
	return ok && !timeout.hurried
}

// inDoubt reports whether an item that failed after so many retries may be innocent.
// It is blamed for a crash only when a retry crashes a process that had nothing else to do.
func inDoubt(err error, retries int) bool {
	if crash, ok := errors.AsType[*crashError](err); ok {
		return retries == 0 || !crash.alone && retries < itemTries
	}
	timeout, _ := errors.AsType[timeoutError](err)
	return hung(err) && !timeout.alone && retries == 0
}

// retryingAlready reports whether a caller holds the suspects lock of the same plugin.
func (r *request[I, R]) retryingAlready(ctx context.Context) bool {
	for link := range callIn(ctx).chain() {
		if link.purpose.suspect() && link.strategy.plugin == r.plugin {
			return true
		}
	}
	return false
}

// salvage saves what it can of items that failed together, by halving them until
// the item at fault is alone. Only then does one that hangs get the whole deadline again.
func (r *request[I, R]) salvage(ctx context.Context, items []I, results []R, err error, why purpose) {
	if len(items) > 1 && divisible(err) {
		half := len(items) / 2
		for _, part := range [][2]int{{0, half}, {half, len(items)}} {
			items, results := items[part[0]:part[1]], results[part[0]:part[1]]
			how := why
			if len(items) > 1 && hung(err) {
				how = probing
			}
			if _, err := r.attempt(ctx, items, results, how); err != nil {
				r.salvage(ctx, items, results, err, why)
			}
		}
		return
	}
	for try := 0; inDoubt(err, try); try++ {
		if _, err = r.attempt(ctx, items, results, why); err == nil {
			return
		}
	}
	message := r.blame(err).Error()
	for i := range results {
		r.method.fail(&results[i], message)
	}
}

func divisible(err error) bool {
	switch err.(type) { //nolint:errorlint // a wrapped one is final
	case *crashError, itemError:
		return true
	}
	return hung(err)
}

// note counts a failed call to proc, and gives up when there have been too many.
func (r *request[I, R]) note(err error, proc *process, items int) error {
	cost := 0
	switch err.(type) { //nolint:errorlint // call returns these unwrapped
	case *crashError:
		cost = crashCost
	case timeoutError:
		if cost = timeoutCost; items > 1 && hung(err) {
			cost = panicCost // halving soon comes to a single item
		}
	case itemError:
		cost = panicCost
	}
	r.mu.Lock()
	if proc != r.lastDead {
		r.annoyance += cost
	}
	if !proc.alive() {
		r.lastDead = proc
	}
	exhausted := r.annoyance >= patience
	r.mu.Unlock()
	if exhausted {
		return r.giveUp(fmt.Errorf("gave up after repeated failures; the last: %w", err))
	}
	return err
}

// giveUp makes err the fate of every unanswered item, as a plain error that nothing retries.
func (r *request[I, R]) giveUp(err error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.hopeless = errors.New(err.Error())
	return r.hopeless
}
