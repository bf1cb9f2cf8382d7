package realize

import (
	"cmp"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/generic"
)

// Clause is a verb with its arguments. Subject and Object are the roles of the active voice:
// Verb.Passive moves them. Verb.Form makes the clause an imperative, an infinitive or a gerund.
type Clause struct {
	Conjunction    string   // "because", "if"; a finite clause inside another has "that" if it is empty
	Front          []Phrase // before the subject, each with a comma
	Subject        Phrase
	Verb           Verb
	Particle       string // follows a pronoun and precedes other objects: "put it off", "put off the vote"
	IndirectObject Phrase
	Object         Phrase
	Complements    []Phrase // predicates, adverbs, prepositional phrases and clauses, in order

	// Question fronts the clause's wh-phrase, such as "who", "which book" or "where".
	// With none, it asks for yes or no. Inside another clause it is an indirect question.
	Question bool
}

// arrangement is a clause's parts in the order of a statement.
type arrangement struct {
	verb    Verb
	subject Phrase
	rest    []Phrase
}

func (c Clause) arrange() arrangement {
	subject, indirect, object := c.Subject, c.IndirectObject, c.Object
	var agent, recipient Phrase
	if c.Verb.Passive {
		if subject != nil {
			agent = Prepositional{"by", subject}
		}
		if subject, object = object, nil; subject == nil {
			subject, indirect = indirect, nil
		}
	}
	if indirect != nil && (c.Verb.Passive || isPronoun(object) || isWh(indirect) && object != nil) {
		recipient, indirect = Prepositional{"to", indirect}, nil
	}
	rest := make([]Phrase, 0, 5+len(c.Complements))
	if isPronoun(object) {
		if c.Particle == "" {
			c.Verb.Lemma, c.Particle = CutParticle(c.Verb.Lemma)
		}
		rest = append(rest, object, Words(c.Particle), recipient)
	} else {
		rest = append(rest, indirect, Words(c.Particle), object, recipient)
	}
	// The agent comes before any clause, which would otherwise seem to own it.
	for _, complement := range c.Complements {
		if _, isClause := value(complement).(Clause); isClause {
			rest, agent = append(rest, agent), nil
		}
		rest = append(rest, complement)
	}
	return arrangement{c.Verb, subject, append(rest, agent)}
}

// CutParticle splits a phrasal verb whose second word follows a pronoun: "put it off". Any other verb
// comes back whole, as does one whose second word is as often a preposition: "look after it".
func CutParticle(lemma string) (verb, particle string) {
	if verb, particle, _ = strings.Cut(lemma, " "); text.Among(" up down off out away back aside apart together forward ", particle) {
		return verb, particle
	}
	return lemma, ""
}

func isPronoun(p Phrase) bool {
	noun, ok := value(p).(Noun)
	if ok {
		_, ok = noun.pronoun(Objective)
	}
	return ok && noun.Quantifier == "" && !isWh(noun)
}

func (c Clause) front(at position) (out string) {
	for _, p := range c.Front {
		if written := at.inside(Objective).write(p); written != "" {
			out = join(out, written+comma)
		}
	}
	return out
}

func (c Clause) write(at position) string {
	parts, opening, front := c.arrange(), c.Conjunction, c.front(at)
	if c.Question {
		at.fronted = new(string)
		body := parts.write(at, !at.embedded && c.Verb.Form == Finite)
		if at.embedded && *at.fronted == "" {
			return join(cmp.Or(opening, "whether"), front, body)
		}
		return join(opening, front, *at.fronted, body)
	}
	hasSubject := parts.subject != nil && !at.wanted(parts.subject)
	switch {
	case opening == "that" && c.Verb.Form == Bare: // the subjunctive: "that she be told"
		parts.subject = Words(at.place(parts.subject, Subjective))
	case opening != "" || !hasSubject:
	case c.Verb.Form == Infinitive:
		opening = "for"
	case c.Verb.Form == Finite && at.embedded:
		opening = "that"
	}
	return join(opening, front, parts.write(at, false))
}

// write writes all but the fronted phrase. A direct question puts an auxiliary before its
// subject, unless it asks for that subject.
func (a arrangement) write(at position, direct bool) string {
	inverted := direct && !at.wanted(a.subject)
	verb, role := a.verb, Objective
	if verb.Form == Finite {
		role = Subjective
		switch {
		case a.subject == Words("there"):
			for _, p := range slices.Backward(a.rest) { // so that the first noun phrase decides
				switch value(p).(type) {
				case Noun, Coordination:
					verb.Agreement = at.agreementOf(p, true)
				}
			}
		case a.subject != nil:
			verb.Agreement = at.agreementOf(a.subject, inverted)
		case at.understood != nil:
			verb.Agreement = *at.understood
		}
	}
	subject, rest := at.place(a.subject, role), ""
	for _, p := range a.rest {
		if role = Objective; verb.Lemma == "be" && at.wanted(p) {
			role = Subjective // "Who is she?"
		}
		rest = join(rest, at.place(p, role))
	}
	switch {
	case inverted:
		operator, verbs := at.Inverted(verb)
		return join(operator, subject, verbs, rest)
	case verb.Form == Imperative && at.agreementOf(a.subject, false) == Agreement{First, true}:
		verb.Form = Bare
		return join(generic.If(verb.Contracted && subject == "us", "let's", "let "+subject), at.VerbGroup(verb), rest)
	case verb.Form == Imperative:
		subject = ""
	}
	return join(subject, at.VerbGroup(verb), rest)
}
