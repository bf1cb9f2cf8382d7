package dirt

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/model/phrase"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/starter"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

// Each topic has its own nouns for X and for Y, and clauses in which they stand.
func trees() (all []string) {
	verb := func(lemma string) string { return "X/NN/2/nsubj " + lemma + "/VB/0/root Y/NN/2/obj" }
	with := func(lemma, preposition string) string {
		return "X/NN/2/nsubj " + lemma + "/VB/0/root " + preposition + "/IN/4/case Y/NN/2/obl"
	}
	noun := func(noun string) string {
		return "X/NN/4/nsubj is/AUX/4/cop the/DT/4/det " + noun + "/NN/0/root of/IN/6/case Y/NN/4/nmod"
	}
	for _, topic := range [][]string{
		{"poet monk critic", "ode essay novel", verb("write"), noun("author")},
		{"senate council assembly", "law bill statute", verb("enact"), verb("pass")},
		{"porter guard clerk", "gate door window", verb("open"), verb("close")},
		{"tribe herd flock", "valley coast plain", with("move", "to"), with("move", "from")},
		{"tariff subsidy drought", "price profit wage", verb("increase"), verb("reduce")},
		{"cook baker chef", "dough batter paste", verb("knead"), verb("pummel")},
		{"flood famine panic", "storm blight rumor", noun("result"), "Y/NN/2/nsubj result/VB/0/root in/IN/4/case X/NN/2/obl"},
	} {
		for _, clause := range topic[2:] {
			for x := range strings.FieldsSeq(topic[0]) {
				for y := range strings.FieldsSeq(topic[1]) {
					all = append(all, strings.NewReplacer("X/NN", x+"/NN", "Y/NN", y+"/NN").Replace(clause))
				}
			}
		}
	}
	return all
}

func treebank(t *testing.T, trees []string) []string {
	t.Helper()
	var rows []byte
	for _, words := range trees {
		tree := treeOf(words)
		for i, token := range tree.tokens {
			rows = fmt.Appendf(rows, "%d\t%s\t%s\t%s\t%s\t_\t%d\t%s\t_\t_\n", i+1, token.Text, token.Lemma, cmp.Or(token.UPOS, "X"), token.XPOS, tree.Heads[i], tree.Relations[i])
		}
		rows = append(rows, '\n')
	}
	file := filepath.Join(t.TempDir(), "trees.conllu")
	if err := os.WriteFile(file, rows, 0o600); err != nil {
		t.Fatal(err)
	}
	return []string{file}
}

func find(t *testing.T, trees []string, minScore float64, relations *relation.Model) []phrase.Rule {
	t.Helper()
	opts := Strict()
	opts.Lexicon, opts.Relations, opts.MinScore = wordnettest.Open(t), relations, minScore
	rules, sources, err := Rules(t.Context(), treebank(t, trees), opts)
	if err != nil || len(sources) != 1 {
		t.Fatal(sources, err)
	}
	return rules
}

func mentions(rules []phrase.Rule, word string) bool {
	return slices.ContainsFunc(rules, func(r phrase.Rule) bool { return strings.Contains(r.From+r.To, word) })
}

func TestStrictRulesAreThoseThatADictionarySupports(t *testing.T) {
	var got []string
	rules := find(t, trees(), Strict().MinScore, nil)
	for _, r := range rules {
		got = append(got, fmt.Sprintf("%s > %s; both ways %t; %s", r.From, r.To, r.Reverse > 0, r.Constraints))
	}
	slices.Sort(got)
	want := []string{
		"X be/V the author of Y > X write/V Y; both ways false; ",
		"X enact/V Y > X pass/V Y; both ways true; object=bill|law|statute",
		"X write/V Y > X be/V the author of Y; both ways false; object=essay|novel|ode",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
	if want := "monk is the author of ode / monk write ode"; !slices.ContainsFunc(rules, func(r phrase.Rule) bool { return r.Example == want }) {
		t.Errorf("no rule has the example %q: %v", want, rules)
	}
}

func TestOppositesAreRemovedFromUnconfirmedRules(t *testing.T) {
	rules := find(t, trees(), 0, nil)
	if !mentions(rules, "pummel") || !mentions(rules, "reduce") || mentions(rules, "open") || mentions(rules, "move") {
		t.Errorf("with the lexicon alone: %v", rules)
	}
	file, err := starter.Path(t.Context(), testenv.Cache(t), "relation", nil)
	if err != nil {
		t.Fatal(err)
	}
	relations, err := relation.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	defer relations.Close()
	if rules = find(t, trees(), 0, relations); mentions(rules, "reduce") || !mentions(rules, "enact") {
		t.Errorf("with the classifier: %v", rules)
	}
}

func TestSlotsMayChangePlaces(t *testing.T) {
	rules := find(t, trees(), 0, nil)
	if !slices.ContainsFunc(rules, func(r phrase.Rule) bool { return r.From == "X be/V the result of Y" && r.To == "Y result/V in X" }) {
		t.Errorf("got %v", rules)
	}
}

func TestTheOrderOfSentencesMakesNoDifference(t *testing.T) {
	backwards := trees()
	slices.Reverse(backwards)
	if a, b := find(t, trees(), 0, nil), find(t, backwards, 0, nil); len(a) == 0 || !slices.Equal(a, b) {
		t.Errorf("%v\n%v", a, b)
	}
}

func TestSimilarityFollowsTheFormula(t *testing.T) {
	use := func(x, y map[string]int) *usage { return &usage{Count: 2, Fillers: [2]map[string]int{x, y}} }
	profiles, words := profilesOf(map[path]*usage{
		{Verb: "a"}: use(map[string]int{"p": 1, "q": 1}, map[string]int{"s": 2}),
		{Verb: "b"}: use(map[string]int{"p": 1, "r": 1}, map[string]int{"s": 2}),
	}, 1)
	if err := findNearest(t.Context(), profiles, words, Options{Neighbours: 5}); err != nil {
		t.Fatal(err)
	}
	// In X the shared p has log 2 and q and r have log 4 each, so a third is shared. In Y all is.
	if got := profiles[0].nearest; len(got) != 1 || got[0].swapped || math.Abs(got[0].similarity-math.Sqrt(1.0/3)) > 1e-12 {
		t.Errorf("got %+v, want one match of √⅓", got)
	}
}

func TestFailures(t *testing.T) {
	opts, files := Strict(), treebank(t, trees())
	if _, _, err := Rules(t.Context(), files, opts); err == nil || !strings.Contains(err.Error(), "lexicon") {
		t.Errorf("without a lexicon: %v", err)
	}
	opts.Lexicon = wordnettest.Open(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := Rules(ctx, files, opts); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}
