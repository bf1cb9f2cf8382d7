package labels_test

import (
	"testing"

	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/model/relation/labels"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func TestPairsHaveTheirStrongestLabel(t *testing.T) {
	lemmas := []string{"car", "automobile", "bumper", "oak", "tree", "elm", "north", "south", "hot", "icy", "cold", "in", "indiana"}
	words := &relation.Tables{Lemmas: pack.NewStrings(lemmas), Words: make([]relation.Word, len(lemmas))}
	got := map[string]string{}
	for _, p := range labels.New(wordnettest.Open(t), words).Pairs {
		a, b, label := lemmas[p.A], lemmas[p.B], p.Kind.String()
		if p.Kind == p.Kind.Reverse() {
			a, b = min(a, b), max(a, b)
		}
		if p.Loose {
			label = "loose " + label
		}
		got[a+" "+b] = label
	}
	for pair, want := range map[string]string{
		"automobile car": "synonym", "bumper car": "holonym", "oak tree": "hypernym", "tree oak": "", "elm oak": "co-hyponym",
		"north south": "antonym", "cold hot": "antonym", "hot icy": "loose antonym", "car oak": "", "in indiana": "",
	} {
		if got[pair] != want {
			t.Errorf("%s: got %q, want %q", pair, got[pair], want)
		}
	}
}
