package ppmi

import (
	"context"
	"runtime/debug"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/space/build"
	"github.com/motjuste/motjuste/core/sdk"
)

func trainingParams() []sdk.Param {
	d := build.Defaults()
	within := func(low, high float64) *sdk.Range { return &sdk.Range{Min: low, Max: high} }
	return append(d.Params(1e6), []sdk.Param{
		{Name: "dimensions", Type: sdk.Int, Default: d.Dimensions, Range: within(1, 2000), Summary: "length of each vector; lowered for a small corpus"},
		{Name: "window", Type: sdk.Int, Default: d.Window, Range: within(1, 50), Summary: "words on each side that count as context; wider favours topic over function"},
		{Name: "order", Type: sdk.Float, Default: d.Order, Range: within(0, 10), Summary: "weight of adjacent and coordinated words, which tell a word's role; 0 ignores word order"},
		{Name: "contrast", Type: sdk.Float, Default: d.Contrast, Range: within(0, 1), Summary: "how far to part words that the corpus sets against each other, as in \"either X or Y\"; 0 leaves them"},
		{Name: "smoothing", Type: sdk.Float, Default: d.Smoothing, Range: within(0, 1), Summary: "power of the contexts' counts; 1 is no smoothing"},
		{Name: "power", Type: sdk.Float, Default: d.Power, Range: within(0, 1), Summary: "power of the singular values; 0 weighs all dimensions alike"},
		{Name: "seed", Type: sdk.Int, Default: int(d.Seed), Summary: "the same seed and corpus give the same model"},
	}...)
}

func train(ctx context.Context, t *sdk.Training) error {
	// Training has its own process, whose heap is large arrays without pointers:
	// collecting often costs little, and halves the peak.
	debug.SetGCPercent(20)
	c, err := corpus.Open(t.Corpus...)
	if err != nil {
		return err
	}
	words, err := cooc.ForPlugin(t, true)
	if err != nil {
		return err
	}
	return build.PPMI(ctx, c, t.Out, build.Options{
		VocabularyOptions: words,
		Dimensions:        t.Settings.Int("dimensions"),
		Window:            t.Settings.Int("window"),
		Order:             t.Settings.Float("order"),
		Contrast:          t.Settings.Float("contrast"),
		Smoothing:         t.Settings.Float("smoothing"),
		Power:             t.Settings.Float("power"),
		Seed:              int64(t.Settings.Int("seed")),
	})
}
