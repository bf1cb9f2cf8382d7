package swap

import (
	"strings"

	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/ontology"
)

// bareMargin lets a noun pass for a mass noun that is up to twice as fond of "a" as of a preposition.
const bareMargin = 0.3

// bond is how many times likelier, in log10, one word makes the next.
func (f *Finder) bond(first, second string) float64 {
	state, _ := f.model.Next(ngram.State{}, f.model.Word(first))
	word := f.model.Word(second)
	_, step := f.model.Next(state, word)
	return float64(step.Log10 - f.model.Frequency(word))
}

// bondsLost measures how much less a new word belongs with its neighbours than the
// old one: with the content words beside it ("strong tea"), and with a preposition,
// conjunction or object that it governs ("depend on").
func (f *Finder) bondsLost(s *Swap) (content, governed float64) {
	lost := func(old, replaced float64) float64 { return max(0, min(old, old-replaced)) }
	before, after := s.Token(-1), s.Token(1)
	if isContent(before) {
		content = lost(f.bond(before.Text, s.Tokens[s.From].Text), f.bond(before.Text, firstWord(s.word.Text)))
	}
	old, replaced := f.bond(s.Tokens[s.To-1].Text, after.Text), f.bond(lastWord(s.word.Text), after.Text)
	switch {
	case isContent(after):
		content += lost(old, replaced)
	case s.POS != ontology.Adverb && old > 0 && (after.UPOS == "ADP" || after.UPOS == "SCONJ" || after.XPOS == "TO"):
		governed = max(0, old-replaced)
	case s.POS == ontology.Verb && s.XPOS != "VBN" && (after.UPOS == "DET" || after.UPOS == "PRON"):
		// WordNet gives some verbs an object that they never take: "responded the" is far rarer than chance.
		governed = 2 * max(0, min(old, 0)-replaced)
	}
	return content, governed
}

// standsBare reports whether a singular noun is at home with no determiner, as "water" is and "tool" is not.
func (f *Finder) standsBare(noun string) bool {
	noun = firstWord(noun)
	return max(f.bond("of", noun), f.bond("with", noun), f.bond("for", noun)) > max(f.bond("a", noun), f.bond("an", noun))-bareMargin
}

func firstWord(phrase string) string {
	first, _, _ := strings.Cut(phrase, " ")
	return first
}

func lastWord(phrase string) string { return phrase[strings.LastIndexByte(phrase, ' ')+1:] }
