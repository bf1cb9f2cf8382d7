package usage

import (
	"strings"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon"
)

// longestPhrase bounds, in tokens, the search for a subject or an object.
const longestPhrase = 12

// filler is the word that would have a role, if a verb or an adjective stood in the slot.
type filler struct {
	role    lexicon.Role
	lemma   string
	noun    string // the noun that says what it is; empty for a name, "it" and "they"
	pronoun bool
}

func fillers(s *slot.Slot) []filler {
	var found []filler
	add := func(role lexicon.Role, at int) {
		if at == 0 {
			return
		}
		f := filler{role: role, lemma: lexicon.Fold(s.Token(at).Lemma)}
		switch s.Word(at) {
		case "i", "me", "you", "he", "him", "she", "her", "we", "us", "who", "someone", "somebody", "everyone", "nobody", "people":
			f.noun, f.pronoun = "person", true
		default:
			if s.Token(at).UPOS == "NOUN" {
				f.noun = f.lemma
			}
		}
		found = append(found, f)
	}

	at, afterBe, afterAuxiliary := -1, false, false
	for ; at > -longestPhrase && isVerbGroup(s.Token(at)); at-- {
		afterBe = afterBe || s.Token(at).Lemma == "be"
		afterAuxiliary = afterAuxiliary || s.Token(at).UPOS == "AUX"
	}
	subject, after := subjectEndingAt(s, at), headAfter(s)
	passive := afterBe && s.XPOS != "VBG"
	switch {
	case passive:
		add(lexicon.Object, subject)
	case afterAuxiliary || s.XPOS != "VBN" && s.XPOS != "VBG":
		add(lexicon.Subject, subject)
	}
	if !passive && s.Complement() == slot.Transitive {
		add(lexicon.Object, after)
	}
	if next := s.Token(1).UPOS; next == "NOUN" || next == "ADJ" {
		add(lexicon.Modified, after)
	} else if afterBe {
		add(lexicon.Modified, subject)
	}
	return found
}

func isVerbGroup(t text.Token) bool {
	return t.UPOS == "AUX" || strings.HasPrefix(t.XPOS, "RB")
}

func isNoun(t text.Token) bool { return strings.HasPrefix(t.XPOS, "NN") }

func isModifier(t text.Token) bool {
	return t.UPOS == "DET" || t.UPOS == "ADJ" || t.UPOS == "NUM" || t.XPOS == "PRP$" || t.XPOS == "POS" || t.XPOS == "HYPH"
}

// subjectEndingAt returns the offset of the head of the noun phrase that ends at an offset, or 0.
func subjectEndingAt(s *slot.Slot, head int) int {
	if s.Token(head).XPOS == "WDT" {
		head--
	} else if s.Token(head).XPOS == "PRP" || s.Word(head) == "who" {
		return head
	}
	for isNoun(s.Token(head)) && head > -longestPhrase {
		before := head - 1
		for before > -longestPhrase && (isNoun(s.Token(before)) || isModifier(s.Token(before))) {
			before--
		}
		switch token := s.Token(before); {
		case token.UPOS == "ADP" && isNoun(s.Token(before-1)):
			head = before - 1 // "the man in the car"
		case token.UPOS == "ADP" && s.Token(before-1).Text != "", token.UPOS == "VERB":
			return 0 // it may end a longer subject, as in "the man who owned the car"
		default:
			return head
		}
	}
	return 0
}

// headAfter returns the offset of the head of the noun phrase that follows the slot, or 0.
func headAfter(s *slot.Slot) int {
	if s.Token(1).XPOS == "PRP" {
		return 1
	}
	head := 0
	for at := 1; at < longestPhrase; at++ {
		switch token := s.Token(at); {
		case isNoun(token):
			head = at
		case token.XPOS == "POS" || token.XPOS == "HYPH":
			head = 0
		case head > 0 || !isModifier(token):
			return head
		}
	}
	return 0
}
