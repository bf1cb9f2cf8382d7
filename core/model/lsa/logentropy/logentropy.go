// Package logentropy makes the weighted passage-by-term matrix of latent semantic
// analysis (Dumais 1991, Improving the retrieval of information from external sources).
//
//	matrix, err := logentropy.Count(ctx, passages, termOfWord, terms)
//	usage := make([]logentropy.Usage, terms)
//	logentropy.Tally(usage, matrix)
//	err = logentropy.Weigh(ctx, matrix, logentropy.Weights(usage, len(matrix.Rows)))
//
// A term that occurs n times in a passage has the value g·ln(1+n) there, and each
// passage is then scaled to length 1. With p the share of the term's occurrences
// that lie in a passage, and N passages,
//
//	g = 1 + Σ p·ln p / ln(N+1)
//
// which is 1 for a term of one passage and near 0 for one spread evenly over all.
package logentropy

import (
	"context"
	"math"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/parallel"
)

const (
	batchRows   = 512
	leastWeight = 1e-6 // rounding must not take a weight to 0 or below
)

// Count returns how often each term occurs in each passage: a row a passage, with
// rising columns. termOf gives the term of each of text.Words; a number from terms up means none.
func Count(ctx context.Context, text *corpus.Encoded, termOf []uint32, terms int) (linalg.Sparse, error) {
	m := linalg.Sparse{Rows: make([]linalg.SparseRow, len(text.DocumentEnds)), Cols: terms}
	return m, eachBatch(ctx, m, func(first int, rows []linalg.SparseRow) {
		tally := cooc.NewTally(terms)
		for i := range rows {
			for _, word := range text.Document(first + i) {
				if term := termOf[word]; int(term) < terms {
					tally.Add(term, 1)
				}
			}
			rows[i] = tally.Drain(1)
		}
	})
}

// Usage is all that a term's weight depends on. It adds up over passages.
type Usage struct {
	Count    float64 // Σ n
	Clumping float64 // Σ n·ln n
}

// Tally adds the counts in m to each term's usage.
func Tally(usage []Usage, m linalg.Sparse) {
	for _, row := range m.Rows {
		for i, term := range row.Index {
			n := float64(row.Values[i])
			usage[term].Count += n
			if n > 1 {
				usage[term].Clumping += n * math.Log(n)
			}
		}
	}
}

// Weights returns g for each term.
func Weights(usage []Usage, passages int) []float32 {
	weights := make([]float32, len(usage))
	for term, u := range usage {
		if u.Count > 0 {
			entropy := math.Log(u.Count) - u.Clumping/u.Count
			weights[term] = float32(max(1-entropy/math.Log(float64(passages+1)), leastWeight))
		}
	}
	return weights
}

// Weigh turns the counts in m into weighted rows of length 1.
func Weigh(ctx context.Context, m linalg.Sparse, weights []float32) error {
	return eachBatch(ctx, m, func(_ int, rows []linalg.SparseRow) {
		for _, row := range rows {
			var squares float64
			for i, n := range row.Values {
				local := math.Ln2
				if n > 1 {
					local = math.Log(1 + float64(n))
				}
				value := local * float64(weights[row.Index[i]])
				row.Values[i], squares = float32(value), squares+value*value
			}
			for i, scale := 0, float32(1/math.Sqrt(squares)); i < len(row.Values) && squares > 0; i++ {
				row.Values[i] *= scale
			}
		}
	})
}

func eachBatch(ctx context.Context, m linalg.Sparse, f func(first int, rows []linalg.SparseRow)) error {
	_, err := parallel.Times(ctx, (len(m.Rows)+batchRows-1)/batchRows, func(batch int) struct{} {
		first := batch * batchRows
		f(first, m.Rows[first:min(first+batchRows, len(m.Rows))])
		return struct{}{}
	})
	return err
}
