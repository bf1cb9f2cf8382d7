// Package fergus generates sentences from a tree.
package fergus

import (
	"context"
	"errors"

	"github.com/motjuste/motjuste/core/sdk"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return sdk.ParaphrasePlugin(sdk.Description{
		Name: "fergus", Version: "1.0.0", Summary: "Generates sentences from a tree",
		Inputs: []sdk.Input{sdk.InputText, sdk.InputTree}, Needs: sdk.NeedsParses,
	}, func(context.Context, *sdk.Setup) (sdk.Paraphraser, error) { return nil, errors.New("not built yet") })
}
