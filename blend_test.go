package motjuste_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core"
)

const blends = thirdParties + `
[paraphrase.broken]
command = ["./absent"]
[paraphrase.mixed]
plugin = "blend"
strategies = ["broken", "careless"]
`

func TestBlendCombinesChanges(t *testing.T) {
	bench := open(t, "")
	for source, want := range map[string]string{
		// A swap rides inside moved words, and takes the capital or article of its new place.
		"The match was cancelled because a huge storm was coming.": "Because an enormous storm was coming, the match was cancelled.",
		"Huge crowds stayed at home because the weather was bad.":  "Because the weather was bad, enormous crowds stayed at home.",
		"Huge crowds stayed at home, the police said.":             "The police said that enormous crowds stayed at home.",
	} {
		if got := texts(t, paraphrase(t, bench, source, core.Request{N: 30, Distance: 1})); !slices.Contains(got, want) {
			t.Errorf("%q is not among %q", want, got)
		}
	}
}

func TestBlendKeepsAChangeOfPunctuationInItsPlace(t *testing.T) {
	for _, got := range texts(t, paraphrase(t, open(t, ""), "Police say the fire began in a shop.", core.Request{N: 50, Distance: 1})) {
		if strings.Contains(got, ",.") || strings.Contains(got, ",,") {
			t.Errorf("%q", got)
		}
	}
}

func TestBlendDoesNotMakeAPhraseOfAMovedAdverb(t *testing.T) {
	got := texts(t, paraphrase(t, open(t, ""), "Then he opened the letter and read it twice.", core.Request{N: 50, Distance: 1}))
	if len(got) == 0 || slices.ContainsFunc(got, func(text string) bool { return strings.HasPrefix(text, "He after that") }) {
		t.Errorf("%q", got)
	}
}

func TestASureSwapHoldsOnlyWhereItIsListed(t *testing.T) {
	bench := open(t, "")
	for source, want := range map[string]bool{"Zorvath has a vast garden.": true, "Zorvath has a vast majority.": false} {
		got := paraphrase(t, bench, source, core.Request{N: 1})[0].Candidates
		if sure := len(got) > 0 && got[0].Score > 0.7; sure != want {
			t.Errorf("%q: %+v", source, got)
		}
	}
}

func TestAGreaterDistanceChangesMore(t *testing.T) {
	const source = "The lawyers quickly began a difficult task, and they often tried to obtain additional assistance."
	bench, kept := open(t, ""), len(source)
	for _, distance := range []float64{0.05, 0.2, 1} {
		first, now := texts(t, paraphrase(t, bench, source, core.Request{Distance: distance}))[0], 0
		for word := range strings.FieldsSeq(first) {
			now += min(1, strings.Count(source, word))
		}
		if now >= kept {
			t.Errorf("distance %v keeps %d words: %q", distance, now, first)
		}
		kept = now
	}
}

func TestBlendRewritesEverySentenceWithinTheLimit(t *testing.T) {
	const sentences = 200
	bench, source := open(t, ""), strings.Repeat("She bought it.\n\n", sentences)
	for limit, want := range map[int]int{0: sentences, 3: 3} {
		got := texts(t, paraphrase(t, bench, source, core.Request{MaxEdits: limit}))
		if len(got) == 0 || strings.Count(got[0], "She purchased it.\n\n") != want {
			t.Errorf("at most %d edits: %q", limit, got)
		}
	}
}

func TestBlendTakesAThirdPartysRewritesAndOutlivesAFailure(t *testing.T) {
	bench, req := open(t, blends), core.Request{With: []string{"mixed"}, Distance: 1}
	result := paraphrase(t, bench, "She bought two cars.", req)
	if got := texts(t, result); len(got) == 0 || got[0] != "She purchased two autos." || len(result[0].Rejected) > 0 {
		t.Errorf("%+v", result)
	}
	if result := paraphrase(t, bench, "Vrelk snorvish plimt.", req)[0]; !strings.Contains(result.Error, "paraphrase.broken") {
		t.Errorf("with no answer, the failure is not told: %+v", result)
	}
}

func TestASwapNeedsTheComplementOfItsWord(t *testing.T) {
	bench := open(t, "")
	for source, wrong := range map[string]string{
		"The children want a dog.": "wish", "The office informs about delays.": "tell",
	} {
		if got := texts(t, paraphrase(t, bench, source, core.Request{N: 20})); strings.Contains(strings.Join(got, " "), wrong) {
			t.Errorf("%q: %q", source, got)
		}
	}
}
