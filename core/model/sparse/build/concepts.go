package build

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"github.com/kljensen/snowball/english"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/lsa/logentropy"
	"github.com/motjuste/motjuste/core/model/sparse"
	"github.com/motjuste/motjuste/core/model/terms"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/parallel"
)

const (
	leastConcepts  = 2
	fewConcepts    = 200
	commonConcepts = 0.1 // the share of the concepts above which a word counts for little in a text
)

// Concepts writes the model whose features are the documents, or passages, of a corpus
// (Gabrilovich and Markovitch 2007). A word that a concept has n times weighs
// ln(1+n)·ln((1+concepts)/concepts with the word) there, and each concept is scaled to length 1.
func Concepts(ctx context.Context, c *corpus.Corpus, cut corpus.Cutting, out string, opts Options) error {
	text, err := terms.Open(c, cut, opts.Progress)
	if err != nil {
		return err
	}
	if err := text.Read(ctx); err != nil {
		return err
	}
	switch n := len(text.Titles); {
	case n < leastConcepts:
		return fmt.Errorf("%w: it makes only one concept; give more documents, or set a smaller passage", cooc.ErrTooLittleText)
	case n < fewConcepts:
		opts.Progress.Warn("the corpus makes only %d concepts, so scores will be coarse; give more documents, or set a smaller passage", n)
	}
	for i, form := range text.Words {
		if english.IsStopWord(form) {
			text.Words[i] = "" // it is in every concept, and would be the neighbour of every common word
		}
	}
	numberParts(text.Titles)
	settings := map[string]string{"passage": strconv.Itoa(text.Cutting.Words), "concepts": strconv.Itoa(len(text.Titles))}
	return saveConcepts(ctx, text, nil, out, pack.Provenance{Sources: text.Sources, Settings: settings}, opts)
}

// numberParts tells the passages of one document apart: "Beer", "Beer, part 2".
func numberParts(titles []string) {
	first := 0
	for i := 1; i < len(titles); i++ {
		if titles[i] == titles[first] {
			titles[i] += ", part " + strconv.Itoa(i-first+1)
		} else {
			first = i
		}
	}
}

// saveConcepts makes a concept of each document. If spread is not nil, it rewrites each word's weights.
func saveConcepts(ctx context.Context, text *terms.Passages, spread func(linalg.SparseRow) linalg.SparseRow, out string, from pack.Provenance, opts Options) error {
	words, err := cooc.ChooseVocabulary(ctx, text.Encoded, opts.VocabularyOptions)
	if err != nil {
		return err
	}
	opts.Progress.Step("weighing concepts", 0, 0)
	concepts, err := text.Matrix(ctx, words.IDs, len(words.Words))
	if err != nil {
		return err
	}
	mentions, rarity := make([]int64, len(words.Words)), make([]float32, len(words.Words))
	for _, row := range concepts.Rows {
		for _, word := range row.Index {
			mentions[word]++
		}
	}
	for word, n := range mentions {
		words.Words[word].Count, rarity[word] = n, float32(math.Log(float64(1+len(concepts.Rows))/float64(n)))
	}
	if err := logentropy.Weigh(ctx, concepts, rarity); err != nil {
		return err
	}
	d := sparse.Draft{
		Header:   sparse.Header{Measure: sparse.Cosine, Features: "concepts", Common: commonConcepts * float64(len(concepts.Rows))},
		Patterns: []string{sparse.Blank}, Fillers: text.Titles, Provenance: from,
	}
	d.Rows, err = parallel.Map(ctx, concepts.Transposed().Rows, func(row linalg.SparseRow) []sparse.Entry {
		if spread != nil {
			row = spread(row)
		}
		return strongest(row, opts.Features)
	})
	if err != nil {
		return err
	}
	return save(out, d, words, opts)
}

// strongest returns the n concepts in which a word weighs most.
func strongest(row linalg.SparseRow, n int) []sparse.Entry {
	var most float32
	for _, value := range row.Values {
		most = max(most, value)
	}
	found := make([]candidate, 0, len(row.Index))
	for i, concept := range row.Index {
		if weight := uint16(row.Values[i] / most * math.MaxUint8); weight > 0 {
			found = append(found, candidate{sparse.Entry{Filler: concept, Weight: weight}, row.Values[i]})
		}
	}
	return best(found, n)
}
