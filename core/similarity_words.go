package core

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/cluster"
	"github.com/motjuste/motjuste/core/similarity/grid"
	"github.com/motjuste/motjuste/internal/generic"
)

// MaxMatrixCells is the most scores in one matrix.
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
	if cells := len(rows) * len(columns); cells == 0 || cells > MaxMatrixCells {
		return Matrix{}, wrongRequest("%d rows by %d columns make %d scores; ask for 1 to %d", len(rows), len(columns), cells, MaxMatrixCells)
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

// SortSettings say how words are grouped.
type SortSettings = cluster.Settings

// Sorting is how every strategy groups some words.
type Sorting struct {
	Words   []string     `json:"words"` // each once
	Linkage string       `json:"linkage"`
	Results []SortResult `json:"results"`
}

// Failures lists the distinct errors among the results.
func (s Sorting) Failures() []string { return failures(s.Results) }

// SortResult is one strategy's clusters, with their dendrogram.
type SortResult struct {
	Outcome
	cluster.Tree
}

// Sort clusters words or texts with each strategy.
func (w *Workbench) Sort(ctx context.Context, words []string, settings SortSettings, req Request) (Sorting, error) {
	if err := checkItems("word", words); err != nil {
		return Sorting{}, RequestError{err}
	}
	words = cluster.Distinct(words)
	if err := settings.Check(len(words)); err != nil {
		return Sorting{}, RequestError{err}
	}
	results, err := compareOnce(ctx, w, req, func(ctx context.Context, comparer sdk.Comparer) SortResult {
		tree, err := cluster.Sort(ctx, comparer, words, settings)
		return SortResult{Outcome{Error: message(err)}, tree}
	})
	return Sorting{words, settings.Method(), results}, err
}

// compareOnce puts one question to each similarity strategy.
func compareOnce[R any, P result[R]](ctx context.Context, w *Workbench, req Request, ask func(context.Context, sdk.Comparer) R) ([]R, error) {
	results, err := run[struct{}, R, P](ctx, w, batch[struct{}, R]{
		kind: sdk.Similarity, request: req, size: 1,
		item: func(int) (struct{}, error) { return struct{}{}, nil },
		ask: func(ctx context.Context, name string, _ []struct{}) ([]R, error) {
			return []R{ask(ctx, w.host.Comparer(name))}, ctx.Err()
		},
	})
	return slices.Concat(results...), err
}

// checkItems refuses a list with an item that is blank or too long.
func checkItems(what string, items []string) error {
	if slices.ContainsFunc(items, func(item string) bool { return strings.TrimSpace(item) == "" }) {
		return fmt.Errorf("a %s is empty; fill it in or leave it out", what)
	}
	return CheckSize(items...)
}
