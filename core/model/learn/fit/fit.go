// Package fit trains the classifiers of package learn: weighted cross-entropy, by Adam with dropout,
// weight decay and a rate that falls to zero. Temperature and Cool then calibrate them on
// held-out examples (Guo, Pleiss, Sun and Weinberger 2017).
// The same examples and options give the same weights.
package fit

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/model/learn"
	"github.com/motjuste/motjuste/internal/linalg"
)

// Example is a row of features, in any units, with its class.
type Example struct {
	Row    []float32
	Class  int
	Weight float64 // how often it is drawn, relative to the others; the weights set the classes' priors
}

// Options are the settings of Classifier. Start from Defaults.
type Options struct {
	Classes int
	Units   int       // at most learn.MaxUnits
	Draws   int       // examples shown in all
	Dropout float32   // the share of features, and of units, hidden from each
	Decay   float32   // pulls weights towards zero
	Trust   []float32 // if set, multiplies each standardised feature: less makes the network slower to lean on it
	Seed    uint64
}

// Defaults suit some thousands of examples of some tens of features.
func Defaults(classes int) Options {
	return Options{Classes: classes, Units: 32, Draws: 100_000, Dropout: 0.1, Decay: 0.1}
}

const (
	batchSize = 128
	firstRate = 0.004
)

// Classifier learns from examples.
func Classifier(ctx context.Context, examples []Example, opts Options) (learn.Classifier, error) {
	if err := check(examples, opts); err != nil {
		return learn.Classifier{}, err
	}
	random := rand.New(rand.NewPCG(opts.Seed, 1))
	scaling := standardise(examples, opts.Trust)
	t := newTrainer(len(examples[0].Row), opts, random)
	reach := make([]float64, len(examples))
	var row []feature
	total := 0.0
	for i, example := range examples {
		total += example.Weight
		reach[i] = total
	}
	steps := max(opts.Draws/batchSize, 1)
	for step := range steps {
		if err := ctx.Err(); err != nil {
			return learn.Classifier{}, err
		}
		for range batchSize {
			i, _ := slices.BinarySearch(reach, random.Float64()*total)
			row = scaling.apply(row[:0], examples[i].Row)
			t.add(row, examples[i].Class)
		}
		t.update(step+1, firstRate*float32(steps-step)/float32(steps))
	}
	scaling.absorb(&t.net)
	return t.net, nil
}

func check(examples []Example, opts Options) error {
	if len(examples) == 0 {
		return errors.New("there are no examples to learn from")
	}
	if opts.Units < 1 || opts.Units > learn.MaxUnits {
		return fmt.Errorf("a classifier has 1 to %d units, not %d", learn.MaxUnits, opts.Units)
	}
	for i, e := range examples {
		finite := !slices.ContainsFunc(e.Row, func(v float32) bool { return math.IsNaN(float64(v)) || math.IsInf(float64(v), 0) })
		if !finite || len(e.Row) != len(examples[0].Row) || e.Class < 0 || e.Class >= opts.Classes || !(e.Weight > 0) {
			return fmt.Errorf("example %d needs %d finite features, one of %d classes and a positive weight", i+1, len(examples[0].Row), opts.Classes)
		}
	}
	return nil
}

// trainer holds the network and its gradient, each as views of one array for Adam.
type trainer struct {
	Options
	random                          *rand.Rand
	net, slope                      learn.Classifier
	weights, slopes, means, squares []float32
	units, errors                   []float32
	scores                          []float64
	shown                           []feature
}

func newTrainer(features int, opts Options, random *rand.Rand) *trainer {
	n := opts.Units
	size := (features+1+opts.Classes)*n + opts.Classes
	view := func(all []float32) learn.Classifier {
		bias, out, last := features*n, (features+1)*n, size-opts.Classes
		return learn.Classifier{In: all[:bias], UnitBias: all[bias:out], Out: all[out:last], ClassBias: all[last:]}
	}
	t := &trainer{
		Options: opts, random: random, units: make([]float32, n), errors: make([]float32, n), scores: make([]float64, opts.Classes),
		weights: make([]float32, size), slopes: make([]float32, size), means: make([]float32, size), squares: make([]float32, size),
	}
	t.net, t.slope = view(t.weights), view(t.slopes)
	for _, layer := range [][]float32{t.net.In, t.net.Out} {
		for i := range layer {
			layer[i] = float32(random.NormFloat64() / math.Sqrt(float64(features+n)))
		}
	}
	return t
}

// add adds one example's gradient.
func (t *trainer) add(row []feature, class int) {
	n, boost := t.Units, 1/(1-t.Dropout)
	copy(t.units, t.net.UnitBias)
	t.shown = t.shown[:0]
	for _, f := range row {
		if t.random.Float32() >= t.Dropout {
			t.shown = append(t.shown, feature{f.index, f.value * boost})
			linalg.AddScaled(t.units, f.value*boost, t.net.In[int(f.index)*n:])
		}
	}
	for j, value := range t.units {
		if t.units[j] = max(value, 0) * boost; t.random.Float32() < t.Dropout {
			t.units[j] = 0
		}
	}
	t.net.Scores(t.scores, t.units)
	evidence.Softmax(t.scores)
	t.scores[class]--
	clear(t.errors)
	for c, miss := range t.scores {
		t.slope.ClassBias[c] += float32(miss)
		linalg.AddScaled(t.slope.Out[c*n:][:n], float32(miss), t.units)
		linalg.AddScaled(t.errors, float32(miss)*boost, t.net.Out[c*n:])
	}
	for j, value := range t.units {
		if value == 0 {
			t.errors[j] = 0
		}
	}
	linalg.AddScaled(t.slope.UnitBias, 1, t.errors)
	for _, f := range t.shown {
		linalg.AddScaled(t.slope.In[int(f.index)*n:][:n], f.value, t.errors)
	}
}

func (t *trainer) update(step int, rate float32) {
	linalg.AddScaled(t.net.In, -rate*t.Decay, t.net.In)
	linalg.AddScaled(t.net.Out, -rate*t.Decay, t.net.Out)
	linalg.Adam(t.weights, t.slopes, t.means, t.squares, rate*min(float32(step)/warmUp, 1))
	clear(t.slopes)
}

// warmUp is how many steps Adam's running means take to fill.
const warmUp = 30
