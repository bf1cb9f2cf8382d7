// Package dialect knows how American and British English differ, in spelling and in words.
//
// Spelling is rules over parts of words (data/spelling.txt), so that inflections and
// derivatives follow; the looser rules are checked against the lexicon. Words go by sense:
// an overlay's dialect comes first, then a model-labelled list (data/words.txt), then WordNet's labels.
package dialect

import (
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

// Dialect is a variety of English, named as wishes and overlays name it.
type Dialect string

// The dialects. Any is that of a word at home in both, and of a text that shows neither.
const (
	Any Dialect = ""
	US  Dialect = "us"
	GB  Dialect = "gb"
)

// Other returns the opposite dialect, and Any for Any.
func (d Dialect) Other() Dialect {
	switch d {
	case US:
		return GB
	case GB:
		return US
	}
	return Any
}

// Name returns "American" or "British".
func (d Dialect) Name() string {
	if d == US {
		return "American"
	}
	return "British"
}

// Guide answers for one lexicon. It is cheap to make and safe for concurrent use.
type Guide struct {
	lex     *lexicon.Lexicon
	inflect *inflect.Inflector
}

// New returns a guide that is valid while lex is open.
func New(lex *lexicon.Lexicon) *Guide { return &Guide{lex, inflect.New(lex)} }
