package core

import (
	"cmp"
	"context"
	"math"
	"strconv"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/grid"
	"github.com/motjuste/motjuste/internal/generic"
)

// MaxMatrixCells is the most scores in one Matrix, those of all its strategies together.
const MaxMatrixCells = 25_000_000

// Matrix is every strategy's similarity of each row to each column.
type Matrix struct {
	Rows    []string       `json:"rows"`
	Columns []string       `json:"columns"`
	Results []MatrixResult `json:"results"`
}

// Failures lists the distinct errors among the results.
func (m Matrix) Failures() []string { return failures(m.Results) }

// MatrixResult is one strategy's scores, by row.
type MatrixResult struct {
	Outcome
	Scores []MatrixRow `json:"scores"`
}

// MatrixRow has NaN, or null in JSON, where the strategy does not know.
type MatrixRow []float32

// MarshalJSON writes a list of numbers and nulls.
func (r MatrixRow) MarshalJSON() ([]byte, error) {
	out := append(make([]byte, 0, 12*len(r)+2), '[')
	for i, score := range r {
		if i > 0 {
			out = append(out, ',')
		}
		if math.IsNaN(float64(score)) {
			out = append(out, "null"...)
		} else {
			out = strconv.AppendFloat(out, float64(max(-math.MaxFloat32, min(score, math.MaxFloat32))), 'g', -1, 32)
		}
	}
	return append(out, ']'), nil
}

// Matrix compares words or texts: each row with each column or, without columns, with each row.
func (w *Workbench) Matrix(ctx context.Context, rows, columns []string, req Request) (Matrix, error) {
	if len(columns) == 0 {
		columns = rows
	}
	names, err := w.pick(ctx, sdk.Similarity, req.With)
	if err != nil {
		return Matrix{}, err
	}
	if cells, most := len(rows)*len(columns)*len(names), cmp.Or(req.MaxCells, MaxMatrixCells); cells == 0 || cells > most {
		return Matrix{}, wrongRequest("%d rows by %d columns make %d scores, counting each strategy's; ask for 1 to %d", len(rows), len(columns), cells, most)
	}
	if err := cmp.Or(checkItems("row", rows), checkItems("column", columns)); err != nil {
		return Matrix{}, RequestError{err}
	}
	results, err := compareOnce(ctx, w, req, func(ctx context.Context, comparer sdk.Comparer) MatrixResult {
		scores, err := grid.Scores(ctx, comparer, rows, columns)
		return MatrixResult{Outcome{Error: message(err)}, generic.Map(scores, func(row []float32) MatrixRow { return row })}
	})
	return Matrix{rows, columns, results}, err
}
