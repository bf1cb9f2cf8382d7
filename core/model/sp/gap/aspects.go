package gap

import (
	"cmp"
	"context"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/motjuste/motjuste/internal/progress"
)

const (
	aspectCount = 32
	sweeps      = 80  // of the sampler over the corpus
	beta        = 0.1 // the Dirichlet prior on the symbols of an aspect
)

// dyad is a gap: the symbols before and after it.
type dyad [2]uint32

// sampleAspects fits Hofmann's model to the counted dyads by collapsed Gibbs sampling, and
// returns how often each symbol stood in each aspect, before a gap and after one, averaged
// over the last quarter of the chain. There is one chain, so threads cannot change it.
func sampleAspects(ctx context.Context, counts map[dyad]int, symbols int, seed int64, report progress.Func) (sides [2][]float32, err error) {
	var draws []dyad
	for _, d := range slices.SortedFunc(maps.Keys(counts), func(a, b dyad) int { return cmp.Or(cmp.Compare(a[0], b[0]), cmp.Compare(a[1], b[1])) }) {
		// Undamped, a few set phrases would each take an aspect for themselves.
		for range int(math.Round(math.Sqrt(float64(counts[d])))) {
			draws = append(draws, d)
		}
	}
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	random.Shuffle(len(draws), func(i, j int) { draws[i], draws[j] = draws[j], draws[i] })

	const k = aspectCount
	var now [2][]float32
	for side := range now {
		now[side], sides[side] = make([]float32, symbols*k), make([]float32, symbols*k)
	}
	totals, scale, cumulative := make([]float32, k), make([]float32, k), make([]float32, k)
	add := func(d dyad, z uint8, n float32) {
		now[0][int(d[0])*k+int(z)] += n
		now[1][int(d[1])*k+int(z)] += n
		totals[z] += n
		all := totals[z] + float32(beta*float32(symbols))
		scale[z] = (totals[z] + float32(len(draws)/k+1)) / (all * all)
	}
	aspects := make([]uint8, len(draws))
	for i, d := range draws {
		aspects[i] = uint8(random.IntN(k))
		add(d, aspects[i], 1)
	}
	const kept = sweeps / 4
	for sweep := range sweeps {
		if err := ctx.Err(); err != nil {
			return sides, err
		}
		for i, d := range draws {
			add(d, aspects[i], -1)
			before, after := now[0][int(d[0])*k:][:k], now[1][int(d[1])*k:][:k]
			var sum float32
			for z := range k {
				sum += float32((before[z] + beta) * (after[z] + beta) * scale[z])
				cumulative[z] = sum
			}
			z, _ := slices.BinarySearch(cumulative[:k-1], random.Float32()*sum)
			aspects[i] = uint8(z)
			add(d, aspects[i], 1)
		}
		if sweep >= sweeps-kept {
			for side := range now {
				for i, n := range now[side] {
					sides[side][i] += n / kept
				}
			}
		}
		report.Step("sampling aspects", int64(sweep+1), sweeps)
	}
	return sides, nil
}
