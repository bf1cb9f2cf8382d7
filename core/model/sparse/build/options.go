package build

import (
	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/sdk"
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
	return append(d.Params(500_000), []sdk.Param{
		{Name: "features", Type: sdk.Int, Default: d.Features, Range: &sdk.Range{Min: 1, Max: 50_000}, Summary: "most contexts or concepts kept for one word"},
		{Name: "weights", Type: sdk.Int, Default: d.Weights, Range: &sdk.Range{Min: 1, Max: 500_000_000}, Summary: "most kept for all words together; common words get more"},
	}...)
}

// ForPlugin returns the corpus and options of a plugin's training.
func ForPlugin(t *sdk.Training) (*corpus.Corpus, Options, error) {
	c, err := corpus.OpenFor(t.Out, t.Corpus...)
	if err != nil {
		return nil, Options{}, err
	}
	words, err := cooc.ForPlugin(t, true)
	return c, Options{words, t.Settings.Int("features"), t.Settings.Int("weights")}, err
}
