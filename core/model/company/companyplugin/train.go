package companyplugin

import (
	"context"
	"math"

	"github.com/motjuste/motjuste/core/model/company/count"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/sdk"
)

func settings() []sdk.Param {
	d, window := count.Defaults(), &sdk.Range{Min: 1, Max: 50}
	return []sdk.Param{
		{Name: "vocabulary", Type: sdk.Int, Default: d.Vocabulary, Range: &sdk.Range{Min: 1, Max: 200_000}, Summary: "most words kept; those with synonyms are favoured"},
		{Name: "max_pairs", Type: sdk.Int, Default: d.MaxPairs, Range: &sdk.Range{Min: 2, Max: 100_000_000}, Summary: "most pairs kept for each of windows, documents and the network"},
		{Name: "window", Type: sdk.Int, Default: d.Window, Range: window, Summary: "tokens on either side of a word, for PMI"},
		{Name: "passage", Type: sdk.Int, Default: d.Passage, Range: &sdk.Range{Max: math.MaxInt32}, Summary: "longer documents are cut into passages of about so many words; 0 keeps them whole"},
		{Name: "network_window", Type: sdk.Int, Default: d.NetworkWindow, Range: window, Summary: "tokens on either side of a word, for the network"},
		{Name: "min_t", Type: sdk.Float, Default: d.MinT, Range: &sdk.Range{Max: 1000}, Summary: "the t-score that a link of the network needs"},
		{Name: "min_mi", Type: sdk.Float, Default: d.MinMI, Range: &sdk.Range{Max: 30}, Summary: "the mutual information, in bits, that it also needs"},
	}
}

func train(ctx context.Context, t *sdk.Training) error {
	texts, err := corpus.Open(t.Corpus...)
	if err != nil {
		return err
	}
	lex, err := t.Lexicon()
	if err != nil {
		return err
	}
	s := t.Settings
	return count.Train(ctx, texts, lex, t.Out, count.Options{
		Vocabulary: s.Int("vocabulary"), MaxPairs: s.Int("max_pairs"), Window: s.Int("window"), Passage: s.Int("passage"),
		NetworkWindow: s.Int("network_window"), MinT: s.Float("min_t"), MinMI: s.Float("min_mi"), Progress: t.Progress,
	})
}
