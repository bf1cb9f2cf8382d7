package corpus

import (
	"cmp"
	"slices"
	"strings"
)

// Numbering gives words the numbers from 0, in the order in which they come. The zero value is ready.
type Numbering struct {
	Words   []string
	numbers map[string]uint32
}

// Number returns a word's place in Words, where it adds a new one.
func (n *Numbering) Number(word string) uint32 {
	if id, ok := n.numbers[word]; ok {
		return id
	}
	if n.numbers == nil {
		n.numbers = map[string]uint32{}
	}
	id, kept := uint32(len(n.Words)), strings.Clone(word) // or the word would keep its document in memory
	n.numbers[kept], n.Words = id, append(n.Words, kept)
	return id
}

// Rank puts words in the order of [Encoded.Words], without those whose count is 0. It also returns the new place of each.
func Rank(words []string, counts []int64) (ranked *Encoded, places []uint32) {
	type entry struct {
		word  string
		count int64
		id    int
	}
	entries := make([]entry, 0, len(words))
	for id, count := range counts {
		if count > 0 {
			entries = append(entries, entry{words[id], count, id})
		}
	}
	slices.SortFunc(entries, func(a, b entry) int {
		if a.count != b.count {
			return cmp.Compare(b.count, a.count)
		}
		return strings.Compare(a.word, b.word)
	})
	ranked, places = &Encoded{Words: make([]string, len(entries)), Counts: make([]int64, len(entries))}, make([]uint32, len(words))
	for place, entry := range entries {
		places[entry.id], ranked.Words[place], ranked.Counts[place] = uint32(place), entry.word, entry.count
	}
	return ranked, places
}
