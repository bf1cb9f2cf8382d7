package gap

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// The weights of the evidence for a span. Each weighs both sides alike. They were fitted
// to brackets derived from the training part of the English Web Treebank.
const (
	edgeWeight     = 0.6   // of each end that is an end of the sentence
	cohesionWeight = -0.28 // of each end that parts two words which go together
	expectWeight   = 0.38  // of each neighbour that expects, on that side, a word which can start or end a clause
	frameWeight    = -1.3  // of neighbours that mostly frame one word, as "the" and "of" do
	clauseWeight   = 0.66  // of a word joining the side on which it meets fewer edges
	companyWeight  = 0.5   // of a word joining the side on which its neighbours are commoner
)

// tendencies sum up, by aspect, the words on either side of a gap. Index 0 is the word
// before the gap, and 1 the word after it.
type tendencies struct {
	commonness [2][]float32 // the mean log frequency of that word
	edginess   [2][]float32 // the mean log odds of that word's meeting an edge at this gap
	through    []float32    // P(z,z')/P(z)P(z') for the two gaps of one word
}

// rarest is the log frequency below which words are all equally rare.
const rarest = -9

func (m *Model) learnTendencies(counts []int) {
	k, tokens := m.aspects, 0
	for _, n := range counts {
		tokens += n
	}
	var common, edgy, mass [2][]float64
	for side := range 2 {
		common[side], edgy[side], mass[side] = make([]float64, k), make([]float64, k), make([]float64, k)
	}
	through, all := make([]float64, k*k), 0.0
	for s := uint32(edge + 1); int(s) < len(counts); s++ {
		weight := 1e-3
		for side := range 2 {
			for _, n := range m.sides[side][int(s)*k:][:k] {
				weight += float64(n)
			}
		}
		frequency := max(rarest, math.Log(float64(counts[s]+1)/float64(tokens+1)))
		leanings := [2][]float64{m.leaning(0, s), m.leaning(1, s)}
		for side, atEdge := range []dyad{{s, edge}, {edge, s}} {
			floats.AddScaled(mass[side], weight, leanings[side])
			floats.AddScaled(common[side], weight*frequency, leanings[side])
			floats.AddScaled(edgy[side], weight*m.cohesion(atEdge), leanings[side])
		}
		for z, p := range leanings[1] {
			floats.AddScaled(through[z*k:][:k], weight*p, leanings[0])
		}
		all += weight
	}
	m.through = make([]float32, k*k)
	for z := range k {
		for side := range 2 {
			m.commonness[side] = append(m.commonness[side], float32(common[side][z]/mass[side][z]))
			m.edginess[side] = append(m.edginess[side], float32(edgy[side][z]/mass[side][z]))
		}
		for y := range k {
			m.through[z*k+y] = float32(through[z*k+y] * all / (mass[1][z] * mass[0][y]))
		}
	}
}

func mean(p []float64, values []float32) (sum float64) {
	for z, v := range values {
		sum += p[z] * float64(v)
	}
	return sum
}

// evidence scores each span of a sentence by its two gaps, and each word for joining what
// follows it rather than what precedes it.
func (m *Model) evidence(dyads []dyad) (spans table, leans []float64) {
	n, k := len(dyads)-1, m.aspects
	before, after := make(table, n+1), make(table, n+1) // the leanings of the words before and after each gap
	opening, closing := make([]float64, n+1), make([]float64, n+1)
	for i, d := range dyads {
		before[i], after[i] = m.leaning(0, d[0]), m.leaning(1, d[1])
		parting := cohesionWeight * m.cohesion(d)
		opening[i] = parting + expectWeight*mean(before[i], m.edginess[1])
		closing[i] = parting + expectWeight*mean(after[i], m.edginess[0])
	}
	opening[0], closing[n] = edgeWeight, edgeWeight

	spans, leans = newTable(n), make([]float64, n)
	beyond := make([]float64, k)
	for from := range n {
		word := dyads[from][1]
		leans[from] = clauseWeight*(m.cohesion(dyad{edge, word})-m.cohesion(dyad{word, edge})) +
			companyWeight*(mean(before[from+1], m.commonness[1])-mean(after[from], m.commonness[0]))
		clear(beyond)
		for z, p := range before[from] {
			for y, odds := range m.through[z*k:][:k] {
				beyond[y] += p * float64(odds)
			}
		}
		for to := from + 2; to <= n; to++ {
			spans[from][to] = opening[from] + closing[to] + frameWeight*math.Log(floats.Dot(beyond, after[to]))
		}
	}
	return spans, leans
}
