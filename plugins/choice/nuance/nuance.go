// Package nuance is a lexical-choice strategy.
package nuance

import (
	"context"
	"errors"

	"github.com/motjuste/motjuste/core/sdk"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return sdk.ChoicePlugin(sdk.Description{Name: "nuance"}, func(context.Context, *sdk.Setup) (sdk.Chooser, error) { return nil, errors.ErrUnsupported })
}
