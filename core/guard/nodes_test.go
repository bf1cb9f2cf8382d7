package guard_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/guard"
	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/penman"
	"github.com/motjuste/motjuste/core/lang/text"
)

// expect checks sentences written as "text" for one that passes, or "text => guard: reason".
func expect(t *testing.T, s *guard.Structure, cases ...string) {
	t.Helper()
	for _, c := range cases {
		sentence, want, _ := strings.Cut(c, " => ")
		got := ""
		if verdict := s.CheckAll([]guard.Candidate{{Text: sentence}})[0]; verdict != (guard.Verdict{}) {
			got = verdict.Guard + ": " + verdict.Reason
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", sentence, got, want)
		}
	}
}

func TestSentencesAreCheckedAgainstAGraph(t *testing.T) {
	guards, _ := load(t)
	graph := func(source string, keep ...string) *guard.Structure {
		g, err := penman.Parse(source)
		if err != nil {
			t.Fatal(err)
		}
		return guards.ForGraph(g, text.NewPhrases(keep))
	}
	const purchase = `(b / buy-01 :ARG0 (p / person :wiki "Ada_Lovelace" :name (n / name :op1 "Ada" :op2 "King"))
		:ARG1 (v / vase :quant 2500 :source (c / country :name (m / name :op1 "China"))))`
	expect(t, graph(purchase),
		"Ada King bought 2,500 vases from China.",
		"Two thousand five hundred Chinese vases were Ada King's purchase.",
		"Ada bought 2,500 vases from China. => name: lacks the name “Ada King”",
		"Ada King bought 2,500 Japanese vases. => name: lacks the name “China”",
		"Ada King bought 250 vases from China. => number: lacks the number “2500”",
		"Ada King bought 2,500 vases from China in 1840. => number: adds the number “1840”",
		"Ada King didn't buy 2,500 vases from China. => negation: adds the negation “didn't”",
		"Ada King bought 2,500 damn vases from China. => offensive: adds the offensive word “damn”",
		"... => empty: has no words")
	expect(t, graph(purchase, "bought", "vase", "teapot"),
		"Ada King buys 2,500 vases from China.",
		"Ada King purchased 2,500 vases from China. => keep: lacks the kept word “bought”")
	rude := graph(purchase)
	rude.AllowOffence = true
	expect(t, rude, "Ada King bought 2,500 damn vases from China.")

	expect(t, graph(`(h / happy-01 :polarity - :ARG1 (c / cat))`),
		"The cat is not happy.", "The cat isn’t happy.", "The cat is unhappy.", "No cat is happy.",
		"The cat is happy. => negation: drops the negation of “happy”",
		"No cat is not happy. => negation: adds the negation “not”")
	expect(t, graph(`(A / |workable| :DOMAIN (A2 / |sell<cozen| :AGENT I :PATIENT (T / |trust,reliance| :GPI THEY)) :POLARITY NEGATIVE)`),
		"I cannot betray their trust.", "I am unable to betray their trust.",
		"I can betray their trust. => negation: drops the negation of “workable”")
	expect(t, graph(`(a / and :op1 (s / sing-01 :polarity -) :op2 (d / dance-01 :polarity -))`), "Do not sing or dance.")
	expect(t, graph(`(l / leave-11 :ARG0 (w / we) :determiner no :prep-without (m / map))`),
		"None of us left without a map.", "We left without a map. => negation: drops the negation “without”")
	expect(t, graph(`(d / date-entity :month 3 :day 2 :time "16:30")`),
		"4:30 pm on March 2nd", "16:30 on the second of March", "4:30 pm on May 2 => number: lacks the number “3”")
	expect(t, graph(`(t / temperature-quantity :quant -5)`), "-5 degrees", "minus five", "5 degrees => number: lacks the number “-5”")
	expect(t, graph(`(m / monetary-quantity :quant 2500000)`), "$2.5 million", "$2.5m")
	expect(t, graph(`(s / ship :mod (c / country :name "North Korea"))`), "A North Korean ship.", "A Korean ship. => name: lacks the name “North Korea”")
	expect(t, graph(`(m / milk :determiner none :comma -)`), "Milk.", "No milk. => negation: adds the negation “no”")
	expect(t, graph(`(c / cloth :mod (t / toxic :polarity -))`), "Non-toxic cloth.")
	expect(t, graph(`(m / multiple :op1 (t / temporal-quantity :quant 1 :unit (d / day)))`), "For days.")
	expect(t, graph(`(r / read-01 :polarity - :ARG1 (s / string-entity :value "Don't Look, Not Now"))`),
		"Do not read Don't Look, Not Now.", "Read Don't Look, Not Now. => negation: drops the negation “not”")
	expect(t, graph(`(b / bastard :mod (o / old))`), "The old bastards.")
}

func TestSentencesAreCheckedAgainstATree(t *testing.T) {
	guards, _ := load(t)
	tree := func(nodes ...string) *guard.Structure {
		var rows strings.Builder
		for i, node := range nodes {
			f := strings.Fields(node)
			fmt.Fprintf(&rows, "%d\t%s\t_\t%s\t_\t_\t%d\t%s\t_\t_\n", i+1, f[0], f[1], min(i, 1), f[2])
		}
		parsed, err := conllu.ParseUnordered(rows.String())
		if err != nil {
			t.Fatal(err)
		}
		return guards.ForTree(parsed, nil)
	}
	expect(t, tree("sail VERB root", "not PART advmod", "U.S. PROPN obl", "Viking PROPN nsubj", "12 NUM nummod", "September PROPN obl"),
		"12 Vikings did not sail to the U.S. in September.", "Twelve Vikings didn't sail to the US in Sept.",
		"12 Vikings sailed to the U.S. in September. => negation: drops the negation “not”",
		"12 Vikings did not sail in September. => name: lacks the name “U.S.”",
		"Vikings did not sail to the U.S. in September. => number: lacks the number “12”")
	expect(t, tree("sail VERB ROOT", "map NOUN AM"), "Sail without a map.", "Never sail with a map. => negation: adds the negation “never”")
	expect(t, tree("*** PUNCT root"), "***")
}
