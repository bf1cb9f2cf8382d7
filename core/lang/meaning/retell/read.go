package retell

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/sdk"
)

// mostDoubts bounds the phrases of a sentence that become literals because they did not come back as they were.
const mostDoubts = 4

// Read returns the meaning of a sentence of a parsed document, or nil if it has none that is safe to say anew.
// The sentence itself is among the graph's wordings, but for commas and contractions: that is the proof that the graph lost nothing.
func (r *Reteller) Read(doc sdk.Document, sentence int) *meaning.Reading {
	var doubts []int
	for len(doubts) <= mostDoubts {
		reading := r.deriver.Derive(doc.Text, doc.Sentences[sentence], doubts...)
		if reading == nil {
			break
		}
		stray, ok := r.roundTrip(reading)
		if ok {
			return reading
		}
		doubts = append(doubts, stray)
	}
	return nil
}

// roundTrip reports whether a reading's source is among its wordings, or else the first token that is in none.
func (r *Reteller) roundTrip(reading *meaning.Reading) (stray int, ok bool) {
	wordings, err := r.expresser.Lattice(reading.Graph, nil)
	if err != nil {
		return reading.Run.From, false
	}
	// Words are compared letter by letter, since a literal may be cut up otherwise when it stands alone.
	var letters []string
	var owners []int
	for _, w := range wordsOf(reading.Tokens, reading.Run) {
		if slices.ContainsFunc(reading.Sources, func(s meaning.Source) bool { return s.Literal && s.Run.From <= w.index && w.index < s.Run.To }) {
			w.XPOS = ""
			w.key = keyOf(w.Token)
		}
		letters = appendLetters(letters, w.key)
		owners = append(owners, slices.Repeat([]int{w.index}, len(letters)-len(owners))...)
	}
	if len(letters) == 0 {
		return reading.Run.From, false
	}
	reached, ok := wordings.Spells(wordings.Root, letters, func(text string) (letters []string) {
		for _, w := range split(text) {
			letters = appendLetters(letters, w.key)
		}
		return letters
	})
	return owners[min(reached, len(owners)-1)], ok
}

// appendLetters leaves out commas and stops.
func appendLetters(letters []string, word string) []string {
	for i := range len(word) {
		if c := word[i]; c != '.' && c != ',' && c != '!' {
			letters = append(letters, word[i:i+1])
		}
	}
	return letters
}
