// Package cloze says how well a word suits a place in a sentence, from a vector for the word and
// vectors for what stands around it (Melamud, Levy and Dagan 2015). Package train makes a model.
//
//	m, err := cloze.Open(path)
//	place := m.Place(tokens, from, to)
//	if w, ok := m.Find("mistake"); ok {
//		pmi := m.Fit(w, place)
//	}
//
// The fit of w is b(w) + u(w) · Σ weight × v(cue), and estimates ln P(w | place) / P(w) up to a
// constant for the place. A cue is a lemma just before, just after or farther off, one of the
// commonest forms at an exact distance, or a pair of those.
// Unlike an n-gram model it generalises to words never seen together.
package cloze

import (
	"math"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/pack"
)

// Dimensions is the length of every vector.
const Dimensions = 160

const (
	// Reach is how far the farthest cue stands, in tokens.
	Reach     = 10
	nearReach = 3
	farWeight = 0.45
	// Pairs of the commonest forms beside the place share so many rows, by a hash.
	pairForms  = 150
	pairBits   = 13
	pairWeight = 0.7
	// None stands for a lemma or form that the model lacks.
	None = -1
	// Edge is the form beyond the ends of a sentence.
	Edge = 0
)

var format = pack.Format{Kind: "model of contexts", Version: 1, Remedy: "train one with `motjuste train choice.distributional`"}

// Token is a word of a sentence, by its numbers among a model's lemmas and forms.
type Token struct{ Lemma, Form int32 }

// Cue is a row of a model's vectors, with its weight in a place.
type Cue struct {
	Row    int
	Weight float32
}

// Shape is how many lemmas and forms a model has. The first rows are the lemmas as words to be chosen.
type Shape struct{ Lemmas, Forms int }

// Rows is the number of vectors.
func (s Shape) Rows() int { return 4*s.Lemmas + 2*nearReach*s.Forms + 1<<pairBits }

// Cues appends the cues of the place between two runs of tokens.
func (s Shape) Cues(cues []Cue, before, after []Token) []Cue {
	var beside [2][2]uint32 // by side and distance
	for side, tokens := range [2][]Token{before, after} {
		for distance := range min(len(tokens)+1, Reach) {
			token := Token{None, Edge}
			if distance < len(tokens) && side == 0 {
				token = tokens[len(tokens)-1-distance]
			} else if distance < len(tokens) {
				token = tokens[distance]
			}
			if distance < len(beside[side]) {
				beside[side][distance] = min(uint32(token.Form), pairForms) // None is past it too
			}
			near := 2 / float32(2+distance)
			if distance < nearReach && token.Form != None {
				cues = append(cues, Cue{4*s.Lemmas + (side*nearReach+distance)*s.Forms + int(token.Form), near})
			}
			if distance < nearReach && token.Lemma != None {
				cues = append(cues, Cue{(1+side)*s.Lemmas + int(token.Lemma), near})
			}
			if token.Lemma != None && (token.Form == None || int(token.Form) > s.Forms/4) {
				cues = append(cues, Cue{3*s.Lemmas + int(token.Lemma), farWeight})
			}
		}
	}
	for i, pair := range [...][2]uint32{beside[0], {beside[0][0], beside[1][0]}, beside[1]} {
		const golden = 2654435761
		hash := ((pair[0]*(pairForms+1)+pair[1])*3 + uint32(i)) * golden >> (32 - pairBits)
		cues = append(cues, Cue{s.Rows() - 1 - int(hash), pairWeight})
	}
	return cues
}

// Contents is a whole model, as plain values.
type Contents struct {
	Lemmas, Forms []string
	Biases        []float32 // of each lemma
	Counts        []uint32
	Codes         []int8  // Dimensions for each row
	Step          float32 // what a code of 1 stands for
}

