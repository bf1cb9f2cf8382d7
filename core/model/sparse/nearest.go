package sparse

import "slices"

// Neighbour is a word with its similarity to a query.
type Neighbour struct {
	ID    ID
	Score float64
}

// postings lists, for each feature, the words that have it. It would double the
// file, and takes about 10 ms to make for a million weights.
type postings struct {
	starts  []uint32
	words   []ID
	weights []uint16
}

func (m *Model) invert() postings {
	p := postings{make([]uint32, len(m.filler)+2), make([]ID, len(m.features)), make([]uint16, len(m.features))}
	for _, feature := range m.features {
		p.starts[feature+2]++
	}
	for i := 1; i < len(p.starts); i++ {
		p.starts[i] += p.starts[i-1]
	}
	next := p.starts[1:] // filling moves each to its feature's end, which is the next one's start
	for id := range ID(m.Len()) {
		v := m.Vector(id)
		for i, feature := range v.features {
			p.words[next[feature]], p.weights[next[feature]] = id, v.weights[i]
			next[feature]++
		}
	}
	return p
}

// search holds the overlap of a query with each word. It is all zeros between queries.
type search struct {
	overlaps []uint64
	touched  []ID
	keys     []uint64
}

// Nearest returns exactly the n words most like a query, nearest and then commonest first.
// It leaves out those in except, and those that share no feature with the query.
func (m *Model) Nearest(query Vector, n int, except []ID) []Neighbour {
	s := m.searches.Get().(*search)
	defer m.searches.Put(s)
	touched := s.gather(m.postings(), query, m.Measure)
	for _, id := range except {
		s.overlaps[id] = 0
	}
	// A histogram of the scores finds the few that are worth sorting.
	const bandBits = 20
	var inBand [unit>>bandBits + 1]int32
	keys := s.keys[:0] // by falling score and then rising ID
	for _, id := range touched {
		if overlap := s.overlaps[id]; overlap > 0 {
			distance := unit - units(m.Measure.share(overlap, query.extent, extent{m.sizes[id], 1}))
			keys, s.overlaps[id] = append(keys, distance<<32|uint64(id)), 0
			inBand[distance>>bandBits]++
		}
	}
	s.keys, n = keys, min(n, len(keys))
	var bands uint64
	for within := 0; within < n; bands++ {
		within += int(inBand[bands])
	}
	keys = slices.DeleteFunc(keys, func(key uint64) bool { return key>>(32+bandBits) >= bands })
	slices.Sort(keys)
	nearest := make([]Neighbour, n)
	for i, key := range keys[:n] {
		nearest[i] = Neighbour{ID(key), float64(unit-key>>32) / unit}
	}
	return nearest
}

func (s *search) gather(p postings, query Vector, measure Measure) []ID {
	overlaps, touched, found := s.overlaps, s.touched, 0
	for i, feature := range query.features {
		start, end := p.starts[feature], p.starts[feature+1]
		weights := p.weights[start:end]
		// Either measure's overlap is linear in the word's weight.
		base := measure.overlap(query.weights[i], 0)
		slope := measure.overlap(query.weights[i], 1) - base
		for j, id := range p.words[start:end] {
			touched[found] = id
			if overlaps[id] == 0 {
				found++
			}
			overlaps[id] += base + slope*uint64(weights[j])
		}
	}
	return touched[:found]
}
