package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Tokens returns the tokens of every sentence as one run. Do not change them.
func (d Document) Tokens() []Token {
	if len(d.Sentences) == 1 {
		return d.Sentences[0].Tokens
	}
	var tokens []Token
	for _, sentence := range d.Sentences {
		tokens = append(tokens, sentence.Tokens...)
	}
	return tokens
}

// IsName reports whether token i of a tagged sentence is a name or part of one:
// a proper noun, or a content word whose capitals its place does not explain.
func (s Sentence) IsName(i int) bool {
	token := s.Tokens[i]
	switch token.UPOS {
	case "PROPN":
		return true
	case "NOUN", "ADJ", "VERB", "ADV", "X":
	default:
		return false
	}
	first, size := utf8.DecodeRuneInString(token.Text)
	if strings.ContainsFunc(token.Text[size:], unicode.IsUpper) {
		// "iPod" and "NATO" are names, but nothing is known of a word amid other capitals.
		return s.hasLowerCase(i-1) || s.hasLowerCase(i) || s.hasLowerCase(i+1)
	}
	if !unicode.IsUpper(first) || i == 0 {
		return false
	}
	before := s.Tokens[i-1].Text
	return before == "," || ShapeOf(before) == Word
}

func (s Sentence) hasLowerCase(i int) bool {
	return 0 <= i && i < len(s.Tokens) && strings.ContainsFunc(s.Tokens[i].Text, unicode.IsLower)
}

// Run is the tokens from From up to To.
type Run struct{ From, To int }

// Has reports whether token i is in the run.
func (r Run) Has(i int) bool { return r.From <= i && i < r.To }

// Join is the shortest run that holds both.
func (r Run) Join(other Run) Run { return Run{min(r.From, other.From), max(r.To, other.To)} }

// With is the shortest run that also holds token i.
func (r Run) With(i int) Run { return r.Join(Run{i, i + 1}) }

// Phrases is a set of words and phrases to look for, indexed by first word.
type Phrases map[string][][]string

// NewPhrases indexes phrases as people write them.
func NewPhrases(phrases []string) Phrases {
	index := Phrases{}
	for _, phrase := range phrases {
		var words []string
		for _, token := range Split(phrase).Tokens() {
			words = append(words, Fold(token.Text))
		}
		if len(words) > 0 {
			index[words[0]] = append(index[words[0]], words)
		}
	}
	return index
}

// Find returns every place where a phrase stands, in any letter case and, if
// the tokens have lemmas, in any inflection.
func (p Phrases) Find(tokens []Token) (runs []Run) {
	if len(p) == 0 {
		return nil
	}
	spells := func(token Token, word string) bool { return Fold(token.Text) == word || Fold(token.Lemma) == word }
	for i, token := range tokens {
		for _, first := range slices.Compact([]string{Fold(token.Text), Fold(token.Lemma)}) {
			for _, words := range p[first] {
				if end := i + len(words); end <= len(tokens) && slices.EqualFunc(tokens[i:end], words, spells) {
					runs = append(runs, Run{i, end})
				}
			}
		}
	}
	return runs
}
