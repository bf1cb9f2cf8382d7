package sparse_test

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/model/sparse"
	"github.com/motjuste/motjuste/internal/testenv"
)

func open(t rapid.TB, path string, d *sparse.Draft) *sparse.Model {
	if err := d.Save(path); err != nil {
		t.Fatal(err)
	}
	m, err := sparse.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// draw makes a small model with many ties, and gives each word's features by name too.
func draw(t *rapid.T) (*sparse.Draft, []map[string]float64) {
	d := &sparse.Draft{Patterns: []string{"a {}", "{} b"}, Fillers: []string{"w0", "label", "w1", "other", "w2"}}
	d.Measure, d.Common = rapid.SampledFrom([]sparse.Measure{sparse.Lin, sparse.Cosine}).Draw(t, "measure"), 5
	var named []map[string]float64
	weights := rapid.SampledFrom([]uint16{1, 2, 3, math.MaxUint16})
	for i, features := range rapid.SliceOfN(rapid.SliceOfNDistinct(rapid.IntRange(0, 9), 1, 6, rapid.ID), 2, 30).Draw(t, "rows") {
		d.Words, d.Rows = append(d.Words, sparse.Word{Lemma: fmt.Sprint("w", i), Count: int64(i + 1)}), append(d.Rows, nil)
		named = append(named, map[string]float64{})
		for _, feature := range features {
			entry := sparse.Entry{Filler: uint32(feature / 2), Pattern: uint16(feature % 2), Weight: weights.Draw(t, "weight")}
			d.Rows[i] = append(d.Rows[i], entry)
			named[i][fmt.Sprintf([]string{"a %s", "%s b"}[entry.Pattern], d.Fillers[entry.Filler])] = float64(entry.Weight)
		}
	}
	return d, named
}

// formula returns what each shared feature adds to a score.
func formula(measure sparse.Measure, a, b map[string]float64) map[string]float64 {
	var sum float64
	var squares [2]float64
	for side, features := range []map[string]float64{a, b} {
		for _, weight := range features {
			sum, squares[side] = sum+weight, squares[side]+weight*weight
		}
	}
	shares := map[string]float64{}
	for name := range a {
		if b[name] > 0 && measure == sparse.Lin {
			shares[name] = (a[name] + b[name]) / sum
		} else if b[name] > 0 {
			shares[name] = a[name] * b[name] / math.Sqrt(squares[0]*squares[1])
		}
	}
	return shares
}

func TestScoresAndSharesFollowTheFormula(t *testing.T) {
	path := filepath.Join(t.TempDir(), "model.pack")
	testenv.Check(t, func(t *rapid.T) {
		d, named := draw(t)
		m := open(t, path, d)
		defer m.Close()
		scorer := m.Scorer()
		for _, pair := range rapid.SliceOfN(rapid.SliceOfN(rapid.IntRange(0, m.Len()-1), 2, 2), 1, 20).Draw(t, "pairs") {
			a, b := m.Vector(sparse.ID(pair[0])), m.Vector(sparse.ID(pair[1]))
			want, parts, total := formula(d.Measure, named[pair[0]], named[pair[1]]), m.Shared(a, b), 0.0
			for _, part := range parts {
				if total += part.Share; math.Abs(part.Share-want[m.Feature(part.Feature)]) > 1e-12 {
					t.Fatalf("%s adds %g, want %v", m.Feature(part.Feature), part.Share, want)
				}
			}
			if got := scorer.Score(a, b); len(parts) != len(want) || math.Abs(got-total) > 1e-9 || pair[0] == pair[1] && got != 1 {
				t.Fatalf("%v score %g from %v, want %v", pair, got, parts, want)
			}
		}
	})
}

func TestNearestEqualsScoringEveryWord(t *testing.T) {
	path := filepath.Join(t.TempDir(), "model.pack")
	testenv.Check(t, func(t *rapid.T) {
		d, _ := draw(t)
		m := open(t, path, d)
		defer m.Close()
		texts := rapid.SliceOfN(rapid.Map(rapid.IntRange(0, m.Len()-1), func(i int) sparse.ID { return sparse.ID(i) }), 1, 4)
		for _, words := range rapid.SliceOfN(texts, 1, 4).Draw(t, "texts") {
			query, n := m.Text(words), rapid.IntRange(0, 8).Draw(t, "n")
			var want []sparse.Neighbour
			for id := range sparse.ID(m.Len()) {
				score := m.Scorer().Score(query, m.Vector(id))
				if reverse := m.Scorer().Score(m.Vector(id), query); reverse != score || score > 1 {
					t.Fatalf("%v and %d score %g one way and %g the other", words, id, score, reverse)
				}
				if len(m.Shared(query, m.Vector(id))) > 0 && !slices.Contains(words, id) {
					want = append(want, sparse.Neighbour{ID: id, Score: score})
				}
			}
			slices.SortStableFunc(want, func(a, b sparse.Neighbour) int { return cmp.Compare(b.Score, a.Score) })
			if got := m.Nearest(query, n, words); !slices.Equal(got, want[:min(n, len(want))]) {
				t.Fatalf("the %d nearest to %v: got %v, want the first of %v", n, words, got, want)
			}
		}
	})
}

func TestATextLeansToItsRareWordsAndAwayFromFunctionWords(t *testing.T) {
	d := &sparse.Draft{
		Header:   sparse.Header{Measure: sparse.Cosine, Common: 100},
		Words:    []sparse.Word{{Lemma: "kiln", Count: 2}, {Lemma: "thing", Count: 500}, {Lemma: "a", Count: 1}, {Lemma: "bare", Count: 9}},
		Rows:     [][]sparse.Entry{{{Filler: 0, Weight: 1}}, {{Filler: 1, Weight: 90}}, {{Filler: 2, Weight: 9}}, nil},
		Patterns: []string{sparse.Blank}, Fillers: []string{"x", "y", "z"},
	}
	m := open(t, filepath.Join(t.TempDir(), "model.pack"), d)
	defer m.Close()
	if got := m.Nearest(m.Text([]sparse.ID{2, 1, 0}), 5, nil); len(got) != 3 || got[0].ID != 0 || got[1].ID != 1 || got[0].Score < 0.99 {
		t.Errorf("got %v, want kiln far ahead, then thing, then a", got)
	}
	if _, known := m.Lookup("bare", func(form string) string { return form }); known {
		t.Error("a word with no feature must be unknown, or it would score 0 with itself")
	}
}
