package concept_test

import (
	"testing"

	"github.com/motjuste/motjuste/core/lang/concept"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func TestEachNotationNamesItsWordAndSense(t *testing.T) {
	lex := wordnettest.Open(t)
	for _, c := range []struct {
		label, word, key string
		known            bool
	}{
		{"|sell<cozen|", "sell", "sell%2:41:00::", true},
		{"|trust,reliance|", "trust", "trust%1:09:00::", true},
		{"|bank<slope|", "bank", "bank%1:17:01::", true},
		{"|seal>walrus|", "seal", "", true},
		{"|seal>harbor seal|", "seal", "seal%1:05:00::", true},
		{"hot_dog.n.01", "hot dog", "hot_dog%1:18:00::", true},
		{"dog%1:05:00::", "dog", "dog%1:05:00::", true},
		{"dog.n.99", "dog", "", true},
		{"give-up-07", "give-up", "", true},
		{"B-52", "B-52", "", true},
		{"zorble-01", "zorble", "", false},
	} {
		key := ""
		if sense, ok := concept.Sense(lex, c.label); ok {
			key = lex.Key(sense)
		}
		if word, known := concept.Word(c.label), len(concept.Senses(lex, c.label)) > 0; word != c.word || key != c.key || known != c.known {
			t.Errorf("%s: got %q, %q, %v", c.label, word, key, known)
		}
	}
}
