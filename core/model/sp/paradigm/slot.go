package paradigm

import (
	"iter"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/model/sp/edit"
)

// reach is how many words of context are aligned beyond each neighbour.
const reach = 3

// slot is a run of words that has an edge somewhere on each side.
type slot struct {
	words    []uint32
	from, to int
}

func slotIn(sentence []uint32, from, to int) slot {
	return slot{slices.Concat([]uint32{edge}, sentence, []uint32{edge}), from + 1, to + 1}
}

func (s slot) filler() []uint32 { return s.words[s.from:s.to] }

// frame is the two neighbours of a slot.
type frame [2]uint32

func (s slot) frame() frame { return frame{s.words[s.from-1], s.words[s.to]} }

// context returns the words beyond the neighbours.
func (s slot) context() (before, after []uint32) {
	from, to := s.from-1, s.to
	for from > s.from-1-reach && s.words[from] != edge && s.words[from-1] != edge {
		from--
	}
	for to < s.to+reach && s.words[to] != edge && s.words[to+1] != edge {
		to++
	}
	return s.words[from : s.from-1], s.words[s.to+1 : to+1]
}

// retrieve yields the stretches of memory that have a slot's frame. Where both neighbours are
// common, it keeps to those that also share the next word on one side, and then to a sample.
func (x *Index) retrieve(s slot, mostSearched int) iter.Seq[slot] {
	around := s.frame()
	left, right, skip := x.find(around[0]), x.find(around[1]), 1
	if min(len(left), len(right)) > mostSearched {
		if around[0] != edge {
			if wider := x.find(s.words[s.from-2 : s.from]...); len(wider) > 1 {
				left, skip = wider, 2
			}
		}
		if around[1] != edge {
			if wider := x.find(s.words[s.to : s.to+2]...); len(wider) > 1 {
				right = wider
			}
		}
	}
	places, forward := right, len(left) < len(right)
	if forward {
		places = left
	}
	return func(yield func(slot) bool) {
		searched := min(len(places), mostSearched)
		for i := range searched {
			place := int(places[i*len(places)/searched])
			for n := 1; n <= Longest; n++ {
				found, newest := slot{x.words, place - n, place}, place-n
				if forward {
					found, newest = slot{x.words, place + skip, place + skip + n}, place+skip+n-1
				}
				if newest < 0 || x.words[newest] == edge {
					break
				}
				if found.frame() == around && !yield(found) {
					return
				}
			}
		}
	}
}

// weight is the odds that a stretch's context was edited into a slot's, against meeting that by
// chance. Each side is as likely to be unrelated, so a shared frame always counts for something,
// and the odds are per word, or one copied context would silence all other stretches.
func (x *Index) weight(a *edit.Aligner, s, stretch slot) float64 {
	before, after := s.context()
	otherBefore, otherAfter := stretch.context()
	side := func(source, target []uint32) float64 {
		if len(source) == 0 || len(target) == 0 {
			return 1
		}
		return (1 + math.Exp(x.m.Edits.Align(a, source, target).LogSum()/reach)) / 2
	}
	return side(otherBefore, before) * side(otherAfter, after)
}

// surprise is the information in a frame, in nats.
func (x *Index) surprise(around frame) (nats float64) {
	for _, word := range around {
		nats += math.Log(float64(x.size()) / float64(max(x.Count([]uint32{word}), 1)))
	}
	return nats
}
