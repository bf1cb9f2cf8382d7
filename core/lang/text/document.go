package text

import "strings"

// Level says how far a document has been analysed. Each includes the one before.
type Level int

// The levels of analysis.
const (
	Raw      Level = iota // Text only
	Tokens                // sentences and tokens
	Tags                  // lemmas and parts of speech
	OneParse              // the best parse of each sentence
	Parses                // several, best first
)

// Trim returns as many of a sentence's parses as belong to the level.
func (l Level) Trim(parses []Parse) []Parse {
	switch {
	case l < OneParse:
		return nil
	case l == OneParse:
		return parses[:min(len(parses), 1)]
	}
	return parses
}

// Document is a text with its analysis. Offsets everywhere are bytes into Text.
type Document struct {
	Text      string
	Level     Level
	Sentences []Sentence
}

// Sentence is a run of one or more tokens.
type Sentence struct {
	Tokens []Token
	Parses []Parse // best first
}

// Parse is a Universal Dependencies tree, with one head and one relation for each token.
type Parse struct {
	Heads     []int // counted from 1; 0 is the root
	Relations []string
	Score     float64 // a natural log probability, or 0 where nothing has scored it
}

// BaseRelation is a relation without its subtype: "nsubj" for "nsubj:pass".
func BaseRelation(relation string) string {
	base, _, _ := strings.Cut(relation, ":")
	return base
}

// Token is a syntactic word as Universal Dependencies has it: "can't" is "ca" and "n't".
type Token struct {
	Start int    `json:"start"` // bytes
	End   int    `json:"end"`
	Text  string `json:"text"` // the document's Text[Start:End]
	Lemma string `json:"lemma"`
	UPOS  string `json:"upos"` // universal part of speech, such as VERB
	XPOS  string `json:"xpos"` // Penn Treebank tag, such as VBD; it names the inflection
}

// Edit replaces the bytes from Start up to End of a source with Text.
type Edit struct {
	Start int    `json:"start"`
	End   int    `json:"end"`
	Text  string `json:"text"`
}
