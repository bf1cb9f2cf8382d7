// Package lsa estimates a latent semantic space (Landauer and Dumais 1997).
//
//	opts := lsa.Defaults()
//	opts.Lemma = inflector.Base
//	err := lsa.Train(ctx, corpus, "words.pack", opts)
//
// The corpus is cut into passages, and the passage-by-word matrix of package
// logentropy is approximated as U Σ Vᵀ. A word's vector is its row of V Σ^p times
// its global weight, so a text is folded in by summing its words' vectors, each by
// the logarithm of its count. The result is a word space of package space.
//
// The sparse matrix is held in memory, and so is a corpus that is text and not counts. U is never formed.
package lsa

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/lsa/logentropy"
	"github.com/motjuste/motjuste/core/model/terms"
	"github.com/motjuste/motjuste/internal/linalg"
)

// Options are the settings of Train. Start from Defaults.
type Options struct {
	corpus.Cutting
	cooc.VocabularyOptions // a MinCount of 0 is fitted to the corpus; in an update, Size is the most lemmas added

	Dimensions int     // 0 fits them to the corpus
	Power      float64 // p; 0 weighs all dimensions alike
	Seed       int64
	Base       string // a space to update with the corpus; "" for none
}

// Defaults returns the usual settings.
func Defaults() Options {
	return Options{Cutting: corpus.Cutting{Words: 200, Unit: corpus.Guess}, VocabularyOptions: cooc.VocabularyOptions{Size: 100_000}, Power: 0.5}
}

const (
	mostFitted     = 300  // dimensions
	fewPassages    = 100  // with fewer, the user is warned
	ampleRecurring = 2000 // with fewer words that recur, those seen once are kept too
)

// Train writes the space of c's training documents to out. The same corpus and
// options give the same bytes.
func Train(ctx context.Context, c *corpus.Corpus, out string, opts Options) error {
	if min(opts.Dimensions, opts.Words, opts.MinCount, opts.Size-1) < 0 {
		return errors.New("cannot train a latent semantic space: the vocabulary must be at least 1, and no other size below 0")
	}
	if err := c.CheckOutput(out); err != nil {
		return err
	}
	base, err := load(opts.Base)
	if err != nil {
		return err
	}
	text, err := terms.Open(c, opts.Cutting, opts.Progress)
	if err != nil {
		return err
	}
	sources := text.Sources
	opts.Cutting = text.Cutting
	if err := base.checkUpdate(sources, opts); err != nil {
		return err
	}
	m, matrix, err := count(ctx, text, base, &opts)
	if err != nil {
		return err
	}
	runtime.GC() // so that the SVD reuses the text's memory
	m.sources = append(base.sources, sources...)
	logentropy.Tally(m.usage, matrix)
	if err := logentropy.Weigh(ctx, matrix, m.weights()); err != nil {
		return err
	}
	matrix.Rows = append(matrix.Rows, base.reweighted(m.weights())...)

	opts.Dimensions = cmp.Or(opts.Dimensions, max(fitDimensions(m.passages, len(m.words)), len(base.values)))
	svd, err := linalg.RightSVD(ctx, matrix, opts.Dimensions, opts.Seed, opts.Progress)
	if err != nil {
		return err
	}
	runtime.GC() // and saving reuses the matrix's
	return m.save(out, svd, opts)
}

// count returns a model with base's words and the corpus's, and their counts in
// the corpus's passages. It fits opts.MinCount.
func count(ctx context.Context, text *terms.Passages, base *model, opts *Options) (*model, linalg.Sparse, error) {
	if err := text.Read(ctx); err != nil {
		return nil, linalg.Sparse{}, err
	}
	m := &model{passages: base.passages + len(text.Titles)}
	if m.passages < 2 {
		var tokens int64
		for _, n := range text.Counts {
			tokens += n
		}
		return nil, linalg.Sparse{}, fmt.Errorf("%w: it makes one passage, of %d tokens, and a space is learnt from how passages differ; "+
			"give more documents, or set a smaller passage", cooc.ErrTooLittleText, tokens)
	}
	if opts.MinCount == 0 {
		if opts.MinCount = 1; len(text.Counts) >= ampleRecurring && text.Counts[ampleRecurring-1] > 1 {
			opts.MinCount = 2
		}
	}
	termOf, err := m.chooseWords(ctx, text.Encoded, base, opts)
	if err != nil {
		return nil, linalg.Sparse{}, err
	}
	if m.passages < fewPassages {
		opts.Progress.Warn("there is too little text for reliable similarities: %d passages, where a space needs hundreds and does best with many thousands", m.passages)
	}
	matrix, err := text.Matrix(ctx, termOf, len(m.words))
	return m, matrix, err
}

// fitDimensions gives about 100 for a thousand passages. With nearly as many
// dimensions as passages nothing is generalised, and only shared words count.
func fitDimensions(passages, words int) int {
	size := min(passages, words)
	return min(mostFitted, int(3*math.Sqrt(float64(size))), max(size/2, 2))
}
