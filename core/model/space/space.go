// Package space answers questions about a word space: a vector for each lemma,
// whose cosines say how alike the words are. Package build makes one from a corpus.
//
//	s, err := space.Open(path)
//	car, ok := s.Lookup("cars", inflector.Base)
//	bus, ok := s.Find("bus")
//	score := s.Cosine(car, bus)
//	query := space.Query{Vector: s.Mean([]space.ID{car, bus})}
//	nearest, err := s.Nearest(ctx, []space.Query{query}, 10)
//
// Vectors are a byte a dimension, and are used where they lie in the mapped
// file. A Space is safe for concurrent use.
package space

import (
	"errors"

	"github.com/motjuste/motjuste/internal/pack"
)

var format = pack.Format{Kind: "word space", Version: 1, Remedy: "make one with `motjuste train similarity.ppmi` or `similarity.lsa`"}

// MaxDimensions is the most that a space may have.
const MaxDimensions = 10_000

// ID numbers the words of one space from 0.
type ID uint32

// Space is an open word space. Its strings and vectors are valid until Close.
type Space struct {
	file *pack.File
	meta
	vectors
	lemmas pack.Strings
	forms  pack.Texts // Entry.Form of each word
	counts []uint32
}

// vectors holds stride coordinates, a scale and a length for each word.
type vectors struct {
	codes   []int8
	values  []float32 // only if Exact
	scales  []float32
	lengths []float32 // only if Lengths
}

type meta struct {
	Layout
	Tokens   int64   `json:"tokens"`             // the sum of the words' counts
	Rounding float32 `json:"rounding,omitempty"` // the most that any word's codes are off from its values
}

// Open maps a word space.
func Open(path string) (*Space, error) {
	f, err := pack.Open(path, format)
	if err != nil {
		return nil, err
	}
	s := &Space{
		file: f, lemmas: f.Strings("lemmas"), forms: f.Texts("forms"), counts: pack.Get[uint32](f, "counts"),
		vectors: vectors{codes: pack.Get[int8](f, "codes"), scales: pack.Get[float32](f, "scales")},
	}
	f.Meta(&s.meta)
	if s.Lengths {
		s.lengths = pack.Get[float32](f, "lengths")
	}
	if s.Exact {
		s.values = pack.Get[float32](f, "values")
	}
	if n := s.Len(); s.forms.Len() != n || len(s.counts) != n || len(s.scales) != n || len(s.codes) != n*s.Stride() ||
		s.Lengths && len(s.lengths) != n || s.Exact && len(s.values) != len(s.codes) {
		f.Failf("its arrays disagree about its size")
	}
	if err := f.Err(); err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return s, nil
}

// Close unmaps the space.
func (s *Space) Close() error { return s.file.Close() }

// File is the pack, with any further arrays that its trainer put there.
func (s *Space) File() *pack.File { return s.file }

// Len is the number of words.
func (s *Space) Len() int { return s.lemmas.Len() }

// Find returns the word with this lower-case lemma.
func (s *Space) Find(lemma string) (ID, bool) {
	i, ok := s.lemmas.Find(lemma)
	return ID(i), ok
}

// Lookup returns the word that a lower-case form was counted as. It needs the
// lemmatiser that the space was built with, which it calls only when it must.
func (s *Space) Lookup(form string, lemma func(string) string) (ID, bool) {
	if id, ok := s.Find(form); ok && s.forms.At(int(id)) == "" {
		return id, true
	}
	return s.Find(lemma(form))
}

// Lemma returns a word's dictionary form.
func (s *Space) Lemma(id ID) string { return s.lemmas.At(int(id)) }

// Word returns a form for which Lookup gives id: nearly always the lemma.
func (s *Space) Word(id ID) string {
	if form := s.forms.At(int(id)); form != "" {
		return form
	}
	return s.Lemma(id)
}

// Count is how often the word, in all its forms, occurred in the corpus.
func (s *Space) Count(id ID) int { return int(s.counts[id]) }
