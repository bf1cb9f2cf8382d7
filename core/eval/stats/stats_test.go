package stats

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/internal/testenv"
)

func TestKnownValues(t *testing.T) {
	c, nan := NewCorrelation([]float64{1, 2, 2, 3, 5, 8, 8, 9}, []float64{2, 1, 4, 4, 4, 7, 9, 8}), math.NaN()
	for _, test := range []struct {
		name      string
		got, want float64
	}{
		{"Pearson", c.Pearson(nil), 0.9212853075987847},
		{"Spearman with ties", c.Spearman(nil), 0.8766100170265109},
		{"Wilcoxon, no ties", Wilcoxon([]float64{1, -2, 3, 4, 5, 6, -7, 8, 9, 10}), 0.064453125},
		{"Wilcoxon, ties and zeros", Wilcoxon([]float64{0, 1, 1, -1, 2, 2, 3, 0, 4}), 0.0625},
		{"t", PairedT([]float64{0, 1, 1, -1, 2, 2, 3, 0, 4}), 0.03526520347508002},
		{"sign", Sign([]float64{0, 1, 1, -1, 2, 2, 3, 0, 4}), 0.125},
		{"Wilcoxon, many ties", Wilcoxon([]float64{0, 1, 1, -1, 2, 2, 3, 0, 4, -2, 1, 1, 5, -3, 2, 2}), 0.05709197871240319},
		{"constant", NewCorrelation([]float64{0.1, 0.1, 0.1}, []float64{1, 2, 3}).Pearson(nil), nan},
		{"constant in the resample", c.Spearman([]float64{0, 4, 4, 0, 0, 0, 0, 0}), nan},
		{"no items", NewCorrelation(nil, nil).Spearman(nil), nan},
		{"NaN", NewCorrelation([]float64{1, nan, 2}, []float64{1, 2, 3}).Spearman(nil), nan},
		{"huge and tiny", NewCorrelation([]float64{1e200, 3e200, 2e200}, []float64{1e-200, 2e-200, 3e-200}).Pearson(nil), 0.5},
		{"t of one item", PairedT([]float64{1}), nan},
		{"t of no items", PairedT(nil), nan},
		{"t of a constant", PairedT([]float64{1, 1, 1}), 0},
		{"sign of zeros", Sign([]float64{0, 0}), 1},
		{"bootstrap", PairedBootstrap(1, []float64{0, 1, 1.5, 2.5, nan}, make([]float64, 5), 99), 3.0 / 5},
		{"bootstrap is never 0", PairedBootstrap(1, []float64{1, 1, 1}, make([]float64, 3), 9999), 1.0 / 4},
		{"bootstrap of no difference", PairedBootstrap(0, []float64{1, 2}, []float64{1, 2}, 99), 1},
		{"bootstrap of one item", PairedBootstrap(1, []float64{1, 1, 1}, make([]float64, 3), 1), 1},
	} {
		if !near(test.got, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, test.got, test.want)
		}
	}
}

func TestCountsEqualRepeatedItems(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		var x, y, counts, longX, longY []float64
		for range rapid.IntRange(0, 12).Draw(t, "items") {
			a, b := float64(rapid.IntRange(-3, 3).Draw(t, "x")), float64(rapid.IntRange(0, 9).Draw(t, "y"))/10
			count := rapid.IntRange(0, 3).Draw(t, "count")
			x, y, counts = append(x, a), append(y, b), append(counts, float64(count))
			for range count {
				longX, longY = append(longX, a), append(longY, b)
			}
		}
		short, long := NewCorrelation(x, y), NewCorrelation(longX, longY)
		got, want := []float64{short.Pearson(counts), short.Spearman(counts)}, []float64{long.Pearson(nil), long.Spearman(nil)}
		if !floats.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-12 || near(a, b) }) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestResamplesArePairedAndRepeatable(t *testing.T) {
	const items = 37
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	counts := Statistic(slices.Clone[[]float64])
	one := mustBootstrap(t, items, 4000, 7, counts, counts)
	runtime.GOMAXPROCS(5)
	if !reflect.DeepEqual(one[0], one[1]) || !reflect.DeepEqual(one, mustBootstrap(t, items, 4000, 7, counts, counts)) {
		t.Error("resamples differ between statistics or thread counts")
	}
	if reflect.DeepEqual(one[0], mustBootstrap(t, items, 4000, 8, counts)[0]) {
		t.Error("the seed changes nothing")
	}
	for item, drawn := range one[0] {
		mean, variance := stat.MeanVariance(drawn, nil)
		serial := stat.Correlation(drawn[1:], drawn[:len(drawn)-1], nil)
		if math.Abs(mean-1) > 0.06 || math.Abs(variance-(1-1.0/items)) > 0.1 || math.Abs(serial) > 0.06 {
			t.Errorf("item %d: mean count %v, variance %v, serial correlation %v", item, mean, variance, serial)
		}
	}
}

