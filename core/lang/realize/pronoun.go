package realize

import (
	"slices"
	"strings"
)

// Case is the form that a pronoun takes for its role.
type Case int

// The cases.
const (
	Subjective  Case = iota // "she"
	Objective               // "her"
	Genitive                // "her", before a noun
	Independent             // "hers"
	Reflexive               // "herself"
)

type paradigm struct {
	forms [5]string
	Agreement
}

var paradigms = [...]paradigm{
	{[5]string{"I", "me", "my", "mine", "myself"}, Agreement{First, false}},
	{[5]string{"you", "you", "your", "yours", "yourself"}, Agreement{Second, false}},
	{[5]string{"he", "him", "his", "his", "himself"}, Agreement{}},
	{[5]string{"she", "her", "her", "hers", "herself"}, Agreement{}},
	{[5]string{"it", "it", "its", "its", "itself"}, Agreement{}},
	{[5]string{"we", "us", "our", "ours", "ourselves"}, Agreement{First, true}},
	{[5]string{"you", "you", "your", "yours", "yourselves"}, Agreement{Second, true}},
	{[5]string{"they", "them", "their", "theirs", "themselves"}, Agreement{Third, true}},
	{[5]string{"who", "whom", "whose", "whose", "themselves"}, Agreement{}},
}

func paradigmOf(word string) (*paradigm, bool) {
	if word == "US" || word == "IT" || word == "WHO" { // names
		return nil, false
	}
	for i := range paradigms {
		if slices.ContainsFunc(paradigms[i].forms[:], func(form string) bool { return len(form) == len(word) && strings.EqualFold(form, word) }) {
			return &paradigms[i], true
		}
	}
	return nil, false
}

// Pronoun puts any form of a personal pronoun or of "who" into a case, with no capital but that
// of "I". Any other word comes back as it is, with false.
func Pronoun(word string, c Case) (string, bool) {
	if p, ok := paradigmOf(word); ok {
		return p.forms[c], true
	}
	return word, false
}

// PronounAgreement returns the person and number of a personal pronoun, and whether word is one.
func PronounAgreement(word string) (Agreement, bool) {
	if p, ok := paradigmOf(word); ok {
		return p.Agreement, true
	}
	return Agreement{}, false
}

// Possessive marks a noun phrase as an owner: "the boss's", "the girls'", "the children's", "her".
// Plural is the number of its last word.
func Possessive(phrase string, plural bool) string {
	if form, ok := Pronoun(phrase, Genitive); ok {
		return form
	}
	if plural && strings.HasSuffix(phrase, "s") {
		return phrase + "'"
	}
	return phrase + "'s"
}
