package stats

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

// Correlation correlates two paired variables over any resample of their items,
// in linear time. It is safe for concurrent use.
type Correlation struct {
	x, y   variable
	hasNaN bool
}

// NewCorrelation sorts x and y, which must be of one length. It keeps neither.
func NewCorrelation(x, y []float64) *Correlation {
	return &Correlation{x: newVariable(x), y: newVariable(y), hasNaN: floats.HasNaN(x) || floats.HasNaN(y)}
}

// Pearson is the product-moment correlation in a sample that holds item i counts[i]
// times, or each item once if counts is nil. It is NaN if either variable is
// constant in the sample, or holds a NaN anywhere.
func (c *Correlation) Pearson(counts []float64) float64 {
	if !c.defined(counts) {
		return math.NaN()
	}
	return pearson(c.x.scaled, c.y.scaled, counts)
}

// Spearman is [Correlation.Pearson] of the ranks within the sample. Ties share their mean rank.
func (c *Correlation) Spearman(counts []float64) float64 {
	if !c.defined(counts) {
		return math.NaN()
	}
	return pearson(c.x.ranks(counts), c.y.ranks(counts), counts)
}

// AUC is the area under the ROC curve: the chance that an item with the highest x has a higher y
// than an item with any other, ties counting half. It is NaN if x is constant in the sample.
func (c *Correlation) AUC(counts []float64) float64 {
	if c.hasNaN {
		return math.NaN()
	}
	var all, positives, ranks float64
	for i, rank := range c.y.ranks(counts) {
		count := 1.0
		if counts != nil {
			count = counts[i]
		}
		if all += count; c.x.level[i] == c.x.levels-1 {
			positives, ranks = positives+count, ranks+count*rank
		}
	}
	return (ranks - positives*(positives+1)/2) / (positives * (all - positives))
}

func (c *Correlation) defined(counts []float64) bool {
	return !c.hasNaN && c.x.varies(counts) && c.y.varies(counts)
}

func pearson(x, y, counts []float64) float64 {
	return max(-1, min(1, stat.Correlation(x, y, counts)))
}

// variable is a list of values, prepared for ranking.
type variable struct {
	scaled []float64 // by a power of two, so that squares neither overflow nor vanish
	level  []int     // each value's position among the distinct values, ascending
	levels int
}

func newVariable(values []float64) variable {
	distinct := slices.Compact(slices.Sorted(slices.Values(values)))
	_, exponent := math.Frexp(floats.Norm(values, math.Inf(1)))
	v := variable{scaled: make([]float64, len(values)), level: make([]int, len(values)), levels: len(distinct)}
	for i, value := range values {
		v.scaled[i] = math.Ldexp(value, -exponent)
		v.level[i], _ = slices.BinarySearch(distinct, value)
	}
	return v
}

// varies compares levels, because the computed variance of a constant need not be 0.
func (v variable) varies(counts []float64) bool {
	seen := -1
	for i, level := range v.level {
		if counts != nil && counts[i] == 0 {
			continue
		}
		if seen >= 0 && level != seen {
			return true
		}
		seen = level
	}
	return false
}

// ranks returns each item's mean rank in a sample, from 1.
func (v variable) ranks(counts []float64) []float64 {
	byLevel := make([]float64, v.levels) // how often it occurs, and then its rank
	for i, level := range v.level {
		if counts == nil {
			byLevel[level]++
		} else {
			byLevel[level] += counts[i]
		}
	}
	below := 0.0
	for level, tied := range byLevel {
		byLevel[level] = below + (tied+1)/2
		below += tied
	}
	ranks := make([]float64, len(v.level))
	for i, level := range v.level {
		ranks[i] = byLevel[level]
	}
	return ranks
}
