package learn_test

import (
	"math"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/model/learn"
	"github.com/motjuste/motjuste/core/model/learn/fit"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/testenv"
)

// exclusiveOr draws rows whose class is whether two features, in very different units, lie on the same
// side of their means. The label is wrong at the given rate. The third feature is noise, the last constant.
func exclusiveOr(n int, wrong float64, seed uint64) []fit.Example {
	random := rand.New(rand.NewPCG(seed, 0))
	examples := make([]fit.Example, n)
	for i := range examples {
		x, y := random.NormFloat64(), random.NormFloat64()
		examples[i] = fit.Example{Row: []float32{float32(1000 + 100*x), float32(y / 100), random.Float32(), 7}, Weight: 1}
		if (x*y > 0) != (random.Float64() < wrong) {
			examples[i].Class = 1
		}
	}
	return examples
}

func trained(t *testing.T, examples []fit.Example, opts fit.Options) learn.Classifier {
	t.Helper()
	net, err := fit.Classifier(t.Context(), examples, opts)
	if err != nil {
		t.Fatal(err)
	}
	return net
}

func measure(net learn.Classifier, examples []fit.Example) (accuracy, confidence float64) {
	p, share := make([]float64, 2), 1/float64(len(examples))
	for _, example := range examples {
		if net.Probabilities(p, example.Row); p[example.Class] > 0.5 {
			accuracy += share
		}
		confidence += share * max(p[0], p[1])
	}
	return accuracy, confidence
}

func TestLearnsAnInteractionAndRepeatsItself(t *testing.T) {
	net := trained(t, exclusiveOr(2000, 0, 1), fit.Defaults(2))
	if accuracy, _ := measure(net, exclusiveOr(2000, 0, 2)); accuracy < 0.95 {
		t.Errorf("accuracy %.3f", accuracy)
	}
	if !reflect.DeepEqual(net, trained(t, exclusiveOr(2000, 0, 1), fit.Defaults(2))) {
		t.Error("the same seed gave other weights")
	}
}

func TestCalibrationCuresOverconfidence(t *testing.T) {
	opts := fit.Defaults(2)
	opts.Dropout, opts.Decay = 0, 0
	net := trained(t, exclusiveOr(80, 0.15, 1), opts)
	noisy := exclusiveOr(4000, 0.15, 3)
	accuracy, before := measure(net, noisy)
	fit.Cool(net, fit.Temperature(net, exclusiveOr(4000, 0.15, 2)))
	if _, after := measure(net, noisy); before-accuracy < 0.1 || math.Abs(after-accuracy) > 0.05 {
		t.Errorf("accuracy %.3f; confidence %.3f, then %.3f", accuracy, before, after)
	}
}

func TestWeightsSetThePriors(t *testing.T) {
	net := trained(t, []fit.Example{{Row: []float32{1}, Weight: 3}, {Row: []float32{1}, Class: 1, Weight: 1}}, fit.Defaults(2))
	p := make([]float64, 2)
	if net.Probabilities(p, []float32{1}); math.Abs(p[0]-0.75) > 0.02 {
		t.Errorf("got %v, want 3 to 1", p)
	}
}

func TestContributionsSumToTheLogOdds(t *testing.T) {
	net := trained(t, exclusiveOr(500, 0.1, 1), fit.Defaults(2))
	testenv.Check(t, func(t *rapid.T) {
		row, p := exclusiveOr(1, 0, rapid.Uint64().Draw(t, "seed"))[0].Row, make([]float64, 2)
		net.Probabilities(p, row)
		sum, shares := net.Contributions(row, 1, 0)
		for _, share := range shares {
			sum += share
		}
		if want := math.Log(p[1] / p[0]); math.Abs(sum-want) > 0.001 || shares[3] != 0 {
			t.Errorf("%v come to %v, want %v and nothing from the constant", shares, sum, want)
		}
	})
}

func TestSurvivesAPack(t *testing.T) {
	net, format := trained(t, exclusiveOr(50, 0, 1), fit.Defaults(2)), pack.Format{Kind: "test", Version: 1}
	path, w := filepath.Join(t.TempDir(), "net"), pack.NewWriter(format)
	net.Put(w, "net")
	if err := w.Save(path); err != nil {
		t.Fatal(err)
	}
	f, err := pack.Open(path, format)
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	if !reflect.DeepEqual(learn.Get(f, "net", 4, 2), net) || f.Err() != nil {
		t.Errorf("it changed: %v", f.Err())
	}
	if learn.Get(f, "net", 5, 2); f.Err() == nil {
		t.Error("a classifier of another shape was accepted")
	}
}

func TestRefusesWhatCannotBeLearnt(t *testing.T) {
	for name, examples := range map[string][]fit.Example{
		"none":      nil,
		"ragged":    {{Row: []float32{1}, Weight: 1}, {Row: []float32{1, 2}, Weight: 1}},
		"NaN":       {{Row: []float32{float32(math.NaN())}, Weight: 1}},
		"class":     {{Row: []float32{1}, Class: 2, Weight: 1}},
		"no weight": {{Row: []float32{1}}},
	} {
		if _, err := fit.Classifier(t.Context(), examples, fit.Defaults(2)); err == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}
