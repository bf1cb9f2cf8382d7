package paradigm

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/sp/edit"
)

const (
	mostOccurrences = 96 // of a phrase, whose slots give its neighbours
	mostExamples    = 3
	doubt           = 3 // shared slots at which a neighbour's score is halved
)

// Filler is a word or phrase that memory has in a slot.
type Filler struct {
	Words    []uint32  // do not change them
	Text     string    // as its first example writes it
	Score    float64   // from 0 to 1
	Slots    int       // how many of the slots asked about it fills
	Examples []Stretch // the likeliest retrieved, best first
}

// Fillers returns what else fills the slot from one word of a sentence up to another, likeliest
// first. Each Score is P(filler | slot). The words are numbered as by Memory.Encode.
func (x *Index) Fillers(sentence []uint32, from, to int) []Filler {
	return x.ranked(x.resolve([]slot{slotIn(sentence, from, to)}), func(t *tally) float64 { return t.chance })
}

// Neighbours returns what fills the slots of a word or phrase a over its occurrences, nearest first.
// With P(b|a) the mean of P(b | slot), each Score is √(P(b|a) P(a|b)), less where few slots are shared.
func (x *Index) Neighbours(phrase []uint32) []Filler {
	slots, count := x.occurrences(phrase, mostOccurrences), float64(x.Count(phrase))
	return x.ranked(x.resolve(slots), func(t *tally) float64 {
		forward := t.chance / float64(len(slots))
		backward := min(1, forward*count/float64(x.Count(t.examples[0].filler())))
		return math.Sqrt(forward*backward) * float64(t.slots) / float64(t.slots+doubt)
	})
}

type weighed struct {
	slot
	weight float64
}

// tally is the evidence for one filler.
type tally struct {
	chance      float64 // summed over the slots
	slots, last int
	examples    []weighed
}

// key is a filler as a map's key.
type key [Longest]uint32

func keyOf(filler []uint32) (k key) {
	for i, word := range filler {
		k[i] = word + 1
	}
	return k
}

// resolve shares out each slot among its fillers, and returns them in the order that they were met.
func (x *Index) resolve(slots []slot) (tallies []*tally) {
	byFiller := map[key]*tally{}
	var retrieved []weighed
	var aligner edit.Aligner
	for i, s := range slots {
		total := 1.0
		retrieved = retrieved[:0]
		for stretch := range x.retrieve(s) {
			if x.isWorded(stretch.filler()) && !Wraps(stretch.filler(), s.filler()) {
				weight := x.weight(&aligner, s, stretch)
				total, retrieved = total+weight, append(retrieved, weighed{stretch, weight})
			}
		}
		for _, stretch := range retrieved {
			k := keyOf(stretch.filler())
			t := byFiller[k]
			if t == nil {
				t = &tally{last: -1}
				byFiller[k], tallies = t, append(tallies, t)
			}
			if t.chance += stretch.weight / total; t.last != i {
				t.slots, t.last = t.slots+1, i
			}
			t.cite(stretch)
		}
	}
	return tallies
}

// Wraps reports whether one filler is the other, or only adds words at one end of it.
func Wraps(a, b []uint32) bool {
	n := min(len(a), len(b))
	return n > 0 && (slices.Equal(a[:n], b[:n]) || slices.Equal(a[len(a)-n:], b[len(b)-n:]))
}

// isWorded reports whether a filler has no punctuation in it.
func (x *Index) isWorded(filler []uint32) bool {
	return !slices.ContainsFunc(filler, func(word uint32) bool { return x.marks[word] })
}

func isMark(word string) bool { return !strings.ContainsFunc(word, text.IsAlphanumeric) }

func (t *tally) cite(stretch weighed) {
	at := len(t.examples)
	for at > 0 && t.examples[at-1].weight < stretch.weight {
		at--
	}
	if at < mostExamples && !slices.ContainsFunc(t.examples, func(e weighed) bool { return e.from == stretch.from }) {
		t.examples = slices.Insert(t.examples, at, stretch)[:min(len(t.examples)+1, mostExamples)]
	}
}

func (x *Index) ranked(tallies []*tally, score func(*tally) float64) []Filler {
	fillers := make([]Filler, len(tallies))
	for i, t := range tallies {
		f := Filler{Words: t.examples[0].filler(), Score: score(t), Slots: t.slots}
		for _, example := range t.examples {
			f.Examples = append(f.Examples, x.stretch(example.slot))
		}
		f.Text = x.m.Phrase(f.Examples[0].Trace, f.Examples[0].From, f.Examples[0].To)
		fillers[i] = f
	}
	slices.SortStableFunc(fillers, func(a, b Filler) int { return cmp.Compare(b.Score, a.Score) })
	return fillers
}

// Show writes the trace of a stretch, with the stretch in square brackets.
func (x *Index) Show(s Stretch) string {
	whole, end := x.m.Text(s.Trace), len(x.m.Phrase(s.Trace, 0, s.To))
	start := end - len(x.m.Phrase(s.Trace, s.From, s.To))
	return whole[:start] + "[" + whole[start:end] + "]" + whole[end:]
}
