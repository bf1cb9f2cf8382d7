package motjuste_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/sdk"
)

func choose(t *testing.T, bench *core.Workbench, marked string, req core.Request) core.ChoiceResult {
	t.Helper()
	out, err := bench.Choose(t.Context(), []string{marked}, req)
	if err != nil {
		t.Fatal(err)
	}
	return out[0].Results[0]
}

func written(words []sdk.Word) (forms []string) {
	for _, word := range words {
		forms = append(forms, word.Text)
	}
	return forms
}

func localChoosers(t *testing.T, bench *core.Workbench) []core.Strategy {
	return slices.DeleteFunc(bench.Strategies(t.Context(), sdk.Choice), func(s core.Strategy) bool { return s.Remote })
}

// One table serves every chooser.
func TestChoosersInflectForTheSlot(t *testing.T) {
	bench := open(t, "")
	lemmas := map[string]string{"purchased": "purchase", "automobiles": "automobile", "Maybe": "maybe", "postponing": "postpone", "bigger": "big", "started": "start", "bought": "buy"}
	for _, s := range localChoosers(t, bench) {
		for marked, want := range map[string]string{
			"It is [snorvish].":                       "",
			"Islam [or] Muslims":                      "",
			"She [bought] two cars.":                  "purchased",
			"She bought two [cars].":                  "automobiles",
			"[Perhaps] it rains.":                     "Maybe",
			"They are [putting off] the vote.":        "postponing",
			"Café \\[1\\] has a [ larger ] room.":     "bigger",
			"It rained. Then the children [began] it": "started",
			"purchased":                               "bought",
		} {
			req := core.Request{With: []string{s.Strategy}, N: 5}
			if s.Name == "distributional" && want != "" { // its neighbours need not be synonyms
				req.Among = []string{lemmas[want]}
			}
			got := choose(t, bench, marked, req)
			if forms := written(got.Candidates); got.Error != "" || want == "" && len(forms) > 0 || want != "" && !slices.Contains(forms, want) {
				t.Errorf("%s, %q: %q %s", s.Strategy, marked, forms, got.Error)
			}
		}
	}
}

func TestNgramHeedsTheNeighboursAndFrequencyDoesNot(t *testing.T) {
	bench := open(t, "")
	for _, c := range []struct{ strategy, marked, want string }{
		{"ngram", "She drank a cup of [] tea.", "strong"},
		{"ngram", "He is one of the most [___] men in the world.", "powerful"},
		{"frequency", "He is one of the most [] men in the world.", "strong"},
	} {
		got := choose(t, bench, c.marked, core.Request{With: []string{c.strategy}, Among: []string{"powerful", " strong", "strong", ""}}).Candidates
		if len(got) != 2 || got[0].Text != c.want || math.Abs(got[0].Score+got[1].Score-1) > 1e-9 {
			t.Errorf("%s, %q: %+v", c.strategy, c.marked, got)
		}
	}
	if got := choose(t, bench, "Wait an [] please.", core.Request{Among: []string{"minute", "hour"}}).Candidates; got[0].Text != "hour" {
		t.Errorf("the article was not heeded: %+v", got)
	}
	got := written(choose(t, bench, "She [bought] it.", core.Request{Among: []string{"eat", "purchase", "sold"}}).Candidates)
	if !slices.Equal(got[:1], []string{"purchased"}) || !slices.Contains(got, "ate") || !slices.Contains(got, "sold") {
		t.Errorf("%q", got)
	}
}

func TestAComparativeIsNoSynonym(t *testing.T) {
	got := written(choose(t, open(t, ""), "It was a [large] room.", core.Request{N: 100}).Candidates)
	if slices.Contains(got, "bigger") || !slices.Contains(got, "big") {
		t.Errorf("%q", got)
	}
}

func TestGivenWordsThatAreInflectedStayThemselves(t *testing.T) {
	got := written(choose(t, open(t, ""), "She [bought] it.", core.Request{Among: []string{"saw", "found", "left"}}).Candidates)
	if slices.Sort(got); !slices.Equal(got, []string{"found", "left", "saw"}) {
		t.Errorf("%q", got)
	}
}

func TestACallAfterCloseIsAnError(t *testing.T) {
	bench := open(t, "")
	choose(t, bench, "large", core.Request{})
	if err := bench.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := bench.Tag(t.Context(), []string{"It is large."}); err == nil {
		t.Error("no error")
	}
}

