package slot

import (
	"slices"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// groupWords are model-labelled. Nationalities and faiths are known by their capital.
var groupWords = []string{
	"aboriginal", "asexual", "atheist", "autistic", "biracial", "bisexual", "black", "blind", "cisgender", "deaf", "disabled", "ethnic", "gay",
	"heterosexual", "homosexual", "homosexuality", "immigrant", "indigenous", "intersex", "lesbian", "migrant", "native", "nonbinary", "queer",
	"racial", "refugee", "trans", "transgender", "transsexual", "white",
}

// NamesGroup reports whether a word may say who people are, by origin, faith, sexuality or disability.
// A word that is merely like it then names other people, or insults them.
func (r *Reader) NamesGroup(s *Slot) bool {
	if slices.Contains(groupWords, s.Lemma) {
		return !r.describesThing(s)
	}
	senses := r.Lexicon.Senses(s.Lemma, s.POS)
	return len(senses) > 0 && s.XPOS == "JJ" && r.Lexicon.Lemma(senses[0]) != lexicon.Fold(r.Lexicon.Lemma(senses[0]))
}

// describesThing reports whether the slot's word stands just before a noun such as "dress" or "smoke".
func (r *Reader) describesThing(s *Slot) bool {
	next := s.Token(1)
	senses := r.Lexicon.Senses(lexicon.Fold(next.Lemma), ontology.Noun)
	if next.UPOS != "NOUN" || len(senses) == 0 || s.Token(2).UPOS == "NOUN" || s.Lemma != "black" && s.Lemma != "white" {
		return false
	}
	concepts := r.Lexicon.Ontology()
	meant := r.Lexicon.Concept(senses[0])
	building := r.Lexicon.Senses("structure", ontology.Noun) // a black church or school is its people's
	if len(building) > 0 && concepts.Subsumes(r.Lexicon.Concept(building[0]), meant) {
		return false
	}
	return slices.Contains([]string{"noun.artifact", "noun.animal", "noun.food", "noun.plant", "noun.substance", "noun.phenomenon"}, concepts.Class(meant))
}

// keepsGroup reports whether a sense is safe for a slot whose word NamesGroup: a synonym in a sense that is probably meant.
func (r *Reader) keepsGroup(s *Slot, sense lexicon.Sense) bool {
	return slices.ContainsFunc(s.Readings, func(reading Reading) bool {
		return reading.Chance >= likely && r.Lexicon.Concept(reading.Sense) == r.Lexicon.Concept(sense)
	})
}
