package fergus_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
)

const purchase = "she/PRON/PRP/4/nsubj do/AUX/VBD/4/aux not/PART/RB/4/advmod buy/VERB/VB/0/root a/DET/DT/8/det big/ADJ/JJ/8/amod gray/ADJ/JJ/8/amod car/NOUN/NN/4/obj ./PUNCT/./4/punct"

var sentences = []struct{ want, tree string }{
	{"The children ate an apple.", "the/DET/DT/2/det child/NOUN/NNS/3/nsubj eat/VERB/VBD/0/root a/DET/DT/5/det apple/NOUN/NN/3/obj ./PUNCT/./3/punct"},
	{"They gave her these books.", "they/PRON/_/2/nsubj give/VERB/_/0/root/Tense=Past she/PRON/_/2/iobj this/DET/_/5/det/Number=Plur book/NOUN/_/2/obj/Number=Plur ./PUNCT/_/2/punct"},
	{"Tom and Ann were late.", "Tom/PROPN/NNP/5/nsubj and/CCONJ/CC/3/cc Ann/PROPN/NNP/1/conj be/AUX/VBD/5/cop late/ADJ/JJ/0/root ./PUNCT/./5/punct"},
	{"Why didn't you call me?", "why/ADV/WRB/5/advmod do/AUX/VBD/5/aux not/PART/RB/5/advmod you/PRON/PRP/5/nsubj call/VERB/VB/0/root i/PRON/PRP/5/obj/Case=Acc ?/PUNCT/./5/punct"},
	{"What do you want to eat?", "what/PRON/WP/6/obj do/AUX/VBP/4/aux you/PRON/PRP/4/nsubj want/VERB/VB/0/root to/PART/TO/6/mark eat/VERB/VB/4/xcomp ?/PUNCT/./4/punct"},
	{"What are you looking for?", "what/PRON/WP/4/obl be/AUX/VBP/4/aux you/PRON/PRP/4/nsubj look/VERB/VBG/0/root for/ADP/IN/1/case ?/PUNCT/./4/punct"},
	{"I know where it is.", "i/PRON/PRP/2/nsubj know/VERB/VBP/0/root where/ADV/WRB/5/advmod it/PRON/PRP/5/nsubj be/AUX/VBZ/2/ccomp ./PUNCT/./2/punct"},
	{`We saw "Hamlet" (a play).`, `we/PRON/PRP/2/nsubj see/VERB/VBD/0/root "/PUNCT/_/4/punct Hamlet/PROPN/NNP/2/obj "/PUNCT/_/4/punct (/PUNCT/_/8/punct a/DET/DT/8/det play/NOUN/NN/4/appos )/PUNCT/_/8/punct ./PUNCT/./2/punct`},
	{"The girls' French teacher paid $5.", "the/DET/DT/2/det girl/NOUN/NNS/5/nmod:poss 's/PART/POS/2/case french/ADJ/JJ/5/amod teacher/NOUN/NN/6/nsubj pay/VERB/VBD/0/root $/SYM/$/6/obj 5/NUM/CD/7/nummod ./PUNCT/./6/punct"},
	{"His son was born in the United States.", "he/PRON/PRP$/2/nmod:poss son/NOUN/NN/4/nsubj:pass be/AUX/VBD/4/aux:pass bear/VERB/VBN/0/root in/ADP/IN/8/case the/DET/DT/8/det United/PROPN/NNP/8/compound States/PROPN/NNPS/4/obl ./PUNCT/./4/punct"},
	// The comma hangs from the clause that it ends, or from the main verb, as releases of the treebanks differ.
	{"If it rains, we stay.", "if/SCONJ/IN/3/mark it/PRON/PRP/3/nsubj rain/VERB/VBZ/6/advcl ,/PUNCT/,/3/punct we/PRON/PRP/6/nsubj stay/VERB/VBP/0/root ./PUNCT/./6/punct"},
	{"If it rains, we stay.", "if/SCONJ/IN/3/mark it/PRON/PRP/3/nsubj rain/VERB/VBZ/6/advcl ,/PUNCT/,/6/punct we/PRON/PRP/6/nsubj stay/VERB/VBP/0/root ./PUNCT/./6/punct"},
}

func best(result core.ParaphraseResult) string {
	if len(result.Candidates) == 0 {
		return fmt.Sprint("nothing: ", result.Error, result.Rejected)
	}
	return result.Candidates[0].Text
}

