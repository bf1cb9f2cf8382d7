package slot

import (
	"slices"

	"github.com/motjuste/motjuste/lexicon"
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
		return true
	}
	senses := r.Lexicon.Senses(s.Lemma, s.POS)
	return len(senses) > 0 && s.XPOS == "JJ" && r.Lexicon.Lemma(senses[0]) != lexicon.Fold(r.Lexicon.Lemma(senses[0]))
}

// keepsGroup reports whether a sense is safe for a slot whose word NamesGroup: a synonym in a sense that is probably meant.
func (r *Reader) keepsGroup(s *Slot, sense lexicon.Sense) bool {
	return slices.ContainsFunc(s.Readings, func(reading Reading) bool {
		return reading.Chance >= likely && r.Lexicon.Concept(reading.Sense) == r.Lexicon.Concept(sense)
	})
}
