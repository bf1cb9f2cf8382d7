// Package build makes the models of package sparse.
//
// [Triples] and [Positions] describe a word w by contexts (r, x): a word x in a
// dependency relation r with it, or at a distance r from it. With n(·) a count and
// * any word, a context weighs its information (Lin 1998), where that is positive:
//
//	I(w, r, x) = ln( n(w,r,x)·n(*,r,*) / (n(w,r,*)·n(*,r,x)) )
//
// [SecondOrder] describes a word by its neighbours in such a model. [Concepts] and
// [Glosses] describe it by the texts that mention it. The same input gives the same bytes.
package build

import (
	"context"
	"math"
	"sync/atomic"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/sparse"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/parallel"
)

const (
	perNat      = 2    // steps of a weight; finer ones make a model larger and no better
	commonShare = 1e-3 // of the corpus, above which a word counts for little in a text
)

// Counts is how often each word has each context.
type Counts struct {
	words             cooc.Vocabulary
	patterns, fillers []string
	row               func(word int) linalg.SparseRow // a column is filler*len(patterns) + pattern
	provenance        pack.Provenance
}

// Save weighs the contexts, and writes the model of the most telling ones.
func (c *Counts) Save(ctx context.Context, out string, opts Options) error {
	opts.Progress.Step("counting contexts", 0, 0)
	m, err := c.margins(ctx)
	if err != nil {
		return err
	}
	opts.Progress.Step("weighing contexts", 0, 0)
	rows, err := parallel.Times(ctx, len(c.words.Words), func(word int) []sparse.Entry { return m.weigh(c.row(word), opts.Features) })
	if err != nil {
		return err
	}
	var tokens float64
	for _, word := range c.words.Words {
		tokens += float64(word.Count)
	}
	header := sparse.Header{Measure: sparse.Lin, Features: "contexts", Common: commonShare * tokens}
	return save(out, sparse.Draft{Header: header, Rows: rows, Patterns: c.patterns, Fillers: c.fillers, Provenance: c.provenance}, c.words, opts)
}

// margins are the sums of the counts over all words.
type margins struct {
	contexts []atomic.Uint64 // n(*,r,x), by column
	holders  []atomic.Uint32 // how many words have each
	patterns []float64       // n(*,r,*)
}

func (c *Counts) margins(ctx context.Context) (*margins, error) {
	columns := len(c.fillers) * len(c.patterns)
	m := &margins{make([]atomic.Uint64, columns), make([]atomic.Uint32, columns), make([]float64, len(c.patterns))}
	_, err := parallel.Times(ctx, len(c.words.Words), func(word int) struct{} {
		row := c.row(word)
		for i, column := range row.Index {
			m.contexts[column].Add(uint64(row.Values[i]))
			m.holders[column].Add(1)
		}
		return struct{}{}
	})
	for column := range m.contexts {
		m.patterns[column%len(m.patterns)] += float64(m.contexts[column].Load())
	}
	return m, err
}

// weigh returns a word's most telling contexts, best first.
func (m *margins) weigh(row linalg.SparseRow, most int) []sparse.Entry {
	patterns := uint32(len(m.patterns))
	own := make([]float64, patterns)
	for i, column := range row.Index {
		own[column%patterns] += float64(row.Values[i])
	}
	var found []candidate
	for i, column := range row.Index {
		n, pattern := float64(row.Values[i]), column%patterns
		information := math.Log(n * m.patterns[pattern] / (own[pattern] * float64(m.contexts[column].Load())))
		if weight := math.Round(perNat * information); weight > 0 {
			// What was seen once may be chance, and what one word alone has can never be shared.
			evidence, reach := n-0.95, float64(m.holders[column].Load())-0.99
			worth := information * math.Sqrt(evidence*math.Sqrt(reach))
			found = append(found, candidate{sparse.Entry{Filler: column / patterns, Pattern: uint16(pattern), Weight: uint16(weight)}, float32(worth)})
		}
	}
	return best(found, most)
}
