package host_test

import (
	"context"
	"math"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/grid"
)

// compass gives each direction a vector. It cannot Compare, so a grid that it fills came from its vectors.
type compass struct{ sdk.Comparer }

func compassPlugin() sdk.Plugin {
	return sdk.SimilarityPlugin(sdk.Description{Name: "compass", Embeds: true, Knowledge: "a map"},
		func(context.Context, *sdk.Setup) (sdk.Comparer, error) { return compass{}, nil })
}

func (compass) Embed(ctx context.Context, items []string, _ sdk.Options) ([]sdk.Embedding, error) {
	vectors := map[string][]float32{"north": {0, 1}, "south": {0, -1}, "east": {1, 0}, "far": {3, 4}, "up": {0, 0, 1}}
	return sdk.Each(ctx, items, func(item string) sdk.Embedding { return sdk.Embedding{Vector: vectors[item]} })
}

const compassConfig = `similarity.compass.plugin = "compass"`

func TestGridUsesVectorsOrPairs(t *testing.T) {
	r := newRig(t, compassConfig)
	scores, err := grid.Scores(t.Context(), r.Comparer("compass"), []string{"north", "home"}, []string{"south", "east", "north"})
	must(t, err)
	if north := scores[0]; north[0] != -1 || north[1] != 0 || north[2] != 1 || !math.IsNaN(float64(scores[1][0])) {
		t.Errorf("by vectors: %v", scores)
	}
	scores, err = grid.Scores(t.Context(), r.Comparer("length"), []string{"ab", "abcd"}, []string{"a", "ab", ""})
	must(t, err)
	if scores[0][0] != 2 || scores[0][1] != 1 || scores[1][0] != 4 || !math.IsNaN(float64(scores[1][2])) {
		t.Errorf("by pairs: %v", scores)
	}
}

func TestWrongVectorsAreRefused(t *testing.T) {
	r := newRig(t, compassConfig)
	for word, want := range map[string]string{"far": "length 5", "up": "both 2 and 3 dimensions"} {
		if _, err := grid.Scores(t.Context(), r.Comparer("compass"), []string{"north"}, []string{word}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", word, err, want)
		}
	}
}
