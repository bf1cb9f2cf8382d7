package ensemble

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/sdk"
)

func TestStandingsAreOnOneScaleWhateverTheChooser(t *testing.T) {
	b := ballot{lemmas: []string{"low", "middle", "high", "given", "far"}, peers: 3}
	want := map[string]float32{"low": -1, "middle": 0, "high": 1, "given": 2, "far": -farthestStanding}
	for name, scale := range map[string]func(float64) float64{
		"chances": evidence.Logistic, "log scores": func(x float64) float64 { return 7*x - 40 },
	} {
		var words []sdk.Word
		for lemma, x := range map[string]float64{"low": -1, "middle": 0, "High": 1, "given": 2, "far": -9} {
			words = append(words, sdk.Word{Lemma: lemma, Score: scale(x)})
		}
		got := b.standings(words)
		for lemma, standing := range want {
			if math.Abs(float64(got[lemma]-standing)) > 1e-5 {
				t.Errorf("%s: got %v, want %v", name, got, want)
			}
		}
	}
	if got := b.standings([]sdk.Word{{Lemma: "low", Score: 1}, {Lemma: "high", Score: 1}}); got != nil {
		t.Errorf("a chooser with no preference gave %v", got)
	}
}

func TestAModelStoredWithTwoWeightsForAChooserKeepsThem(t *testing.T) {
	var w weights
	if err := json.Unmarshal([]byte(`{"choosers": {"ngram": [0.25, 2]}}`), &w); err != nil || w.trust("ngram") != (opinions{0.25, 2, 0}) {
		t.Errorf("got %v, %v", w.trust("ngram"), err)
	}
}
