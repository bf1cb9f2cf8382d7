package host

import (
	"context"
	"sync"
	"time"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/parallel"
)

const (
	// batchTime is what a batch should take, and so about the longest that an
	// interactive request waits behind bulk work.
	batchTime = 250 * time.Millisecond
	// firstBatch is the most items in a batch to a strategy whose pace is unknown.
	firstBatch = 8
	// itemBytes is added to the text of each item, so that empty ones count too.
	itemBytes = 4
	// smallestShare is the fewest bytes worth a batch of their own, merely to use another core.
	smallestShare = 2 << 10
)

// request is one call of a method by a user of the host, or by a plugin.
type request[I, R any] struct {
	*strategy
	method  method[I, R]
	items   []I
	opts    sdk.Options
	results []R

	mu        sync.Mutex
	next      int      // the first item that is in no batch yet
	annoyance int      // the cost of the failures since the last success
	lastDead  *process // its death is counted once, however many batches were in it
	hopeless  error    // once set, the fate of every item still unanswered
}

// run answers every item. Its error is an unknown strategy or the end of ctx.
func run[I, R any](ctx context.Context, to named, m method[I, R], items []I, opts sdk.Options) ([]R, error) {
	s, err := to.host.serving(ctx).strategy(to.kind, to.name)
	if err != nil {
		return nil, err
	}
	s = s.onTrial(ctx)
	r := &request[I, R]{strategy: s, method: m, items: items, opts: opts, results: make([]R, len(items))}
	r.hopeless = callIn(ctx).cycle(s)
	if s.probed {
		_, err := r.attempt(ctx, items, r.results, answering)
		return r.results, err
	}

	total := 0
	for i := range items {
		total += m.bytes(&items[i]) + itemBytes
	}
	limits := s.host.opts.Config.Host
	share := min(limits.BatchBytes, max(total/limits.Concurrency+1, smallestShare))
	var helpers sync.WaitGroup
	var work func(others int)
	work = func(others int) {
		for ctx.Err() == nil {
			from, to, bytes := r.take(share)
			if from == to {
				return
			}
			if others > 0 && to < len(items) {
				rest := others - 1
				helpers.Go(func() { work(rest) })
				others = 0
			}
			r.batch(ctx, from, to, bytes)
		}
	}
	work(parallel.Share(ctx, limits.Concurrency) - 1)
	helpers.Wait()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return r.results, nil
}

// take cuts off the next batch: up to share bytes, unless count or pace allows fewer.
func (r *request[I, R]) take(share int) (from, to, bytes int) {
	count := r.BatchSize
	if pace := r.pace[r.method.id].Load(); pace > 0 {
		share = min(share, int(pace))
	} else {
		count = min(count, firstBatch)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for from = r.next; r.next < min(len(r.items), from+count) && bytes < share; r.next++ {
		bytes += r.method.bytes(&r.items[r.next]) + itemBytes
	}
	return from, r.next, bytes
}

// batch answers items[from:to]. Only outermost batches wait at the gate: a nested
// one could be waiting for the very place that its caller holds.
func (r *request[I, R]) batch(ctx context.Context, from, to, bytes int) {
	items, results := r.items[from:to], r.results[from:to]
	if callIn(ctx) == nil {
		if r.plugin.gate.enter(ctx) != nil {
			return
		}
		defer r.plugin.gate.leave()
	}
	took, err := r.attempt(ctx, items, results, answering)
	for try := 0; try < itemTries && bystander(err); try++ { // so as not to wait for the search for the item that hangs
		took, err = r.attempt(ctx, items, results, answering)
	}
	if err == nil {
		allotted := min(batchTime, r.Deadline/probeShare)
		r.pace[r.method.id].Store(int64(float64(bytes)*float64(allotted)/float64(max(took, time.Microsecond))) + 1)
		return
	}
	r.rescue(ctx, items, results, err)
}

// attempt sends items once, and on success fills in their results.
func (r *request[I, R]) attempt(ctx context.Context, items []I, results []R, why purpose) (took time.Duration, err error) {
	r.mu.Lock()
	err = r.hopeless
	r.mu.Unlock()
	if err != nil {
		return 0, err
	}
	open, err := r.ready(ctx, restart(why.suspect()))
	if err == nil && r.method.prepare != nil {
		items, err = r.method.prepare(ctx, r.host, items, open.description.Needs)
	}
	if err != nil {
		return 0, r.giveUp(err)
	}

	var replies []R
	began := time.Now()
	err = r.call(ctx, open.process, why, func(ctx context.Context) (err error) {
		replies, err = r.method.send(open.client, ctx, items, r.opts)
		return err
	})
	took = time.Since(began)
	if r.record.batch(took, err); err != nil {
		return 0, r.note(r.record.fail(err), open.process, len(items))
	}
	r.plugin.crashes.Store(0)
	r.mu.Lock()
	r.annoyance = 0
	r.mu.Unlock()
	for i := range replies {
		if err := r.method.check(&items[i], &replies[i]); err != nil {
			r.method.fail(&replies[i], r.blame(r.record.fail(err)).Error())
		}
	}
	copy(results, replies)
	return took, nil
}
