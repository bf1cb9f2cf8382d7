package core

import (
	"context"
	"maps"
	"strconv"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/pack"
)

// inheritSettings gives the update of a space those of its model's settings that the user
// left out. The plugin cannot do this, as it cannot tell a default from a choice.
func (w *Workbench) inheritSettings(ctx context.Context, kind Kind, name string, typed map[string]string) map[string]string {
	if update, _ := strconv.ParseBool(typed["update"]); !update || kind != sdk.Similarity {
		return typed
	}
	// Training reports either failure.
	params, _ := w.host.Params(ctx, kind, name)
	model, _ := params["model"].(string)
	trained, _ := pack.Check(model)

	settings := map[string]string{}
	for _, key := range []string{"passage", "lemmas", "power", "hold_out"} { // the others are fitted to each corpus
		if value, ok := trained.Settings[key]; ok {
			settings[key] = value
		}
	}
	maps.Copy(settings, typed)
	return settings
}
