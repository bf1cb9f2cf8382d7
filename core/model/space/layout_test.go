package space_test

import (
	"cmp"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/internal/pack"
)

func openAs(t *testing.T, layout space.Layout, entries []space.Entry) *space.Space {
	t.Helper()
	layout.Dimensions = len(entries[0].Vector)
	b := space.NewBuilder(layout, 0)
	for _, e := range entries {
		b.Add(e)
	}
	path := filepath.Join(t.TempDir(), "space.pack")
	if err := b.Writer(pack.Provenance{}).Save(path); err != nil {
		t.Fatal(err)
	}
	s, err := space.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func TestExactNeighboursSurviveCoarseCodes(t *testing.T) {
	entries := randomEntries(600, 40)
	for _, e := range entries {
		e.Vector[0] += 60 // leaves few steps of a byte to the other dimensions
	}
	s := openAs(t, space.Layout{Exact: true}, entries)
	for id := range space.ID(20) {
		var want []space.Neighbour
		for other := range space.ID(s.Len()) {
			want = append(want, space.Neighbour{ID: other, Cosine: s.Cosine(id, other)})
			if truth := floats.Dot(unit(entries[id].Vector), unit(entries[other].Vector)); math.Abs(s.Cosine(id, other)-truth) > 2e-6 {
				t.Fatalf("%d and %d: got %g, want %g", id, other, s.Cosine(id, other), truth)
			}
		}
		slices.SortStableFunc(want, func(a, b space.Neighbour) int { return cmp.Compare(b.Cosine, a.Cosine) })
		got, err := s.Nearest(t.Context(), []space.Query{{Vector: s.Vector(id)}}, 10)
		if err != nil || !slices.Equal(got[0], want[:10]) {
			t.Fatalf("word %d: got %v, %v, want %v", id, got, err, want[:10])
		}
	}
}

func TestCutGivesTheLeadingDimensionsOfATextsSum(t *testing.T) {
	entries := []space.Entry{
		{Lemma: "a", Vector: []float32{3, 0, 4, 0}}, {Lemma: "b", Vector: []float32{0, 8, 0, 0}},
		{Lemma: "late", Vector: []float32{0, 0, 0, 1}}, {Lemma: "zero", Vector: make([]float32, 4)},
	}
	for _, exact := range []bool{false, true} {
		s := openAs(t, space.Layout{Lengths: true, LogCounts: true, Exact: exact}, entries)
		if err := s.Cut(5); err == nil || !strings.Contains(err.Error(), "the space has 4") {
			t.Errorf("too many dimensions: got %v", err)
		}
		if err := s.Cut(2); err != nil {
			t.Fatal(err)
		}
		// Three times "a" counts twice: 2·(3, 0) + (0, 8).
		if got := s.Unit(s.Mean([]space.ID{0, 1, 0, 2, 0, 3})); len(got) != 2 || math.Abs(float64(got[0])-0.6) > 0.01 || math.Abs(float64(got[1])-0.8) > 0.01 {
			t.Errorf("exact %t: the text is %v, want [0.6 0.8]", exact, got)
		}
		if s.Cosine(0, 0) != 1 || s.Unit(s.Vector(2)) != nil || !slices.Equal(s.Entry(3).Vector, []float32{0, 0}) {
			t.Errorf("exact %t: got %g, %v and %v", exact, s.Cosine(0, 0), s.Unit(s.Vector(2)), s.Entry(3))
		}
		if got, _ := s.Nearest(t.Context(), []space.Query{{Vector: s.Vector(0)}}, 10); len(got[0]) != 2 {
			t.Errorf("exact %t: words with no vector are neighbours: %v", exact, got)
		}
	}
}
