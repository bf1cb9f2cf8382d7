package sparseplugin

import (
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/model/sparse"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// randomModel has the words w0, w1 and so on, each with up to size features of which a few are common.
func randomModel(t testing.TB, words, size int) *sparse.Model {
	d := sparse.Draft{Header: sparse.Header{Measure: sparse.Lin, Features: "contexts", Common: 100}, Patterns: []string{"by " + sparse.Blank}}
	random := rand.NewZipf(rand.New(rand.NewPCG(1, 2)), 1.1, 100, uint64(4*words-1))
	for i := range 4 * words {
		d.Fillers = append(d.Fillers, fmt.Sprint("f", i))
	}
	for i := range words {
		var row []sparse.Entry
		seen := map[uint64]bool{}
		for j := range size {
			if filler := random.Uint64(); !seen[filler] {
				seen[filler], row = true, append(row, sparse.Entry{Filler: uint32(filler), Weight: uint16(1 + j%12)})
			}
		}
		d.Words, d.Rows = append(d.Words, sparse.Word{Lemma: fmt.Sprint("w", i), Count: int64(words - i)}), append(d.Rows, row)
	}
	path := filepath.Join(t.TempDir(), "model.pack")
	if err := d.Save(path); err != nil {
		t.Fatal(err)
	}
	m := must(sparse.Open(path))
	t.Cleanup(func() { m.Close() })
	return m
}

func newComparer(m *sparse.Model) *comparer {
	return &comparer{model: m, lemma: func(form string) string { return strings.TrimSuffix(form, "s") }}
}

func TestABatchAnswersAsSinglePairsDoAndItsExplanationsAddUp(t *testing.T) {
	m := randomModel(t, 10, 20)
	c := newComparer(m)
	words := rapid.SliceOfN(rapid.SampledFrom([]string{"w1", "W2", "w3s", "w4,", "zebra", "?"}), 0, 3)
	texts := rapid.Map(words, func(words []string) string { return strings.Join(words, " ") })
	pairs := rapid.Custom(func(t *rapid.T) sdk.Pair { return sdk.Pair{A: texts.Draw(t, "a"), B: texts.Draw(t, "b")} })
	testenv.Check(t, func(t *rapid.T) {
		batch := rapid.SliceOfN(pairs, 0, 2*pairsAtOnce+1).Draw(t, "batch")
		if rapid.Bool().Draw(t, "full") {
			c.recent.bytes = rememberedBytes
		}
		results := must(c.Compare(t.Context(), batch, sdk.Options{Explain: true}))
		for i, pair := range batch {
			got, alone := results[i], must(newComparer(m).Compare(t.Context(), batch[i:i+1], sdk.Options{Explain: true}))[0]
			known := strings.ContainsAny(pair.A, "wW") && strings.ContainsAny(pair.B, "wW")
			var sum float64
			for _, child := range got.Explanation.Children {
				sum += child.Value
			}
			if !reflect.DeepEqual(got, alone) || got.Known != known || math.Abs(sum-got.Score) > 1e-9 {
				t.Fatalf("%q: got %+v with parts that sum to %g, and alone %+v", pair, got, sum, alone)
			}
		}
	})
}

func TestNeighboursScoreAsPairsDo(t *testing.T) {
	c := newComparer(randomModel(t, 30, 20))
	got := must(c.Neighbours(t.Context(), []string{"zebra", "W1s and w2"}, sdk.Options{Explain: true}))
	if got[0].Known || !got[1].Known || len(got[1].Neighbours) != defaultNeighbours {
		t.Fatalf("got %+v", got)
	}
	for _, near := range got[1].Neighbours {
		pair := must(c.Compare(t.Context(), []sdk.Pair{{A: "W1s and w2", B: near.Text}}, sdk.Options{Explain: true}))[0]
		if near.Text == "w1" || near.Text == "w2" || near.Score != pair.Score || !reflect.DeepEqual(near.Explanation, pair.Explanation) {
			t.Errorf("got %+v, and as a pair %+v", near, pair)
		}
	}
}

// Benchmark asks a model of the starters' size about words, sentences and pages that it has met before.
func Benchmark(b *testing.B) {
	const words, distinct = 25_000, 1000
	c, random := newComparer(randomModel(b, words, 52)), rand.New(rand.NewPCG(3, 4))
	for _, length := range []int{1, 12, 300} {
		texts, pairs := make([]string, distinct), make([]sdk.Pair, 4096)
		for i := range texts {
			for range length {
				texts[i] += fmt.Sprint(" w", random.IntN(words))
			}
		}
		for i := range pairs {
			pairs[i] = sdk.Pair{A: texts[i/distinct], B: texts[i%distinct]}
		}
		must(c.readAll(b.Context(), texts))
		b.Run(fmt.Sprint("pairs/words=", length), func(b *testing.B) {
			for b.Loop() {
				must(c.Compare(b.Context(), pairs, sdk.Options{}))
			}
			b.ReportMetric(float64(b.N*len(pairs))/b.Elapsed().Seconds(), "pairs/s")
		})
		b.Run(fmt.Sprint("neighbours/words=", length), func(b *testing.B) {
			for b.Loop() {
				must(c.Neighbours(b.Context(), texts, sdk.Options{}))
			}
			b.ReportMetric(float64(b.N*len(texts))/b.Elapsed().Seconds(), "lists/s")
		})
	}
}
