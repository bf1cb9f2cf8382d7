package retrofit

import (
	"math"
	"path/filepath"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func TestOnlyLinkedWordsMoveAndCommonSensesMost(t *testing.T) {
	// Every two words begin with a cosine of one half.
	words := strings.Fields("car automobile gondola wet dry arid he helium zzz")
	entries := make([]space.Entry, len(words))
	for i, word := range words {
		entries[i] = space.Entry{Lemma: word, Count: int64(i + 1), Vector: make([]float32, len(words)+1)}
		entries[i].Vector[0], entries[i].Vector[i+1] = 1, 1
	}
	open := func(save func(path string) error) *space.Space {
		path := filepath.Join(t.TempDir(), "space.pack")
		if err := save(path); err != nil {
			t.Fatal(err)
		}
		s, err := space.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = s.Close() })
		return s
	}
	before := open(func(path string) error { return space.Save(path, len(words)+1, entries, pack.Provenance{}) })
	after := open(func(path string) error { return Save(t.Context(), before, wordnettest.Open(t), path) })
	cosine := func(a, b string) float64 {
		first, _ := after.Find(a)
		second, _ := after.Find(b)
		return after.Cosine(first, second)
	}
	if main, rare := cosine("car", "automobile"), cosine("car", "gondola"); main < 0.9 || rare < 0.55 || rare > main-0.05 {
		t.Errorf("car is %g to automobile and %g to gondola", main, rare)
	}
	if direct, implied := cosine("wet", "dry"), cosine("wet", "arid"); direct > 0.2 || implied > 0.3 {
		t.Errorf("wet is %g to dry and %g to arid", direct, implied)
	}
	if got := cosine("he", "helium"); math.Abs(got-0.5) > 1e-6 {
		t.Errorf("the symbol He moved the pronoun: %g", got)
	}
	for id := range space.ID(len(words)) {
		if after.Word(id) != words[id] || after.Weight(id, 1) != before.Weight(id, 1) {
			t.Errorf("%s became %s, of weight %g", words[id], after.Word(id), after.Weight(id, 1))
		}
	}
}
