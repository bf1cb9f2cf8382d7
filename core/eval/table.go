package eval

import (
	"math"
	"slices"

	"github.com/motjuste/motjuste/internal/generic"
)

// Column returns the position of a column, or -1.
func (t Table) Column(name string) int { return slices.Index(t.Columns, name) }

// Sums adds up each column over a sample in which item i occurs counts[i] times.
func (t Table) Sums(counts []float64) []float64 {
	sums := make([]float64, len(t.Columns))
	for i, count := range counts {
		if count != 0 {
			for j, value := range t.Rows[i][:len(sums)] {
				sums[j] += count * value
			}
		}
	}
	return sums
}

// Whole is the sample that holds each item once.
func (t Table) Whole() []float64 { return slices.Repeat([]float64{1}, len(t.Rows)) }

// Ratio is part/whole, and NaN for a whole of 0.
func Ratio(part, whole float64) float64 {
	if whole == 0 {
		return math.NaN()
	}
	return part / whole
}

// Flag is 1 for true and 0 for false.
func Flag(holds bool) float64 { return generic.Flag[float64](holds) }
