package ngram

import (
	"cmp"
	"math"
	"math/big"
	"slices"
)

// sorted returns the levels as a trie, whichever layout the model has.
func (m *Model) sorted() []Level {
	if m.levels != nil {
		return m.levels
	}
	levels := make([]Level, m.Order())
	nodes := make([]uint32, len(m.unigrams)) // in the trie, by position in the hashed level
	for w, e := range m.unigrams {
		nodes[w] = uint32(w)
		levels[0].add(e)
	}
	for k, h := range m.hashes {
		shorter, level := &levels[k], &levels[k+1]
		shorter.Children = make([]uint32, len(shorter.Log10)+1)
		grams := h.list(nodes)
		nodes = make([]uint32, len(h.entries))
		for node, g := range grams {
			nodes[g.position] = uint32(node)
			shorter.Children[g.history+1] = uint32(node) + 1
			level.Words = append(level.Words, g.word)
			level.add(h.entries[g.position])
		}
		for i := range shorter.Log10 {
			shorter.Children[i+1] = max(shorter.Children[i+1], shorter.Children[i])
		}
	}
	return levels
}

func (l *Level) add(e entry) {
	if e.Backoff == minusZero {
		e.Backoff = 0
	}
	l.Log10, l.Backoff = append(l.Log10, math.Float32frombits(e.Log10)), append(l.Backoff, math.Float32frombits(e.Backoff))
}

type listedGram struct {
	history  uint32
	word     Word
	position uint32
}

// list recovers the n-grams from their codes, and sorts them by their histories' nodes.
func (h *hashed) list(nodes []uint32) []listedGram {
	keys := uint64(1) << (64 - h.SpareBits)
	inverse := new(big.Int).ModInverse(new(big.Int).SetUint64(h.Multiplier>>h.SpareBits), new(big.Int).SetUint64(keys)).Uint64()
	grams := make([]listedGram, 0, h.Places)
	for i, e := range h.entries {
		if e.Log10 == unlistedBits && e.Backoff == 0 {
			continue
		}
		highest := h.codesBelow(uint64(i)+1) - 1
		key := (highest - uint64(uint32(highest)-e.Check)) * inverse & (keys - 1)
		grams = append(grams, listedGram{nodes[key>>h.WordBits], Word(key & (1<<h.WordBits - 1)), uint32(i)})
	}
	slices.SortFunc(grams, func(a, b listedGram) int {
		return cmp.Compare(uint64(a.history)<<32|uint64(a.word), uint64(b.history)<<32|uint64(b.word))
	})
	return grams
}
