// Package disco is a similarity strategy.
package disco

import (
	"context"
	"errors"

	"github.com/motjuste/motjuste/core/sdk"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return sdk.SimilarityPlugin(sdk.Description{Name: "disco", Params: []sdk.Param{{Name: "model", Type: sdk.Model, Default: "starter:disco"}, {Name: "order", Type: sdk.Int, Default: 1}}}, func(context.Context, *sdk.Setup) (sdk.Comparer, error) { return nil, errors.ErrUnsupported })
}