func TestAnExplanationAddsUpToItsScore(t *testing.T) {
	bench := open(t, "")
	word := choose(t, bench, "She [bought] two cars.", core.Request{Explain: true}).Candidates[0]
	edit := paraphrase(t, bench, "She bought it.", core.Request{Explain: true})[0].Candidates[0]
	for score, why := range map[float64]sdk.Explanation{word.Score: *word.Explanation, edit.Score: *edit.Explanation} {
		var logOdds float64
		for _, term := range why.Children {
			logOdds += term.Value * term.Weight
		}
		if math.Abs(1/(1+math.Exp(-logOdds))-score) > 1e-5 { // a network adds in single precision
			t.Errorf("%v is not explained by %+v", score, why)
		}
	}
	if plain := choose(t, bench, "She [bought] two cars.", core.Request{}).Candidates[0]; plain.Explanation != nil || plain.Score != word.Score {
		t.Errorf("without Explain: %+v", plain)
	}
}

func TestBadlyMarkedTextSaysHowToMarkIt(t *testing.T) {
	bench := open(t, "")
	for marked, want := range map[string]string{
		"She bought it.": "square brackets", "[She] [bought] it.": "square brackets", "She ]bought[ it.": "square brackets", "She [] it.": "choose among",
	} {
		if got := choose(t, bench, marked, core.Request{}); !strings.Contains(got.Error, want) || got.Candidates == nil {
			t.Errorf("%q: %+v", marked, got)
		}
	}
}

func FuzzMarkedText(f *testing.F) {
	f.Add(`She \[1\] [passed] the port.`)
	f.Add("[ ]")
	bench := open(f, "")
	f.Fuzz(func(t *testing.T, marked string) {
		among := []string{"go"}
		got, refusal := choose(t, bench, marked, core.Request{Among: among}), core.CheckSlot(marked, core.Request{Among: among})
		if (refusal != nil) != (got.Error != "") || refusal == nil && len(got.Candidates) != 1 {
			t.Errorf("%+v, %v", got, refusal)
		}
	})
}

func TestGibberishIsLessFluentThanEnglish(t *testing.T) {
	got, err := open(t, "").Fluency(t.Context(), "starter:ngram", []string{"the boat left the harbour early in the morning and came back at night", "blorf quang"})
	if err != nil || got[0].Perplexity >= got[1].Perplexity || got[0].Unknown != 0 || got[1].Unknown != 2 || got[1].Tokens != 2 || got[1].LogBase != 10 {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestPhrasesAreOfferedOnlyWhereTheyFit(t *testing.T) {
	bench := open(t, "")
	for marked, never := range map[string]string{"They [fired] forty workers.": "gave ", "It is the [best] film.": "good enough", "He [died].": "-up"} {
		got := written(choose(t, bench, marked, core.Request{With: []string{"ngram"}, N: 100}).Candidates)
		if len(got) == 0 || strings.Contains(strings.Join(got, ","), never) {
			t.Errorf("%q: %q", marked, got)
		}
	}
}

func TestAConceptTakesTheFormOfItsGap(t *testing.T) {
	bench := open(t, "")
	for marked, want := range map[string]string{"": "buy", "She has [] it.": "bought", "She [] it last year.": "bought", "She [] it.": "buys", "She will [] it.": "buy"} {
		if got := written(choose(t, bench, marked, core.Request{Concept: "buy.v.01"}).Candidates); !slices.Contains(got, want) {
			t.Errorf("%q: %q", marked, got)
		}
	}
}

func TestAColourNamesPeopleOnlyWhereItCan(t *testing.T) {
	bench := open(t, "")
	for marked, want := range map[string]bool{
		"She wore a [black] dress.": true, "A [white] horse ran by.": true, "The [black] voters stayed home.": false, "It is a [black] church.": false,
	} {
		if got := choose(t, bench, marked, core.Request{}); len(got.Candidates) > 0 != want {
			t.Errorf("%s: %q", marked, written(got.Candidates))
		}
	}
}

func TestAVerbKeepsItsMeaningWithItsParticle(t *testing.T) {
	bench := open(t, "")
	for _, s := range localChoosers(t, bench) {
		forms := written(choose(t, bench, "They [called] the wedding off.", core.Request{With: []string{s.Strategy}}).Candidates)
		if slices.ContainsFunc(forms, func(form string) bool { return form != "called" }) {
			t.Errorf("%s: %q", s.Strategy, forms)
		}
	}
	if forms := written(choose(t, bench, "They [shut] the factory down.", core.Request{}).Candidates); !slices.Contains(forms, "closed") {
		t.Errorf("got %q", forms)
	}
}
