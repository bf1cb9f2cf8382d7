// Package wordnet is a similarity strategy.
package wordnet

import (
	"context"
	"errors"

	"github.com/motjuste/motjuste/core/sdk"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return sdk.SimilarityPlugin(sdk.Description{Name: "wordnet", Params: []sdk.Param{{Name: "measure", Type: sdk.String, Default: "lin"}}}, func(context.Context, *sdk.Setup) (sdk.Comparer, error) { return nil, errors.ErrUnsupported })
}
