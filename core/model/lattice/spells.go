package lattice

import "slices"

// Spells reports whether a path through root is the given words, once split has
// cut up the text of each Word on it, into any number of words. Reached is the most
// of the words that the beginning of a path matches. Both "a" and "an" are tried.
func (l *Lattice) Spells(root Part, words []string, split func(text string) []string) (reached int, ok bool) {
	m := matcher{Lattice: l, wanted: words, split: split, pieces: map[string][]string{}, known: map[uint64][]int{}}
	ok = slices.Contains(m.ends(root, 0), len(words))
	return m.reached, ok
}

type matcher struct {
	*Lattice
	wanted  []string
	split   func(string) []string
	pieces  map[string][]string
	known   map[uint64][]int
	reached int
}

// ends lists where the matches of p that begin at start can end.
func (m *matcher) ends(p Part, start int) []int {
	switch p {
	case None:
		return nil
	case Empty:
		return []int{start}
	}
	n := m.node(p)
	if n.kind == leaf {
		return m.wordEnds(m.words[n.a].Text, start)
	}
	key := pair(p, int32(start))
	ends, ok := m.known[key]
	if ok {
		return ends
	}
	if n.kind == sequence {
		for _, middle := range m.ends(Part(n.a), start) {
			ends = append(ends, m.ends(Part(n.b), middle)...)
		}
	} else {
		for _, option := range m.options[n.a:n.b] {
			ends = append(ends, m.ends(option, start)...)
		}
	}
	slices.Sort(ends)
	m.known[key] = slices.Compact(ends)
	return m.known[key]
}

func (m *matcher) wordEnds(text string, at int) []int {
	pieces, ok := m.pieces[text]
	if !ok && text != "" {
		pieces = m.split(text)
		m.pieces[text] = pieces
	}
	for _, piece := range pieces {
		if at == len(m.wanted) || m.wanted[at] != piece {
			return nil
		}
		at++
		m.reached = max(m.reached, at)
	}
	return []int{at}
}
