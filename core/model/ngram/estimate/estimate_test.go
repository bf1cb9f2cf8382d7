package estimate_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/model/ngram/estimate"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/internal/testenv"
)

const kiln = "the kiln is hot\nthe clay is wet\nthe potter fires the kiln"

func corpusOf(t testing.TB, text string) (*corpus.Corpus, string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "corpus.txt")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	c, err := corpus.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return c, path
}

func trainFile(t testing.TB, text, name string, opts estimate.Options) string {
	t.Helper()
	c, _ := corpusOf(t, text)
	out := filepath.Join(t.TempDir(), name)
	if err := estimate.Train(t.Context(), c, out, opts); err != nil {
		t.Fatal(err)
	}
	return out
}

func open(t testing.TB, path string) *ngram.Model {
	t.Helper()
	m, err := ngram.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = m.Close() })
	return m
}

func train(t testing.TB, text string, opts estimate.Options) *ngram.Model {
	t.Helper()
	return open(t, trainFile(t, text, "model.pack", opts))
}

// babble writes sentences in which words follow Zipf's law and depend on the word before.
func babble(seed uint64, sentences int) string {
	random := rand.New(rand.NewPCG(seed, 0))
	zipf := rand.NewZipf(random, 1.4, 2, 50_000)
	var b strings.Builder
	for range sentences {
		var word uint64
		for range 3 + random.IntN(10) {
			word = zipf.Uint64() + word*7%31
			fmt.Fprintf(&b, "w%d ", word)
		}
		b.WriteString("\n")
	}
	return b.String()
}

func perplexity(m *ngram.Model, text string) float64 {
	var total, steps float64
	for line := range strings.Lines(text) {
		result := m.Score(strings.Fields(line))
		total, steps = total+result.LogProb, steps+float64(result.Tokens+1)
	}
	return math.Pow(10, -total/steps)
}

// checkSums visits every history of text, forwards and with its words reversed.
func checkSums(t rapid.TB, m *ngram.Model, text string) {
	vocabulary := map[ngram.Word]bool{ngram.Unknown: true, ngram.End: true}
	for word := range strings.FieldsSeq(text) {
		vocabulary[m.Word(word)] = true
	}
	states := map[ngram.State]bool{{}: true, m.BeginState(): true}
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		forwards, backwards := m.BeginState(), m.BeginState()
		for i, word := range words {
			forwards, _ = m.Next(forwards, m.Word(word))
			backwards, _ = m.Next(backwards, m.Word(words[len(words)-1-i]))
			states[forwards], states[backwards] = true, true
		}
	}
	for state := range states {
		sum := 0.0
		for w := range vocabulary {
			_, step := m.Next(state, w)
			sum += math.Pow(10, float64(step.Log10))
		}
		if !(math.Abs(sum-1) < 1e-4) {
			t.Fatalf("the probabilities after %v sum to %v", state, sum)
		}
	}
}

func TestTinyCorpusTrainsWithAWarning(t *testing.T) {
	var warnings string
	m := train(t, kiln, estimate.Options{Order: 3, Progress: func(e progress.Event) { warnings += e.Warning }})
	if !strings.Contains(warnings, "too small") || !strings.Contains(warnings, "defaults") {
		t.Errorf("warned %q", warnings)
	}
	checkSums(t, m, kiln)

	// Every discount is half the count. "is" follows 2 words, of 13 distinct bigrams, and 10 words can be predicted.
	unigram := 1.0/13 + 0.5/10
	bigram := 0.5/2 + 0.5*unigram // "kiln is" and "kiln </s>"
	trigram := 0.5/2 + 0.5*bigram // "the kiln is" and "the kiln </s>"
	state, _ := m.Next(m.BeginState(), m.Word("The"))
	state, _ = m.Next(state, m.Word("kiln"))
	if _, step := m.Next(state, m.Word("is")); step.Length != 3 || math.Abs(float64(step.Log10)-math.Log10(trigram)) > 1e-6 {
		t.Errorf("P(is|the kiln) is %+v, want %v", step, math.Log10(trigram))
	}
}

func TestDiscountsComeFromCountsOfCounts(t *testing.T) {
	// With </s>, n1 to n4 are 4, 2, 1 and 1: so Y is 1/2 and the discounts are 0.5, 1.25 and 1.
	m := train(t, "a b c d d e e f f f g g g g", estimate.Options{Order: 1})
	uniform := (4*0.5 + 2*1.25 + 2*1) / 15 / 9
	for word, kept := range map[string]float64{"unseen": 0, "a": 0.5, "d": 0.75, "f": 2, "g": 3} {
		_, step := m.Next(ngram.State{}, m.Word(word))
		if got, want := float64(step.Log10), math.Log10(kept/15+uniform); math.Abs(got-want) > 1e-6 {
			t.Errorf("%s has %v, want %v", word, got, want)
		}
	}
}

func TestEveryHistorySumsToOneHoweverPruned(t *testing.T) {
	sentence := rapid.SliceOfN(rapid.SampledFrom([]string{"ash", "elm", "fir", "oak", "yew"}), 1, 8)
	testenv.Check(t, func(r *rapid.T) {
		text := ""
		for _, words := range rapid.SliceOfN(sentence, 1, 40).Draw(r, "sentences") {
			text += strings.Join(words, " ") + "\n"
		}
		opts := estimate.Options{Order: rapid.IntRange(1, ngram.MaxOrder).Draw(r, "order"), MaxNGrams: rapid.IntRange(0, 60).Draw(r, "limit")}
		if opts.Order > 2 && rapid.Bool().Draw(r, "cut-offs") {
			opts.MinCounts = []int{rapid.IntRange(1, 2).Draw(r, "bigrams"), rapid.IntRange(2, 3).Draw(r, "trigrams")}
		}
		checkSums(r, open(t, trainFile(t, text, "model.arpa", opts)), text)
	})
}

