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

	"github.com/motjuste/motjuste/core/model/sp/memory"
)

const (
	// Longest is the most tokens in a filler.
	Longest = 5

	edge  = math.MaxUint32 // stands between traces
	depth = 3              // words by which places are sorted
)

// Index is a concordance of a memory. It is safe for concurrent use.
type Index struct {
	m      *memory.Memory
	words  []uint32 // every trace, each after an edge, and then Longest+1 edges
	starts []uint32 // of each trace in words
	places []uint32 // in words, sorted by the words that stand there
	first  []uint32 // where each word, and then the edge, starts in places
	marks  []bool   // which words are punctuation
}

// New indexes a memory, in time linear in its size.
func New(m *memory.Memory) *Index {
	x := &Index{m: m, words: make([]uint32, 0, m.Tokens()+m.Len()+Longest+1), starts: make([]uint32, m.Len())}
	for i := range m.Len() {
		x.starts[i] = uint32(len(x.words) + 1)
		x.words = append(append(x.words, edge), m.Trace(i)...)
	}
	x.marks = make([]bool, m.Vocabulary())
	for word := range x.marks {
		x.marks[word] = isMark(m.Word(uint32(word)))
	}
	n := len(x.words) + 1
	x.words = append(x.words, slices.Repeat([]uint32{edge}, Longest+1)...)
	x.places, x.first = make([]uint32, n), make([]uint32, m.Vocabulary()+2)
	for i := range x.places {
		x.places[i] = uint32(i)
	}
	sorted := make([]uint32, n)
	for offset := depth - 1; offset >= 0; offset-- { // a radix sort
		clear(x.first)
		for _, word := range x.words[offset : offset+n] {
			x.first[x.bucket(word)+1]++
		}
		for i := 1; i < len(x.first); i++ {
			x.first[i] += x.first[i-1]
		}
		next := slices.Clone(x.first)
		for _, place := range x.places {
			bucket := x.bucket(x.words[int(place)+offset])
			sorted[next[bucket]] = place
			next[bucket]++
		}
		x.places, sorted = sorted, x.places
	}
	return x
}

func (x *Index) bucket(word uint32) int { return min(int(word), len(x.first)-2) }

// Count is how often a phrase occurs.
func (x *Index) Count(phrase []uint32) int { return len(x.find(phrase...)) }

// find returns the places of a phrase. Do not change them.
func (x *Index) find(phrase ...uint32) []uint32 {
	if len(phrase) == 0 || phrase[0] != edge && !x.m.Known(phrase[0]) {
		return nil
	}
	bucket := x.bucket(phrase[0])
	places := x.places[x.first[bucket]:x.first[bucket+1]]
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
	places := x.find(phrase...)
	slots := make([]slot, min(len(places), most))
	for i := range slots {
		from := int(places[i*len(places)/len(slots)])
		slots[i] = slot{x.words, from, from + len(phrase)}
	}
	return slots
}
