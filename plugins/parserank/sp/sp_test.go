package sp

import (
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/model/sp/gap"
	"github.com/motjuste/motjuste/core/model/sp/memory"
	"github.com/motjuste/motjuste/core/model/sp/spplugin"
	"github.com/motjuste/motjuste/core/sdk"
)

// trained has seen each pair of words stand where one word does.
func trained(t testing.TB) ranker {
	var traces memory.Builder
	for range 20 {
		for _, subject := range []string{"they", "we", "river boats", "town buses", "night trains"} {
			for _, verb := range []string{"stop", "go", "run late", "leave early"} {
				traces.AddLine(subject + " " + verb)
			}
		}
	}
	params := sdk.Params{"memory": filepath.Join(t.TempDir(), "memory.pack"), "weight": 2.0, "parser_weight": 1.0, "window": 6}
	if err := spplugin.Train(t.Context(), &traces, params.String("memory"), spplugin.Options{}); err != nil {
		t.Fatal(err)
	}
	r, err := open(t.Context(), &sdk.Setup{Params: params})
	if err != nil {
		t.Fatal(err)
	}
	return r.(ranker)
}

// compound offers three words branching left and then right, after some words on which the parses agree.
func compound(before int, words string) (item sdk.ParseItem) {
	for word := range strings.FieldsSeq(strings.Repeat("we ", before) + words) {
		item.Sentence.Tokens = append(item.Sentence.Tokens, sdk.Token{Text: word, UPOS: "NOUN"})
	}
	for _, head := range []int{before + 2, before + 3} {
		item.Parses = append(item.Parses, sdk.Parse{
			Heads:     append(slices.Repeat([]int{before + 3}, before), head, before+3, 0),
			Relations: append(slices.Repeat([]string{"compound"}, before+2), "root"),
		})
	}
	return item
}

func TestTheInducedSpansDecideAndAreNamed(t *testing.T) {
	r := trained(t)
	for _, words := range []string{"river boats stop", "they run late"} {
		chart, _ := r.model.Chart(strings.Fields(words))
		left, right := chart.Probability(0, 2), chart.Probability(1, 3)
		if got := r.rank(compound(0, words), false).Probabilities; left == right || got[0] > got[1] != (left > right) {
			t.Errorf("%s: got %v for spans of %v and %v", words, got, left, right)
		}
	}
	item := compound(0, "river boats stop")
	item.Parses[0].Score, item.Parses[1].Score = -3, -1
	chart, _ := r.model.Chart([]string{"river", "boats", "stop"})
	result := r.rank(item, true)
	if want := evidence.Logistic(2*(chart.Probability(0, 2)-chart.Probability(1, 3)) - 2); math.Abs(result.Probabilities[0]-want) > 1e-9 {
		t.Errorf("got %v, want %v", result.Probabilities, want)
	}
	if why := result.Explanations[0].Children[1]; why.Feature != "agreement of [river boats]" || !strings.Contains(why.Children[1].Feature, "[boats stop]") {
		t.Errorf("got %+v", why)
	}
}

func TestALongSentenceIsJudgedThroughAWindow(t *testing.T) {
	r := trained(t)
	long, short := r.rank(compound(2*gap.MaxWords, "river boats stop"), false), r.rank(compound(3, "river boats stop"), false)
	if len(long.Probabilities) != 2 || !slices.Equal(long.Probabilities, short.Probabilities) {
		t.Errorf("got %+v, and for the last six words %+v", long, short)
	}
}

func TestItCannotTellParsesWithTheSamePhrases(t *testing.T) {
	item := compound(0, "river boats stop")
	item.Parses[0] = sdk.Parse{Heads: []int{3, 3, 0}, Relations: []string{"amod", "compound", "root"}}
	if got := trained(t).rank(item, true); got.Probabilities != nil || got.Error != "" {
		t.Errorf("got %+v", got)
	}
}
