package guard

import (
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// entry is what the lexicon has for a folded word, in every part of speech.
type entry struct {
	base   string
	senses []lexicon.Sense
}

func (g *Guards) lookUp(word string) *entry {
	return g.entries.Get(word, func(word string) *entry {
		found := &entry{base: g.inflect.Base(word)}
		for _, pos := range ontology.PartsOfSpeech {
			for _, lemma := range g.inflect.Lemmas(word, pos) {
				found.senses = append(found.senses, g.lex.Senses(lemma, pos)...)
			}
		}
		return found
	})
}

func (g *Guards) senses(word string) []lexicon.Sense { return g.lookUp(word).senses }
