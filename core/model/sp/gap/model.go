// Package gap finds phrases in raw text by aligning the gaps between words, after the
// Syntagmatic Paradigmatic model of Dennis (2007).
//
// A gap is the pair of words (a,b) around it. By Hofmann's (2001) aspect model,
//
//	P(a,b) = Σ P(z) P(a|z) P(b|z)
//
// and one gap stands for another at odds of Σ P(z|g) P(z|g') / P(z). A sentence is aligned with the
// 50 most probable exemplars of each shorter length. The paper counts the spans that align with one word.
// Here a span that aligns with several also takes their probability of being a phrase, which comes from
// the exemplar's own gaps. Both, with the sentence's own gaps, weigh every binary tree, and the best tree is
// the one whose spans have the greatest sum of probabilities.
//
// No step tells left from right: a mirrored corpus gives mirrored trees, but for the sampler's noise.
package gap

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/pack"
)

// Model is an aspect model of gaps, with exemplars. It is safe for concurrent use.
type Model struct {
	symbols pack.Strings // common words, and stand-ins for the rest
	aspects int
	sides   [2][]float32 // counts by symbol and aspect: before a gap, and after one
	totals  []float64    // by aspect
	total   float64
	tendencies

	exemplars pack.Texts // shortest first
	counts    []uint32   // of exemplars, by length
	records   []uint8    // of the exemplars, end to end
}

// The symbols that every model has.
const (
	edge    = iota // the start or end of a clause
	anyWord        // a rare word with a rare ending
)

// Stand-ins begin with a space, which no word does.
const numeral = " 0"

// standInsOf lists what may stand for a rare word, closest first: its shape, or its last letters.
func standInsOf(word string) (standIns []string) {
	if text.ShapeOf(word) == text.Number {
		return []string{numeral}
	}
	letters := []rune(word)
	for n := min(3, len(letters)-2); n > 0; n-- {
		standIns = append(standIns, " -"+string(letters[len(letters)-n:]))
	}
	return standIns
}

func (m *Model) symbol(word string) uint32 {
	if !IsWord(word) {
		return edge
	}
	if s, ok := m.symbols.Find(word); ok {
		return uint32(s)
	}
	for _, standIn := range standInsOf(word) {
		if s, ok := m.symbols.Find(standIn); ok {
			return uint32(s)
		}
	}
	return anyWord
}

// Knows reports whether a word was common enough to have aspects of its own, or is a number.
func (m *Model) Knows(word string) bool {
	s := m.symbol(text.Fold(word))
	return m.symbols.At(int(s)) == numeral || m.symbols.At(int(s))[0] != ' '
}

// dyads gives the gaps of folded words, the two at the ends included.
func (m *Model) dyads(words []string) []dyad {
	dyads := make([]dyad, len(words)+1)
	for i, word := range words {
		s := m.symbol(word)
		dyads[i][1], dyads[i+1][0] = s, s
	}
	return dyads
}

func (m *Model) sumAspects() {
	m.totals = make([]float64, m.aspects)
	for _, side := range m.sides {
		for i, n := range side {
			m.totals[i%m.aspects] += float64(n) / 2
		}
	}
	for z := range m.totals {
		m.totals[z] += 1e-3 // an aspect may have ended empty
		m.total += m.totals[z]
	}
}

// leaning is P(z|symbol on that side of a gap), smoothed by one count spread as P(z).
func (m *Model) leaning(side int, symbol uint32) []float64 {
	p := make([]float64, m.aspects)
	for z, n := range m.sides[side][int(symbol)*m.aspects:][:m.aspects] {
		p[z] = float64(n) + m.totals[z]/m.total
	}
	floats.Scale(1/floats.Sum(p), p)
	return p
}

// joint is P(z,a,b) / P(a)P(b) for each aspect.
func (m *Model) joint(d dyad) []float64 {
	p := m.leaning(0, d[0])
	floats.Mul(p, m.leaning(1, d[1]))
	floats.Div(p, m.totals)
	floats.Scale(m.total, p)
	return p
}

// posterior is P(z|gap).
func (m *Model) posterior(d dyad) []float64 {
	p := m.joint(d)
	floats.Scale(1/floats.Sum(p), p)
	return p
}

// cohesion is ln P(a,b)/P(a)P(b).
func (m *Model) cohesion(d dyad) float64 { return math.Log(floats.Sum(m.joint(d))) }