// Save writes the model.
func (c Contents) Save(path string, provenance pack.Provenance) error {
	w := pack.NewWriter(format)
	w.Provenance, w.Meta = provenance, c.Step
	w.PutStrings("lemmas", c.Lemmas)
	w.PutStrings("forms", c.Forms)
	pack.Put(w, "biases", c.Biases)
	pack.Put(w, "counts", c.Counts)
	pack.Put(w, "codes", c.Codes)
	return w.Save(path)
}

// Model is an open model. It is safe for concurrent use.
type Model struct {
	shape         Shape
	lemmas, forms pack.Strings
	biases        []float32
	counts        []uint32
	codes         []int8
	step          float32
}

// Open maps a model for the life of the process.
func Open(path string) (*Model, error) {
	f, err := pack.Open(path, format)
	if err != nil {
		return nil, err
	}
	m := &Model{
		lemmas: f.Strings("lemmas"), forms: f.Strings("forms"),
		biases: pack.Get[float32](f, "biases"), counts: pack.Get[uint32](f, "counts"), codes: pack.Get[int8](f, "codes"),
	}
	f.Meta(&m.step)
	m.shape = Shape{m.lemmas.Len(), m.forms.Len()}
	if len(m.biases) != m.shape.Lemmas || len(m.codes) != m.shape.Rows()*Dimensions || len(m.counts) != m.shape.Lemmas || min(m.shape.Lemmas, m.shape.Forms) == 0 {
		f.Failf("its vectors do not match its words")
	}
	if err := f.Err(); err != nil {
		_ = f.Close()
		return nil, err
	}
	return m, nil
}

// Word is a lemma's number in one model.
type Word int32

// Find returns the word with a lower-case lemma, which may be a verb with its particle.
func (m *Model) Find(lemma string) (Word, bool) {
	id, ok := m.lemmas.Find(lemma)
	return Word(id), ok
}

// Rarest is the word that occurred least.
func (m *Model) Rarest() Word { return Word(m.shape.Lemmas - 1) }

// LogCount is the natural log of how often a word occurred.
func (m *Model) LogCount(w Word) float32 { return float32(math.Log(float64(m.counts[w]))) }

// Place is the vector of what surrounds a slot.
type Place struct {
	codes [Dimensions]int8
	step  float32
}

// Place reads the tagged tokens of a sentence around those from and up to two positions.
func (m *Model) Place(tokens []text.Token, from, to int) *Place {
	var before, after [Reach]Token
	var cues [5 * Reach]Cue
	var sum [Dimensions]int32
	const parts = 60 // into which a weight of 1 is cut
	for _, cue := range m.shape.Cues(cues[:0], m.read(before[:0], tokens[max(0, from-Reach):from]), m.read(after[:0], tokens[to:min(len(tokens), to+Reach)])) {
		weight := int32(cue.Weight*parts + 0.5)
		for i, code := range (*[Dimensions]int8)(m.codes[cue.Row*Dimensions:]) {
			sum[i] += weight * int32(code)
		}
	}
	peak := int32(1)
	for _, value := range sum {
		peak = max(peak, value, -value)
	}
	const largest = 127
	p := &Place{step: m.step * m.step * float32(peak) / (largest * parts)}
	for i, value := range sum {
		p.codes[i] = int8(value * largest / peak)
	}
	return p
}

func (m *Model) read(into []Token, tokens []text.Token) []Token {
	for i := range tokens {
		form, token := text.Fold(tokens[i].Text), Token{None, None}
		if id, ok := m.forms.Find(form); ok {
			token.Form = int32(id)
		}
		if id, ok := m.lemmas.Find(text.Fold(tokens[i].Lemma)); ok {
			token.Lemma = int32(id)
		}
		into = append(into, token)
	}
	return into
}

// Fit is the natural log of how much likelier a word is in a place than anywhere, up to a constant for the place.
func (m *Model) Fit(w Word, p *Place) float32 {
	var dot [1]int32
	linalg.DotsInt8(dot[:], p.codes[:], m.codes[int(w)*Dimensions:][:Dimensions])
	return m.biases[w] + float32(dot[0])*p.step
}
