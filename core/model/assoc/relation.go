package assoc

import (
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
)

// Site is a kind of word, to which dependents attach.
type Site uint8

// The sites. The last two narrow Verb and Noun to the places where a following
// preposition is ambiguous; the predicate of "be" counts as its object.
const (
	Verb Site = iota
	Noun
	Adjective
	Adverb
	VerbWithObject
	Object
	Sites = iota // how many there are
)

const (
	siteLetters = "VNAR"
	afterObject = "+obj"
)

func siteOfTag(upos string) Site {
	switch upos {
	case "VERB", "AUX":
		return Verb
	case "ADJ":
		return Adjective
	case "ADV":
		return Adverb
	}
	return Noun
}

func (s Site) letter() string { return siteLetters[s : s+1] }

// SiteOf says what the heads of a relation are.
func SiteOf(relation string) Site {
	if plain, narrowed := strings.CutSuffix(relation, afterObject); narrowed && Preposition(plain) != "" {
		return VerbWithObject + min(SiteOf(plain), Noun)
	}
	letter := -1
	if Preposition(relation) != "" {
		letter = strings.IndexByte(siteLetters, relation[0])
	} else if n := len(relation); n > 2 && relation[n-2] == '/' {
		letter = strings.IndexByte(siteLetters, relation[n-1])
	}
	if letter < 0 {
		return usualSite(relation)
	}
	return Site(letter)
}

// Preposition returns the "with" of "V:with", or "" for a relation that is not a prepositional phrase.
func Preposition(relation string) string {
	if len(relation) < 3 || relation[1] != ':' || strings.IndexByte(siteLetters, relation[0]) < 0 {
		return ""
	}
	return strings.TrimSuffix(relation[2:], afterObject)
}

// AfterObject names the part of "V:with" or "N:with" whose triples have [Triple.AfterObject].
// Those are counted under both names.
func AfterObject(relation string) string { return relation + afterObject }

func usualSite(label string) Site {
	switch text.BaseRelation(label) {
	case "nsubj", "csubj", "obj", "iobj", "obl", "xcomp", "ccomp", "advcl", "advmod", "parataxis":
		return Verb
	}
	if label == "compound:prt" {
		return Verb
	}
	return Noun
}

// joinsContentWords reports whether an arc with this label makes a triple.
func joinsContentWords(label string) bool {
	switch text.BaseRelation(label) {
	case "root", "punct", "det", "case", "mark", "aux", "cop", "cc", "expl", "fixed", "goeswith", "reparandum", "discourse", "dep":
		return false
	}
	return true
}
