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
	mostExamples = 3
	doubt        = 3 // shared slots at which a neighbour's score is halved
)

// effort is how much of memory an answer rests on.
type effort struct {
	occurrences int  // of a phrase
	searched    int  // places, for each slot
	aligned     bool // or else all stretches weigh the same
}

var thorough, rough = effort{96, 256, true}, effort{20, 48, false}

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
	return x.ranked(x.resolve([]slot{slotIn(sentence, from, to)}, thorough))
}

// Neighbours returns what fills the slots of a word or phrase a over its occurrences, nearest first.
// With P(b|a) the mean of P(b | slot), each Score is √(P(b|a) P(a|b)), less where few slots are shared.
func (x *Index) Neighbours(phrase []uint32) []Filler {
	return x.ranked(x.neighbours(phrase, thorough, 1, 0))
}

// Near returns the Neighbours that fill several of a phrase's slots and have at least some Score. Most
// phrases have none, so it is far quicker: it gives up if a rough look finds nothing that comes close.
func (x *Index) Near(phrase []uint32, least float64) []Filler {
	const several, allowance = 2, 0.6
	if len(x.neighbours(phrase, rough, several, allowance*least)) == 0 {
		return nil
	}
	return x.ranked(x.neighbours(phrase, thorough, several, least))
}

func (x *Index) neighbours(phrase []uint32, e effort, leastSlots int, least float64) []tally {
	slots, count := x.occurrences(phrase, e.occurrences), float64(x.Count(phrase))
	tallies := slices.DeleteFunc(x.resolve(slots, e), func(t tally) bool { return t.slots < leastSlots })
	for i := range tallies {
		t := &tallies[i]
		forward := t.score / float64(len(slots))
		backward := min(1, forward*count/float64(x.Count(x.at(t.examples[0]).filler())))
		t.score = math.Sqrt(forward*backward) * float64(t.slots) / float64(t.slots+doubt)
	}
	return slices.DeleteFunc(tallies, func(t tally) bool { return t.score < least })
}

// weighed is a retrieved stretch.
type weighed struct {
	from, to int
	weight   float64
}

func (x *Index) at(w weighed) slot { return slot{x.words, w.from, w.to} }

// tally is the evidence for one filler.
type tally struct {
	score       float64 // at first P(filler | slot), summed over the slots
	slots, last int
	examples    [mostExamples]weighed // heaviest first; those of no weight are empty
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
func (x *Index) resolve(slots []slot, e effort) (tallies []tally) {
	byFiller := map[key]int{}
	var retrieved []weighed
	var aligner edit.Aligner
	for i, s := range slots {
		total := 1.0
		retrieved = retrieved[:0]
		for stretch := range x.retrieve(s, e.searched) {
			if x.isWorded(stretch.filler()) && !Wraps(stretch.filler(), s.filler()) {
				weight := 1.0
				if e.aligned {
					weight = x.weight(&aligner, s, stretch)
				}
				total, retrieved = total+weight, append(retrieved, weighed{stretch.from, stretch.to, weight})
			}
		}
		for _, stretch := range retrieved {
			k := keyOf(x.at(stretch).filler())
			at, met := byFiller[k]
			if !met {
				at, tallies = len(tallies), append(tallies, tally{last: -1})
				byFiller[k] = at
			}
			t := &tallies[at]
			if t.score += stretch.weight / total; t.last != i {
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
	at := mostExamples
	for at > 0 && t.examples[at-1].weight < stretch.weight {
		at--
	}
	if at < mostExamples && !slices.ContainsFunc(t.examples[:], func(e weighed) bool { return e.from == stretch.from }) {
		copy(t.examples[at+1:], t.examples[at:])
		t.examples[at] = stretch
	}
}

func (x *Index) ranked(tallies []tally) []Filler {
	fillers := make([]Filler, len(tallies))
	for i, t := range tallies {
		f := Filler{Words: x.at(t.examples[0]).filler(), Score: t.score, Slots: t.slots}
		for _, example := range t.examples {
			if example.weight > 0 {
				f.Examples = append(f.Examples, x.stretch(x.at(example)))
			}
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
