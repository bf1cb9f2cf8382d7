// Package express turns a meaning graph into words.
package express

import (
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

// Expresser finds words for graphs.
type Expresser struct {
	lex       *lexicon.Lexicon
	inflector *inflect.Inflector
	realiser  *realize.Realiser
}

// Word is a way to say a concept.
type Word struct {
	Lemma  string
	POS    ontology.POS
	Weight float64
}
