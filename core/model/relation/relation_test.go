package relation_test

import (
	"math"
	"os"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/starter"
	"github.com/motjuste/motjuste/internal/testenv"
)

func TestMain(m *testing.M) { os.Exit(testenv.Run(m)) }

func open(t testing.TB) *relation.Model {
	t.Helper()
	path, err := starter.Path(t.Context(), testenv.Cache(t), "relation", nil)
	if err != nil {
		t.Fatal(err)
	}
	m, err := relation.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = m.Close() })
	return m
}

func pair(t testing.TB, m *relation.Model, a, b string) relation.Pair {
	t.Helper()
	first, known := m.Find(a)
	second, ok := m.Find(b)
	if !known || !ok {
		t.Fatalf("%s or %s is unknown", a, b)
	}
	return m.Pair(first, second)
}

// anyPair draws as many pairs that have evidence as pairs that lack it.
func anyPair(t *rapid.T, m *relation.Model) relation.Pair {
	word := rapid.IntRange(0, len(m.Words)-1)
	a, b := word.Draw(t, "a"), relation.ID(word.Draw(t, "b"))
	if met := m.Rarer[m.Starts[a]:m.Starts[a+1]]; len(met) > 0 && rapid.Bool().Draw(t, "met") {
		b = rapid.SampledFrom(met).Draw(t, "partner")
	}
	return m.Pair(relation.ID(a), b)
}

func TestPlainCases(t *testing.T) {
	m := open(t)
	for _, c := range []struct {
		a, b string
		want relation.Kind
	}{
		{"big", "large", relation.Synonym}, {"old", "young", relation.Antonym}, {"likely", "unlikely", relation.Antonym},
		{"dog", "animal", relation.Hypernym}, {"fruit", "apple", relation.Hyponym}, {"oak", "maple", relation.CoHyponym}, {"happy", "cheerful", relation.Synonym},
		{"wheel", "car", relation.Holonym}, {"hand", "finger", relation.Meronym}, {"piano", "volcano", relation.Unrelated},
		{"banana", "democracy", relation.Unrelated}, {"word", "word", relation.Synonym},
	} {
		if p := m.Classify(pair(t, m, c.a, c.b)); p.Best() != c.want {
			t.Errorf("%s, %s: %s, want %s: %.2f", c.a, c.b, p.Best(), c.want, p)
		}
	}
}

func TestAPairAndItsReverseAgree(t *testing.T) {
	m := open(t)
	testenv.Check(t, func(t *rapid.T) {
		ab := anyPair(t, m)
		p, q, sum := m.Classify(ab), m.Classify(m.Pair(ab.B, ab.A)), 0.0
		for kind := range relation.Kind(relation.Kinds) {
			if sum += p[kind]; p[kind] != q[kind.Reverse()] {
				t.Fatalf("%v, but reversed %v", p, q)
			}
		}
		if math.Abs(sum-1) > 1e-9 {
			t.Errorf("they sum to %v", sum)
		}
	})
}

func TestExplanationIsOfTheVerdict(t *testing.T) {
	m := open(t)
	testenv.Check(t, func(t *rapid.T) {
		ab := anyPair(t, m)
		if ab.A == ab.B {
			return
		}
		p := m.Classify(ab)
		best, others := p.Best(), p
		others[best], others[best.Reverse()] = 0, 0
		if got, want := m.Explain(ab).Value, math.Log(p[best]/p[others.Best()]); math.Abs(got-want) > 0.001 {
			t.Errorf("the reasons come to %v, want %v", got, want)
		}
	})
}

func TestBestPoolsTheTwoDirections(t *testing.T) {
	p := relation.Probabilities{relation.Synonym: 0.4, relation.Hypernym: 0.25, relation.Hyponym: 0.35}
	if p.Best() != relation.Hyponym {
		t.Errorf("got %s", p.Best())
	}
}

func TestScaleIgnoresAMeasuresUnits(t *testing.T) {
	plain, stretched := relation.NewScale([]float64{0.5, 0, 0, 0.25}), relation.NewScale([]float64{-7, -7, 18, 43})
	for score, want := range map[float64]float64{-1: 0, 0: 0.25, 0.1: 0.5, 0.5: 0.875, 1: 1} {
		if got, other := plain.Similarity(score), stretched.Similarity(100*score-7); got != want || other != want {
			t.Errorf("%v: got %v and %v, want %v", score, got, other, want)
		}
	}
}

func TestAnalogy(t *testing.T) {
	m := open(t)
	score := func(c, d string) relation.Analogy {
		a, why := m.Analogy(pair(t, m, "dog", "animal"), pair(t, m, c, d), true)
		if math.Abs(why.Value-a.Score()) > 1e-9 {
			t.Errorf("%v is explained as %v", a.Score(), why.Value)
		}
		return a
	}
	right := score("oak", "tree")
	for _, wrong := range [][2]string{{"tree", "oak"}, {"hot", "cold"}, {"wheel", "car"}} {
		if got := score(wrong[0], wrong[1]); got.Score() >= right.Score() {
			t.Errorf("%v scores %v, and oak:tree %v", wrong, got.Score(), right.Score())
		}
	}
	if same := score("dog", "animal"); math.Abs(same.Score()-1) > 1e-5 {
		t.Errorf("a pair with itself scores %v", same.Score())
	}
}

func FuzzParseKind(f *testing.F) {
	f.Add("Co_Hyponyms")
	f.Add("hyperonym")
	f.Fuzz(func(t *testing.T, name string) {
		kind, err := relation.ParseKind(name)
		if again, _ := relation.ParseKind(kind.String()); err == nil && again != kind {
			t.Errorf("%q is %s, which is read as %s", name, kind, again)
		}
	})
}

func BenchmarkClassify(b *testing.B) {
	m := open(b)
	for i := 0; b.Loop(); i++ {
		word := relation.ID(i % 10_000)
		m.Classify(m.Pair(word, m.Words[word].Near[1]))
	}
}
