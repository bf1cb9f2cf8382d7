package relation

import (
	"math"
	"slices"
	"sort"
)

// Pair is two words to classify.
type Pair struct {
	A, B       ID
	Similarity float64 // the share of the reference pairs that are less alike; see Scale
}

// Pair takes the similarity of two words from the model's own vectors.
func (m *Model) Pair(a, b ID) Pair {
	cosine, n := m.Cosine(a, b), len(m.Reference)/2
	below := sort.Search(n, func(i int) bool { return m.Cosine(m.Reference[2*i], m.Reference[2*i+1]) >= cosine })
	return Pair{a, b, float64(below) / float64(n)}
}

// Scale makes any measure of similarity comparable with any other, by its ranking of the model's Reference pairs.
type Scale []float64

// NewScale takes a measure's scores for those of the reference pairs that it knows.
func NewScale(scores []float64) Scale { return slices.Sorted(slices.Values(scores)) }

// Similarity is the share of the reference scores that are lower than score. Equal ones count half.
func (s Scale) Similarity(score float64) float64 {
	below, _ := slices.BinarySearch(s, score)
	notAbove, _ := slices.BinarySearch(s, math.Nextafter(score, math.Inf(1)))
	return float64(below+notAbove) / float64(2*len(s))
}

// Classify says what B is to A, from all the evidence. A word is its own synonym.
func (m *Model) Classify(p Pair) Probabilities { return m.ClassifyBy(Combined, p) }

// ClassifyBy says what B is to A by one method.
func (m *Model) ClassifyBy(method Method, p Pair) (probabilities Probabilities) {
	if p.A == p.B {
		return Probabilities{Synonym: 1}
	}
	var row Row
	m.Describe(&row, p)
	from, to := method.Span()
	m.Networks[method].Probabilities(probabilities[:], row[from:to])
	if p.A > p.B {
		return probabilities.reverse()
	}
	return probabilities
}
