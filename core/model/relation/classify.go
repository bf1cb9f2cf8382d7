package relation

import "sort"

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