func countNGrams(t *testing.T, m *ngram.Model) int {
	t.Helper()
	var arpa bytes.Buffer
	if err := m.WriteARPA(&arpa); err != nil {
		t.Fatal(err)
	}
	_, longer, _ := strings.Cut(arpa.String(), `\2-grams:`)
	return strings.Count(longer, "\n-") + strings.Count(longer, "\n0")
}

func TestEntropyPruningBeatsCutOffsOfTheSameSize(t *testing.T) {
	text, unseen := babble(1, 8000), babble(2, 1000)
	cut := train(t, text, estimate.Options{MinCounts: []int{6}})
	size := countNGrams(t, cut)
	pruned := train(t, text, estimate.Options{MaxNGrams: size})
	if got := countNGrams(t, pruned); got > size || got < size*9/10 {
		t.Errorf("kept %d n-grams, want about %d", got, size)
	}
	unigram := perplexity(train(t, text, estimate.Options{Order: 1}), unseen)
	if p, c := perplexity(pruned, unseen), perplexity(cut, unseen); p >= c || c >= unigram {
		t.Errorf("perplexities: pruned %v, cut off %v, unigram %v", p, c, unigram)
	}
}

func TestMinCountsKeepWhatWasSeenOftenEnough(t *testing.T) {
	// "<s> the" occurs three times and "the kiln" twice.
	for least, want := range map[int]int{2: 2, 3: 1, 4: 0} {
		if got := countNGrams(t, train(t, kiln, estimate.Options{MinCounts: []int{least}})); got != want {
			t.Errorf("a minimum of %d kept %d n-grams, want %d", least, got, want)
		}
	}
}

func TestGibberishHasTheHigherPerplexity(t *testing.T) {
	const english = "the boat left the harbour early in the morning and came back at night"
	text := babble(1, 300) + strings.Repeat("the boat came back in the morning\nwe left early and reached the harbour at night\n", 300)
	for _, limit := range []int{0, 40} {
		for _, name := range []string{"model.pack", "model.arpa"} {
			m := open(t, trainFile(t, text, name, estimate.Options{Vocabulary: limit}))
			fluent, gibberish := m.Score(strings.Fields(english)), m.Score([]string{"blorf", "quang"})
			if gibberish.Unknown != 2 || gibberish.Tokens != 2 || gibberish.LogBase != 10 || fluent.Unknown != 0 || fluent.Perplexity >= gibberish.Perplexity {
				t.Errorf("%s of %d words: English %+v, gibberish %+v", name, limit, fluent, gibberish)
			}
		}
	}
}

func TestOutputIsReproducibleAndTheSameInARPA(t *testing.T) {
	text, opts := babble(1, 3000), estimate.Options{Order: 4, Vocabulary: 300, MaxNGrams: 5000, Resolution: 16}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	path := trainFile(t, text, "model.pack", opts)
	runtime.GOMAXPROCS(4)
	one, _ := os.ReadFile(path)
	four, _ := os.ReadFile(trainFile(t, text, "model.pack", opts))
	if !bytes.Equal(one, four) {
		t.Error("the packs differ")
	}
	unseen := strings.ToUpper(babble(2, 200))
	if a, b := perplexity(open(t, path), unseen), perplexity(open(t, trainFile(t, text, "model.arpa", opts)), unseen); a != b {
		t.Errorf("the pack has perplexity %v and the ARPA file %v", a, b)
	}
}

func TestRefusalsWriteNothing(t *testing.T) {
	c, path := corpusOf(t, kiln)
	out := filepath.Join(t.TempDir(), "model.pack")
	for want, opts := range map[string]estimate.Options{
		"from 1 to 6":          {Order: 7},
		"cannot be negative":   {Vocabulary: -1},
		"takes at most 1":      {Order: 2, MinCounts: []int{1, 2}},
		"below the one before": {MinCounts: []int{3, 2}},
	} {
		if err := estimate.Train(t.Context(), c, out, opts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if err := estimate.Train(t.Context(), c, path, estimate.Options{}); err == nil {
		t.Error("the model replaced its corpus")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := estimate.Train(ctx, c, out, estimate.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled training gave %v", err)
	}
	if _, err := os.Stat(out); err == nil {
		t.Error("a model was written")
	}
}

func BenchmarkTrain(b *testing.B) {
	c, _ := corpusOf(b, babble(1, 200_000))
	out := filepath.Join(b.TempDir(), "model.pack")
	for b.Loop() {
		if err := estimate.Train(b.Context(), c, out, estimate.Options{Order: 4, MaxNGrams: 200_000}); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkScore(b *testing.B) {
	m, tokens := train(b, babble(1, 200_000), estimate.Options{Order: 4}), strings.Fields(babble(2, 10_000))
	for b.Loop() {
		for sentence := range slices.Chunk(tokens, 20) {
			m.Score(sentence)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(tokens)), "ns/token")
}
