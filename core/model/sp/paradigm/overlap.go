package paradigm

import (
	"cmp"
	"slices"
)

// mostCompared is how many occurrences of each phrase an Overlap rests on.
const mostCompared = 1024

// Overlap is how far two phrases fill the same slots.
type Overlap struct {
	Frames   int          // distinct pairs of neighbours between which both stand
	Slots    int          // distinct contexts in those frames, of the phrase that has fewer
	Reversed int          // frames of one that the other has the other way round, as "A beat B" has in "B lost to A"
	Surprise float64      // nats of information in the rarest shared frame
	Examples [][2]Stretch // of each phrase, in the rarest shared frames
}

// Overlap compares the slots of two phrases.
func (x *Index) Overlap(a, b []uint32) (o Overlap) {
	ofA := map[frame][]slot{}
	for _, s := range x.occurrences(a, mostCompared) {
		ofA[s.frame()] = append(ofA[s.frame()], s)
	}
	type meeting struct {
		a, b     slot
		surprise float64
	}
	var meetings []meeting
	met, reversed, contextsA, contextsB := map[frame]bool{}, map[frame]bool{}, map[key]bool{}, map[key]bool{}
	for _, s := range x.occurrences(b, mostCompared) {
		around := s.frame()
		if around[0] != around[1] && ofA[frame{around[1], around[0]}] != nil {
			reversed[around] = true
		}
		others := ofA[around]
		if others == nil {
			continue
		}
		if contextsB[s.surroundings()] = true; !met[around] {
			met[around], meetings = true, append(meetings, meeting{others[0], s, x.surprise(around)})
			for _, other := range others {
				contextsA[other.surroundings()] = true
			}
		}
	}
	o.Frames, o.Slots, o.Reversed = len(met), min(len(contextsA), len(contextsB)), len(reversed)
	slices.SortStableFunc(meetings, func(a, b meeting) int { return cmp.Compare(b.surprise, a.surprise) })
	for _, m := range meetings[:min(len(meetings), mostExamples)] {
		o.Surprise, o.Examples = max(o.Surprise, m.surprise), append(o.Examples, [2]Stretch{x.stretch(m.a), x.stretch(m.b)})
	}
	return o
}

// surroundings tells apart slots that differ in their frame or their context, but for a rare collision.
func (s slot) surroundings() key {
	before, after := s.context()
	k := key{s.frame()[0], s.frame()[1]}
	for i, side := range [][]uint32{before, after} {
		for _, word := range side {
			k[2+i] = k[2+i]*1_000_003 + word + 1
		}
	}
	return k
}

// Beside reports whether memory has a filler after the word that comes before a slot of a
// sentence, and whether it has it before the word that comes after.
func (x *Index) Beside(sentence []uint32, from, to int, filler []uint32) (left, right bool) {
	around := slotIn(sentence, from, to).frame()
	return x.Count(slices.Concat(around[:1], filler)) > 0, x.Count(slices.Concat(filler, around[1:])) > 0
}
