package lexicon

import (
	"iter"
	"slices"

	"github.com/motjuste/motjuste/ontology"
)

// Usual reports whether a reader is likely to take a word in this sense.
func (l *Lexicon) Usual(s Sense) bool { return l.Number(s) <= 2 || l.Count(s) >= 5 }

// Antonyms yields the senses that are directly opposed to one.
func (l *Lexicon) Antonyms(s Sense) iter.Seq[Sense] {
	return func(yield func(Sense) bool) {
		for _, link := range l.SenseLinks(s) {
			if link.Relation == ontology.Antonym && !yield(link.Target) {
				return
			}
		}
	}
}

// Opposed reports whether a sense of b is an antonym of a sense of a, or the two have usual senses
// whose concepts are opposed, as "huge" is to "tiny" through "large" and "small".
func (l *Lexicon) Opposed(a, b []Sense) bool {
	for _, s := range a {
		for antonym := range l.Antonyms(s) {
			if slices.Contains(b, antonym) {
				return true
			}
		}
		if !l.Usual(s) {
			continue
		}
		for _, member := range l.Members(l.pole(s)) {
			for antonym := range l.Antonyms(member) {
				if slices.ContainsFunc(b, func(other Sense) bool { return l.Usual(other) && l.pole(other) == l.Concept(antonym) }) {
					return true
				}
			}
		}
	}
	return false
}

// pole is the concept that carries an adjective's antonyms.
func (l *Lexicon) pole(s Sense) ontology.ID {
	concepts, id := l.Ontology(), l.Concept(s)
	if concepts.Satellite(id) {
		for head := range concepts.Related(id, ontology.SimilarTo) {
			return head
		}
	}
	return id
}
