package linalg

import "context"

// Sparse is a matrix that lists only the values that are not zero.
type Sparse struct {
	Rows []SparseRow
	Cols int
}

// SparseRow holds Values[i] in column Index[i]. Rising columns multiply fastest.
type SparseRow struct {
	Index  []uint32
	Values []float32
}

// Transposed returns mᵀ. It panics on a column out of range, which spares the kernels that check.
func (m Sparse) Transposed() Sparse {
	next := make([]int, m.Cols)
	total := 0
	for _, row := range m.Rows {
		total += len(row.Index)
		for _, col := range row.Index {
			next[col]++
		}
	}
	t := Sparse{make([]SparseRow, m.Cols), len(m.Rows)}
	index, values := make([]uint32, total), make([]float32, total)
	start := 0
	for col, n := range next {
		t.Rows[col] = SparseRow{index[start : start+n], values[start : start+n]}
		next[col] = start
		start += n
	}
	for i, row := range m.Rows {
		for j, col := range row.Index {
			index[next[col]], values[next[col]] = uint32(i), row.Values[j]
			next[col]++
		}
	}
	return t
}

// multiply sets product to m times d. It takes d a narrow panel at a time, so
// that the rows which m picks at random come from the cache.
func (m Sparse) multiply(ctx context.Context, product, d *Dense, panel []float32) error {
	for _, cols := range spans(d.Cols, panelWidth) {
		if err := eachSpan(ctx, d.Rows, 8*blockRows, func(rows span) {
			for i := rows.from; i < rows.to; i++ {
				copy(panel[i*panelWidth:], d.Row(i)[cols.from:cols.to])
			}
		}); err != nil {
			return err
		}
		if err := eachSpan(ctx, len(m.Rows), blockRows, func(rows span) {
			var sum [panelWidth]float32
			for i := rows.from; i < rows.to; i++ {
				sumRows(&sum, panel, m.Rows[i].Index, m.Rows[i].Values)
				copy(product.Row(i)[cols.from:cols.to], sum[:])
			}
		}); err != nil {
			return err
		}
	}
	return nil
}

// Times returns m times d.
func (m Sparse) Times(ctx context.Context, d *Dense) (*Dense, error) {
	product := newDense(len(m.Rows), d.Cols)
	return product, m.multiply(ctx, product, d, make([]float32, d.Rows*panelWidth))
}
