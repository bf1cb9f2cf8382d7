// Package stats says how sure a measurement is.
//
// A sample is a list of counts: how often each item occurs in it. [Bootstrap]
// computes statistics on seeded resamples, [Interval] turns those into a confidence
// interval and [PairedBootstrap] into a p-value. [PairedT], [Wilcoxon] and [Sign]
// test per-item differences directly, [Holm] corrects for multiple comparisons, and
// [Correlation] is a statistic that is cheap to resample. All tests are two-sided.
// Where SciPy has the same function, the results are equal.
package stats

import (
	"context"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/motjuste/motjuste/internal/parallel"
)

// MaxResamples is the most that [Bootstrap] draws.
const MaxResamples = 100_000

// Statistic computes a fixed number of figures for a sample in which item i occurs
// counts[i] times. It is called concurrently, and neither keeps nor changes counts.
type Statistic func(counts []float64) []float64

// Bootstrap draws resamples of the items with replacement, and returns
// values[statistic][figure][resample]. Every statistic sees the same resamples,
// so their values are paired. A resample depends only on the seed, its number and
// the number of items; each core holds one at a time.
func Bootstrap(ctx context.Context, items, resamples int, seed int64, statistics ...Statistic) ([][][]float64, error) {
	if resamples < 1 || resamples > MaxResamples {
		return nil, fmt.Errorf("%d resamples: give from 1 to %d", resamples, MaxResamples)
	}
	values := make([][][]float64, len(statistics))
	whole := slices.Repeat([]float64{1}, items)
	for s, statistic := range statistics {
		for range statistic(whole) {
			values[s] = append(values[s], make([]float64, resamples))
		}
	}
	var (
		workers sync.WaitGroup
		taken   atomic.Int64
	)
	for range parallel.Share(ctx, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			counts := make([]float64, items)
			for ctx.Err() == nil {
				number := int(taken.Add(1) - 1)
				if number >= resamples {
					return
				}
				resample(counts, seed, number)
				for s, statistic := range statistics {
					for figure, value := range statistic(counts) {
						values[s][figure][number] = value
					}
				}
			}
		})
	}
	workers.Wait()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return values, nil
}

func resample(counts []float64, seed int64, number int) {
	// Neighbouring states give related streams, so one generator seeds another.
	seeder := rand.NewPCG(uint64(seed), uint64(number))
	source := rand.NewPCG(seeder.Uint64(), seeder.Uint64())
	clear(counts)
	for range counts {
		item, _ := bits.Mul64(source.Uint64(), uint64(len(counts)))
		counts[item]++
	}
}

// Interval is the 95% percentile interval of a figure's resampled values, with linear
// interpolation between them (Efron and Tibshirani 1993, chapter 13). Resamples in
// which the figure is not finite are left out and counted; if all are, the bounds are NaN.
func Interval(resampled []float64) (low, high float64, undefined int) {
	sorted := slices.DeleteFunc(slices.Clone(resampled), func(value float64) bool { return !finite(value) })
	if len(sorted) == 0 {
		return math.NaN(), math.NaN(), len(resampled)
	}
	slices.Sort(sorted)
	quantile := func(q float64) float64 {
		whole, fraction := math.Modf(q * float64(len(sorted)-1))
		below, above := sorted[int(whole)], sorted[min(int(whole)+1, len(sorted)-1)]
		return below + float64(fraction*(above-below)) // not fused, so that processors agree
	}
	return quantile(0.025), quantile(0.975), len(resampled) - len(sorted)
}

// PairedBootstrap tests an observed difference d between two systems, given their
// values a and b on the same B resamples, by the shift method (Noreen 1989): the
// resampled differences d* = a − b are moved to centre on 0, and
//
//	p = (1 + #{|d* − d| ≥ |d|}) / (1 + B)
//
// So p is never 0, and is 1 if d is 0. Resamples in which d* is not finite are left out.
//
// Resamples of very few items understate the variance: those of one item have none. So
// p is at least 2^(1−differing), the least that an exact permutation test can give
// when the systems differ on that many items.
func PairedBootstrap(d float64, a, b []float64, differing int) float64 {
	// A discrete metric often lands on the bound itself, give or take rounding.
	const rounding = 1e-12
	var defined, extreme float64
	for i := range a {
		if resampled := a[i] - b[i]; finite(resampled) {
			defined++
			if math.Abs(resampled-d) >= math.Abs(d)-rounding*max(math.Abs(a[i]), math.Abs(b[i]), math.Abs(d)) {
				extreme++
			}
		}
	}
	if defined == 0 || !finite(d) {
		return math.NaN()
	}
	return min(1, max((1+extreme)/(1+defined), math.Ldexp(1, 1-differing)))
}

func finite(value float64) bool { return !math.IsNaN(value) && !math.IsInf(value, 0) }
