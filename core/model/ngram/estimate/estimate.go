// Package estimate trains the n-gram models that package ngram queries.
//
//	c, err := corpus.Open("books")
//	err = estimate.Train(ctx, c, "books.pack", estimate.Options{Order: 4})
//
// Smoothing is interpolated modified Kneser-Ney (Chen and Goodman 1998). With
// a(hw) the number of different words seen before hw (or its plain count, at the
// highest order and after <s>), and h' the history h without its first word,
//
//	P(w|h) = (a(hw) - D(a(hw))) / a(h·) + γ(h) P(w|h')
//
// where D has one value for counts of 1, one for 2 and one for more, and γ(h) is
// the mass that D took. Unigrams are interpolated with the uniform distribution.
//
// Pruning drops the n-grams whose loss least raises the relative entropy
// (Stolcke 1998), weighing each history by its count in the corpus. The lower
// orders are then estimated again with the counts of what was dropped, after
// Siivola, Hirsimäki and Virpioja (2007).
package estimate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/counts"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
)

// DefaultOrder is the order of a model whose Options give none.
const DefaultOrder = 3

// Options are the settings of training. The zero value keeps every word and trigram.
type Options struct {
	Order      int // 1 to ngram.MaxOrder; 0 means DefaultOrder
	Vocabulary int // keep this many of the commonest words; 0 keeps all
	// MinCounts drops n-grams seen fewer times: a count for bigrams, then one for
	// trigrams and so on. The last serves all higher orders too.
	MinCounts []int
	MaxNGrams int // prune to at most this many n-grams, not counting unigrams; 0 keeps all
	// Resolution rounds logarithms to multiples of 1/Resolution, so that the pack
	// compresses well, best with a power of two. 0 keeps full precision, and
	// gives a hashed model, which is quicker.
	Resolution int
	Progress   progress.Func
}

// Starter returns the settings of the embedded model.
func Starter() Options {
	return Options{Order: 4, Vocabulary: 100_000, MinCounts: []int{2}, MaxNGrams: 5_900_000, Resolution: 16}
}

// Check says what is wrong with the options, if anything.
func (o Options) Check() error {
	o.Order = cmp.Or(o.Order, DefaultOrder)
	if o.Order < 1 || o.Order > ngram.MaxOrder {
		return fmt.Errorf("the order is %d; choose one from 1 to %d", o.Order, ngram.MaxOrder)
	}
	if min(o.Vocabulary, o.MaxNGrams, o.Resolution) < 0 {
		return errors.New("the vocabulary size, n-gram limit and resolution cannot be negative; 0 means no limit")
	}
	if len(o.MinCounts) >= o.Order {
		return fmt.Errorf("there are %d minimum counts, but they start at bigrams, so order %d takes at most %d", len(o.MinCounts), o.Order, o.Order-1)
	}
	if !slices.IsSorted(o.MinCounts) || len(o.MinCounts) > 0 && o.MinCounts[0] < 0 {
		return fmt.Errorf("the minimum counts are %v; none may be negative or below the one before, as an n-gram needs its history", o.MinCounts)
	}
	return nil
}

func (o Options) settings() map[string]string {
	return map[string]string{
		"order":      strconv.Itoa(o.Order),
		"vocabulary": strconv.Itoa(o.Vocabulary),
		"min-counts": fmt.Sprint(o.MinCounts),
		"max-ngrams": strconv.Itoa(o.MaxNGrams),
		"resolution": strconv.Itoa(o.Resolution),
	}
}

// Train estimates a model from the documents of c that are not held out, or from their counts, and
// writes it to out in the format that [ngram.Model.Save] chooses by that name.
func Train(ctx context.Context, c *corpus.Corpus, out string, opts Options) error {
	opts.Order = cmp.Or(opts.Order, DefaultOrder)
	if err := opts.Check(); err != nil {
		return err
	}
	if err := c.CheckOutput(out); err != nil {
		return err
	}
	file, err := counts.Given(kindName, c.Files())
	if err != nil {
		return err
	}
	var (
		sources []pack.Source
		words   *vocabulary
		t       trie
	)
	if file != nil {
		sources = file.Sources
		words, t, err = readCounts(ctx, file, opts)
	} else if sources, err = c.Sources(); err == nil {
		words, t, err = readText(ctx, c, opts)
	}
	if err != nil {
		return err
	}
	model, err := estimate(ctx, words, t, opts)
	if err != nil {
		return err
	}
	if opts.Resolution == 0 && !ngram.IsARPA(out) { // which lists the n-grams in their present order
		model.Hash()
	}
	return model.Save(out, pack.Provenance{Sources: sources, Settings: opts.settings()})
}

func readText(ctx context.Context, c *corpus.Corpus, opts Options) (*vocabulary, trie, error) {
	encoded, err := c.Encode(ctx, opts.Progress)
	if err != nil {
		return nil, nil, err
	}
	words := newVocabulary(opts.Vocabulary, int64(len(encoded.SentenceEnds)))
	tokens := words.mark(encoded)
	t, err := count(ctx, tokens, len(words.spellings), opts)
	return words, t, err
}

func estimate(ctx context.Context, words *vocabulary, t trie, opts Options) (*ngram.Model, error) {
	steps := []func(){t.adjustCounts, func() { t.chooseDiscounts(words.cut > 0, opts.Progress) }, t.smooth}
	if opts.MaxNGrams > 0 || len(opts.MinCounts) > 0 {
		steps = append(steps, func() { t.prune(opts) }, t.adjustCounts, t.smooth)
	}
	for i, step := range steps {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		step()
		opts.Progress.Step("estimating probabilities", int64(i+1), int64(len(steps)))
	}
	traits := ngram.Traits{Folded: true, UnknownWords: words.unknownWords()}
	model := ngram.New(words.spellings, t.export(opts.Resolution), traits)
	model.SetCounts(words.counts)
	return model, nil
}
