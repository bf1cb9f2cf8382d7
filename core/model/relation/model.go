// Package relation says how two words are related, from what a corpus shows of them.
// Package train makes a model.
//
//	m, err := relation.Open(path)
//	old, ok := m.Lookup("older", inflector.Base)
//	young, ok := m.Lookup("young", inflector.Base)
//	p := m.Classify(m.Pair(old, young))
//	opposed := p[relation.Antonym]
//
// A network weighs the words' similarity, their collocation at each position of an 11-word window,
// the documents that they share and their spelling (Kolb's features, as Stede reports them), the
// patterns that join them (Turney 2008; Lin, Zhao, Qin and Zhou 2003), and their vectors.
// A model holds all that it needs, vectors too, and is safe for concurrent use.
package relation

import (
	"errors"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/model/learn"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/ragged"
)

// The features are part of the format: a change to them needs a new version, and the old code kept.
var format = pack.Format{Kind: "relation model", Version: 1, Remedy: "make one with `motjuste train relation`"}

// The shape of a model.
const (
	Dimensions = 128 // of a vector
	Reach      = 5   // words on each side in the window
	Near       = 4   // neighbours kept for each word
	Patterns   = 160 // each of which has two directions
	Habits     = 28  // see Word
	Axes       = 9   // directions in which opposites differ
	MaxWords   = math.MaxUint16
)

// ID numbers a model's words, commonest first.
type ID uint16

// Level is a count on a scale of about three steps to a doubling. It is exact up to 2.
type Level uint8

// LevelOf rounds a count.
func LevelOf(count int) Level { return Level(math.Round(4 * math.Log1p(float64(count)/3.5))) }

// Count is the count that the level stands for.
func (l Level) Count() float64 { return math.Round(3.5 * math.Expm1(float64(l)/4)) }

// Word is what is known of one word alone.
type Word struct {
	Near      [Near]ID // its nearest among the common words
	Count     Level
	Documents Level
	Density   uint8         // the cosine of the last of Near, in 32nds
	Hub       Level         // how many words have it among their Near
	Partner   Level         // the most that it is coordinated with any one word
	Polarity  [Axes]int8    // its place on each, in 40ths of its vector's length
	Reserved  uint8         // 1 if no labelled pair with this word was learnt from
	Habits    [Habits]uint8 // how often it is inflected, or stands beside certain function words
}

// Meeting is how a word meets a rarer one.
type Meeting struct {
	At        [2 * Reach]Level // the rarer word from Reach before it to Reach after it
	Documents Level
}

// Coordination is how often the two stand one word apart in their less usual order, as coordinated words do.
func (m *Meeting) Coordination() Level { return min(m.At[Reach-2], m.At[Reach+1]) }

// Use is a pattern that joins two words, and how often it does.
type Use uint16

const useBits = 4

// NewUse packs a pattern's number, whether the rarer word comes first, and a count.
func NewUse(pattern int, rarerFirst bool, count int) Use {
	slot := 2 * pattern
	if rarerFirst {
		slot++
	}
	return Use(slot<<useBits) | Use(min(LevelOf(count), 1<<useBits-1))
}

func (u Use) slot() int    { return int(u >> useBits) }
func (u Use) level() Level { return Level(u & (1<<useBits - 1)) }

// Tables are a model's corpus evidence.
type Tables struct {
	Tokens, Documents int
	Lemmas            pack.Strings
	Words             []Word
	Vectors           []int8   // Dimensions for each word
	Starts            []uint32 // where each word's pairs with rarer words start, and then the number of pairs
	Rarer             []ID     // of each pair, rising for each word
	Meetings          []Meeting
	Uses              interface{ At(pair int) []Use }
	Patterns          pack.Texts // such as "X such as Y"; Lin's two come first
}

// Model is an open relation model.
type Model struct {
	Tables
	Reference []ID // pairs, two by two and least alike first, on which a Scale is measured
	Networks  [Methods]learn.Classifier
	file      *pack.File
}

