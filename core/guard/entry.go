package guard

import "github.com/motjuste/motjuste/lexicon"

// entry is what the lexicon has for a folded word, in every part of speech.
type entry struct {
	base   string
	senses []lexicon.Sense
}

func (g *Guards) lookUp(word string) *entry {
	return g.entries.Get(word, func(word string) *entry {
		return &entry{g.inflect.Base(word), g.inflect.Senses(word)}
	})
}

func (g *Guards) senses(word string) []lexicon.Sense { return g.lookUp(word).senses }
