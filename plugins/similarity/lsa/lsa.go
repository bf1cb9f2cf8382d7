// Package lsa is the similarity strategy of latent semantic analysis: words are
// alike if they tend to occur in the same kind of passage. Package core/model/lsa
// describes the space (Landauer and Dumais 1997).
//
// A text is folded in as the weighted sum of its known words' vectors. A score is
// a cosine, from -1 to 1, and tells shared topic more than shared meaning.
package lsa

import (
	"context"

	"github.com/motjuste/motjuste/core/model/space/spaceplugin"
	"github.com/motjuste/motjuste/core/sdk"
)

// Plugin returns the plugin, with its trainer.
func Plugin() sdk.Plugin {
	return sdk.SimilarityPlugin(sdk.Description{
		Name:     "lsa",
		Version:  "1",
		Summary:  "Compares words and texts by the passages in which a corpus uses them: log-entropy weights, reduced by SVD.",
		Citation: "Landauer and Dumais (1997), A Solution to Plato's Problem",
		Inputs:   []sdk.Input{sdk.InputWord, sdk.InputText},
		Needs:    sdk.NeedsText,
		Embeds:   true,
		Params: []sdk.Param{
			{Name: "model", Type: sdk.Model, Default: "starter:lsa", Summary: "the latent semantic space"},
			spaceplugin.Dimensions(),
		},
	}, open).WithTraining(trainingParams(), train)
}

func open(_ context.Context, setup *sdk.Setup) (sdk.Comparer, error) {
	return spaceplugin.Open(setup, setup.Params.String("model"))
}
