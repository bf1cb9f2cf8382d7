package realize

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/generic"
)

// Gap marks where the noun belongs in its relative clause: as a subject or an object, after a
// preposition, or as an Owner. It is written as the relative pronoun, at the front.
type Gap struct{}

// antecedent is the noun that a relative clause is about.
type antecedent struct {
	Agreement
	human, nonRestrictive bool
	silent                bool // the clause is reduced, and has no pronoun
}

func (Gap) write(at position) string {
	switch noun := at.antecedent; {
	case noun == nil, noun.silent && !at.governed:
		return ""
	case noun.human:
		form, _ := Pronoun("who", at.role)
		return form
	case noun.nonRestrictive || at.governed:
		return "which"
	}
	return "that"
}

// withRelative adds the noun's relative clause to the rest of its phrase.
func (n Noun) withRelative(phrase string, at position) string {
	if n.Relative == nil {
		return phrase
	}
	at = at.inside(Subjective)
	at.antecedent = &antecedent{n.headAgreement(at.Realiser), n.Human, n.NonRestrictive, n.Relative.Verb.Form != Finite}
	if _, isPronoun := n.pronoun(Subjective); isPronoun && !strings.EqualFold(n.Head, "it") {
		at.antecedent.human = true
	}
	at.fronted = new(string)
	parts := n.Relative.arrange()
	if parts.subject == nil && !at.antecedent.silent {
		parts.subject = Gap{}
	}
	body := parts.write(at, false)
	if parts.verb.Form == Infinitive && parts.subject != nil && !isWh(parts.subject) {
		body = "for " + body
	}
	pause := generic.If(n.NonRestrictive, comma, "")
	return join(phrase+pause, *at.fronted, n.Relative.front(at), body) + pause
}

// isWh reports whether p goes to the front of a question or a relative clause.
func isWh(p Phrase) bool {
	switch p := value(p).(type) {
	case Gap:
		return true
	case Words:
		first, _, _ := strings.Cut(string(p), " ")
		return text.Among(" who whom whose what which where when why how ", first)
	case Adjective:
		return p.Adverb == "how"
	case Prepositional:
		return isWh(p.Object)
	case Noun:
		return isWh(p.Owner) || slices.ContainsFunc([]string{p.Quantifier, p.Determiner, p.Head}, func(words string) bool { return isWh(Words(words)) })
	}
	return false
}

// wanted reports whether p is the phrase that a question or a relative clause still waits for.
func (at position) wanted(p Phrase) bool { return at.fronted != nil && *at.fronted == "" && isWh(p) }

// place writes a part of a clause where it stands, or else sends it to the front.
func (at position) place(p Phrase, role Case) string {
	within := at.inside(role)
	if at.wanted(p) {
		*at.fronted = within.write(p)
		return ""
	}
	if clause, ok := value(p).(Clause); ok && role == Objective && (clause.Conjunction == "" || clause.Conjunction == "that") {
		within.fronted = at.fronted // "What did she say that he wrote?"
	}
	return within.write(p)
}
