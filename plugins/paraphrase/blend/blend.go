// Package blend is a paraphrase strategy.
package blend

import (
	"context"
	"errors"

	"github.com/motjuste/motjuste/core/sdk"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return sdk.ParaphrasePlugin(sdk.Description{Name: "blend"}, func(context.Context, *sdk.Setup) (sdk.Paraphraser, error) { return nil, errors.ErrUnsupported })
}
