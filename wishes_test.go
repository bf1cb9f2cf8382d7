package motjuste_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core"
)

func TestADialectChangesAllThatDiffersAndNothingElse(t *testing.T) {
	bench := open(t, "")
	for _, c := range []struct {
		us, gb string
		only   string // the one direction that holds, if both do not
	}{
		{"She bought an apartment and took the elevator to the third floor.", "She bought a flat and took the lift to the third floor.", ""},
		{"The truck had a flat tire, so he couldn't lift the gray boxes.", "The lorry had a flat tyre, so he couldn't lift the grey boxes.", ""},
		{"Our neighbors traveled 3 meters to the parking lots.", "Our neighbours travelled 3 metres to the car parks.", ""},
		{"The Labour Party analyzed `color` at www.color.com in Pearl Harbor.", "The Labour Party analysed `color` at www.color.com in Pearl Harbor.", ""},
		{"They practice law, and the practice has a license.", "They practise law, and the practice has a licence.", ""},
		{"He wrote a check to the bank after a quick check.", "He wrote a cheque to the bank after a quick check.", ""},
		{"COLOR MATTERS. Two analyses agree.", "COLOUR MATTERS. Two analyses agree.", ""},
		{"We met last autumn.", "We met last autumn.", "us"},
		{"We met in the fall, before the fall of prices.", "We met in the autumn, before the fall of prices.", "gb"},
		{"We met last fall.", "We met last autumn.", "gb"},
		{"The land is flat near the big ski lift.", "The land is flat near the big ski lift.", ""},
	} {
		for to, pair := range map[string][2]string{"gb": {c.us, c.gb}, "us": {c.gb, c.us}} {
			var want []string
			if pair[0] != pair[1] {
				want = pair[1:]
			}
			if got := texts(t, paraphrase(t, bench, pair[0], core.Request{Style: "dialect=" + to})); (c.only == "" || c.only == to) && !slices.Equal(got, want) {
				t.Errorf("%q toward %s: %q", pair[0], to, got)
			}
		}
	}
	const source = "The gray color of the truck."
	for want, req := range map[string]core.Request{"The grey color of the lorry.": {Keep: []string{"color"}}, "The grey color of the truck.": {MaxEdits: 1}} {
		req.Style = "dialect=gb"
		if got := texts(t, paraphrase(t, bench, source, req)); !slices.Equal(got, []string{want}) {
			t.Errorf("%+v: %q", req, got)
		}
	}
}

func TestAnOverlayDecidesAWordsDialect(t *testing.T) {
	path := filepath.Join(t.TempDir(), "words.toml")
	const overlay = "[[word]]\nsense = 'truck%1:06:00::'\ndialect = 'any'\n[[word]]\nsense = 'physician%1:18:00::'\ndialect = 'us'\n"
	if err := os.WriteFile(path, []byte(overlay), 0o600); err != nil {
		t.Fatal(err)
	}
	bench := open(t, fmt.Sprintf("[lexicon]\noverlays = [%q]", path))
	if got := texts(t, paraphrase(t, bench, "The physicians saw a truck.", core.Request{Style: "dialect=gb"})); !slices.Equal(got, []string{"The doctors saw a truck."}) {
		t.Errorf("%q", got)
	}
}

func TestNewWordsTakeTheTextsSpelling(t *testing.T) {
	bench := open(t, "")
	for marked, want := range map[string]string{"My neighbour [arranged] the event.": "organised", "My neighbor [arranged] the event.": "organized"} {
		got := written(choose(t, bench, marked, core.Request{With: []string{"ngram"}, N: 50}).Candidates)
		if spellings := slices.DeleteFunc(got, func(w string) bool { return !strings.HasPrefix(w, "organi") }); !slices.Equal(spellings, []string{want}) {
			t.Errorf("%q: %q", marked, spellings)
		}
	}
}

func TestChoosersObeyWishes(t *testing.T) {
	bench := open(t, "")
	for _, strategy := range []string{"ngram", "frequency", "ensemble"} {
		for _, c := range []struct{ marked, style, among, want string }{
			{"He drove two [trucks].", "dialect=gb", "", "lorries"},
			{"It has a nice [].", "dialect=gb", "color,colour", "colour"},
			{"We watched a [film].", "formality=-3*2", "flick,movie,motion picture", "flick"},
			{"We watched a [film].", "formality=3", "flick,movie,motion picture", "motion picture"},
		} {
			got := choose(t, bench, c.marked, core.Request{With: []string{strategy}, Style: c.style, Among: strings.Split(c.among, ",")})
			if forms := written(got.Candidates); len(forms) == 0 || forms[0] != c.want {
				t.Errorf("%s, %q, %s: %q %s", strategy, c.marked, c.style, forms, got.Error)
			}
		}
	}
}

func TestParaphrasesMoveTowardAStyleAndNeverAway(t *testing.T) {
	bench := open(t, "")
	for _, c := range []struct{ source, style, first, never string }{
		{"We watched a flick.", "formality=0", "We watched a movie.", "motion"},
		{"We watched a movie.", "formality=3", "We watched a motion picture.", "flick"},
		{"The kids left.", "formality=1", "The children", "split"},
		{"The children left.", "formality=-2", "The kids", "departed"},
		{"They purchased it.", "formality=-1", "They bought", "acquired"},
		{"The physician, they say, purchased an automobile.", "formality=-1", "The doctor, they say, bought a car.", "acquired"},
		{"The children didn't have a lot of toys.", "formality=2", "The children did not have many toys.", "kids"},
		{"The gray kids left.", "formality=1,dialect=gb", "The grey children", "gray"},
	} {
		got := texts(t, paraphrase(t, bench, c.source, core.Request{Style: c.style}))
		if len(got) == 0 || !strings.HasPrefix(got[0], c.first) || strings.Contains(strings.Join(got, " "), c.never) {
			t.Errorf("%q, %s: %q", c.source, c.style, got)
		}
	}
}

func TestWordsForWhoPeopleAreKeepTheirMeaning(t *testing.T) {
	bench := open(t, "")
	for _, got := range texts(t, paraphrase(t, bench, "The children met a homosexual man.", core.Request{With: []string{core.All}, Style: "formality=-3"})) {
		if !strings.Contains(got, "homosexual") {
			t.Errorf("%q", got)
		}
	}
	for marked, never := range map[string]string{"The [Chinese] team won.": "Taiwanese", "A [Black] woman spoke.": "Sinister"} {
		if got := written(choose(t, bench, marked, core.Request{N: 50}).Candidates); slices.Contains(got, never) {
			t.Errorf("%q: %q", marked, got)
		}
	}
}
