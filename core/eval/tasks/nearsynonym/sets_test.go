package nearsynonym

import (
	"slices"
	"testing"

	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
	"github.com/motjuste/motjuste/ontology"
)

func TestTheUsualSetsPartsOfSpeech(t *testing.T) {
	sets, err := readSets(wordnettest.Open(t), "")
	var got []ontology.POS
	for _, set := range sets {
		got = append(got, set.pos)
	}
	if n, v := ontology.Noun, ontology.Verb; !slices.Equal(got, []ontology.POS{n, n, n, ontology.Adjective, n, v, v}) {
		t.Error(got, err)
	}
}

func TestASetMayBeQuotedByASpreadsheet(t *testing.T) {
	set, err := parseSet(wordnettest.Open(t), `"verb: cut","slice"`)
	if err != nil || set.pos != ontology.Verb || !slices.Equal(set.words, []string{"cut", "slice"}) {
		t.Error(set, err)
	}
}

func FuzzParseSet(f *testing.F) {
	lex := wordnettest.Open(f)
	for _, seed := range []string{"big, Large, big", "verb: put up/offer", ":", "a b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		if set, err := parseSet(lex, line); err == nil && (len(set.words) < 2 || set.words[0] == "" || !slices.IsSorted(set.words)) {
			t.Errorf("got %q", set.words)
		}
	})
}
