package conform

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/internal/linalg"
)

const (
	// Scores may differ by these shares: hardly at all for the same batch, and by the
	// rounding that padding brings to a neural model for another.
	sameBatch  = 1e-6
	otherBatch = 1e-3

	// A large batch grows until it would take largeTime, which is about what the host allows a real one.
	largeTime    = 250 * time.Millisecond
	largestBatch = 4096

	noAnswers        skip = "the plugin knows none of the samples"
	nondeterministic skip = "the plugin is declared nondeterministic"
)

func usual() sdk.Options { return sdk.Options{N: 5, Seed: 1} }

// trial takes one method through the checks.
type trial struct {
	*suite
	method
	first    []answer      // to the everyday samples
	perItem  time.Duration // in the latest batch
	unsteady error         // why answers cannot be compared with the first
}

func (t *trial) run(ctx context.Context) {
	if t.info.Nondeterministic {
		t.unsteady = nondeterministic
	}
	check := func(name string, judge func(context.Context) error, remedy string) {
		if ctx.Err() == nil {
			t.record(t.name+"/"+name, judge(ctx), remedy)
		}
	}
	const alone = "Work out each result from its own item alone: keep no state between items, and do not scale scores or draw random numbers across the batch."
	check("empty batch", t.emptyBatch, "Answer a batch of no items with no results and no error.")
	check("odd input", t.oddInput, "Answer empty, unknown or malformed text with an empty result or that item's own error, and do not fail the batch.")
	check("determinism", t.comparing(t.repeats), "Draw chance from Options.Seed alone, and break ties by a rule, not by the order of a map or set. Or declare the plugin nondeterministic.")
	check("order", t.comparing(t.order), "Return results in the order of the items, even if they are worked out in another. "+alone)
	check("independence", t.comparing(t.independence), alone)
	check("concurrency", t.concurrency, "Calls overlap: keep what belongs to one call in local variables, or hold a lock.")
	if t.ranks {
		check("N", t.limits, "Sort by falling score, then keep at most Options.N; when N is 0, choose a number yourself.")
	}
	if t.name == embed {
		check("cosine", t.cosine, "Give vectors of one size, whose cosine is the score of Compare; or do not declare Embeds.")
	} else {
		check("Explain", t.explains, "Give every score an Explanation when Options.Explain is set, none otherwise, and the same scores either way. One feature with the score as its value is enough.")
	}
	check("Unicode", t.unicode, "Accept text in any script, with any line ending. "+countBytes)
	check("large batch", t.largeBatch, "Accept a batch of any size, in pieces if need be, or lower batch_size in the strategy's table.")
	check("cancellation", t.cancellation, "Look at the call's context between items, as sdk.Each does, and return as soon as it ends, leaving the plugin fit for the next call.")
}

// send returns the answers to samples, whatever errors they hold.
func (t *trial) send(ctx context.Context, samples []string, opts sdk.Options) ([]answer, error) {
	send, err := t.prepare(ctx, samples)
	if err != nil {
		return nil, err
	}
	began := time.Now()
	answers, err := send(ctx, opts)
	t.perItem = max(time.Since(began)/time.Duration(max(len(samples), 1)), 1)
	return answers, err
}

// ask is send for samples that must not fail.
func (t *trial) ask(ctx context.Context, samples []string, opts sdk.Options) ([]answer, error) {
	answers, err := t.send(ctx, samples, opts)
	for i, a := range answers {
		if a.err != "" {
			return nil, fmt.Errorf("for %q: %s", samples[i], a.err)
		}
	}
	return answers, err
}

func (t *trial) answers(ctx context.Context) (err error) {
	t.first, err = t.ask(ctx, t.everyday, usual())
	return err
}

func (t *trial) silent() bool {
	return !slices.ContainsFunc(t.first, answer.known)
}

// comparing wraps a check that only compares answers with the first. Once one has failed, the
// others would fail for the same reason, and so no more answers are compared.
func (t *trial) comparing(judge func(context.Context) error) func(context.Context) error {
	return func(ctx context.Context) error {
		if t.unsteady != nil {
			return t.unsteady
		} else if t.silent() {
			return noAnswers
		}
		err := judge(ctx)
		if err != nil {
			t.unsteady = skip("an earlier check has shown that the answers vary")
		}
		return err
	}
}

// agree compares answers with the first ones to the same everyday samples.
func (t *trial) agree(samples []string, answers []answer, tolerance float64, when string) error {
	near := func(a, b float64) bool { return math.Abs(a-b) <= tolerance*max(1, math.Abs(a)) }
	alike := func(a, b entry) bool {
		rounded := tolerance > sameBatch && a.score != b.score // which may turn a near tie round
		return near(a.score, b.score) && (a.text == b.text || rounded)
	}
	for i, got := range answers {
		want := t.first[slices.Index(t.everyday, samples[i])]
		same := got.err == "" &&
			slices.EqualFunc(want.entries(), got.entries(), alike) &&
			slices.EqualFunc(want.vector, got.vector, func(a, b float32) bool { return near(float64(a), float64(b)) })
		if !same && (got.err != "" || t.unsteady == nil) {
			return fmt.Errorf("for %q it gave %s at first, but %s %s", samples[i], want, got, when)
		}
	}
	return nil
}

func (a answer) String() string {
	switch {
	case a.err != "":
		return fmt.Sprintf("the error %q", a.err)
	case !a.known():
		return "nothing"
	case len(a.vector) > 0:
		return fmt.Sprintf("a vector that begins %v", a.vector[:min(4, len(a.vector))])
	}
	return "[" + strings.Join(generic.Map(a.entries(), func(e entry) string {
		return strings.TrimSpace(fmt.Sprintf("%s %.7g", e.text, e.score))
	}), ", ") + "]"
}

