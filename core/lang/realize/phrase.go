package realize

import (
	"strings"
	"unicode/utf8"

	"github.com/motjuste/motjuste/internal/generic"
)

// Phrase is a [Clause], [Noun], [Adjective], [Prepositional], [Coordination], [Words] or [Gap].
type Phrase interface{ write(at position) string }

// position is what a phrase needs to know of where it stands.
type position struct {
	*Realiser
	role       Case
	embedded   bool        // inside another clause or a noun phrase
	governed   bool        // after a preposition
	understood *Agreement  // of the subject that a clause shares with the one before it
	antecedent *antecedent // of the relative clause that this is in
	fronted    *string     // receives the wh-phrase of the question or relative clause that this is in
}

func (at position) write(p Phrase) string {
	if p == nil {
		return ""
	}
	return p.write(at)
}

func (at position) writeAll(phrases []Phrase) string {
	out := ""
	for _, p := range phrases {
		out = join(out, at.write(p))
	}
	return out
}

// inside is the position of a part that nothing can be fronted from.
func (at position) inside(role Case) position {
	return position{Realiser: at.Realiser, role: role, embedded: true, antecedent: at.antecedent}
}

// comma is a comma that gives way to any mark after it. It is a Unicode noncharacter.
const comma = "\ufdd0"

// Phrase writes p with no opening capital and no closing stop.
func (r *Realiser) Phrase(p Phrase) string {
	rest := position{Realiser: r}.write(p)
	out := ""
	for {
		before, after, found := strings.Cut(rest, comma)
		if out += before; !found {
			return out
		}
		out += generic.If(strings.HasPrefix(after, " "), ",", "")
		rest = after
	}
}

// Sentence writes p with a capital, and a full stop or a question mark.
func (r *Realiser) Sentence(p Phrase) string {
	out := Capitalise(r.Phrase(p))
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(out, `"'”’`))
	switch {
	case out == "" || last == '?':
		return out
	case isQuestion(p):
		return out + "?"
	case last == '.' || last == '!':
		return out
	}
	return out + "."
}

func isQuestion(p Phrase) bool {
	switch p := value(p).(type) {
	case Clause:
		return p.Question
	case Coordination:
		return len(p.Parts) > 0 && isQuestion(p.Parts[len(p.Parts)-1])
	}
	return false
}

// value lets a pointer to a phrase stand for the phrase.
func value(p Phrase) Phrase {
	switch p := p.(type) {
	case *Clause:
		return *p
	case *Noun:
		return *p
	case *Coordination:
		return *p
	case *Prepositional:
		return *p
	}
	return p
}

// Words is text that is written as it is, such as an adverb or a name. As a subject it is singular.
type Words string

func (w Words) write(position) string { return string(w) }

// Degree is the degree of an adjective.
type Degree int

// The degrees.
const (
	Positive    Degree = iota // "old"
	Comparative               // "older"
	Superlative               // "oldest"
)

// Adjective is an adjective phrase: "much older than her".
type Adjective struct {
	Adverb     string
	Head       string
	Degree     Degree
	Complement Phrase
}

func (a Adjective) write(at position) string {
	tag := [...]string{Positive: "JJ", Comparative: "JJR", Superlative: "JJS"}[a.Degree]
	return join(a.Adverb, at.inflect(a.Head, tag), at.inside(Objective).write(a.Complement))
}

// Prepositional is a prepositional phrase: "with them".
type Prepositional struct {
	Preposition string
	Object      Phrase
}

func (p Prepositional) write(at position) string {
	at = at.inside(Objective)
	at.governed = true
	return join(p.Preposition, at.write(p.Object))
}
