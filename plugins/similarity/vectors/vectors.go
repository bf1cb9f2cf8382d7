// Package vectors is a similarity strategy.
package vectors

import (
	"context"
	"errors"

	"github.com/motjuste/motjuste/core/sdk"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return sdk.SimilarityPlugin(sdk.Description{Name: "vectors", Params: []sdk.Param{{Name: "file", Type: sdk.Path, Summary: "a word2vec, GloVe or fastText file"}}}, func(context.Context, *sdk.Setup) (sdk.Comparer, error) { return nil, errors.ErrUnsupported })
}
