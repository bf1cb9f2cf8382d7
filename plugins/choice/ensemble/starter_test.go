package ensemble

import (
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/starter"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

// starterChooser is the plugin's chooser with its default parameters, in this process.
func starterChooser(t testing.TB) *chooser {
	t.Helper()
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	path := func(name string) string {
		path, err := starter.Path(t.Context(), testenv.Cache(t), name, nil)
		check(err)
		return path
	}
	params := sdk.Params{}
	for _, param := range Plugin().Description.Params {
		if params[param.Name] = param.Default; param.Type == sdk.Model {
			params[param.Name] = path(strings.TrimPrefix(param.Default.(string), "starter:"))
		}
	}
	reader, c := slot.NewReader(wordnettest.Open(t)), &chooser{}
	var err error
	reader.Style, err = style.Open(path("style"), reader.Lexicon)
	check(err)
	c.sources, err = newSources(reader, params, path("relation"))
	check(err)
	c.model, err = openModel(params.String("model"))
	check(err)
	c.cutoff = c.Cutoff
	return c
}
