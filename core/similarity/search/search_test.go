package search

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/internal/testenv"
)

func build(t testing.TB, texts ...string) *Index {
	t.Helper()
	documents := make([]Document, len(texts))
	for i, text := range texts {
		documents[i].Text = text
	}
	x, err := Build(t.Context(), documents)
	if err != nil {
		t.Fatal(err)
	}
	return x
}

func find(t testing.TB, x *Index, query string, opts Options) Result {
	t.Helper()
	results, err := Searcher{Index: x}.Search(t.Context(), []string{query}, opts)
	if err != nil {
		t.Fatal(err)
	}
	return results[0]
}

func TestBaselineIsTheCosineOfTfIdf(t *testing.T) {
	x := build(t, "kiln kilns clay", "clay river", "ferry")
	kiln, clay := (1+math.Log(2))*math.Log(4), math.Log(2)
	hits := find(t, x, "the Kiln", Options{N: 5}).Hits
	if want := kiln / math.Hypot(kiln, clay); len(hits) != 1 || math.Abs(hits[0].Score-want) > 1e-6 {
		t.Errorf("got %+v, want one hit at %g", hits, want)
	}
	if result := find(t, x, "zebra", Options{N: 5}); result.Known || len(result.Hits) > 0 {
		t.Errorf("an unknown word gave %+v", result)
	}
}

func TestExpansionReachesADocumentWithNoWordOfTheQuery(t *testing.T) {
	result := find(t, build(t, "kiln clay", "clay river", "ferry"), "kiln", Options{N: 5, Expand: true})
	if len(result.Hits) != 2 || result.Hits[1].ID != "2" || !slices.Equal(result.Added, []string{"clay"}) {
		t.Errorf("got %+v", result)
	}
}

func TestSavedIndexAnswersAlike(t *testing.T) {
	long := strings.Repeat("The ferry crossed the river. ", 400)
	x, path := build(t, "clay river", "", long+"A kiln stood there. "+long), filepath.Join(t.TempDir(), "index")
	if err := x.Save(path); err != nil {
		t.Fatal(err)
	}
	opened, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	opts := Options{N: 5, Explain: true}
	got, digest := find(t, opened, "kiln ferry", opts), opened.Digest()
	if err := opened.Close(); err != nil || digest != x.Digest() || !reflect.DeepEqual(got, find(t, x, "kiln ferry", opts)) {
		t.Errorf("the saved index differs: %v", err)
	}
	if len(got.Hits) != 1 || got.Hits[0].ID != "3" || !strings.Contains(got.Hits[0].Text, "kiln") {
		t.Errorf("a long document must be found once, by its best passage: %+v", got.Hits)
	}
}

func TestCutLosesNothing(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		parts := rapid.SliceOfN(rapid.SampledFrom([]string{"é", "word ", "End. ", "\n\n", "語"}), 1, 6).Draw(t, "parts")
		text := strings.Repeat(strings.Join(parts, ""), rapid.IntRange(1, 3000).Draw(t, "times"))
		passages := cut(text)
		squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
		if squeeze(strings.Join(passages, "")) != squeeze(text) || slices.ContainsFunc(passages, func(p string) bool { return len(p) > passageBytes || !utf8.ValidString(p) }) {
			t.Fatal("the passages are not the text in valid pieces")
		}
	})
}

func TestBestAgreesWithSortingEverything(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		scores := rapid.SliceOfN(rapid.SampledFrom([]float32{-1, 0, 1, 2, 3, 4, 5}), 1, 80).Draw(t, "scores")
		n, each := rapid.IntRange(1, 9).Draw(t, "n"), rapid.IntRange(1, 4).Draw(t, "passages a document")
		x, order := &Index{}, make([]int, len(scores))
		for i := range scores {
			x.owners, order[i] = append(x.owners, uint32(i/each)), i
		}
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
		var want []int
		for _, i := range order {
			if scores[i] > 0 && len(want) < n && !slices.ContainsFunc(want, func(j int) bool { return j/each == i/each }) {
				want = append(want, i)
			}
		}
		if got := x.best(scores, n); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func FuzzRead(f *testing.F) {
	f.Add("one\n\ntwo", ".txt")
	f.Add(`{"id": 1, "text": "one"}`, "")
	f.Add("id,text\n1,one", ".csv")
	f.Fuzz(func(t *testing.T, content, extension string) {
		if !slices.Contains([]string{"", ".txt", ".csv", ".jsonl"}, extension) {
			return
		}
		path := filepath.Join(t.TempDir(), "input"+extension)
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		documents, err := Read([]string{path}, nil)
		if err != nil && !strings.Contains(err.Error(), "input") || slices.ContainsFunc(documents, func(d Document) bool { return d.ID == "" }) {
			t.Errorf("got %+v, %v", documents, err)
		}
	})
}

func BenchmarkFiftyThousandPassages(b *testing.B) {
	random := rand.NewZipf(rand.New(rand.NewPCG(1, 2)), 1.1, 2, 100_000)
	texts := make([]string, 50_000)
	for i := range texts {
		var text strings.Builder
		for range 100 {
			fmt.Fprintf(&text, "w%d ", random.Uint64())
		}
		texts[i] = text.String()
	}
	x := build(b, texts...)
	b.Run("build", func(b *testing.B) {
		for b.Loop() {
			build(b, texts...)
		}
	})
	b.Run("query", func(b *testing.B) {
		for b.Loop() {
			find(b, x, "w10 w200 w3000", Options{N: 10})
		}
	})
}
