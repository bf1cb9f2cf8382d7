package space_test

import (
	"cmp"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/testenv"
)

func save(t testing.TB, entries []space.Entry) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "space.pack")
	if err := space.Save(path, len(entries[0].Vector), entries, pack.Provenance{}); err != nil {
		t.Fatal(err)
	}
	return path
}

func open(t testing.TB, entries []space.Entry) *space.Space {
	t.Helper()
	s, err := space.Open(save(t, entries))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func randomEntries(n, dimensions int) []space.Entry {
	random := rand.New(rand.NewPCG(1, 2))
	entries := make([]space.Entry, n)
	for i := range entries {
		entries[i] = space.Entry{Lemma: fmt.Sprint("w", i), Count: int64(n - i)}
		for range dimensions {
			entries[i].Vector = append(entries[i].Vector, float32(random.NormFloat64()))
		}
	}
	return entries
}

func unit(values []float32) []float64 {
	v := make([]float64, len(values))
	for i, value := range values {
		v[i] = float64(value)
	}
	return floats.ScaleTo(v, 1/floats.Norm(v, 2), v)
}

func TestCosinesSurviveRounding(t *testing.T) {
	for _, dimensions := range []int{1, 3, 32, 300, 2000} {
		entries := randomEntries(200, dimensions)
		s := open(t, entries)
		for i := range space.ID(199) {
			if got, want := s.Cosine(i, i+1), floats.Dot(unit(entries[i].Vector), unit(entries[i+1].Vector)); math.Abs(got-want) > 0.012 {
				t.Errorf("%d dimensions: cosine is %g, want %g", dimensions, got, want)
			}
			if got := s.Cosine(i, i); got != 1 {
				t.Errorf("%d dimensions: a word's cosine with itself is %g", dimensions, got)
			}
		}
	}
}

func TestNearestEqualsSortingEveryWord(t *testing.T) {
	// Two dimensions give many ties.
	spaces := []*space.Space{open(t, randomEntries(300, 2)), open(t, randomEntries(300, 40))}
	testenv.Check(t, func(t *rapid.T) {
		s, n := spaces[rapid.IntRange(0, 1).Draw(t, "space")], rapid.IntRange(0, 400).Draw(t, "n")
		var queries []space.Query
		for _, words := range rapid.SliceOfN(rapid.SliceOfN(rapid.Uint32Max(299), 0, 3), 0, 40).Draw(t, "texts") {
			var ids []space.ID
			for _, word := range words {
				ids = append(ids, space.ID(word))
			}
			queries = append(queries, space.Query{Vector: s.Mean(ids), Except: ids})
		}
		got, err := s.Nearest(t.Context(), queries, n)
		if err != nil {
			t.Fatal(err)
		}
		for i, query := range queries {
			var want []space.Neighbour
			for id := range space.ID(s.Len()) {
				if !query.Vector.IsZero() && !slices.Contains(query.Except, id) {
					want = append(want, space.Neighbour{ID: id, Cosine: query.Vector.Cosine(s.Vector(id))})
				}
			}
			slices.SortStableFunc(want, func(a, b space.Neighbour) int { return cmp.Compare(b.Cosine, a.Cosine) })
			if want = want[:min(n, len(want))]; !slices.Equal(got[i], want) {
				t.Fatalf("query %d: got %v, want %v", i, got[i], want)
			}
		}
	})
}

func TestMeanWeighsCommonWordsLess(t *testing.T) {
	s := open(t, []space.Entry{{Lemma: "the", Count: 999, Vector: []float32{9, 0}}, {Lemma: "newt", Count: 1, Vector: []float32{0, 1}}})
	if common, rare := s.Weight(0, 1), s.Weight(1, 1); math.Abs(common-0.001) > 1e-9 || rare != 0.5 {
		t.Errorf("weights are %g and %g, want 0.001 and 0.5", common, rare)
	}
	if got := s.Mean([]space.ID{0, 1}).Cosine(s.Vector(1)); got < 0.999 {
		t.Errorf(`"the newt" has cosine %g with "newt"`, got)
	}
}

func TestLookupReadsFormsAsTrainingDid(t *testing.T) {
	s := open(t, []space.Entry{
		{Lemma: "void", Count: 1, Vector: []float32{0, 0}},
		{Lemma: "find", Count: 1, Vector: []float32{1, 0}},
		{Lemma: "found", Form: "founded", Count: 1, Vector: []float32{0, 1}},
	})
	lemma := func(form string) string {
		return cmp.Or(map[string]string{"found": "find", "founded": "found", "founding": "found"}[form], form)
	}
	for form, want := range map[string]string{"find": "find", "found": "find", "founding": "founded", "void": "", "": ""} {
		got := ""
		if id, ok := s.Lookup(form, lemma); ok {
			got = s.Word(id)
		}
		if got != want {
			t.Errorf("%q leads to %q, want %q", form, got, want)
		}
	}
}

func TestDamagedFileIsRefused(t *testing.T) {
	path := save(t, randomEntries(100, 64))
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	data[len(data)-100]++
	for want, content := range map[string][]byte{"damaged": data, "truncated": data[:len(data)/2]} {
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := space.Open(path); err == nil || !strings.Contains(err.Error(), "is "+want+"; make one with") {
			t.Errorf("%s: got %v", want, err)
		}
	}
}

func Example() {
	dir, err := os.MkdirTemp("", "space")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "words.pack")
	if err := space.Save(path, 2, []space.Entry{
		{Lemma: "car", Count: 9, Vector: []float32{1, 0}},
		{Lemma: "bus", Count: 4, Vector: []float32{4, 3}},
	}, pack.Provenance{}); err != nil {
		log.Fatal(err)
	}

	s, err := space.Open(path)
	if err != nil {
		log.Fatal(err)
	}
	defer s.Close()
	car, _ := s.Find("car")
	bus, _ := s.Find("bus")
	fmt.Printf("%.2f\n", s.Cosine(car, bus))
	// Output: 0.80
}

func BenchmarkNearest(b *testing.B) {
	s := open(b, randomEntries(40000, 300))
	for _, batch := range []int{1, 256} {
		b.Run(fmt.Sprint("batch of ", batch), func(b *testing.B) {
			queries := make([]space.Query, batch)
			for i := range queries {
				queries[i].Vector = s.Vector(space.ID(i))
			}
			for b.Loop() {
				if _, err := s.Nearest(b.Context(), queries, 10); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.N*batch)/b.Elapsed().Seconds(), "queries/s")
		})
	}
}
