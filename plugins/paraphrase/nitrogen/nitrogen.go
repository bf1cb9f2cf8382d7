// Package nitrogen generates sentences from a graph.
package nitrogen

import (
	"context"
	"errors"

	"github.com/motjuste/motjuste/core/sdk"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return sdk.ParaphrasePlugin(sdk.Description{
		Name: "nitrogen", Version: "1.0.0", Summary: "Generates sentences from a graph",
		Inputs: []sdk.Input{sdk.InputText, sdk.InputGraph}, Needs: sdk.NeedsParses,
	}, func(context.Context, *sdk.Setup) (sdk.Paraphraser, error) { return nil, errors.New("not built yet") })
}
