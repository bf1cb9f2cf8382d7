package lists

import (
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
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

// Resolve returns the mixture of a listed word, which may be inflected. It is empty if the lexicon lacks the word.
func Resolve(lex *lexicon.Lexicon, inflector *inflect.Inflector, word string) Mixture {
	senses := lex.AllSenses(word)
	if len(senses) == 0 {
		senses = inflector.Senses(word)
	}
	return Mix(lex, senses)
}
