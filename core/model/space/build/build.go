// Package build estimates a word space from a corpus.
//
//	opts := build.Defaults()
//	opts.Lemma = inflector.Base
//	err := build.PPMI(ctx, corpus, "words.pack", opts)
//
// Each lemma is described by sets of contexts. The lemmas in a window around it
// tell its topic. Its role is told by the token on each side, the nearest token on
// each side that is no function word, and the words that "and" or "or" joins it to.
// In each set, the count n of a word w with a context c becomes their positive
// pointwise mutual information, smoothed and discounted:
//
//	max(0, ln(P(c|w) / Pα(c))) · n/(n + ½),   Pα(c) ∝ count(c)^α
//
// A word's vector is its row of U Σ^p in the truncated SVD of that matrix
// (Levy, Goldberg and Dagan 2015). Only the commonest lemmas shape the dimensions;
// the others are folded in. Last, words that the corpus often sets against each
// other, as in "either X or Y", are moved apart. The matrix is held in memory, and so is
// the corpus, unless it is a file of window counts.
package build

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/cooc/windows"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/pack"
)

// Options are the settings of PPMI. Start from Defaults.
type Options struct {
	cooc.VocabularyOptions
	Dimensions int     // lowered for a small vocabulary
	Window     int     // words on each side that count as context
	Smoothing  float64 // α; 1 is none
	Power      float64 // p; 0 weighs all dimensions alike
	Order      float64 // weight of the contexts that tell a word's role; 0 ignores word order
	Contrast   float64 // share of its cosine that a contrasted pair loses for each e-fold of evidence
	Seed       int64
}

// Defaults returns the settings of the starter model.
func Defaults() Options {
	return Options{
		VocabularyOptions: cooc.VocabularyOptions{MinCount: 10, Size: 40000},
		Dimensions:        300, Window: 4, Smoothing: 0.75, Power: 0.5, Order: 0.6, Contrast: 0.3,
	}
}

// shapingWords is how many of the commonest words the SVD is taken of. The rest are
// mostly names and jargon, on which dimensions would be wasted.
const shapingWords = 12_000

// wordsPerDimension is the least vocabulary for each dimension. With nearly as
// many dimensions as words nothing is generalised, and all cosines approach 0.
const wordsPerDimension = 8

// PPMI writes the word space of c's training documents, or of its window counts, to out. The same corpus
// and options give the same bytes.
func PPMI(ctx context.Context, c *corpus.Corpus, out string, opts Options) error {
	if min(opts.Dimensions, opts.Window, opts.MinCount, opts.Size) < 1 {
		return errors.New("cannot train a word space: dimensions, window, minimum count and vocabulary must each be at least 1")
	}
	if err := c.CheckOutput(out); err != nil {
		return err
	}
	words, err := windows.Open(ctx, c, nil, opts.VocabularyOptions)
	if err != nil {
		return err
	}
	opts.MinCount = words.MinCount
	if most := max(len(words.Words)/wordsPerDimension, 2); most < opts.Dimensions {
		opts.Progress.Warn("%d lemmas are too few for %d dimensions: using %d", len(words.Words), opts.Dimensions, most)
		opts.Dimensions = most
	}
	found, err := contextsOf(ctx, words, opts)
	if err != nil {
		return err
	}
	joined, sources := found.joined, words.Sources
	matrix, err := associations(ctx, found, words, opts)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(matrix.Rows, func(row linalg.SparseRow) bool { return len(row.Index) > 0 }) {
		return fmt.Errorf("%w: its words never share a sentence; train on running text, not on a list of words", cooc.ErrTooLittleText)
	}
	entries, err := reduce(ctx, matrix, words.Words, opts)
	if err == nil && opts.Contrast > 0 {
		err = joined.contrast(ctx, entries, opts.Contrast)
	}
	if err != nil {
		return err
	}
	return space.Save(out, opts.Dimensions, entries, pack.Provenance{Sources: sources, Settings: opts.settings()})
}

// reduce gives each word its row of M V Σ^(p−1), which is U Σ^p for the words that shaped V.
// There are several times fewer words than contexts, so it finds U, and from that V Σ.
func reduce(ctx context.Context, matrix linalg.Sparse, words []cooc.Word, opts Options) ([]space.Entry, error) {
	byContext := linalg.Sparse{Rows: matrix.Rows[:min(len(words), shapingWords)], Cols: matrix.Cols}.Transposed()
	svd, err := linalg.RightSVD(ctx, byContext, opts.Dimensions, opts.Seed, opts.Progress)
	if err != nil {
		return nil, err
	}
	axes, err := byContext.Times(ctx, svd.V)
	if err != nil {
		return nil, err
	}
	vectors, err := matrix.Times(ctx, axes)
	if err != nil {
		return nil, err
	}
	weights := make([]float32, len(svd.Values))
	for j, value := range svd.Values {
		if value > 0 {
			weights[j] = float32(math.Pow(value, opts.Power-2))
		}
	}
	entries := make([]space.Entry, len(words))
	for i, word := range words {
		linalg.Multiply(vectors.Row(i), weights)
		entries[i] = space.Entry{Lemma: word.Lemma, Form: word.Form, Count: word.Count, Vector: vectors.Row(i)}
	}
	return entries, nil
}

// settings lists the options as they were used, after fitting to the corpus.
func (o Options) settings() map[string]string {
	settings := map[string]string{}
	for name, value := range map[string]any{
		"dimensions": o.Dimensions, "window": o.Window, "min_count": o.MinCount, "vocabulary": o.Size,
		"smoothing": o.Smoothing, "power": o.Power, "order": o.Order, "contrast": o.Contrast, "seed": o.Seed, "lemmas": o.Lemma != nil,
	} {
		settings[name] = fmt.Sprint(value)
	}
	return settings
}
