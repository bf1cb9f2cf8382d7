// Package ensemble is a lexical-choice strategy.
package ensemble

import (
	"context"
	"errors"

	"github.com/motjuste/motjuste/core/sdk"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return sdk.ChoicePlugin(sdk.Description{Name: "ensemble"}, func(context.Context, *sdk.Setup) (sdk.Chooser, error) { return nil, errors.ErrUnsupported })
}
