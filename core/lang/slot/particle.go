package slot

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/ontology"
)

// longestObject is the most tokens looked past for a verb's particle.
const longestObject = 5

// particle returns the particle that the verb in a slot leaves behind, as in "[called] the meeting off".
func (s *Slot) particle() string {
	if s.POS != ontology.Verb || s.To-s.From != 1 || strings.Contains(s.Lemma, " ") {
		return ""
	}
	for _, token := range s.Tokens[s.To:min(len(s.Tokens), s.To+longestObject+1)] {
		switch {
		case token.XPOS == "RP":
			return text.Fold(token.Text)
		case !slices.Contains([]string{"DET", "ADJ", "NOUN", "PROPN", "PRON", "NUM"}, token.UPOS):
			return ""
		}
	}
	return ""
}

// withParticle keeps the words that mean, with the particle of a phrasal verb, what it does.
func (r *Reader) withParticle(s *Slot, words []sdk.Word) []sdk.Word {
	if s.phrasal == "" || len(s.Among) > 0 || s.HasConcept {
		return words
	}
	_, particle, _ := strings.Cut(s.phrasal, " ")
	meant := r.Lexicon.Senses(s.phrasal, ontology.Verb)
	return slices.DeleteFunc(words, func(word sdk.Word) bool {
		return !r.Lexicon.Synonymous(meant, r.Lexicon.Senses(word.Lemma+" "+particle, ontology.Verb))
	})
}