func TestTreesBecomeSentences(t *testing.T) {
	bench := workbench(t)
	for _, c := range sentences {
		if got := best(generate(t, bench, core.Request{}, rows(c.tree))[0]); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestEveryOrderOfAListEndsWithItsConjunction(t *testing.T) {
	tree := "Steve/PROPN/NNP/7/nsubj ,/PUNCT/,/3/punct Rod/PROPN/NNP/1/conj ,/PUNCT/,/6/punct and/CCONJ/CC/6/cc Elyse/PROPN/NNP/1/conj leave/VERB/VBD/0/root"
	said := generate(t, workbench(t), core.Request{N: 50}, rows(tree))[0]
	if best(said) != "Steve, Rod, and Elyse left" {
		t.Errorf("got %q", best(said))
	}
	for _, c := range said.Candidates {
		if !strings.Contains(c.Text, ", and Elyse") || strings.Index(c.Text, "Rod") > strings.Index(c.Text, "Elyse") {
			t.Errorf("got %q", c.Text)
		}
	}
}

func TestTheListingOfNodesDoesNotMatter(t *testing.T) {
	bench, words := workbench(t), strings.Fields(purchase)
	for _, c := range sentences {
		words = append(words, strings.Fields(c.tree)...)
	}
	testenv.Check(t, func(r *rapid.T) {
		var tree []string
		var places []int
		for i, word := range rapid.SliceOfN(rapid.SampledFrom(words), 1, 14).Draw(r, "words") {
			f := strings.Split(word, "/")
			f[3] = fmt.Sprint(rapid.IntRange(min(i, 1), i).Draw(r, "head"))
			tree, places = append(tree, strings.Join(f, "/")), append(places, i)
		}
		source := strings.Join(tree, " ")
		said := generate(t, bench, core.Request{}, rows(source), rows(source, rapid.Permutation(places).Draw(r, "places")...))
		if len(said[0].Candidates)+len(said[0].Rejected) == 0 || !reflect.DeepEqual(said[0].Candidates, said[1].Candidates) {
			r.Fatalf("%+v\n%+v", said[0], said[1])
		}
	})
}

func star(daughters int) string {
	tree := "list/NOUN/NN/0/root"
	for i := range daughters {
		tree += fmt.Sprintf(" item%d/NOUN/NN/1/conj", i)
	}
	return rows(tree)
}

func chain(nodes int) string {
	tree := "list/NOUN/NN/0/root"
	for i := 1; i < nodes; i++ {
		tree += fmt.Sprintf(" item%d/NOUN/NN/%d/dep", i, i)
	}
	return rows(tree)
}

func TestLargeAndBrokenTrees(t *testing.T) {
	bench := workbench(t)
	for source, words := range map[string]int{star(100): 101, chain(1000): 1000} {
		if got := best(generate(t, bench, core.Request{}, source)[0]); len(strings.Fields(got)) != words {
			t.Errorf("want %d words, got %.200s", words, got)
		}
	}
	for want, source := range map[string]string{
		"201 dependants and the limit is 200": star(201),
		"5000 nodes and the limit is 1000":    chain(5000),
		`"unicorns.n.09" of "thing"`:          rows("thing/NOUN/NN/0/root/Concept=unicorns.n.09"),
	} {
		if got := generate(t, bench, core.Request{}, source)[0].Error; !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	for want, tree := range map[string]string{"a tree has one": "a/X/_/0/root b/X/_/0/root", "its own ancestor": "a/X/_/0/root b/X/_/3/dep c/X/_/2/dep"} {
		if _, err := bench.Generate(t.Context(), []string{rows(tree)}, core.Request{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestExplanationAndDiagram(t *testing.T) {
	result := generate(t, workbench(t), core.Request{Explain: true, Draw: true}, rows(purchase))[0]
	for _, candidate := range result.Candidates {
		total := 0.0
		for _, part := range candidate.Explanation.Children {
			total += part.Value * part.Weight
		}
		if math.Abs(total-candidate.Score) > 1e-4 {
			t.Errorf("%q scores %g and its parts %g", candidate.Text, candidate.Score, total)
		}
	}
	supertags := fmt.Sprint(result.Candidates[0].Explanation.Children[0])
	for _, want := range []string{"buy: nsubj↓ VB◇ obj↓", "big: amod(JJ◇) NN*"} {
		if !strings.Contains(supertags, want) {
			t.Errorf("no %q in %s", want, supertags)
		}
	}
	if !slices.ContainsFunc(result.Diagram.Edges, func(e sdk.DiagramEdge) bool { return e.Marked && strings.Contains(e.Label, "car") }) {
		t.Errorf("the best path is not marked in %+v", result.Diagram)
	}
}

func TestWordsChangeOnlyWhenAsked(t *testing.T) {
	plain, rewording := workbench(t), workbench(t, "reword = true")
	for _, c := range []struct {
		bench      *core.Workbench
		req        core.Request
		tree, want string
	}{
		{plain, core.Request{}, purchase, "buy a big gray car"},
		{plain, core.Request{Style: "dialect=gb"}, purchase, "buy a big grey car"},
		{plain, core.Request{Style: "formality=2"}, purchase, "did not purchase"},
		{plain, core.Request{Style: "formality=2", Keep: []string{"buy"}}, purchase, "did not buy"},
		{plain, core.Request{Style: "formality=-2"}, purchase, "didn't buy"},
		{plain, core.Request{}, strings.Replace(purchase, "car/NOUN/NN/4/obj", "thing/NOUN/NN/4/obj/Concept=automobile.n.01", 1), "gray car"},
		{rewording, core.Request{}, purchase, "purchase a"},
	} {
		if got := best(generate(t, c.bench, c.req, rows(c.tree))[0]); !strings.Contains(got, c.want) {
			t.Errorf("%+v: got %q, want %q in it", c.req, got, c.want)
		}
	}
	for limit := 1; limit <= 2; limit++ {
		got := best(generate(t, plain, core.Request{Style: "formality=2", MaxEdits: limit}, rows(purchase))[0])
		if kept := strings.Count(got, "buy") + strings.Count(got, "big") + strings.Count(got, "car"); kept != 3-limit {
			t.Errorf("want %d words changed in %q", limit, got)
		}
	}
}

func BenchmarkTrees(b *testing.B) {
	bench := workbench(b)
	var short []string
	for i := range 1000 {
		short = append(short, rows(sentences[i%len(sentences)].tree))
	}
	for name, sources := range map[string][]string{"1000 short": short, "widest": {star(200)}, "deepest": {chain(1000)}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				generate(b, bench, core.Request{}, sources...)
			}
		})
	}
}
