package space

import (
	"math"
	"slices"

	"github.com/motjuste/motjuste/internal/pack"
)

// Entry is one word to be saved.
type Entry struct {
	Lemma string
	// Form is set only if the lemmatiser reads Lemma as a form of another word.
	// It is then a form that leads to Lemma: "founded", since "found" leads to "find".
	Form   string
	Count  int64
	Vector []float32 // only its direction is kept, unless Layout.Lengths is set
}

// Layout says what a space keeps and how it reads a text.
type Layout struct {
	Dimensions int `json:"dimensions"`
	// Lengths makes a word weigh in a text as much as its vector is long. Otherwise rarer words weigh more.
	Lengths bool `json:"lengths,omitempty"`
	// LogCounts makes a word that a text has n times count as log2(1+n).
	LogCounts bool `json:"log_counts,omitempty"`
	// Exact keeps each coordinate as a float32 too, at five times the size.
	Exact bool `json:"exact,omitempty"`
	// Verbatim says that the words are spellings in any letter case, and not folded lemmas.
	Verbatim bool `json:"verbatim,omitempty"`
}

// Builder collects the words of a space.
type Builder struct {
	meta
	vectors
	lemmas, forms []string
	counts        []uint32
}

// NewBuilder starts a space with room for the expected number of words.
func NewBuilder(layout Layout, expected int) *Builder {
	b := &Builder{meta: meta{Layout: layout}}
	b.codes = make([]int8, 0, expected*b.Stride())
	if layout.Exact {
		b.values = make([]float32, 0, expected*b.Stride())
	}
	return b
}

// Add copies a word, which must be new, and gives it the next ID. A word whose
// vector is zero is listed, but has no cosines.
func (b *Builder) Add(e Entry) {
	length := norm(e.Vector)
	start, end := len(b.codes), len(b.codes)+b.Stride()
	b.codes = slices.Grow(b.codes, b.Stride())[:end]
	var v Vector
	if b.Exact {
		b.values = slices.Grow(b.values, b.Stride())[:end]
		v = exactVector(b.codes[start:], b.values[start:], e.Vector)
		b.Rounding = max(b.Rounding, v.rounding())
	} else if length > 0 {
		v = quantise(b.codes[start:], e.Vector, codeLength/length)
	}
	if b.Lengths {
		b.lengths = append(b.lengths, float32(min(length, math.MaxFloat32)))
	}
	b.lemmas, b.forms = append(b.lemmas, e.Lemma), append(b.forms, e.Form)
	b.counts, b.scales = append(b.counts, uint32(min(e.Count, math.MaxUint32))), append(b.scales, v.scale)
	b.Tokens += e.Count
}

// Writer returns the space as a pack to be saved. The caller may put further
// arrays in it, and read them back from Space.File.
func (b *Builder) Writer(provenance pack.Provenance) *pack.Writer {
	w := pack.NewWriter(format)
	w.Meta, w.Provenance = b.meta, provenance
	w.PutStrings("lemmas", b.lemmas)
	w.PutTexts("forms", b.forms)
	pack.Put(w, "counts", b.counts)
	pack.Put(w, "scales", b.scales)
	pack.Put(w, "codes", b.codes)
	if b.Lengths {
		pack.Put(w, "lengths", b.lengths)
	}
	if b.Exact {
		pack.Put(w, "values", b.values)
	}
	return w
}

// Save writes a space of distinct lemmas, whose vectors all have the given
// dimensions. A word whose vector is zero is left out, since nothing is known of it.
func Save(path string, dimensions int, entries []Entry, provenance pack.Provenance) error {
	b := NewBuilder(Layout{Dimensions: dimensions}, len(entries))
	for _, e := range entries {
		if norm(e.Vector) > 0 {
			b.Add(e)
		}
	}
	return b.Writer(provenance).Save(path)
}

// Entry returns a word as a Builder takes it. Its vector is new, is as long as the
// word's Weight, and has exactly the space's dimensions, zeros included.
func (s *Space) Entry(id ID) Entry {
	e := Entry{s.Lemma(id), s.forms.At(int(id)), int64(s.counts[id]), make([]float32, s.Dimensions)}
	s.Vector(id).addTo(e.Vector, float32(s.Weight(id, 1)))
	return e
}
