package sp

import "github.com/motjuste/motjuste/core/model/sp/memory"

const (
	joiners    = 100     // only the commonest words can join, and only rarer ones are joined
	mostTokens = 500_000 // that are read
	ending     = 2       // bytes

	// Of a word's frames, the share whose two ends are alike...
	chanceShare = 0.03 // by chance, at most
	joinerShare = 0.08 // if it joins equals, at least
)

// symmetries says of common words, from 0 to 1, how surely they join equals, whose order is free. Such a word
// often stands between two that end alike, as in "slowly and surely" or "cats or dogs"; other words do so by chance.
func symmetries(m *memory.Memory) (symmetry map[uint32]float64) {
	var frames, alike [joiners]float64
	seen := map[[3]uint32]bool{}
	end := func(word uint32) string { s := m.Word(word); return s[max(0, len(s)-ending):] }
	for i := 0; i < m.Len(); i += 1 + m.Tokens()/mostTokens {
		words := m.Trace(i)
		for at := 1; at+1 < len(words); at++ {
			left, word, right := words[at-1], words[at], words[at+1]
			if word >= joiners || min(left, right) < joiners || left == right || seen[[3]uint32{left, word, right}] {
				continue
			}
			seen[[3]uint32{left, word, right}] = true
			if frames[word]++; end(left) == end(right) {
				alike[word]++
			}
		}
	}
	symmetry = map[uint32]float64{}
	for word := range uint32(joiners) {
		share := alike[word] / (frames[word] + 50) // a few frames prove nothing
		symmetry[word] = max(0, min(1, (share-chanceShare)/(joinerShare-chanceShare)))
	}
	return symmetry
}
