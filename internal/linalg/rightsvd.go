package linalg

import (
	"context"
	"math"
	"runtime"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/motjuste/motjuste/internal/progress"
)

// gainFloor is the growth in a pass, of the sum of the squared values, at which they explain all they will.
const gainFloor = 0.004

// RightSVD is TruncatedSVD without U, which is nil, and with the signs fixed in V.
// It holds one dense matrix, with a row for each column of m, however many rows m has.
//
// It iterates on mᵀm − αI, where α is half the least eigenvalue found so far (Feng,
// Yu, Xie and Tang 2024, Algorithm 1043). As that squares the values, those below
// 0.3% of the first are lost in rounding, and given as zero.
func RightSVD(ctx context.Context, m Sparse, k int, seed int64, report progress.Func) (SVD, error) {
	width := min(roundUp(k+k/8+12, halfPanel), len(m.Rows), m.Cols) // the spare directions speed convergence
	if width == 0 {
		return SVD{V: newDense(m.Cols, k), Values: make([]float64, k)}, nil
	}
	for _, row := range m.Rows {
		if len(row.Index) != len(row.Values) || len(row.Index) > 0 && int(slices.Max(row.Index)) >= m.Cols {
			panic("linalg: a sparse row does not fit its matrix") // the kernels do not check
		}
	}
	v := newDense(m.Cols, width)
	v.randomise(seed)
	panels := newPanels(m.Cols, width)
	var before []float64
	for pass, shift := 1, 0.0; ; pass++ {
		report.Step("factorising", int64(pass), 0)
		if err := m.multiplyByGram(ctx, v, float32(shift), panels); err != nil {
			return SVD{}, err
		}
		gram, values, err := v.spectrum(ctx)
		if err != nil {
			return SVD{}, err
		}
		for i, shifted := range values {
			if shifted > 0 {
				values[i] = math.Sqrt(shifted + shift)
			}
		}
		if pass == maxPasses || pass > 3 && explained(before, values[:min(k, width)]) && settled(before, values[:min((k+1)/2, width)], 2) {
			if _, err := rotate(ctx, nil, v, gram); err != nil {
				return SVD{}, err
			}
			v = v.withCols(k)
			fixSigns(v)
			return SVD{V: v, Values: append(values, make([]float64, k)...)[:k]}, nil
		}
		if err := v.transform(ctx, orthonormaliser(gram)); err != nil {
			return SVD{}, err
		}
		if before = values; pass > 1 { // the random start was not orthonormal, so its values mean nothing
			shift = values[width-1] * values[width-1] / 2
		}
	}
}

func explained(before, values []float64) bool {
	before = before[:len(values)]
	return floats.Dot(values, values) <= (1+gainFloor)*floats.Dot(before, before)
}

// newPanels makes one for each thread that a dense matrix of this shape can keep busy.
func newPanels(rows, cols int) chan []float32 {
	panels := make(chan []float32, min(runtime.GOMAXPROCS(0), len(spans(cols, halfPanel))))
	for range cap(panels) {
		panels <- make([]float32, rows*panelWidth)
	}
	return panels
}

// multiplyByGram replaces d with (mᵀm − shift·I)d. Each thread takes a few columns
// into a panel of its own, in which the rows that m uses most stay in the cache.
func (m Sparse) multiplyByGram(ctx context.Context, d *Dense, shift float32, panels chan []float32) error {
	return eachSpan(ctx, d.Cols, halfPanel, func(cols span) {
		panel := <-panels
		defer func() { panels <- panel }()
		for i := range d.Rows {
			row := panel[i*panelWidth:][:panelWidth]
			clear(row[copy(row, d.Row(i)[cols.from:cols.to]):])
			AddScaled(row[halfPanel:], -shift, row)
		}
		for _, row := range m.Rows {
			spreadRow(panel, row)
		}
		for i := range d.Rows {
			copy(d.Row(i)[cols.from:cols.to], panel[i*panelWidth+halfPanel:])
		}
	})
}
