package lists

import (
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

// Part is a sense with its share of a word's uses.
type Part struct {
	Sense lexicon.Sense
	Share float64
}

// Mixture is what a rating of a word is taken to be about: its senses, in shares that sum to 1.
type Mixture []Part

// Mix shares a word out among some of its senses, by their counts and ranks. Names count for little.
func Mix(lex *lexicon.Lexicon, senses []lexicon.Sense) Mixture {
	mixture, total := make(Mixture, len(senses)), 0.0
	for i, s := range senses {
		uses := lex.Uses(s)
		if lemma := lex.Lemma(s); lemma != lexicon.Fold(lemma) {
			uses /= 20
		}
		mixture[i], total = Part{s, uses}, total+uses
	}
	for i := range mixture {
		mixture[i].Share /= total
	}
	return mixture
}

// Senses returns those of a lemma in every part of speech.
func Senses(lex *lexicon.Lexicon, lemma string) (senses []lexicon.Sense) {
	for _, pos := range ontology.PartsOfSpeech {
		senses = append(senses, lex.Senses(lemma, pos)...)
	}
	return senses
}

// Resolve returns the mixture of a listed word, which may be inflected. It is empty if the lexicon lacks the word.
func Resolve(lex *lexicon.Lexicon, inflector *inflect.Inflector, word string) Mixture {
	senses := Senses(lex, word)
	if len(senses) == 0 {
		for _, pos := range ontology.PartsOfSpeech {
			for _, lemma := range inflector.Lemmas(word, pos) {
				senses = append(senses, lex.Senses(lemma, pos)...)
			}
		}
	}
	return Mix(lex, senses)
}
