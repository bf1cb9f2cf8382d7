package cooc

import (
	"math"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

// Params declares the training settings that [ForPlugin] reads, with o as defaults and a limit to the vocabulary.
func (o VocabularyOptions) Params(mostWords float64) []sdk.Param {
	return []sdk.Param{
		{Name: "min_count", Type: sdk.Int, Default: o.MinCount, Range: &sdk.Range{Min: 1, Max: math.MaxInt32}, Summary: "occurrences that earn a lemma a vector; lowered for a small corpus"},
		{Name: "vocabulary", Type: sdk.Int, Default: o.Size, Range: &sdk.Range{Min: 10, Max: mostWords}, Summary: "most lemmas kept; the lexicon's words are favoured over names"},
	}
}

// ForPlugin returns how a plugin's training chooses its words: as they are spelt, or as the lexicon's lemmas.
func ForPlugin(t *sdk.Training, lemmas bool) (VocabularyOptions, error) {
	o := VocabularyOptions{MinCount: t.Settings.Int("min_count"), Size: t.Settings.Int("vocabulary"), Progress: t.Progress}
	if !lemmas {
		return o, nil
	}
	lex, err := t.Lexicon()
	if err != nil {
		return o, err
	}
	o.Lemma = inflect.New(lex).Base
	o.Prefer = func(lemma string) bool { return hasSense(lex, lemma, func(lexicon.Sense) bool { return true }) }
	return o, nil
}
