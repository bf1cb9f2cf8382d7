package cooc

import (
	"context"
	"iter"
	"slices"

	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/parallel"
)

const (
	sumBits    = 40 // of a cell; its column has the other 24
	largestSum = 1<<sumBits - 1
)

// Sums is a sparse matrix that adds up counts as they come, in any order. Its memory
// follows the number of its cells, not of the additions. Columns are below 2²⁴.
type Sums struct{ rows []sumRow }

type sumRow struct {
	cells   []uint64
	settled int // so many at the start have distinct, rising columns
}

// NewSums returns an empty matrix.
func NewSums(rows int) *Sums { return &Sums{make([]sumRow, rows)} }

// Add raises a cell. A row beyond the last, such as that of a class of tokens, is ignored.
func (s *Sums) Add(row, column uint32, count uint64) {
	if int(row) >= len(s.rows) {
		return
	}
	r := &s.rows[row]
	if len(r.cells) == cap(r.cells) {
		r.settle()
		r.cells = slices.Grow(r.cells, len(r.cells)/2+8)
	}
	r.cells = append(r.cells, uint64(column)<<sumBits|min(count, largestSum))
}

// settle merges the cells that were added into the settled ones.
func (r *sumRow) settle() {
	if r.settled == len(r.cells) {
		return
	}
	added := r.cells[r.settled:]
	slices.Sort(added)
	old, merged := slices.Clone(r.cells[:r.settled]), r.cells[:0] // writing never overtakes the reading of added
	for len(old)+len(added) > 0 {
		var cell uint64
		if len(added) == 0 || len(old) > 0 && old[0] < added[0] {
			cell, old = old[0], old[1:]
		} else {
			cell, added = added[0], added[1:]
		}
		if last := len(merged) - 1; last >= 0 && merged[last]>>sumBits == cell>>sumBits {
			merged[last] += min(cell&largestSum, largestSum-merged[last]&largestSum)
		} else {
			merged = append(merged, cell)
		}
	}
	r.cells, r.settled = merged, len(merged)
}

// Cells yields the columns of a row, rising, with their sums. Different rows may be read at once.
func (s *Sums) Cells(row int) iter.Seq2[uint32, uint64] {
	return func(yield func(uint32, uint64) bool) {
		s.rows[row].settle()
		for _, cell := range s.rows[row].cells {
			if !yield(uint32(cell>>sumBits), cell&largestSum) {
				return
			}
		}
	}
}

// Drain returns the rows, and frees its own.
func (s *Sums) Drain(ctx context.Context) ([]linalg.SparseRow, error) {
	return parallel.Times(ctx, len(s.rows), func(i int) linalg.SparseRow {
		s.rows[i].settle()
		size := len(s.rows[i].cells)
		row := linalg.SparseRow{Index: make([]uint32, 0, size), Values: make([]float32, 0, size)}
		for column, sum := range s.Cells(i) {
			row.Index, row.Values = append(row.Index, column), append(row.Values, float32(sum))
		}
		s.rows[i] = sumRow{}
		return row
	})
}
