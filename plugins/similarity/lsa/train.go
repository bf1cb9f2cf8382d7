package lsa

import (
	"context"
	"errors"
	"math"
	"runtime/debug"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/lsa"
	"github.com/motjuste/motjuste/core/model/terms"
	"github.com/motjuste/motjuste/core/sdk"
)

func trainingParams() []sdk.Param {
	d := lsa.Defaults()
	upTo := func(most float64) *sdk.Range { return &sdk.Range{Max: most} }
	return append(terms.Params(d.Words), []sdk.Param{
		{Name: "dimensions", Type: sdk.Int, Default: d.Dimensions, Range: upTo(2000), Summary: "length of each vector; 0 fits it to the corpus, up to 300"},
		{Name: "hold_out", Type: sdk.Bool, Default: !d.KeepHeldOut, Summary: "leave one document in fifty for evaluation, if 200 or more have ids"},
		{Name: "lemmas", Type: sdk.Bool, Default: true, Summary: "count all forms of a word as one"},
		{Name: "min_count", Type: sdk.Int, Default: d.MinCount, Range: upTo(math.MaxInt32), Summary: "occurrences that earn a word a vector; 0 means 2, or 1 in a small corpus"},
		{Name: "vocabulary", Type: sdk.Int, Default: d.Size, Range: &sdk.Range{Min: 10, Max: 1e6}, Summary: "most words kept, or added by an update; the lexicon's words are favoured over names"},
		{Name: "power", Type: sdk.Float, Default: d.Power, Range: upTo(1), Summary: "power of the singular values; 0 weighs all dimensions alike"},
		{Name: "update", Type: sdk.Bool, Default: false, Summary: "add the corpus to the strategy's model instead of starting afresh"},
		{Name: "seed", Type: sdk.Int, Default: int(d.Seed), Summary: "the same seed and corpus give the same model"},
	}...)
}

func train(ctx context.Context, t *sdk.Training) error {
	debug.SetGCPercent(20) // the heap is large arrays without pointers, so collecting is cheap
	words, err := cooc.ForPlugin(t, t.Settings.Bool("lemmas"))
	if err != nil {
		return err
	}
	opts := lsa.Options{
		Cutting:           terms.CuttingOf(t),
		VocabularyOptions: words,
		Dimensions:        t.Settings.Int("dimensions"),
		Power:             t.Settings.Float("power"),
		Seed:              int64(t.Settings.Int("seed")),
	}
	opts.KeepHeldOut = !t.Settings.Bool("hold_out")
	if t.Settings.Bool("update") {
		if opts.Base = t.Params.String("model"); opts.Base == "" {
			return errors.New("there is no model to update; set the strategy's model in config.toml, or train without update")
		}
	}
	c, err := corpus.Open(t.Corpus...)
	if err != nil {
		return err
	}
	return lsa.Train(ctx, c, t.Out, opts)
}
