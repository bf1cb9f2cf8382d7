package terms

import (
	"math"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/sdk"
)

// Params declares the training settings that [CuttingOf] reads, with passages of so many words by default.
func Params(words int) []sdk.Param {
	return []sdk.Param{
		{Name: "passage", Type: sdk.Int, Default: words, Range: &sdk.Range{Max: math.MaxInt32}, Summary: "words in a passage, roughly; 0 keeps documents whole"},
		{
			Name: "documents", Type: sdk.String, Default: string(corpus.Guess), Summary: "what a document is in a plain text file",
			Choices: []string{string(corpus.Guess), string(corpus.Lines), string(corpus.Paragraphs), string(corpus.Files)},
		},
	}
}

// CuttingOf returns how a plugin's training cuts its corpus.
func CuttingOf(t *sdk.Training) corpus.Cutting {
	return corpus.Cutting{Words: t.Settings.Int("passage"), Unit: corpus.Unit(t.Settings.String("documents"))}
}
