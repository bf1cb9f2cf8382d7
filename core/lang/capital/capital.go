// Package capital tells whether the word that opens a sentence keeps its capital when it moves.
package capital

import (
	"slices"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

// Judge is safe for concurrent use.
type Judge struct {
	// Describes reports whether a folded word is no part of a name that it precedes: "former Prime Minister".
	Describes func(word string) bool

	lex       *lexicon.Lexicon
	inflector *inflect.Inflector
}

const describing = "former acting poor old young little dear last next many several other most more few early late such local senior fellow veteran yesterday today tomorrow tonight"

// New returns a Judge that is valid while lex is open.
func New(lex *lexicon.Lexicon) Judge {
	return Judge{func(word string) bool { return text.Among(describing, word) }, lex, inflect.New(lex)}
}

// Owns reports whether tagged token i would have a capital anywhere.
func (j Judge) Owns(tokens []text.Token, i int) bool {
	token := tokens[i]
	if token.UPOS == "PROPN" || token.UPOS == "X" || token.Text == "I" || strings.LastIndexFunc(token.Text, unicode.IsUpper) > 0 {
		return true
	}
	if token.UPOS != "NOUN" && token.UPOS != "ADJ" {
		return false
	}
	var next text.Token
	if at := slices.IndexFunc(tokens[i+1:], func(t text.Token) bool { return t.Text != "-" }); at >= 0 {
		next = tokens[i+1+at]
	}
	if text.Capitalised(next.Text) && next.Text != "I" {
		return !j.Describes(text.Fold(token.Text)) // "Prime Minister", "New South Wales"
	}
	lemma := strings.ToLower(token.Lemma)
	senses := j.lex.Senses(lemma, generic.If(token.UPOS == "ADJ", ontology.Adjective, ontology.Noun))
	if len(senses) == 0 {
		return token.XPOS == "NN"
	}
	// A rare noun that stands alone, where it would need an article, is more likely a name: "Whiting left".
	alone := token.XPOS == "NN" && (next.Text == "," || text.Among("VERB AUX ADV", next.UPOS)) && j.inflector.Countable(lemma)
	return alone && j.lex.Count(senses[0]) == 0 || text.Capitalised(j.lex.Lemma(senses[0]))
}
