// Package lin is the similarity strategy that compares words by their grammatical
// contexts, such as "object of drink" (Lin 1998). With T(w) the contexts of a word and
// I(w,c) their information, which package core/model/sparse/build defines:
//
//	sim(a, b) = Σ_{c ∈ T(a)∩T(b)} (I(a,c) + I(b,c)) / (Σ_{c ∈ T(a)} I(a,c) + Σ_{c ∈ T(b)} I(b,c))
//
// Words that can take each other's place score high, opposites among them.
package lin

import (
	"context"

	"github.com/motjuste/motjuste/core/model/assoc/count"
	"github.com/motjuste/motjuste/core/model/sparse/build"
	"github.com/motjuste/motjuste/core/model/sparse/sparseplugin"
	"github.com/motjuste/motjuste/core/sdk"
)

// Plugin returns the plugin, with its trainer.
func Plugin() sdk.Plugin {
	return sdk.SimilarityPlugin(sdk.Description{
		Name:     "lin",
		Version:  "1",
		Summary:  "Compares words and texts by the dependency relations that they share in a parsed corpus.",
		Citation: "Lin (1998), Automatic Retrieval and Clustering of Similar Words",
		Inputs:   []sdk.Input{sdk.InputWord, sdk.InputText},
		Needs:    sdk.NeedsText,
		Params:   []sdk.Param{{Name: "model", Type: sdk.Model, Default: "starter:lin", Summary: "each word's dependency contexts"}},
	}, open).WithTraining(append(build.Params(build.ContextDefaults()), count.AnalysisParams()...), train)
}

func open(_ context.Context, setup *sdk.Setup) (sdk.Comparer, error) {
	return sparseplugin.Open(setup, setup.Params.String("model"))
}

func train(ctx context.Context, t *sdk.Training) error {
	_, opts, err := build.ForPlugin(t)
	if err != nil {
		return err
	}
	triples, err := count.ReadTraining(ctx, t, count.Options{})
	if err != nil {
		return err
	}
	counts, err := build.Triples(ctx, triples, opts)
	if err != nil {
		return err
	}
	return counts.Save(ctx, t.Out, opts)
}
