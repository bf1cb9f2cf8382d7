// Package lsa is a similarity strategy.
package lsa

import (
	"context"
	"errors"

	"github.com/motjuste/motjuste/core/sdk"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return sdk.SimilarityPlugin(sdk.Description{Name: "lsa", Params: []sdk.Param{}}, func(context.Context, *sdk.Setup) (sdk.Comparer, error) { return nil, errors.ErrUnsupported })
}
