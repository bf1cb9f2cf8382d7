package logentropy_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/lsa/logentropy"
	"github.com/motjuste/motjuste/internal/testenv"
)

func TestMatrixFollowsTheFormula(t *testing.T) {
	const terms = 70 // word w is term w/2, so the last ten words are none
	termOf := make([]uint32, 2*terms+10)
	for word := range termOf {
		termOf[word] = uint32(word / 2)
	}
	testenv.Check(t, func(r *rapid.T) {
		word := rapid.Uint32Max(uint32(len(termOf) - 1))
		passages := rapid.SliceOfN(rapid.SliceOfN(word, 1, 40), 1, 12).Draw(r, "passages")
		text, want := &corpus.Encoded{}, mat.NewDense(len(passages), terms, nil)
		for i, words := range passages {
			text.IDs = append(text.IDs, words...)
			text.DocumentEnds = append(text.DocumentEnds, len(text.IDs))
			for _, word := range words {
				if term := int(termOf[word]); term < terms {
					want.Set(i, term, want.At(i, term)+1)
				}
			}
		}
		for term := range terms {
			shares := mat.Col(nil, term, want)
			floats.Scale(1/max(floats.Sum(shares), 1), shares)
			for i := range passages {
				want.Set(i, term, math.Log1p(want.At(i, term))*(1-stat.Entropy(shares)/math.Log(float64(len(passages)+1))))
			}
		}

		m, err := logentropy.Count(t.Context(), text, termOf, terms)
		if err != nil {
			r.Fatal(err)
		}
		usage := make([]logentropy.Usage, terms)
		logentropy.Tally(usage, m)
		if err := logentropy.Weigh(t.Context(), m, logentropy.Weights(usage, len(passages))); err != nil {
			r.Fatal(err)
		}
		for i, row := range m.Rows {
			got := make([]float64, terms)
			for j, term := range row.Index {
				got[term] = float64(row.Values[j]) * floats.Norm(want.RawRowView(i), 2)
			}
			if !slices.IsSorted(row.Index) || !floats.EqualApprox(got, want.RawRowView(i), 1e-5) {
				r.Errorf("passage %d: got %v, want it in proportion to %v", i, row, want.RawRowView(i))
			}
		}
	})
}
