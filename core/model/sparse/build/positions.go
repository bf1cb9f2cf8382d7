package build

import (
	"context"
	"fmt"
	"strconv"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/cooc/windows"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/sparse"
	"github.com/motjuste/motjuste/internal/pack"
)

// Positions counts the words at each distance from a word, up to window on either side (Kolb 2008).
// The corpus is text, or window counts that reach as far.
func Positions(ctx context.Context, c *corpus.Corpus, window int, opts Options) (*Counts, error) {
	source, err := windows.Open(ctx, c, nil, opts.VocabularyOptions)
	if err != nil {
		return nil, err
	}
	row, err := source.Positions(ctx, window)
	if err != nil {
		return nil, err
	}
	counts := &Counts{
		words:      source.Vocabulary,
		fillers:    append(lemmas(source.Vocabulary), "<rare word>", "<number>", "<punctuation>"), // in the order of cooc's classes
		row:        row,
		provenance: pack.Provenance{Sources: source.Sources, Settings: map[string]string{"window": strconv.Itoa(window)}},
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
