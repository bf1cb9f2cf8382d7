package company

import "math"

// Scope says when two words count as occurring together.
type Scope int

// The scopes.
const (
	Window   Scope = iota // a few tokens apart, in one sentence
	Document              // in one document or, if that is long, one passage of it
	scopes
)

const pmiStep = 0.25 // nats

// PMILevel rounds pointwise mutual information, in nats, for a Table.
func PMILevel(pmi float64) int8 { return level(pmi / pmiStep) }

func level(steps float64) int8 { return int8(min(max(math.Round(steps), math.MinInt8), math.MaxInt8)) }

// SumPMI is Σ ln P(word, w) / P(word)P(w) over the words w around a slot (Inkpen 2007).
// A pair whose count does not differ enough from chance to be in the model adds 0.
// The terms are appended to why, unless it is nil.
func (m *Model) SumPMI(scope Scope, word Word, around []Word, why *[]Term) (sum float64) {
	for _, other := range around {
		if level, ok := m.contents.PMI[scope].level(max(word, other), min(word, other)); ok {
			pmi := float64(level) * pmiStep
			if sum += pmi; why != nil {
				*why = append(*why, m.term(pmi, other))
			}
		}
	}
	return sum
}
