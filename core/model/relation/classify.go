package relation

import (
	"iter"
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

// Classify says what B is to A, from all the evidence. A word is its own synonym. It does not allocate.
func (m *Model) Classify(p Pair) Probabilities {
	var row Row
	m.Describe(&row, p)
	return m.classify(Combined, p, &row)
}

// ClassifyEach yields what each method but Combined says alone.
func (m *Model) ClassifyEach(p Pair) iter.Seq2[Method, Probabilities] {
	return func(yield func(Method, Probabilities) bool) {
		var row Row
		m.Describe(&row, p)
		for method := BySimilarity; int(method) < Methods; method++ {
			if !yield(method, m.classify(method, p, &row)) {
				return
			}
		}
	}
}

func (m *Model) classify(method Method, p Pair, row *Row) (probabilities Probabilities) {
	if p.A == p.B {
		return Probabilities{Synonym: 1}
	}
	from, to := method.Span()
	m.Networks[method].Probabilities(probabilities[:], row[from:to])
	if p.A > p.B {
		return probabilities.reverse()
	}
	return probabilities
}
