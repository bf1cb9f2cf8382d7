package wordnet

import (
	"context"
	"errors"

	"github.com/motjuste/motjuste/core/model/cooc/windows"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

const (
	byFrequency = "by-frequency"
	equally     = "equally"
)

func trainingParams() []sdk.Param {
	return []sdk.Param{{
		Name: "split", Type: sdk.String, Default: byFrequency, Choices: []string{byFrequency, equally},
		Summary: "how a word's count is shared among its senses: as in WordNet's tagged texts, or equally as Resnik did",
	}}
}

func train(ctx context.Context, t *sdk.Training) error {
	texts, err := corpus.Open(t.Corpus...)
	if err != nil {
		return err
	}
	if err := texts.CheckOutput(t.Out); err != nil {
		return err
	}
	lex, err := t.Lexicon()
	if err != nil {
		return err
	}
	source, err := windows.Read(ctx, texts, nil, t.Progress)
	if err != nil {
		return err
	}
	split := t.Settings.String("split")
	uses, total := countUses(lex, source.Forms, split)
	if concepts := lex.Ontology().Len(); total == 0 {
		return errors.New("the corpus has no word that the lexicon knows; give English text")
	} else if total < int64(concepts) {
		t.Progress.Warn("the corpus has only %d content words, fewer than the %d uses that smoothing adds; give more text", total, concepts)
	}
	var keys []string
	var counts []float64
	for id, count := range uses {
		if count > 0 {
			keys, counts = append(keys, lex.Key(lex.Members(ontology.ID(id))[0])), append(counts, count)
		}
	}
	w := pack.NewWriter(format)
	w.Provenance = pack.Provenance{Sources: source.Sources, Settings: map[string]string{"split": split}}
	w.PutTexts("keys", keys)
	pack.Put(w, "counts", counts)
	return w.Save(t.Out)
}

// countUses shares each content word's count among the concepts that it may stand for.
func countUses(lex *lexicon.Lexicon, encoded *corpus.Encoded, split string) (uses []float64, total int64) {
	c := &comparer{lex: lex, inflector: inflect.New(lex)}
	share := func(sense lexicon.Sense) float64 {
		if split == equally {
			return 1
		}
		return float64(1 + lex.Count(sense))
	}
	uses = make([]float64, lex.Ontology().Len())
	for i, form := range encoded.Words {
		senses, shares := c.inflector.Senses(form), 0.0
		if len(senses) == 0 || !isContentWord(form) {
			continue
		}
		for _, sense := range senses {
			shares += share(sense)
		}
		for _, sense := range senses {
			uses[lex.Concept(sense)] += float64(encoded.Counts[i]) * share(sense) / shares
		}
		total += encoded.Counts[i]
	}
	return uses, total
}
