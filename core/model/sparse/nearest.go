package sparse

import (
	"cmp"
	"slices"
)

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
	n = min(n, len(touched))
	best, least := make([]Neighbour, 0, 2*n+1), 0.0
	cut := func() {
		slices.SortFunc(best, func(a, b Neighbour) int { return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.ID, b.ID)) })
		best = best[:min(n, len(best))]
	}
	for _, id := range touched {
		overlap := s.overlaps[id]
		s.overlaps[id] = 0
		score := m.Measure.share(overlap, query.extent, extent{m.sizes[id], 1})
		if score < least || overlap == 0 || n == 0 {
			continue
		}
		if best = append(best, Neighbour{id, rounded(score)}); len(best) > 2*n {
			cut()
			least = best[n-1].Score - 1e-9 // a score may yet round up to a tie
		}
	}
	cut()
	return best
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
