package relation

import (
	"math"

	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/linalg"
)

// Analogy says how well A is to B as C is to D, by three measures that are each at most 1.
type Analogy struct {
	Patterns  *float64 `json:"patterns"`  // the cosine of the patterns that join each pair; nil if none joins one
	Relations float64  `json:"relations"` // the overlap of the pairs' Probabilities (Bhattacharyya)
	Offsets   float64  `json:"offsets"`   // the cosine of B - A with D - C
}

// Score is a third of the sum of the measures.
func (a Analogy) Score() float64 {
	if a.Patterns == nil {
		return (a.Relations + a.Offsets) / 3
	}
	return (*a.Patterns + a.Relations + a.Offsets) / 3
}

// Analogy compares two pairs. The explanation is nil unless asked for.
func (m *Model) Analogy(first, second Pair, explain bool) (a Analogy, why *sdk.Explanation) {
	sum := evidence.Sum{Explain: explain}
	ofFirst, joined := m.profile(first.A, first.B)
	if ofSecond, ok := m.profile(second.A, second.B); ok && joined {
		a.Patterns = new(float64(linalg.Dot(ofFirst[:], ofSecond[:])))
		sum.Add("shared patterns", *a.Patterns, 1.0/3)
		if explain {
			var shared []sdk.Explanation
			for slot, weight := range ofFirst {
				if weight*ofSecond[slot] > 0 {
					shared = append(shared, sdk.Explanation{Feature: m.phrase(slot, "X", "Y"), Value: float64(weight * ofSecond[slot])})
				}
			}
			sum.Detail(strongest(shared)...)
		}
	}
	p, q := m.Classify(first), m.Classify(second)
	for kind := range p {
		a.Relations += math.Sqrt(p[kind] * q[kind])
	}
	sum.Add("agreement of the relations", a.Relations, 1.0/3)
	u, v := m.offset(first), m.offset(second)
	a.Offsets = float64(linalg.Dot(u[:], v[:]))
	sum.Add("cosine of the vectors' offsets", a.Offsets, 1.0/3)
	return a, sum.Explanation("analogy", sum.Total)
}

func (t *Tables) offset(p Pair) (offset [Dimensions]float32) {
	from, to := t.vector(p.A), t.vector(p.B)
	for i := range offset {
		offset[i] = float32(to[i]) - float32(from[i])
	}
	normalise(offset[:])
	return offset
}
