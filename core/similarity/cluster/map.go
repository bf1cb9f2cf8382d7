package cluster

import (
	"context"
	"math"
	"slices"
	"sort"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/mds"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/grid"
)

// MaxPoints is the most words on a map.
const MaxPoints = 100

// Map is words on a plane, the more alike the nearer.
type Map struct {
	Points  []Point  `json:"points"`
	Unknown []string `json:"unknown"` // words that the strategy does not know, and so are left out
	Fit     *float64 `json:"fit"`     // Spearman's correlation of nearness with similarity; nil if either is the same for all pairs
}

// Point is a word's place. Both axes have one scale, on which the longer runs from 0 to 1.
type Point struct {
	Text  string  `json:"text"`
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	Group int     `json:"group"` // its cluster as Sort finds it, from 1
}

// Project maps distinct words. Only the order of the scores counts, so that any scale will do: a pair
// should lie as far apart as the root of its rank. From classical scaling (Torgerson 1952), the places
// descend the stress of Kamada and Kawai (1989), the sum of squared relative errors, in which near pairs weigh most.
func Project(ctx context.Context, comparer sdk.Comparer, words []string) (Map, error) {
	scores, err := grid.Scores(ctx, comparer, words, words)
	if err != nil {
		return Map{Points: []Point{}, Unknown: []string{}}, err
	}
	return project(ctx, words, scores)
}

func project(ctx context.Context, words []string, scores [][]float32) (Map, error) {
	copied := make([][]float32, len(scores))
	for i, row := range scores {
		copied[i] = slices.Clone(row)
	}
	tree, err := fromScores(ctx, words, copied, Settings{})
	m := Map{Points: []Point{}, Unknown: tree.Unknown}
	if err != nil || len(tree.Leaves) == 0 {
		return m, err
	}
	var known []int
	for _, word := range tree.Leaves {
		known = append(known, slices.Index(words, word))
	}
	scores, _ = complete(scores, known)
	wanted := ranked(len(known), func(i, j int) float64 { return -float64(scores[i][j]) })
	x, y := arrange(wanted)
	m.Fit = fit(wanted, x, y)

	floats.AddConst(-floats.Min(x), x)
	floats.AddConst(-floats.Min(y), y)
	size := max(floats.Max(x), floats.Max(y), tiny)
	for i, word := range tree.Leaves {
		group := slices.IndexFunc(tree.Clusters, func(members []string) bool { return slices.Contains(members, word) })
		m.Points = append(m.Points, Point{word, x[i] / size, y[i] / size, group + 1})
	}
	return m, nil
}

const tiny = 1e-9

func eachPair(n int, value func(i, j int) float64) (values []float64) {
	for i := range n {
		for j := range i {
			values = append(values, value(i, j))
		}
	}
	return values
}

// ranked gives each pair the root of its value's rank from 1. Ties share their mean rank.
func ranked(n int, value func(i, j int) float64) *mat.SymDense {
	sorted := eachPair(n, value)
	slices.Sort(sorted)
	roots := mat.NewSymDense(n, nil)
	for i := range n {
		for j := range i {
			v := value(i, j)
			below, upTo := sort.SearchFloat64s(sorted, v), sort.Search(len(sorted), func(k int) bool { return sorted[k] > v })
			roots.SetSym(i, j, math.Sqrt(float64(below+upTo+1)/2))
		}
	}
	return roots
}

// arrange descends from each pair of the leading axes and keeps the best, as one start often leaves a group in two parts.
func arrange(wanted *mat.SymDense) (bestX, bestY []float64) {
	const leading = 5
	n := wanted.SymmetricDim()
	if n < 2 {
		return make([]float64, n), make([]float64, n)
	}
	var classical mat.Dense
	axes, _ := mds.TorgersonScaling(&classical, nil, wanted)
	start := func(axis int) []float64 {
		values := make([]float64, n)
		for i := range values {
			if values[i] = math.Sin(float64((i+1)*(axis+1))) / 100; axis < axes { // the sine parts points that coincide
				values[i] += classical.At(i, axis)
			}
		}
		return values
	}
	least := math.Inf(1)
	for second := range leading {
		for first := range second {
			x, y := start(first), start(second)
			if stress := descend(wanted, x, y); stress < least {
				least, bestX, bestY = stress, x, y
			}
		}
	}
	return bestX, bestY
}

// descend moves each point in turn to where the others would have it, which never raises the stress.
func descend(wanted *mat.SymDense, x, y []float64) (stress float64) {
	const rounds = 100
	n := len(x)
	for range rounds {
		for i := range n {
			var sumX, sumY, weights float64
			for j := range n {
				if j != i {
					want, dx, dy := wanted.At(i, j), x[i]-x[j], y[i]-y[j]
					weight, stretch := 1/(want*want), want/max(math.Sqrt(dx*dx+dy*dy), tiny)
					sumX, sumY, weights = sumX+weight*(x[j]+stretch*dx), sumY+weight*(y[j]+stretch*dy), weights+weight
				}
			}
			x[i], y[i] = sumX/weights, sumY/weights
		}
	}
	return floats.Sum(eachPair(n, func(i, j int) float64 {
		miss := math.Hypot(x[i]-x[j], y[i]-y[j])/wanted.At(i, j) - 1
		return miss * miss
	}))
}

func fit(wanted *mat.SymDense, x, y []float64) *float64 {
	ranks := func(roots *mat.SymDense) []float64 {
		return eachPair(len(x), func(i, j int) float64 { return math.Round(2 * roots.At(i, j) * roots.At(i, j)) })
	}
	if len(x) < 3 {
		return nil
	}
	drawn := ranked(len(x), func(i, j int) float64 { return math.Hypot(x[i]-x[j], y[i]-y[j]) })
	if correlation := stat.Correlation(ranks(wanted), ranks(drawn), nil); !math.IsNaN(correlation) {
		return &correlation
	}
	return nil
}
