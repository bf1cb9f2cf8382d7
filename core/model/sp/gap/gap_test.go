package gap

import (
	"bytes"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/model/sp/edit"
	"github.com/motjuste/motjuste/internal/pack"
)

// toySentences draws from a small grammar.
func toySentences(seed uint64, n int) (sentences [][]string) {
	random := rand.New(rand.NewPCG(seed, 0))
	one := func(words string) string {
		list := strings.Fields(words)
		return list[random.IntN(len(list))] + " "
	}
	maybe := func(s string) string { return strings.Repeat(s, random.IntN(3)/2) }
	noun := func() string {
		if random.IntN(4) == 0 {
			return one("ann tom sue bob kim")
		}
		return one("the a") + maybe(one("old red big shy")) + one("dog cat fox hen owl cow pig rat")
	}
	for range n {
		verb := one("slept ran sang fell")
		if random.IntN(3) > 0 {
			verb = one("saw fed bit met") + noun()
		}
		sentences = append(sentences, strings.Fields(noun()+verb+maybe(one("near behind")+noun())))
	}
	return sentences
}

func train(t testing.TB, sentences [][]string) *Model {
	t.Helper()
	m, err := Train(t.Context(), slices.Values(sentences), Options{})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func chart(t testing.TB, m *Model, words []string, pauses ...int) *Chart {
	t.Helper()
	c, err := m.Chart(words, pauses...)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestFigure2Counts(t *testing.T) {
	// The gaps of "Bert who knows Ralph loves Ellen" that each exemplar's gaps are aligned with.
	short, middle, long := []int{0, 4, 6}, []int{0, 4, 5, 6}, []int{0, 1, 2, 3, 4, 5, 6}
	c := Chart{tally: newTally(6)}
	for _, kept := range [][]int{short, short, short, middle, middle, {0, 1, 2, 4, 5, 6}, long, long} {
		aligner := resetGaps(new(edit.Aligner), 6, len(kept)-1, func(i, j int) float64 { return math.Exp(-math.Abs(float64(i - kept[j]))) })
		c.tally.add(hit{spans: bestSpans(aligner), brackets: make([]uint8, 15)})
	}
	want := map[Span]int{{0, 4}: 5, {4, 6}: 3, {2, 4}: 1}
	for from := range 6 {
		for to := from + 2; to <= 6; to++ {
			if got := c.Count(from, to); got != want[Span{from, to}] {
				t.Errorf("%d-%d is counted %d times", from, to, got)
			}
		}
	}
}

func TestAlignsAPhraseWithAWord(t *testing.T) {
	m := train(t, toySentences(1, 1000))
	for _, c := range []struct {
		sentence, exemplar string
		want               []Span
	}{
		{"the shy owl slept", "Ann ran", []Span{{0, 3}, {3, 4}}},
		{"the old dog saw a cat", "Ann met Tom", []Span{{0, 3}, {3, 4}, {4, 6}}},
		{"the old dog", "Ann", []Span{{0, 3}}},
	} {
		words, gaps := strings.Fields(c.sentence), m.record(strings.ToLower(c.exemplar))
		odds := m.odds(words)
		aligner := resetGaps(new(edit.Aligner), len(words), len(strings.Fields(c.exemplar)), func(i, j int) float64 { return odds[gaps[j]][i] })
		if got := bestSpans(aligner); !slices.Equal(got, c.want) {
			t.Errorf("%s ~ %s: %v", c.sentence, c.exemplar, got)
		}
	}
}

func TestRetrievalAgreesWithTheAligner(t *testing.T) {
	m := train(t, toySentences(1, 1000))
	words := strings.Fields("the shy owl met a fox near tom")
	odds := m.odds(words)
	var all []float64
	for i := range m.exemplars.Len() {
		if clause := m.exemplars.At(i); len(strings.Fields(clause)) == 5 {
			gaps := m.record(clause)
			all = append(all, -resetGaps(new(edit.Aligner), len(words), 5, func(i, j int) float64 { return odds[gaps[j]][i] }).LogSum())
		}
	}
	slices.Sort(all)
	hits := m.retrieve(odds, 5)
	if len(hits) != 50 || len(all) < 100 {
		t.Fatalf("%d of %d", len(hits), len(all))
	}
	for i, h := range hits {
		if math.Abs(math.Log(h.odds)+all[i]) > 1e-9 {
			t.Errorf("hit %d has log odds %g, not %g", i, math.Log(h.odds), -all[i])
		}
	}
}

func reversed(words []string) []string {
	words = slices.Clone(words)
	slices.Reverse(words)
	return words
}

func TestMirroredCorpusMirrorsTrees(t *testing.T) {
	corpus := toySentences(1, 2000)
	var mirrored [][]string
	for _, sentence := range corpus {
		mirrored = append(mirrored, reversed(sentence))
	}
	m, mirror := train(t, corpus), train(t, mirrored)
	var spans, agreed, unlearned float64
	for _, words := range toySentences(2, 200) {
		n := len(words)
		there, unmirrored := chart(t, mirror, reversed(words)).Tree(), chart(t, mirror, words).Tree()
		for _, s := range chart(t, m, words).Tree()[1:] {
			spans++
			if slices.Contains(there, Span{n - s.To, n - s.From}) {
				agreed++
			}
			if slices.Contains(unmirrored, s) {
				unlearned++
			}
		}
	}
	t.Log(agreed/spans, unlearned/spans)
	if agreed/spans < 0.85 || unlearned/spans > 0.6 {
		t.Errorf("%.2f of the spans are mirrored, and %.2f stay whichever way the corpus runs", agreed/spans, unlearned/spans)
	}
}

// With the sampler's counts mirrored too, nothing is left to chance.
func TestMirroredAspectsMirrorProbabilities(t *testing.T) {
	m := train(t, toySentences(1, 300))
	mirror := &Model{symbols: m.symbols, aspects: m.aspects, sides: [2][]float32{m.sides[1], m.sides[0]}}
	m = &Model{symbols: m.symbols, aspects: m.aspects, sides: m.sides}
	for model, order := range map[*Model]func([]string) []string{m: slices.Clone[[]string], mirror: reversed} {
		uses, clauses := make([]int, m.symbols.Len()), map[string]bool{}
		for _, words := range toySentences(1, 80) { // few enough for all to be retrieved
			clauses[strings.Join(order(words), " ")] = true
			uses[m.symbol(words[0])]++
		}
		model.sumAspects()
		model.learnTendencies(uses)
		if err := model.keep(t.Context(), clauses); err != nil {
			t.Fatal(err)
		}
	}
	for _, sentence := range []string{"the old dog saw a cat near tom", "zip zap zop zup zep", "ann bit the zebra"} {
		words := strings.Fields(sentence)
		here, there, n := chart(t, m, words), chart(t, mirror, reversed(words)), len(words)
		for from := range n {
			for to := from + 1; to <= n; to++ {
				if p, q := here.Probability(from, to), there.Probability(n-to, n-from); math.Abs(p-q) > 1e-4 {
					t.Errorf("%v: %g, and %g in the mirror", words[from:to], p, q)
				}
			}
		}
	}
}

func TestAnySentenceGetsABinaryTree(t *testing.T) {
	for _, m := range []*Model{train(t, toySentences(1, 100)), train(t, [][]string{{"!"}})} {
		rapid.Check(t, func(t *rapid.T) {
			words := rapid.SliceOfN(rapid.SampledFrom([]string{"The", "dog", "saw", "Ann", "42", "zebra", ",", ""}), 0, 20).Draw(t, "words")
			c, err := m.Chart(words)
			if err != nil {
				t.Fatal(err)
			}
			tree, expected := c.Tree(), 0.0
			for from := range words {
				for to := from + 2; to <= len(words); to++ {
					expected += c.Probability(from, to)
				}
			}
			if want := max(0, len(words)-1); len(tree) != want || !(math.Abs(expected-float64(want)) < 1e-6) {
				t.Fatalf("%v, and %g spans expected", tree, expected)
			}
			for i, a := range tree {
				if slices.ContainsFunc(tree[i+1:], func(b Span) bool { return a == b || b.From < a.To && a.To < b.To }) {
					t.Fatalf("spans cross in %v", tree)
				}
			}
		})
	}
}

func TestPauseAndLimit(t *testing.T) {
	m := train(t, toySentences(1, 1000))
	words := strings.Fields("the dog saw a cat")
	if plain, paused := chart(t, m, words).Probability(3, 5), chart(t, m, words, 4).Probability(3, 5); plain < 0.5 || paused >= plain {
		t.Errorf(`"a cat" has %g, and %g with a pause inside`, plain, paused)
	}
	if tree := chart(t, m, slices.Repeat(words, MaxWords/5)).Tree(); len(tree) != MaxWords-1 {
		t.Errorf("%d spans", len(tree))
	}
	if _, err := m.Chart(make([]string, MaxWords+1)); err == nil {
		t.Error("a sentence past the limit is analysed")
	}
}

func TestPackDependsOnlyOnTheSeed(t *testing.T) {
	format, path, corpus := pack.Format{Kind: "gap model", Version: 1}, filepath.Join(t.TempDir(), "gap.pack"), toySentences(1, 300)
	saved := func(threads int, seed int64) []byte {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(threads))
		m, err := Train(t.Context(), slices.Values(corpus), Options{Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		w := pack.NewWriter(format)
		m.Put(w)
		if err := w.Save(path); err != nil {
			t.Fatal(err)
		}
		contents, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return contents
	}
	if other, one, many := saved(1, 1), saved(1, 0), saved(7, 0); !bytes.Equal(one, many) || bytes.Equal(one, other) {
		t.Error("the pack depends on the threads, or not on the seed")
	}
	f, err := pack.Open(path, format)
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	read, err := Read(f)
	if err != nil {
		t.Fatal(err)
	}
	words := strings.Fields("the dog saw a cat")
	if got, want := chart(t, read, words).Probability(0, 3), chart(t, train(t, corpus), words).Probability(0, 3); got != want {
		t.Errorf("%g after reading, and %g before", got, want)
	}
}

func BenchmarkChart(b *testing.B) {
	m := train(b, toySentences(1, 50000))
	for name, times := range map[string]int{"10 words": 2, "100 words": 20} {
		words := slices.Repeat(strings.Fields("the dog saw a cat"), times)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				chart(b, m, words).Tree()
			}
		})
	}
}
