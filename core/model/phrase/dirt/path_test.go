package dirt

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/testenv"
)

var universal = map[string]string{"NN": "NOUN", "NNS": "NOUN", "NNP": "PROPN", "VBZ": "VERB", "VBN": "VERB", "VBG": "VERB", "VB": "VERB"}

// treeOf reads words of the form text/XPOS/head/relation, or text=lemma/XPOS/head/relation.
func treeOf(words string) (t tree) {
	for word := range strings.FieldsSeq(words) {
		parts := strings.Split(word, "/")
		form, lemma, ok := strings.Cut(parts[0], "=")
		if !ok {
			lemma = form
		}
		head, _ := strconv.Atoi(parts[2])
		t.tokens = append(t.tokens, text.Token{Text: form, Lemma: lemma, XPOS: parts[1], UPOS: universal[parts[1]]})
		t.Heads, t.Relations = append(t.Heads, head), append(t.Relations, parts[3])
	}
	return t
}

func TestPaths(t *testing.T) {
	for words, want := range map[string][]string{
		"Ann/NNP/2/nsubj sets=set/VBZ/0/root tents/NNS/2/obj up/RP/2/compound:prt":                        {"ann set/V up tents"},
		"crops/NNS/2/nsubj depend/VB/0/root on/IN/4/case rain/NN/2/obl":                                   {"crops depend/V on rain"},
		"maps/NNS/3/nsubj:pass are/AUX/3/aux:pass drawn=draw/VBN/0/root by/IN/5/case Ann/NNP/3/obl":       {"ann draw/V maps"},
		"films/NNS/0/root based=base/VBN/1/acl on/IN/4/case books/NNS/2/obl":                              {"films be/V based on books"},
		"Ann/NNP/3/nsubj has=have/AUX/3/aux moved=move/VBN/0/root to/IN/5/case Rome/NNP/3/obl":            {"ann move/V to rome"},
		"Ann/NNP/4/nsubj is/AUX/4/cop the/DT/4/det author/NN/0/root of/IN/6/case poems/NNS/4/nmod":        {"ann be/V the author of poems"},
		"owls/NNS/3/nsubj are/AUX/3/cop fond/JJ/0/root of/IN/5/case mice/NNS/3/obl":                       {"owls be/V fond of mice"},
		"Ann/NNP/2/nsubj takes=take/VBZ/0/root care/NN/2/obj of/IN/5/case bees/NNS/3/nmod":                {"ann take/V care", "ann take/V care of bees"},
		"Ann/NNP/2/nsubj takes=take/VBZ/0/root poor/JJ/4/amod care/NN/2/obj of/IN/6/case bees/NNS/4/nmod": {"ann take/V care"},
		"owls/NNS/0/root that/WDT/3/nsubj eat/VB/1/acl:relcl mice/NNS/3/obj":                              {"owls eat/V mice"},
		"Ann/NNP/2/nsubj asks=ask/VBZ/0/root Bo/NNP/2/obj to/TO/5/mark feed/VB/2/xcomp cats/NNS/5/obj":    {"bo feed/V cats"},
		"owls/NNS/2/nsubj hunt/VB/0/root and/CC/4/cc eat/VB/2/conj mice/NNS/4/obj":                        {"owls eat/V mice"},
		"smoke/NN/2/nsubj pours=pour/VBZ/0/root out/IN/5/case of/IN/5/case vents/NNS/2/obl":               {"smoke pour/V out of vents"},
		"feed/VB/0/root cats/NNS/1/obj":                                    {"feed/V cats"},
		"Ann/NNP/2/nsubj gives=give/VBZ/0/root Bo/NNP/2/iobj tea/NN/2/obj": nil,
	} {
		var got []string
		tree := treeOf(words)
		for in := range tree.instances() {
			got = append(got, join(tree.lower(in.x), in.words(), tree.lower(in.y)))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s\ngives %q, want %q", words, got, want)
		}
	}
}

func TestAnyTreeFillsYWithANoun(t *testing.T) {
	tags := rapid.SampledFrom(strings.Fields("NN NNP PRP VBZ VBN JJ IN WDT"))
	relations := rapid.SampledFrom(strings.Fields("nsubj obj obl case fixed cop appos acl acl:relcl conj xcomp compound:prt"))
	testenv.Check(t, func(t *rapid.T) {
		order := rapid.Permutation([]int{0, 1, 2, 3, 4, 5}).Draw(t, "order")
		words := make([]string, len(order))
		for n, i := range order {
			head := 0
			if n > 0 {
				head = 1 + rapid.SampledFrom(order[:n]).Draw(t, "head")
			}
			words[i] = strings.Join([]string{"by", tags.Draw(t, "tag"), strconv.Itoa(head), relations.Draw(t, "relation")}, "/")
		}
		tree := treeOf(strings.Join(words, " "))
		for in := range tree.instances() {
			if !tree.isNoun(in.y) || in.x != none && !tree.isNoun(in.x) {
				t.Fatalf("%v gives %+v", words, in)
			}
			new(usage).offer(tree, in)
		}
	})
}
