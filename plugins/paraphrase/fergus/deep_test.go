package fergus_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core"
)

func TestDeepTreesGetTheirFunctionWords(t *testing.T) {
	const (
		one, many = "/Number=Sing|Definite=Def", "/Number=Plur|Definite=Def"
		past, now = "/0/ROOT/Tense=Past|ClauseType=Dec", "/0/ROOT/Tense=Pres|ClauseType=Dec"
	)
	bench := workbench(t)
	for _, c := range []struct{ tree, want string }{
		{"farmer/NOUN/_/2/A1" + one + " buy/VERB/_" + past + " apple/NOUN/_/2/A2/Number=Sing|Definite=Ind", "The farmer bought an apple."},
		{"window/NOUN/_/2/A2" + many + " break/VERB/_" + past, "The windows were broken."},
		{"dog/NOUN/_/2/A1" + one + " bite/VERB/_" + past + "|Voice=Pass he/PRON/_/2/A2/PronType=Prs", "He was bitten by the dog."},
		{"soup/NOUN/_/2/A1" + one + " cold/ADJ/_" + past, "The soup was cold."},
		{"price/NOUN/_/2/A1" + one + " depend/VERB/_" + now + " weather/NOUN/_/2/AM" + one, "The price depends on the weather."},
		{"guest/NOUN/_/2/A1" + many + " leave/VERB/_/0/ROOT/Tense=Fut|Aspect=Perf|ClauseType=Dec", "The guests will have left."},
		{"she/PRON/_/2/A1/PronType=Prs want/VERB/_/0/ROOT/Tense=Past|ClauseType=Int what/PRON/_/2/A2/PronType=Int", "What did she want?"},
		{"we/PRON/_/2/A1/PronType=Prs want/VERB/_" + now + " sell/VERB/_/2/A2 they/PRON/_/5/AM/Poss=Yes|PronType=Prs house/NOUN/_/3/A2/Number=Sing", "We want to sell their house."},
		{"woman/NOUN/_/4/A1" + one + " own/VERB/_/1/A1INV/Tense=Pres shop/NOUN/_/2/A2" + one + " smile/VERB/_" + past, "The woman (who|that) owns the shop smiled."},
		{"boy/NOUN/_/4/A1" + one + " leave/VERB/_/4/A2 not/PART/_/4/AM want/VERB/_" + now, "The boy does( not|n't) want to leave."},
		{"be/VERB/_" + now + " problem/NOUN/_/1/A1/Number=Sing|Definite=Ind", "There is a problem."},
		{"he/PRON/_/2/A1/PronType=Prs sing/VERB/_" + now + " dance/VERB/_/2/LIST/Tense=Pres and/CCONJ/_/3/A2INV _/PRON/_/3/A1/Person=3", "He sings and dances."},
	} {
		got := generate(t, bench, core.Request{N: 1}, rows(c.tree))[0]
		if len(got.Candidates) == 0 || !regexp.MustCompile("^"+strings.NewReplacer(".", `\.`, "?", `\?`).Replace(c.want)+"$").MatchString(got.Candidates[0].Text) {
			t.Errorf("want %q, got %+v", c.want, got)
		}
	}
}

// Any tree, however senseless, is said with all its words, and alike whatever the order of its rows.
func TestDeepTreesKeepTheirWords(t *testing.T) {
	bench := workbench(t)
	stems := []string{"walk", "paint", "market", "garden", "signal", "report", "farm", "jump"}
	rapid.Check(t, func(r *rapid.T) {
		words, places := make([]string, rapid.IntRange(1, len(stems)).Draw(r, "size")), []int{}
		for i := range words {
			head, role := 0, "ROOT"
			if i > 0 {
				head, role = rapid.IntRange(1, i).Draw(r, "head"), rapid.SampledFrom(strings.Fields("A1 A2 A3 AM A1INV A2INV NAME LIST PARATAXIS OTHER")).Draw(r, "role")
			}
			tag := rapid.SampledFrom(strings.Fields("NOUN VERB ADJ ADV PROPN _")).Draw(r, "tag")
			feats := rapid.SampledFrom(strings.Fields("_ Tense=Past Tense=Fut|Aspect=PerfProg Mood=Imp Mood=Pot Voice=Pass Definite=Ind Tense=Pres|ClauseType=Int")).Draw(r, "features")
			words[i], places = fmt.Sprintf("%s/%s/_/%d/%s/%s", stems[i], tag, head, role, feats), append(places, i)
		}
		tree := strings.Join(words, " ")
		got := generate(t, bench, core.Request{N: 1}, rows(tree), rows(tree, rapid.Permutation(places).Draw(r, "rows")...))
		if len(got[0].Candidates) == 0 || len(got[1].Candidates) == 0 || got[0].Candidates[0].Text != got[1].Candidates[0].Text {
			r.Fatalf("%s gives %+v", tree, got)
		}
		for _, stem := range stems[:len(words)] {
			if said := got[0].Candidates[0].Text; strings.Count(strings.ToLower(said), stem) != 1 {
				r.Fatalf("%q should have %q once", said, stem)
			}
		}
	})
}
