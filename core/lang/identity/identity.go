// Package identity finds the words that say who somebody is. Their neighbours, in a lexicon
// or a word space, are other peoples, faiths and colours, and to propose one is wrong and may insult.
package identity

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// In reports whether a slot holds a name or a word made from one, such as "Irish",
// or an adjective said of people that also names a group for which there are slurs, such as "black".
func In(lex *lexicon.Lexicon, s *slot.Slot) bool {
	if len(s.Readings) == 0 {
		return false
	}
	isName := func(sense lexicon.Sense) bool { return capitalised(lex.Lemma(sense)) }
	if !slices.ContainsFunc(s.Readings, func(r slot.Reading) bool { return !isName(r.Sense) }) {
		return true
	}
	if s.POS != ontology.Noun && s.POS != ontology.Adjective {
		return false
	}
	nouns := lex.Senses(s.Lemma, ontology.Noun)
	if capitalised(s.Written) && s.From > 0 && s.Token(-1).UPOS != "PUNCT" &&
		slices.ContainsFunc(nouns, func(sense lexicon.Sense) bool { return isName(sense) && isSlurred(lex, sense) }) {
		return true
	}
	return s.POS == ontology.Adjective && slices.ContainsFunc(nouns, func(sense lexicon.Sense) bool { return isSlurred(lex, sense) }) && describesPeople(lex, s)
}

func capitalised(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first)
}

// isSlurred reports whether a sense is a kind of person with an offensive name, for all of them or for some.
func isSlurred(lex *lexicon.Lexicon, sense lexicon.Sense) bool {
	concept, concepts := lex.Concept(sense), lex.Ontology()
	return concepts.Class(concept) == "noun.person" && !lex.Labels(sense).Has(lexicon.Offensive) &&
		slices.ContainsFunc(append(slices.Collect(concepts.Related(concept, ontology.Hyponym)), concept), func(id ontology.ID) bool {
			return slices.ContainsFunc(lex.Members(id), func(member lexicon.Sense) bool { return lex.Labels(member).Has(lexicon.Offensive) })
		})
}

// describesPeople looks at the noun after an adjective, or else at the nearest noun or pronoun before it.
func describesPeople(lex *lexicon.Lexicon, s *slot.Slot) bool {
	step := -1
	if next := s.Token(1).UPOS; next == "NOUN" || next == "PROPN" || next == "ADJ" {
		step = 1
	}
	for at := step; at*step <= 4; at += step {
		switch token := s.Token(at); token.UPOS {
		case "PROPN":
			return true
		case "PRON":
			return !slices.Contains([]string{"it", "this", "that", "which"}, s.Word(at))
		case "NOUN":
			senses := lex.Senses(text.Fold(token.Lemma), ontology.Noun)
			return len(senses) > 0 && slices.Contains([]string{"noun.person", "noun.group", "noun.Tops"}, lex.Ontology().Class(lex.Concept(senses[0])))
		}
	}
	return false
}
