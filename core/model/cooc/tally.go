package cooc

import (
	"math/bits"

	"github.com/motjuste/motjuste/internal/linalg"
)

// Tally sums one sparse row after another.
type Tally struct {
	sums     []uint64
	seen     []uint64 // a bit for each sum that is not zero: reading them back spares a sort
	distinct int
}

// NewTally returns a tally of the columns below a number.
func NewTally(columns int) *Tally {
	return &Tally{sums: make([]uint64, columns), seen: make([]uint64, columns/64+1)}
}

// Add raises a column's sum by a weight above 0.
func (t *Tally) Add(column uint32, weight int) {
	t.distinct += int(^t.seen[column/64] >> (column % 64) & 1)
	t.seen[column/64] |= 1 << (column % 64)
	t.sums[column] += uint64(weight)
}

// Drain returns the sums over a divisor, in rising columns, and starts the next row.
func (t *Tally) Drain(divisor float32) linalg.SparseRow {
	row := linalg.SparseRow{Index: make([]uint32, 0, t.distinct), Values: make([]float32, 0, t.distinct)}
	for block := 0; len(row.Index) < t.distinct; block++ {
		for ; t.seen[block] != 0; t.seen[block] &= t.seen[block] - 1 {
			column := 64*block + bits.TrailingZeros64(t.seen[block])
			row.Index, row.Values = append(row.Index, uint32(column)), append(row.Values, float32(t.sums[column])/divisor)
			t.sums[column] = 0
		}
	}
	t.distinct = 0
	return row
}
