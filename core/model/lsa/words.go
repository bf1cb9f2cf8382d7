package lsa

import (
	"context"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/lsa/logentropy"
)

const noTerm = math.MaxUint32

// chooseWords gives m all of base's words, in their places, and then new ones from
// text. It returns the place of each form of the text, and may lower opts.MinCount.
func (m *model) chooseWords(ctx context.Context, text *corpus.Encoded, base *model, opts *Options) ([]uint32, error) {
	choice := opts.VocabularyOptions
	if len(base.words) > 0 {
		choice.MinCount, choice.Size = 0, math.MaxInt // a known word counts however rare it is here
	}
	found, err := cooc.ChooseVocabulary(ctx, text, choice)
	if err != nil {
		return nil, err
	}
	if len(base.words) == 0 {
		opts.MinCount = found.MinCount
	}
	known := make(map[string]uint32, len(base.words))
	for term, word := range base.words {
		known[word.Lemma] = uint32(term)
	}
	m.words = slices.Clone(base.words)
	places := slices.Repeat([]uint32{noTerm}, len(found.Words)+cooc.Classes)
	for i, word := range found.Words {
		if term, ok := known[word.Lemma]; ok {
			places[i] = term
		} else if word.Count >= int64(opts.MinCount) && len(m.words)-len(base.words) < opts.Size {
			places[i], m.words = uint32(len(m.words)), append(m.words, word)
		}
	}
	m.usage = make([]logentropy.Usage, len(m.words))
	copy(m.usage, base.usage)
	for form, i := range found.IDs {
		found.IDs[form] = places[i]
	}
	return found.IDs, nil
}
