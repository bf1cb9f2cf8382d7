package sp

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/model/sp/edit"
	"github.com/motjuste/motjuste/core/model/sp/memory"
	"github.com/motjuste/motjuste/core/model/sp/spplugin"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func examples(t testing.TB) *comparer {
	t.Helper()
	m, err := spplugin.Examples(t.Context(), testenv.Cache(t), wordnettest.Open(t))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = m.Close() })
	return newComparer(m)
}

func compare(t testing.TB, c *comparer, a, b string) sdk.PairResult {
	t.Helper()
	results, err := c.Compare(t.Context(), []sdk.Pair{{A: a, B: b}}, sdk.Options{Explain: true})
	if err != nil {
		t.Fatal(err)
	}
	return results[0]
}

func TestTexts(t *testing.T) {
	c := examples(t)
	t.Run("a change of roles costs more than a change of order or wording", func(t *testing.T) {
		for _, texts := range [][3]string{
			{"John loves Mary", "John adores Mary", "Mary loves John"},
			{"John loves Mary", "Mary is loved by John", "Mary loves John"},
			{"The dog bit the man on Friday.", "On Friday the dog bit the man.", "The man bit the dog on Friday."},
			{"Ines and Bruno hired Vera.", "Bruno and Ines hired Vera.", "Ines and Vera hired Bruno."},
			{"Take tea or milk to Oslo.", "Take milk or tea to Oslo.", "Take tea or Oslo to milk."},
			{"Juan Carlos de Silva beat Li.", "Juan Carlos de Silva defeated Li.", "Li beat Juan Carlos de Silva."},
			{"Sampras defeated Agassi.", "Agassi was defeated by Sampras.", "Agassi defeated Sampras."},
			{"Ulm's rival is Graz of Styria.", "Ulm's foe is Graz of Styria.", "Ulm's rival is Styria of Graz."},
			{"The players like the plays.", "The players enjoy the plays.", "The plays like the players."},
		} {
			if same, other := compare(t, c, texts[0], texts[1]).Score, compare(t, c, texts[0], texts[2]).Score; same < 0.6 || other > 0.5 {
				t.Errorf("%q: %.2f and %.2f", texts, same, other)
			}
		}
	})
	t.Run("order hardly counts between texts that share little", func(t *testing.T) {
		const a, b = "Floods closed roads near Lyon, and farmers lost their harvest.", "Angry farmers marched through Lyon after the floods to demand cheaper loans."
		if order := compare(t, c, a, b).Explanation.Children[1].Value; order < 0.8 || order == 1 {
			t.Errorf("the factor for order is %v", order)
		}
	})
	t.Run("the explanation names the memory and the words", func(t *testing.T) {
		why := compare(t, c, "John loves Mary", "Mary loves John").Explanation
		if changes := why.Children[1].Children; !strings.Contains(why.Feature, spplugin.ExamplesName) || len(changes) != 2 || !strings.Contains(changes[0].Feature, "took the place") {
			t.Errorf("got %+v", why)
		}
	})
	t.Run("not knowing is no score", func(t *testing.T) {
		for _, pair := range [][2]string{{"blorfle", "car"}, {"blorfle wug.", "A red car."}, {"", "A car."}, {"", ""}, {"?!", "..."}} {
			if got := compare(t, c, pair[0], pair[1]); got.Known || got.Error != "" {
				t.Errorf("%q: %+v", pair, got)
			}
		}
		if got := compare(t, c, strings.Repeat("a ", edit.MaxLength+1), "a b"); !strings.Contains(got.Error, "too long") {
			t.Errorf("got %+v", got)
		}
	})
	t.Run("scores are symmetric, at most 1, and 1 for a copy", func(t *testing.T) {
		words := rapid.SliceOfN(rapid.SampledFrom(strings.Fields("the and , dog dogs man bit Wug by")), 1, 12)
		rapid.Check(t, func(r *rapid.T) {
			a, b := strings.Join(words.Draw(r, "a"), " ")+" cat", strings.Join(words.Draw(r, "b"), " ")
			score, back, copied := compare(t, c, a, b).Score, compare(t, c, b, a).Score, compare(t, c, a, a).Score
			if !(score >= 0 && score <= 1) || score != back || math.Abs(copied-1) > 1e-9 {
				r.Fatalf("%v, back %v, a copy %v", score, back, copied)
			}
		})
	})
}

func TestWordsThatFillTheSameSlotsAreNeighbours(t *testing.T) {
	var traces memory.Builder
	for _, name := range []string{"Ann", "Tom", "Sue", "Max"} {
		for _, rest := range []string{" drank tea today.", " drank milk today.", " poured tea out.", " poured milk out.", " drove a bus home."} {
			traces.AddLine(name + rest)
		}
	}
	m, err := traces.Memory()
	if err != nil {
		t.Fatal(err)
	}
	c := newComparer(m)
	got, err := c.Neighbours(t.Context(), []string{"Tea", "coffee"}, sdk.Options{N: 1})
	if err != nil || len(got[0].Neighbours) != 1 || got[0].Neighbours[0].Text != "milk" || got[1].Known {
		t.Fatalf("got %+v, %v", got, err)
	}
	if near, far := compare(t, c, "tea", "milk"), compare(t, c, "tea", "bus"); near.Score <= far.Score || math.Abs(near.Score-got[0].Neighbours[0].Score) > 1e-9 {
		t.Errorf("got %+v and %+v", near, far)
	}
}

func BenchmarkCompare(b *testing.B) {
	c := examples(b)
	for name, times := range map[string]int{"sentence": 1, "limit": 36} {
		one, other := "The river Aller flows into the Weser near Verden, north of Hanover. ", "North of Hanover, the river Weser runs into the Aller near Verden. "
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				compare(b, c, strings.Repeat(one, times), strings.Repeat(other, times))
			}
		})
	}
}
