package build

import (
	"context"
	"fmt"
	"strconv"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/sparse"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/pack"
)

// Positions counts the words at each distance from a word, up to window on either side (Kolb 2008).
func Positions(ctx context.Context, c *corpus.Corpus, window int, opts Options) (*Counts, error) {
	sources, err := c.Sources()
	if err != nil {
		return nil, err
	}
	text, err := c.Encode(ctx, opts.Progress)
	if err != nil {
		return nil, err
	}
	words, err := cooc.ChooseVocabulary(text, opts.VocabularyOptions)
	if err != nil {
		return nil, err
	}
	stream := cooc.NewStream(text, words, nil)
	counts := &Counts{
		words:      words,
		fillers:    append(lemmas(words), "<rare word>", "<number>", "<punctuation>"), // in the order of cooc's classes
		row:        func(word int) linalg.SparseRow { return stream.Positions(word, window) },
		provenance: pack.Provenance{Sources: sources, Settings: map[string]string{"window": strconv.Itoa(window)}},
	}
	for column := range uint32(2 * window) {
		_, offset := cooc.Context(column, window)
		counts.patterns = append(counts.patterns, position(offset))
	}
	return counts, nil
}

// position says where a word stands to a filler that is at an offset from it.
func position(offset int) string {
	side, distance := "before", offset
	if offset < 0 {
		side, distance = "after", -offset
	}
	if distance == 1 {
		return fmt.Sprintf("just %s %s", side, sparse.Blank)
	}
	return fmt.Sprintf("%d words %s %s", distance, side, sparse.Blank)
}

func lemmas(words cooc.Vocabulary) []string {
	all := make([]string, len(words.Words))
	for i, word := range words.Words {
		all[i] = word.Lemma
	}
	return all
}
