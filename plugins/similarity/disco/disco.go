// Package disco is the similarity strategy that applies Lin's measure, which package lin
// gives, to positions in a window: "just after drink" (Kolb 2008). It needs no parser.
//
// In the second order (Kolb 2009) a word is described by its nearest words of the first
// order, weighted by their scores, and the same measure compares those lists. They are
// worked out on first use, and cached.
package disco

import (
	"context"

	"github.com/motjuste/motjuste/core/model/derived"
	"github.com/motjuste/motjuste/core/model/sparse"
	"github.com/motjuste/motjuste/core/model/sparse/build"
	"github.com/motjuste/motjuste/core/model/sparse/sparseplugin"
	"github.com/motjuste/motjuste/core/sdk"
)

// version is part of the cache's key: raise it when the second order changes.
const version = "1"

// Plugin returns the plugin, with its trainer.
func Plugin() sdk.Plugin {
	window := sdk.Param{Name: "window", Type: sdk.Int, Default: 3, Range: &sdk.Range{Min: 1, Max: 10}, Summary: "positions on each side that count as context"}
	return sdk.SimilarityPlugin(sdk.Description{
		Name:     "disco",
		Version:  version,
		Summary:  "Compares words and texts by the words at each position around them, or by the neighbours that this gives them.",
		Citation: "Kolb (2008), DISCO: A Multilingual Database of Distributionally Similar Words; Kolb (2009), Experiments on the Difference between Semantic Similarity and Relatedness",
		Inputs:   []sdk.Input{sdk.InputWord, sdk.InputText},
		Needs:    sdk.NeedsText,
		Params: []sdk.Param{
			{Name: "model", Type: sdk.Model, Default: "starter:disco", Summary: "each word's contexts by position"},
			{Name: "order", Type: sdk.Int, Default: 1, Range: &sdk.Range{Min: 1, Max: 2}, Summary: "1 compares contexts; 2 compares lists of neighbours"},
		},
	}, open).WithTraining(append(build.Params(build.ContextDefaults()), window), train)
}

func open(ctx context.Context, setup *sdk.Setup) (sdk.Comparer, error) {
	path := setup.Params.String("model")
	if setup.Params.Int("order") == 2 {
		var err error
		if path, err = secondOrder(ctx, setup, path); err != nil {
			return nil, err
		}
	}
	return sparseplugin.Open(setup, path)
}

func secondOrder(ctx context.Context, setup *sdk.Setup, path string) (string, error) {
	first, err := sparse.Open(path)
	if err != nil {
		return "", err
	}
	defer first.Close()
	stamp, err := derived.Stamp(path)
	if err != nil {
		return "", err
	}
	dir, err := setup.CacheDir()
	if err != nil {
		return "", err
	}
	return derived.Ensure(ctx, dir, "disco-second", []string{version, stamp}, func(out string) error { return build.SecondOrder(ctx, first, out) })
}

func train(ctx context.Context, t *sdk.Training) error {
	c, opts, err := build.ForPlugin(t)
	if err != nil {
		return err
	}
	counts, err := build.Positions(ctx, c, t.Settings.Int("window"), opts)
	if err != nil {
		return err
	}
	return counts.Save(ctx, t.Out, opts)
}
