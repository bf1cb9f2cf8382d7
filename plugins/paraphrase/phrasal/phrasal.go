// Package phrasal is a paraphrase strategy.
package phrasal

import (
	"context"
	"errors"

	"github.com/motjuste/motjuste/core/sdk"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return sdk.ParaphrasePlugin(sdk.Description{Name: "phrasal"}, func(context.Context, *sdk.Setup) (sdk.Paraphraser, error) { return nil, errors.ErrUnsupported })
}
