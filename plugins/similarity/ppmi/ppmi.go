// Package ppmi is the similarity strategy that compares words by the company
// they keep: the cosine of their vectors in a word space, which package
// core/model/space/build describes (Levy, Goldberg and Dagan 2015).
//
// A word may be in any letter case and inflection. A text stands for the mean
// of its known words' vectors, in which common words weigh less. Scores run
// from -1 to 1; unrelated words score near 0, and opposites often score high.
package ppmi

import (
	"context"

	"github.com/motjuste/motjuste/core/model/space/source"
	"github.com/motjuste/motjuste/core/model/space/spaceplugin"
	"github.com/motjuste/motjuste/core/sdk"
)

// Plugin returns the plugin, with its trainer.
func Plugin() sdk.Plugin {
	return sdk.SimilarityPlugin(sdk.Description{
		Name:     "ppmi",
		Version:  "1",
		Summary:  "Compares words and texts by the contexts in which a corpus uses them: window PPMI, reduced by SVD.",
		Citation: "Levy, Goldberg and Dagan (2015), Improving Distributional Similarity with Lessons Learned from Word Embeddings",
		Inputs:   []sdk.Input{sdk.InputWord, sdk.InputText},
		Needs:    sdk.NeedsText,
		Embeds:   true,
		Params: []sdk.Param{
			{Name: "model", Type: sdk.Model, Default: "starter:ppmi", Summary: "the word space"},
			spaceplugin.Dimensions(),
			source.Retrofit(),
		},
	}, open).WithTraining(trainingParams(), train)
}

func open(ctx context.Context, setup *sdk.Setup) (sdk.Comparer, error) {
	path, err := source.Path(ctx, setup.Params, setup)
	if err != nil {
		return nil, err
	}
	return spaceplugin.Open(setup, path)
}