type meta struct {
	Tokens    int `json:"tokens"`
	Documents int `json:"documents"`
}

// Save writes the model.
func (m *Model) Save(path string, provenance pack.Provenance) error {
	w := pack.NewWriter(format)
	w.Provenance, w.Meta = provenance, meta{m.Tokens, m.Documents}
	w.PutStrings("lemmas", m.Lemmas.List())
	w.PutTexts("patterns", m.Patterns.List())
	pack.Put(w, "words", m.Words)
	pack.Put(w, "vectors", m.Vectors)
	pack.Put(w, "starts", m.Starts)
	pack.Put(w, "rarer", m.Rarer)
	pack.Put(w, "meetings", m.Meetings)
	pack.Put(w, "reference", m.Reference)
	ragged.Put(w, "uses", len(m.Rarer), m.Uses.At)
	for method, net := range m.Networks {
		net.Put(w, Method(method).String())
	}
	return w.Save(path)
}

// Open maps a model.
func Open(path string) (*Model, error) {
	f, err := pack.Open(path, format)
	if err != nil {
		return nil, err
	}
	var size meta
	f.Meta(&size)
	m := &Model{file: f, Reference: pack.Get[ID](f, "reference"), Tables: Tables{
		Tokens: size.Tokens, Documents: size.Documents, Lemmas: f.Strings("lemmas"), Patterns: f.Texts("patterns"),
		Words: pack.Get[Word](f, "words"), Vectors: pack.Get[int8](f, "vectors"), Starts: pack.Get[uint32](f, "starts"),
		Rarer: pack.Get[ID](f, "rarer"), Meetings: pack.Get[Meeting](f, "meetings"), Uses: ragged.Get[Use](f, "uses"),
	}}
	for method := range Method(Methods) {
		from, to := method.Span()
		m.Networks[method] = learn.Get(f, method.String(), to-from, Kinds)
	}
	n := m.Lemmas.Len()
	if len(m.Words) != n || len(m.Vectors) != n*Dimensions || len(m.Starts) != n+1 || int(m.Starts[n]) != len(m.Rarer) || len(m.Meetings) != len(m.Rarer) {
		f.Failf("its arrays disagree about its size")
	}
	if err := f.Err(); err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return m, nil
}

// Close unmaps a model that Open returned.
func (m *Model) Close() error { return m.file.Close() }

// Find returns the word with this lower-case lemma.
func (t *Tables) Find(lemma string) (ID, bool) {
	i, ok := t.Lemmas.Find(lemma)
	return ID(i), ok
}

// Lookup returns the word for a lower-case form: the form itself if that is a lemma, or else its lemma.
func (t *Tables) Lookup(form string, lemma func(string) string) (ID, bool) {
	if id, ok := t.Find(form); ok {
		return id, true
	}
	return t.Find(lemma(form))
}

// Lemma returns a word's dictionary form.
func (t *Tables) Lemma(id ID) string { return t.Lemmas.At(int(id)) }

// Reserved reports whether either word was kept out of training.
func (t *Tables) Reserved(a, b ID) bool { return t.Words[a].Reserved|t.Words[b].Reserved != 0 }

// VectorLength is that of every vector, but for rounding. Coarse vectors compress well.
const VectorLength = 20

func (t *Tables) vector(id ID) []int8 { return t.Vectors[int(id)*Dimensions:][:Dimensions] }

// Cosine is how alike the model's own vectors of two words are.
func (t *Tables) Cosine(a, b ID) float64 {
	var dot [1]int32
	linalg.DotsInt8(dot[:], t.vector(a), t.vector(b))
	return float64(dot[0]) / (VectorLength * VectorLength)
}

// FindPair returns the number of a pair, in either order, if evidence about it was kept.
func (t *Tables) FindPair(a, b ID) (int, bool) {
	common := int(min(a, b))
	i, ok := slices.BinarySearch(t.Rarer[t.Starts[common]:t.Starts[common+1]], max(a, b))
	return int(t.Starts[common]) + i, ok
}
