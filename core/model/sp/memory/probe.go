package memory

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/sp/edit"
)

// SlotMark is how a probe writes an empty slot.
const SlotMark = "#"

// Probe is a text to retrieve traces with.
type Probe struct {
	Tokens []text.Token
	Words  []uint32 // one for each token
}

// Probe reads a text as one trace, in which SlotMark is edit.Slot.
func (m *Memory) Probe(s string) Probe {
	tokens := text.Split(s).Tokens()
	words := m.Encode(tokens)
	for i, token := range tokens {
		if token.Text == SlotMark {
			words[i] = edit.Slot
		}
	}
	return Probe{tokens, words}
}

// Pair reads two texts that are to be aligned with each other. SlotMark is a word like any other in them.
func (m *Memory) Pair(a, b string) (Probe, Probe) {
	first, second := text.Split(a).Tokens(), text.Split(b).Tokens()
	words := m.Encode(slices.Concat(first, second))
	return Probe{first, words[:len(first):len(first)]}, Probe{second, words[len(first):]}
}

// Find returns the number of a word, in any letter case.
func (m *Memory) Find(word string) (uint32, bool) {
	id, ok := m.words.Find(text.Fold(word))
	return uint32(id), ok
}

// Encode numbers tokens. Each distinct unknown word gets a number of its own, from
// Vocabulary up; so encode two texts in one call if they are to be aligned with each other.
func (m *Memory) Encode(tokens []text.Token) []uint32 {
	words, unknown := make([]uint32, len(tokens)), map[string]int{}
	for i, token := range tokens {
		folded := text.Fold(token.Text)
		id, ok := m.words.Find(folded)
		if !ok {
			if id, ok = unknown[folded]; !ok {
				id = m.Vocabulary() + len(unknown)
				unknown[folded] = id
			}
		}
		words[i] = uint32(id)
	}
	return words
}