// again sends everyday samples, and compares the answers with the first.
func (t *trial) again(ctx context.Context, samples []string, tolerance float64, when string) error {
	answers, err := t.ask(ctx, samples, usual())
	return cmp.Or(err, t.agree(samples, answers, tolerance, when))
}

func (t *trial) emptyBatch(ctx context.Context) error {
	_, err := t.ask(ctx, nil, usual())
	return err
}

func (t *trial) oddInput(ctx context.Context) error {
	answers, err := t.send(ctx, t.odd, usual())
	if err != nil {
		return fmt.Errorf("for the batch %q: %w", t.odd, err)
	}
	for i, a := range answers {
		if strings.Contains(a.err, "invalid reply") {
			return fmt.Errorf("for %q: %s", t.odd[i], a.err)
		}
	}
	return nil
}

func (t *trial) repeats(ctx context.Context) error {
	return t.again(ctx, t.everyday, sameBatch, "for the same batch and seed later")
}

func (t *trial) order(ctx context.Context) error {
	return t.again(ctx, reversed(t.everyday), otherBatch, "with the batch reversed")
}

func (t *trial) independence(ctx context.Context) (err error) {
	for i := 0; i < len(t.everyday) && err == nil; i++ {
		err = t.again(ctx, t.everyday[i:i+1], otherBatch, "in a batch of its own")
	}
	return err
}

func (t *trial) concurrency(ctx context.Context) error {
	var calls errgroup.Group
	for samples := range slices.Chunk(t.everyday, 2) {
		send, err := t.prepare(ctx, samples)
		calls.Go(func() error {
			if err != nil {
				return err
			}
			answers, err := send(ctx, usual())
			return cmp.Or(err, t.agree(samples, answers, otherBatch, "while other calls ran"))
		})
	}
	return calls.Wait()
}

func (t *trial) limits(ctx context.Context) error {
	if t.silent() {
		return noAnswers
	}
	for _, n := range []int{1, 0} {
		opts := usual()
		opts.N = n
		answers, err := t.ask(ctx, t.everyday, opts)
		if err != nil {
			return fmt.Errorf("with N = %d, %w", n, err)
		}
		if !slices.ContainsFunc(answers, answer.known) {
			return fmt.Errorf("with N = %d it gave nothing at all", n)
		}
		for i, a := range answers {
			for _, list := range a.lists {
				if n > 0 && len(list) > n {
					return fmt.Errorf("for %q with N = %d it gave %s", t.everyday[i], n, a)
				} else if !slices.IsSortedFunc(list, func(a, b entry) int { return cmp.Compare(b.score, a.score) }) {
					return fmt.Errorf("for %q the best is not first: %s", t.everyday[i], a)
				}
			}
		}
	}
	return nil
}

func (t *trial) explains(ctx context.Context) error {
	if t.silent() {
		return noAnswers
	}
	opts := usual()
	opts.Explain = true
	answers, err := t.ask(ctx, t.everyday, opts)
	for i, a := range answers {
		if slices.ContainsFunc(t.first[i].entries(), func(e entry) bool { return e.explained }) {
			return fmt.Errorf("for %q it gave an explanation that was not asked for", t.everyday[i])
		} else if slices.ContainsFunc(a.entries(), func(e entry) bool { return !e.explained }) {
			return fmt.Errorf("for %q a score has no explanation, although one was asked for", t.everyday[i])
		}
	}
	return cmp.Or(err, t.agree(t.everyday, answers, otherBatch, "when asked to explain"))
}

func (t *trial) cosine(ctx context.Context) error {
	var pairs []sdk.Pair
	var cosines []float64
	anchor := slices.IndexFunc(t.first, answer.known)
	if anchor < 0 {
		return noAnswers
	}
	for i, a := range t.first {
		if size := len(t.first[anchor].vector); len(a.vector) == size {
			pairs = append(pairs, sdk.Pair{A: t.everyday[anchor], B: t.everyday[i]})
			cosines = append(cosines, float64(linalg.Dot(t.first[anchor].vector, a.vector)))
		} else if a.known() {
			return fmt.Errorf("%q has %d dimensions, and %q has %d", t.everyday[anchor], size, t.everyday[i], len(a.vector))
		}
	}
	if t.unsteady != nil {
		return t.unsteady
	}
	scores, err := t.probe.Compare(ctx, pairs, usual())
	if err != nil {
		return err
	}
	const tolerance = 0.01 // a model may be stored in fewer bits
	for i, result := range scores {
		if !result.Known || math.Abs(result.Score-cosines[i]) > tolerance {
			return fmt.Errorf("the vectors of %q and %q have the cosine %.3f, but Compare gives %.3f", pairs[i].A, pairs[i].B, cosines[i], result.Score)
		}
	}
	return nil
}

// fitting returns how many items the plugin would answer in the given time, within what the host would send.
func (t *trial) fitting(limit time.Duration) int {
	least := 2 * len(t.everyday)
	if t.Remote {
		limit = 0
	}
	return min(max(least, int(limit/t.perItem)), largestBatch, t.probe.BatchSize())
}

// largeBatch sends a second, larger batch if the first shows that a small one was mostly overhead.
func (t *trial) largeBatch(ctx context.Context) error {
	for size := 0; ; {
		next := t.fitting(largeTime)
		if next < 2*size {
			return nil
		}
		size = next
		if err := t.again(ctx, cycle(t.everyday, size), otherBatch, "this time"); err != nil {
			return fmt.Errorf("in a batch of %d items: %w", size, err)
		}
	}
}
