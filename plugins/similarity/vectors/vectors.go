// Package vectors is the similarity strategy over the user's own word2vec, GloVe
// or fastText vectors, which it compiles into a cached word space on first use.
//
// A word is looked up as it is spelt, then in lower case, then by its lemma. A
// text stands for the sum of its known words' vectors. A score is the cosine.
package vectors

import (
	"context"
	"math"

	"github.com/motjuste/motjuste/core/model/space/source"
	"github.com/motjuste/motjuste/core/model/space/spaceplugin"
	"github.com/motjuste/motjuste/core/sdk"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return sdk.SimilarityPlugin(sdk.Description{
		Name:     "vectors",
		Version:  "1",
		Summary:  "Compares words and texts by your own word2vec, GloVe or fastText vectors.",
		Citation: "Mikolov, Chen, Corrado and Dean (2013), Efficient Estimation of Word Representations in Vector Space",
		Inputs:   []sdk.Input{sdk.InputWord, sdk.InputText},
		Needs:    sdk.NeedsText,
		Embeds:   true,
		Params: []sdk.Param{
			{Name: "file", Type: sdk.Path, Summary: "a word2vec (text or binary), GloVe or fastText .vec file"},
			{Name: "limit", Type: sdk.Int, Default: 0, Range: &sdk.Range{Max: math.MaxInt32}, Summary: "read only the file's first so many words; 0 for all"},
			spaceplugin.Dimensions(),
			source.Retrofit(),
		},
	}, func(ctx context.Context, setup *sdk.Setup) (sdk.Comparer, error) {
		path, err := source.Path(ctx, setup.Params, setup)
		if err != nil {
			return nil, err
		}
		return spaceplugin.Open(setup, path)
	})
}
