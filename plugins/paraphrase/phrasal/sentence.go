package phrasal

import (
	"iter"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
)

// none is the index of a token that is not there.
const none = -1

// sentence is a parsed sentence. Its methods take any index, and none is a token with no properties.
type sentence struct {
	source         string
	number         int
	tokens         []text.Token
	parse          text.Parse
	forms, lemmas  []string // folded
	frozen         []bool   // kept words, names and code
	first, sibling []int    // each token's first dependent, and the next dependent of its head
}

func newSentence(doc sdk.Document, n int, keep text.Phrases) *sentence {
	in := doc.Sentences[n]
	if len(in.Parses) == 0 {
		return nil
	}
	size := len(in.Tokens)
	s := &sentence{
		source: doc.Text, number: n, tokens: in.Tokens, parse: in.Parses[0], forms: make([]string, size), lemmas: make([]string, size),
		frozen: make([]bool, size), first: slices.Repeat([]int{none}, size), sibling: slices.Repeat([]int{none}, size),
	}
	for i, token := range slices.Backward(in.Tokens) {
		s.forms[i], s.lemmas[i] = text.Fold(token.Text), text.Fold(token.Lemma)
		titled := token.Text != "I" && token.Text != strings.ToLower(token.Text) && (in.IsName(i) || i > 0 && !s.isEdge(i-1))
		s.frozen[i] = titled || token.UPOS != "PUNCT" && token.UPOS != "PART" && token.UPOS != "AUX" && text.ShapeOf(token.Text) != text.Word
		if head := s.head(i); head != none {
			s.first[head], s.sibling[i] = i, s.first[head]
		}
	}
	for _, run := range keep.Find(in.Tokens) {
		for i := run.From; i < run.To; i++ {
			s.frozen[i] = true
		}
	}
	return s
}

func (s *sentence) holds(i int) bool { return i >= 0 && i < len(s.tokens) }

func (s *sentence) token(i int) text.Token {
	if !s.holds(i) {
		return text.Token{}
	}
	return s.tokens[i]
}

func (s *sentence) form(i int) string {
	if !s.holds(i) {
		return ""
	}
	return s.forms[i]
}

func (s *sentence) head(i int) int {
	if !s.holds(i) {
		return none
	}
	return s.parse.Heads[i] - 1
}

func (s *sentence) role(i int) string {
	if !s.holds(i) {
		return ""
	}
	return s.parse.Relations[i]
}

// plays reports whether a token has one of the relations, or a subtype of one.
func (s *sentence) plays(i int, relations ...string) bool {
	general, _, _ := strings.Cut(s.role(i), ":")
	return slices.Contains(relations, s.role(i)) || slices.Contains(relations, general)
}

func (s *sentence) isEdge(i int) bool { return !s.holds(i) || s.tokens[i].UPOS == "PUNCT" }

func (s *sentence) isNoun(i int) bool { return strings.HasPrefix(s.token(i).XPOS, "NN") }

func (s *sentence) isVerb(i int) bool { return strings.HasPrefix(s.token(i).XPOS, "VB") }

func (s *sentence) dependents(i int) iter.Seq[int] {
	return func(yield func(int) bool) {
		if !s.holds(i) {
			return
		}
		for d := s.first[i]; d != none; d = s.sibling[d] {
			if !yield(d) {
				return
			}
		}
	}
}

// dependent returns the first dependent with one of the relations.
func (s *sentence) dependent(i int, relations ...string) int {
	for d := range s.dependents(i) {
		if s.plays(d, relations...) {
			return d
		}
	}
	return none
}

// predicate returns the word that carries a verb's subject: the verb itself, unless it is an auxiliary or copula.
func (s *sentence) predicate(verb int) int {
	if s.plays(verb, "aux", "cop") {
		return s.head(verb)
	}
	return verb
}

// subject returns the subject of a verb, which it may share with the verb that it is joined to.
func (s *sentence) subject(verb int) int {
	verb = s.predicate(verb)
	if own := s.dependent(verb, "nsubj", "csubj", "expl"); own != none || !s.plays(verb, "conj") {
		return own
	}
	return s.dependent(s.head(verb), "nsubj")
}

// agreement returns the person and number of a noun phrase, if they are plain.
func (s *sentence) agreement(noun int) (realize.Agreement, bool) {
	if s.dependent(noun, "conj") != none {
		return realize.Agreement{Plural: true}, true
	}
	if agreement, ok := realize.PronounAgreement(s.form(noun)); ok {
		return agreement, true
	}
	if tag := s.token(noun).XPOS; (tag == "WP" || tag == "WDT") && s.plays(s.head(noun), "acl") {
		noun = s.head(s.head(noun))
	}
	partitive := s.form(noun+1) == "of" // "a number of them"
	return realize.Agreement{Plural: strings.HasSuffix(s.token(noun).XPOS, "S")}, s.isNoun(noun) && !partitive
}

// isPassive reports whether a verb is a past participle that no "have" makes active.
func (s *sentence) isPassive(verb int) bool {
	if s.token(verb).XPOS != "VBN" || s.lemmas[verb] == "be" {
		return false
	}
	perfect := false
	for d := range s.dependents(verb) {
		if s.plays(d, "aux") {
			perfect = s.lemmas[d] == "have"
		}
	}
	return !perfect
}

// end returns where the phrase that a token heads ends, without its closing marks.
func (s *sentence) end(head int) int {
	last := head
	for d := range s.dependents(head) {
		if d > head && !s.plays(d, "punct") {
			last = d
		}
	}
	if last == head {
		return head + 1
	}
	return s.end(last)
}

// phraseAt returns the head of the largest noun phrase that opens at token i.
func (s *sentence) phraseAt(i int) (head int) {
	head = none
	for at := i; s.holds(at); at = s.head(at) {
		if pos := s.tokens[at].UPOS; pos == "NOUN" || pos == "PROPN" || pos == "PRON" || pos == "NUM" {
			head = at
		}
		if s.head(at) < at || !s.plays(at, "det", "amod", "compound", "nummod", "nmod:poss", "advmod") {
			break
		}
	}
	return head
}

// text returns the source of the tokens from one index up to another.
func (s *sentence) text(from, to int) string {
	return s.source[s.tokens[from].Start:s.tokens[to-1].End]
}

// touches reports whether token i follows the one before with no space.
func (s *sentence) touches(i int) bool {
	return i > 0 && i < len(s.tokens) && s.tokens[i-1].End == s.tokens[i].Start
}

func (s *sentence) isReflexive(i int) bool {
	return strings.HasSuffix(s.form(i), "self") || strings.HasSuffix(s.form(i), "selves")
}
