package sp

import (
	"slices"

	"github.com/motjuste/motjuste/core/model/sp/memory"
)

const (
	joiners    = 64      // only the commonest words can join, and only rarer ones are joined
	mostTokens = 500_000 // that are read
)

// symmetries says of common words how freely their neighbours change sides, from 0 to 1: it is the share
// of a word's frames, such as "salt _ pepper", that memory also has the other way round, relative to the highest.
func symmetries(m *memory.Memory) map[uint32]float64 {
	var frames [joiners][]uint64
	for i := 0; i < m.Len(); i += 1 + m.Tokens()/mostTokens {
		words := m.Trace(i)
		for at := 1; at+1 < len(words); at++ {
			if left, word, right := words[at-1], words[at], words[at+1]; word < joiners && min(left, right) >= joiners && left != right {
				frame := uint64(min(left, right))<<33 | uint64(max(left, right))<<1
				if left > right {
					frame |= 1
				}
				frames[word] = append(frames[word], frame)
			}
		}
	}
	shares, highest := map[uint32]float64{}, 0.005
	for word, list := range frames {
		slices.Sort(list)
		list = slices.Compact(list)
		reversed := 0.0
		for i := 1; i < len(list); i++ {
			if list[i]^list[i-1] == 1 {
				reversed++
			}
		}
		shares[uint32(word)] = reversed / float64(len(list)+200)
		highest = max(highest, shares[uint32(word)])
		println(m.Word(uint32(word)), len(list), int(reversed)) // DEBUG
	}
	for word := range shares {
		shares[word] /= highest
	}
	return shares
}
