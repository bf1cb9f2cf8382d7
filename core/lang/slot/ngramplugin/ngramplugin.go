// Package ngramplugin is the plugin around a chooser that rests on an n-gram model.
package ngramplugin

import (
	"context"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/model/ngram/estimate"
	"github.com/motjuste/motjuste/core/sdk"
)

// New makes a trainable choice plugin of a method that weighs options with an n-gram model.
func New(desc sdk.Description, weigh func(*ngram.Model, *slot.Slot, []slot.Option, []evidence.Sum)) sdk.Plugin {
	desc.Inputs, desc.Needs = []sdk.Input{sdk.InputText, sdk.InputWord}, sdk.NeedsTags
	desc.Params = []sdk.Param{{Name: "model", Type: sdk.Model, Default: "starter:ngram", Summary: "an n-gram model: a pack or an ARPA file"}}
	return sdk.ChoicePlugin(desc, func(_ context.Context, setup *sdk.Setup) (sdk.Chooser, error) {
		reader, err := slot.Open(setup)
		if err != nil {
			return nil, err
		}
		model, err := ngram.Open(setup.Params.String("model"))
		if err != nil {
			return nil, err
		}
		return reader.Chooser(func(s *slot.Slot, options []slot.Option, sums []evidence.Sum) { weigh(model, s, options, sums) }), nil
	}).WithTraining([]sdk.Param{
		{Name: "order", Type: sdk.Int, Default: estimate.DefaultOrder, Range: &sdk.Range{Min: 1, Max: ngram.MaxOrder}, Summary: "the length of the longest n-grams"},
	}, train)
}

func train(ctx context.Context, t *sdk.Training) error {
	texts, err := corpus.Open(t.Corpus...)
	if err != nil {
		return err
	}
	return estimate.Train(ctx, texts, t.Out, estimate.Options{Order: t.Settings.Int("order"), Progress: t.Progress})
}
