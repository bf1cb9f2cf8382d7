package build

import (
	"math"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

// Options say which words get vectors, and how large the model may be.
type Options struct {
	cooc.VocabularyOptions
	Features int // most for one word
	Weights  int // most in the whole model
}

// ContextDefaults are the limits of the starter models that Triples and Positions make.
func ContextDefaults() Options {
	return Options{VocabularyOptions: cooc.VocabularyOptions{MinCount: 10, Size: 25_000}, Features: 1000, Weights: 1_300_000}
}

// ConceptDefaults are the usual limits for Concepts.
func ConceptDefaults() Options {
	return Options{VocabularyOptions: cooc.VocabularyOptions{MinCount: 2, Size: 100_000}, Features: 1000, Weights: 10_000_000}
}

// Params declares the training settings that [ForPlugin] reads, with the limits of d as defaults.
func Params(d Options) []sdk.Param {
	within := func(low, high float64) *sdk.Range { return &sdk.Range{Min: low, Max: high} }
	return []sdk.Param{
		{Name: "min_count", Type: sdk.Int, Default: d.MinCount, Range: within(1, math.MaxInt32), Summary: "occurrences that earn a lemma a vector; lowered for a small corpus"},
		{Name: "vocabulary", Type: sdk.Int, Default: d.Size, Range: within(10, 500_000), Summary: "most lemmas kept; the lexicon's words are favoured over names"},
		{Name: "features", Type: sdk.Int, Default: d.Features, Range: within(1, 50_000), Summary: "most contexts or concepts kept for one word"},
		{Name: "weights", Type: sdk.Int, Default: d.Weights, Range: within(1, 500_000_000), Summary: "most kept for all words together; common words get more"},
	}
}

// ForPlugin returns the options of a plugin's training.
func ForPlugin(t *sdk.Training) (Options, error) {
	lex, err := t.Lexicon()
	if err != nil {
		return Options{}, err
	}
	words := cooc.VocabularyOptions{
		MinCount: t.Settings.Int("min_count"), Size: t.Settings.Int("vocabulary"),
		Lemma: inflect.New(lex).Base, Prefer: cooc.CommonWords(lex), Progress: t.Progress,
	}
	return Options{words, t.Settings.Int("features"), t.Settings.Int("weights")}, nil
}
