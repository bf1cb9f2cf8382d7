// Package sparse compares words by features that people can read: the contexts
// in which a word occurs, or the concepts that mention it. Package build makes models.
//
//	m, err := sparse.Open(path)
//	beer, ok := m.Lookup("beers", inflector.Base)
//	query := m.Text([]sparse.ID{beer, wine})
//	nearest := m.Nearest(query, 10, []sparse.ID{beer, wine})
//	shared := m.Shared(query, m.Vector(nearest[0].ID)) // "object of drink" ...
//
// Weights are whole numbers, so a score does not depend on the order of its sums.
// A Model is safe for concurrent use.
package sparse

import (
	"errors"
	"strings"
	"sync"

	"github.com/motjuste/motjuste/internal/pack"
)

// Format is the kind and version of a model's file.
var Format = pack.Format{
	Kind: "sparse word model", Version: 1,
	Remedy: "make one with `motjuste train similarity.lin`, similarity.disco or similarity.esa",
}

// ID numbers the words of one model from 0.
type ID uint32

// Model is an open model. Its strings and vectors are valid until Close.
type Model struct {
	Header
	file             *pack.File
	lemmas           pack.Strings
	forms            pack.Texts
	patterns, labels pack.Texts
	arrays
	sizes    []float64 // of each word's vector
	postings func() postings

	scorers, sums, searches sync.Pool
}

// Header says how a model's vectors are to be read.
type Header struct {
	Measure  Measure `json:"measure"`
	Features string  `json:"features"` // what they are, in the plural: "contexts"
	Common   float64 `json:"common"`   // a word seen n times weighs ln(1 + Common/n) in a text
}

type arrays struct {
	counts            []uint32 // by word
	starts            []uint32 // of each word's features and weights, and their end
	features          []uint32
	weights           []uint16
	patternOf, filler []uint32 // by feature; fillers number the words, and then the labels
}

// Open maps a model.
func Open(path string) (*Model, error) {
	f, err := pack.Open(path, Format)
	if err != nil {
		return nil, err
	}
	m := &Model{file: f, lemmas: f.Strings("lemmas"), forms: f.Texts("forms"), patterns: f.Texts("patterns"), labels: f.Texts("labels")}
	m.arrays = arrays{
		counts: pack.Get[uint32](f, "counts"), starts: pack.Get[uint32](f, "starts"),
		features: pack.Get[uint32](f, "features"), weights: pack.Get[uint16](f, "weights"),
		patternOf: pack.Get[uint32](f, "features.patterns"), filler: pack.Get[uint32](f, "features.fillers"),
	}
	f.Meta(&m.Header)
	if n := m.Len(); m.forms.Len() != n || len(m.counts) != n || len(m.starts) != n+1 ||
		int(m.starts[n]) != len(m.features) || len(m.weights) != len(m.features) || len(m.filler) != len(m.patternOf) {
		f.Failf("its arrays disagree about its size")
	}
	if err := f.Err(); err != nil {
		return nil, errors.Join(err, f.Close())
	}
	m.sizes = make([]float64, m.Len())
	for id := range m.sizes {
		m.sizes[id] = m.Measure.size(m.weights[m.starts[id]:m.starts[id+1]])
	}
	m.postings = sync.OnceValue(m.invert)
	m.scorers.New = func() any { return &Scorer{model: m, dense: make([]uint16, len(m.filler))} }
	m.sums.New = func() any {
		return &sum{values: make([]float32, len(m.filler)), used: make([]uint64, len(m.filler)/64+1)}
	}
	m.searches.New = func() any { return &search{overlaps: make([]uint64, m.Len()), touched: make([]ID, m.Len()+1)} }
	return m, nil
}

// Close unmaps the model.
func (m *Model) Close() error { return m.file.Close() }

// Provenance says what the model was made from.
func (m *Model) Provenance() pack.Provenance { return m.file.Provenance() }

// Len is the number of words.
func (m *Model) Len() int { return m.lemmas.Len() }

// Lookup returns the word that a folded form was counted as. It needs the
// lemmatiser that the model was built with, which it calls only when it must.
func (m *Model) Lookup(form string, lemma func(string) string) (ID, bool) {
	id, ok := m.lemmas.Find(form)
	if !ok || m.forms.At(id) != "" {
		id, ok = m.lemmas.Find(lemma(form))
	}
	return ID(id), ok
}

// Word describes a word.
func (m *Model) Word(id ID) Word {
	return Word{Lemma: m.lemmas.At(int(id)), Form: m.forms.At(int(id)), Count: int64(m.counts[id])}
}

// Feature names a feature: "object of drink".
func (m *Model) Feature(feature uint32) string {
	filler, label := int(m.filler[feature]), ""
	if filler < m.Len() {
		label = m.lemmas.At(filler)
	} else {
		label = m.labels.At(filler - m.Len())
	}
	return strings.Replace(m.patterns.At(int(m.patternOf[feature])), Blank, label, 1)
}
