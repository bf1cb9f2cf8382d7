package memory

import (
	"iter"
	"slices"
)

// The index lists each word's places. Places are numbered by the length of the trace, then
// the position in it, then the trace; so a word's list falls into runs that are all worth
// the same to a probe, and that name traces which lie close together in byLength.
type index struct {
	places []uint32 // for each word in turn, rising
	first  []uint32 // where each word starts in places, and the last ends
}

// buildIndex is a counting sort.
func (m *Memory) buildIndex() {
	m.places, m.first = make([]uint32, len(m.tokens)), make([]uint32, len(m.counts)+1)
	next := make([]uint32, len(m.counts))
	for word, count := range m.counts {
		next[word], m.first[word+1] = m.first[word], m.first[word]+count
	}
	var columns []uint32
	place := uint32(0)
	for n := range MaxLength + 1 {
		traces := m.OfLength(n)
		columns = append(columns[:0], make([]uint32, n*len(traces))...)
		for r, trace := range traces {
			for i, word := range m.Trace(int(trace)) {
				columns[i*len(traces)+r] = word
			}
		}
		for _, word := range columns {
			m.places[next[word]] = place
			next[word]++
			place++
		}
	}
}

// Occurrences yields the trace and position of each use of a word, by the length of the trace and then by position.
func (m *Memory) Occurrences(word uint32) iter.Seq2[int, int] {
	return func(yield func(trace, position int) bool) {
		if !m.Known(word) {
			return
		}
		var traces []uint32
		var n, start, end uint32
		for _, place := range m.placesOf(word) {
			for place >= end {
				n++
				traces = m.OfLength(int(n))
				start, end = end, end+n*uint32(len(traces))
			}
			if count := uint32(len(traces)); !yield(int(traces[(place-start)%count]), int((place-start)/count)) {
				return
			}
		}
	}
}

func (x *index) placesOf(word uint32) []uint32 { return x.places[x.first[word]:x.first[word+1]] }

// firstPlace is the place of the first word of the first trace of n tokens.
func (m *Memory) firstPlace(n int) (place uint32) {
	for shorter := range n {
		place += uint32(shorter * len(m.OfLength(shorter)))
	}
	return place
}

// below counts the places under a limit, in time logarithmic in the answer.
func below(places []uint32, limit uint32) int {
	step := 1
	for step <= len(places) && places[step-1] < limit {
		step *= 2
	}
	at, _ := slices.BinarySearch(places[step/2:min(step-1, len(places))], limit)
	return step/2 + at
}
