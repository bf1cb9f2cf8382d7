package host_test

import (
	"context"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/sdk"
)

// panelPlugin is only ever described.
func panelPlugin() sdk.Plugin {
	members := sdk.Param{Name: "members", Type: sdk.Strategies, Kind: sdk.Paraphrase, Default: ""}
	return sdk.ChoicePlugin(sdk.Description{Name: "panel", Params: []sdk.Param{members}},
		func(context.Context, *sdk.Setup) (sdk.Chooser, error) { return nil, context.Canceled })
}

func TestAParameterListsStrategies(t *testing.T) {
	for value, want := range map[string]string{
		`["relay", "puppet", "relay"]`: "relay,puppet",
		`"relay, puppet"`:              "relay,puppet",
		`[]`:                           "",
		`["puppet", "muppet"]`:         `unknown paraphrase strategy "muppet"`,
		`3`:                            "must be a list of paraphrase strategies",
	} {
		r, err := load(t, "[choice.panel]\nplugin = 'panel'\nmembers = "+value)
		if err != nil {
			if want == "" || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: %v", value, err)
			}
			continue
		}
		info, err := r.Describe(t.Context(), sdk.Choice, "panel")
		must(t, err)
		if got := strings.Join(info.Params[0].Uses(info.Values), ","); got != want {
			t.Errorf("%s names %q, want %q", value, got, want)
		}
	}
}
