package experiment

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/store"
)

// A batch grows until it takes about this long, which is the most work that a kill can lose.
const (
	batchTime = 500 * time.Millisecond
	maxBatch  = 1 << 14
)

// answers are one system's outputs, as far as they have come.
type answers struct {
	outputs []eval.Output
	done    []bool
	seconds float64
	save    func([]store.Output) error // nil when nothing is kept
}

func newAnswers(items int) *answers {
	return &answers{outputs: make([]eval.Output, items), done: make([]bool, items)}
}

// restore takes stored outputs back. A failure is kept in sight, but does not count as done.
func (a *answers) restore(stored []store.Output) error {
	for _, o := range stored {
		if err := json.Unmarshal(o.JSON, &a.outputs[o.Position]); err != nil {
			return err
		}
		a.done[o.Position] = a.outputs[o.Position].Error == ""
		a.seconds += o.Seconds
	}
	return nil
}

func (a *answers) add(positions []int, outputs []eval.Output, took time.Duration) (err error) {
	a.seconds += took.Seconds()
	stored := make([]store.Output, len(positions))
	for i, position := range positions {
		a.outputs[position], a.done[position] = outputs[i], true
		stored[i] = store.Output{Position: position, Seconds: took.Seconds() / float64(len(positions))}
		if stored[i].JSON, err = json.Marshal(outputs[i]); err != nil {
			return err
		}
	}
	if a.save == nil {
		return nil
	}
	return a.save(stored)
}

// left returns the positions that are wanted and not yet done.
func (a *answers) left(wanted func(position int) bool) (positions []int) {
	for position, done := range a.done {
		if !done && wanted(position) {
			positions = append(positions, position)
		}
	}
	return positions
}

func every(int) bool { return true }

// answer completes a system's outputs.
func (p *plan) answer(ctx context.Context, s *system, a *answers, workDir string) error {
	switch {
	case s.strategy == "":
		clear(a.done)
		return a.add(a.left(every), s.fixed, 0)
	case s.retrains:
		return p.answerRetrained(ctx, s, a, workDir)
	}
	return p.ask(ctx, s, s.strategy, a, a.left(every))
}

func (p *plan) ask(ctx context.Context, s *system, strategy string, a *answers, positions []int) error {
	if len(positions) == 0 {
		return nil
	}
	// Loading is no part of a system's time. One that does not load fails each item below.
	if slices.Contains(sdk.Kinds(), p.task.Kind) {
		_ = p.Host.Warm(ctx, p.task.Kind, strategy)
	}
	total := int64(len(a.done))
	finished := total - int64(len(a.left(every)))
	for size := 4; len(positions) > 0; {
		p.Progress().Step("asking "+s.name, finished, total)
		batch := slices.Clip(positions[:min(size, len(positions))])
		start := time.Now()
		outputs, err := p.set.Answer(ctx, strategy, s.seed, batch)
		took := time.Since(start)
		if err == nil {
			err = a.add(batch, outputs, took)
		}
		if err != nil {
			return err
		}
		positions, finished = positions[len(batch):], finished+int64(len(batch))
		size = min(max(int(float64(len(batch))*batchTime.Seconds()/max(took.Seconds(), 1e-6)), 1), 8*size, maxBatch)
	}
	p.Progress().Step("asking "+s.name, total, total)
	return nil
}