func TestBootstrapRefusesAndStops(t *testing.T) {
	if _, err := Bootstrap(t.Context(), 5, MaxResamples+1, 0); err == nil {
		t.Error("too many resamples were accepted")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Bootstrap(ctx, 5, 10, 0); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after cancelling", err)
	}
}

// Two equally good systems must be called different about one time in twenty, and a better one mostly.
func TestPairedBootstrapIsCalibrated(t *testing.T) {
	const trials, resamples = 1500, 199
	random := rand.New(rand.NewPCG(3, 4))
	right := func(ease float64) float64 { return max(0, math.Copysign(1, ease+random.NormFloat64())) }
	noisy := func(ease float64) float64 { return ease + random.NormFloat64() }
	for _, test := range []struct {
		name        string
		items       int
		score       func(ease float64) float64
		edge        float64
		correlate   bool
		least, most float64
	}{
		{"means", 100, noisy, 0, false, 0.035, 0.07},
		{"right or wrong", 100, right, 0, false, 0.025, 0.07},
		{"Spearman", 60, noisy, 0, true, 0.025, 0.07},
		{"five items", 5, noisy, 0, false, 0, 0.05},
		{"a real difference", 100, noisy, 0.5, false, 0.88, 1},
	} {
		var rejected float64
		for trial := range int64(trials) {
			ease, a, b, differing := make([]float64, test.items), make([]float64, test.items), make([]float64, test.items), 0
			for i := range ease {
				ease[i] = random.NormFloat64()
				if a[i], b[i] = test.score(ease[i]+test.edge), test.score(ease[i]); a[i] != b[i] {
					differing++
				}
			}
			first, second := mean(a), mean(b)
			if test.correlate {
				first, second = spearman(ease, a), spearman(ease, b)
			}
			values := mustBootstrap(t, test.items, resamples, trial, first, second)
			if PairedBootstrap(first(nil)[0]-second(nil)[0], values[0][0], values[1][0], differing) <= 0.05 {
				rejected++
			}
		}
		rate := rejected / trials
		t.Logf("%s: rejected %.3f", test.name, rate)
		if rate < test.least || rate > test.most {
			t.Errorf("%s: want from %v to %v", test.name, test.least, test.most)
		}
	}
}

func spearman(x, y []float64) Statistic {
	c := NewCorrelation(x, y)
	return func(counts []float64) []float64 { return []float64{c.Spearman(counts)} }
}

func ExampleInterval() {
	fmt.Println(Interval([]float64{40, 0, math.NaN(), 80, 20, 60}))
	// Output: 2 78 1
}

func ExampleHolm() {
	fmt.Printf("%.2f\n", Holm([]float64{0.04, 0.01, math.NaN(), 0.03, 0.6}))
	// Output: [0.09 0.04 NaN 0.09 0.60]
}

func BenchmarkSpearmanBootstrap(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	x, y := make([]float64, 3000), make([]float64, 3000)
	for i := range x {
		x[i], y[i] = float64(random.IntN(50)), random.Float64()
	}
	for b.Loop() {
		mustBootstrap(b, len(x), 1000, 1, spearman(x, y))
	}
}
