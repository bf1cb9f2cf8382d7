package lexicon

import "github.com/motjuste/motjuste/ontology"

// Uses is Count with a little more, by which WordNet's order tells apart the senses that were never seen.
func (l *Lexicon) Uses(s Sense) float64 { return float64(l.Count(s)) + 1/float64(l.Number(s)) }

// TotalUses is the sum of Uses over some senses.
func (l *Lexicon) TotalUses(senses []Sense) (total float64) {
	for _, s := range senses {
		total += l.Uses(s)
	}
	return total
}

// NounClass is the lexicographer's class of a noun's commonest sense, such as "noun.person", or "" if it is no noun.
func (l *Lexicon) NounClass(lemma string) string {
	senses := l.Senses(lemma, ontology.Noun)
	if len(senses) == 0 {
		return ""
	}
	return l.Ontology().Class(l.Concept(senses[0]))
}
