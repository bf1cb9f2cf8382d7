// Package paradigm finds what else fills a slot in the traces of a memory: the
// paradigmatic associations of the Syntagmatic Paradigmatic model (Dennis 2004).
//
//	slots := paradigm.New(m)
//	words := m.Probe("Sampras defeated Agassi").Words
//	here := slots.Fillers(words, 1, 2)       // "beat", "got the better of"
//	anywhere := slots.Neighbours(words[1:2]) // the same, over all occurrences of "defeated"
//
// A slot lies between two gaps. A stretch of a trace is retrieved if it has the same word
// outside each gap, and whatever lies between them, a word or a phrase, is its filler. A
// stretch weighs the odds that its wider context was edited into the slot's, and
//
//	P(filler | slot) = Σ weight of its stretches / (1 + Σ weight of all stretches with another filler than the slot has)
package paradigm

import (
	"math"
	"slices"
	"sort"
	"sync"

	"github.com/motjuste/motjuste/core/model/sp/memory"
	"github.com/motjuste/motjuste/internal/generic"
)

const (
	// Longest is the most tokens in a filler.
	Longest = 5

	edge  = math.MaxUint32 // stands between traces
	depth = 3              // words by which a word's places are sorted, itself included
)

// Index is a concordance of a memory: the places that its index has for a word, sorted by the words
// that follow when they are first asked for. It is safe for concurrent use.
type Index struct {
	m      *memory.Memory
	words  []uint32 // every trace, each after an edge, and then Longest+1 edges
	starts []uint32 // of each trace in words
	lines  []line   // of each word, and then of the edge
	marks  []bool   // which words are punctuation
}

type line struct {
	once   sync.Once
	places []uint32 // in words
}

// New lays a memory's traces end to end.
func New(m *memory.Memory) *Index {
	x := &Index{
		m: m, words: make([]uint32, 0, m.Tokens()+m.Len()+Longest+1), starts: make([]uint32, m.Len()),
		lines: make([]line, m.Vocabulary()+1), marks: make([]bool, m.Vocabulary()),
	}
	for i := range m.Len() {
		x.starts[i] = uint32(len(x.words) + 1)
		x.words = append(append(x.words, edge), m.Trace(i)...)
	}
	x.words = append(x.words, slices.Repeat([]uint32{edge}, Longest+1)...)
	for word := range x.marks {
		x.marks[word] = isMark(m.Word(uint32(word)))
	}
	return x
}

// size is the number of places: the tokens, and an edge before and after each trace.
func (x *Index) size() int { return len(x.words) - Longest }

func (x *Index) placesOf(word uint32) []uint32 {
	l := &x.lines[min(int(word), len(x.lines)-1)]
	l.once.Do(func() {
		keys := make([]uint64, 0, x.Count([]uint32{word}))
		for trace, position := range x.m.Occurrences(word) {
			keys = append(keys, uint64(x.starts[trace])+uint64(position))
		}
		if word == edge {
			for _, start := range x.starts {
				keys = append(keys, uint64(start-1))
			}
			keys = append(keys, uint64(x.size()-1))
		}
		x.sortBy(1, keys)
		l.places = generic.Map(keys, func(key uint64) uint32 { return uint32(key) })
	})
	return l.places
}

// sortBy sorts places by the words from an offset on. It puts each word above its place, as plain numbers sort fastest.
func (x *Index) sortBy(offset int, keys []uint64) {
	if offset == depth || len(keys) < 2 {
		return
	}
	for i, key := range keys {
		keys[i] = uint64(x.words[int(uint32(key))+offset])<<32 | uint64(uint32(key))
	}
	slices.Sort(keys)
	for from, to := 0, 1; to <= len(keys); to++ {
		if to == len(keys) || keys[to]>>32 != keys[from]>>32 {
			x.sortBy(offset+1, keys[from:to])
			from = to
		}
	}
}

// Count is how often a phrase occurs.
func (x *Index) Count(phrase []uint32) int {
	switch {
	case len(phrase) != 1:
		return len(x.find(phrase...))
	case phrase[0] == edge:
		return len(x.starts) + 1
	}
	return x.m.Count(phrase[0])
}

// find returns the places of a phrase. Do not change them.
func (x *Index) find(phrase ...uint32) []uint32 {
	if len(phrase) == 0 || phrase[0] != edge && !x.m.Known(phrase[0]) {
		return nil
	}
	places := x.placesOf(phrase[0])
	for i := 1; i < min(len(phrase), depth); i++ {
		places = places[sort.Search(len(places), func(j int) bool { return x.words[int(places[j])+i] >= phrase[i] }):]
		places = places[:sort.Search(len(places), func(j int) bool { return x.words[int(places[j])+i] > phrase[i] })]
	}
	if len(phrase) <= depth {
		return places
	}
	var whole []uint32
	for _, place := range places {
		if rest := x.words[place:]; len(rest) >= len(phrase) && slices.Equal(rest[:len(phrase)], phrase) {
			whole = append(whole, place)
		}
	}
	return whole
}

// Stretch is the tokens of a trace from one place up to another.
type Stretch struct {
	Trace, From, To int
}

func (x *Index) stretch(s slot) Stretch {
	trace := sort.Search(len(x.starts), func(i int) bool { return int(x.starts[i]) > s.from }) - 1
	start := int(x.starts[trace])
	return Stretch{trace, s.from - start, s.to - start}
}

// occurrences returns the slots that a phrase fills, or an even sample of them.
func (x *Index) occurrences(phrase []uint32, most int) []slot {
	return generic.Map(generic.Spread(x.find(phrase...), most), func(from uint32) slot { return slot{x.words, int(from), int(from) + len(phrase)} })
}
