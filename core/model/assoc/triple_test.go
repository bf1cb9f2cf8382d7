package assoc_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/model/assoc/assoctest"
	"github.com/motjuste/motjuste/internal/testenv"
)

func spell(triples []assoc.Triple) string {
	var all []string
	for _, t := range triples {
		if t.AfterObject {
			t.Relation = assoc.AfterObject(t.Relation)
		}
		all = append(all, t.Head+" "+t.Relation+" "+t.Dependent)
	}
	return strings.Join(all, ", ")
}

func ExampleContested() {
	for _, triples := range assoc.Contested(assoctest.Quadruple("shoot dog with rifle")) {
		fmt.Println(triples[0].Head, triples[0].Relation, triples[0].Dependent)
	}
	// Output:
	// shoot V:with rifle
	// dog N:with rifle
}

func TestTriples(t *testing.T) {
	for _, test := range []struct{ tree, want string }{
		{"the/DET/3/det old/ADJ/3/amod cat/NOUN/4/nsubj sleep/VERB/0/root ./PUNCT/4/punct", "cat amod old, sleep nsubj cat"},
		{"run/VERB/0/root Out/ADP/4/case of/ADP/4/case town/NOUN/1/obl", "run V:out_of town"},
		{"stop/VERB/0/root because/ADP/4/case of/ADP/2/fixed rain/NOUN/1/obl", "stop V:because_of rain"},
		{"she/PRON/3/nsubj be/AUX/3/cop fond/ADJ/0/root of/ADP/5/case tea/NOUN/3/obl", "fond nsubj/A she, fond A:of tea"},
		{"be/AUX/2/cop mayor/NOUN/0/root in/ADP/4/case 1990/NUM/2/obl", "be V:in+obj <year>"},
		{"be/AUX/2/cop mayor/NOUN/0/root of/ADP/4/case YORK/PROPN/2/nmod", "mayor N:of+obj York"},
		{"Ann/PROPN/3/nmod:poss 's/PART/1/case hat/NOUN/0/root", "hat nmod:poss Ann"},
		{"talent/NOUN/0/root for/SCONJ/3/mark singing/VERB/1/acl", "talent N:for singing"},
		{"5/NUM/4/nummod to/ADP/3/case 7/NUM/1/nmod day/NOUN/0/root", "day nummod <number>, <number> nmod <number>"},
		{"cut/VERB/0/root percent/NOUN/1/obj to/ADP/4/case $/SYM/1/obl", "cut obj %, cut V:to+obj <amount>"},
		{
			"put/VERB/0/root jar/NOUN/1/obj of/ADP/4/case jam/NOUN/2/nmod on/ADP/6/case shelf/NOUN/1/obl",
			"put obj jar, jar N:of+obj jam, put V:on shelf",
		},
		{"in/ADP/2/case spring/NOUN/3/obl sow/VERB/0/root oat/NOUN/3/obj", "sow V:in spring, sow obj oat"},
	} {
		tokens, parse := assoctest.Tree(test.tree)
		if got := spell(assoc.Triples(nil, tokens, parse)); got != test.want {
			t.Errorf("%s gave %q, want %q", test.tree, got, test.want)
		}
	}
}

func TestRelationNames(t *testing.T) {
	for _, test := range []struct {
		relation, preposition string
		site                  assoc.Site
	}{
		{"V:with", "with", assoc.Verb}, {"A:of", "of", assoc.Adjective}, {"N:w/V", "w/V", assoc.Noun},
		{"V:in+obj", "in", assoc.VerbWithObject}, {"N:in+obj", "in", assoc.Object},
		{"nsubj:pass", "", assoc.Verb}, {"nsubj/A", "", assoc.Adjective}, {"compound", "", assoc.Noun}, {"", "", assoc.Noun},
	} {
		if preposition, site := assoc.Preposition(test.relation), assoc.SiteOf(test.relation); preposition != test.preposition || site != test.site {
			t.Errorf("%q has preposition %q and site %d, want %q and %d", test.relation, preposition, site, test.preposition, test.site)
		}
	}
}

// The parses need not be trees, as a third party's may not be.
func TestContestedIsWhatNotEveryParseHas(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(0, 7).Draw(t, "tokens")
		tokens := make([]text.Token, n)
		for i := range tokens {
			tokens[i] = text.Token{Text: string(rune('a' + i)), UPOS: rapid.SampledFrom([]string{"NOUN", "VERB", "ADJ", "ADP"}).Draw(t, "tag")}
		}
		labels := rapid.SampledFrom([]string{"obj", "obl", "nmod", "case", "cop", "fixed", "punct"})
		parses := make([]text.Parse, rapid.IntRange(1, 4).Draw(t, "parses"))
		all, holders := make([][]assoc.Triple, len(parses)), map[assoc.Triple]int{}
		plain := func(triple assoc.Triple) assoc.Triple { triple.AfterObject = false; return triple }
		for p := range parses {
			parses[p].Heads = rapid.SliceOfN(rapid.IntRange(-1, n+1), n, n).Draw(t, "heads")
			parses[p].Relations = rapid.SliceOfN(labels, n, n).Draw(t, "labels")
			all[p] = assoc.Triples(nil, tokens, parses[p])
			for _, triple := range all[p] {
				holders[plain(triple)]++
			}
		}
		for p, got := range assoc.Contested(text.Sentence{Tokens: tokens}, parses) {
			// Two predicates both give the head "be", and are rivals all the same.
			shared := func(triple assoc.Triple) bool { return holders[plain(triple)] == len(parses) }
			got = slices.DeleteFunc(got, func(triple assoc.Triple) bool { return triple.Head == "be" && shared(triple) })
			if want := slices.DeleteFunc(all[p], shared); !slices.Equal(got, want) {
				t.Fatalf("parse %d: got %v, want %v", p, got, want)
			}
		}
	})
}
