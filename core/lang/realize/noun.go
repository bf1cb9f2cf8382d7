package realize

import (
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/generic"
)

// Noun is a noun phrase. Its fields are in the order in which they are written.
type Noun struct {
	Quantifier string   // is followed by "of": "each", "most", "a number"
	Determiner string   // agrees with the noun ("these", "an"), or sets its number ("every", "three")
	Owner      Phrase   // displaces an article
	Modifiers  []Phrase // before the head
	Head       string   // a lemma, a name, or any form of a pronoun
	Plural     bool
	After      []Phrase // complements and modifiers after the head
	Apposition Phrase   // between commas

	Relative       *Clause // has a Gap, or else no subject; one that is not Finite is reduced
	NonRestrictive bool    // the relative clause stands between commas
	Human          bool    // the relative pronoun is "who"
}

func (n Noun) write(at position) string {
	within := at.inside(Objective)
	role := at.role
	if n.Quantifier != "" {
		role = Objective
	}
	head, isPronoun := n.pronoun(role)
	plural := n.isPlural(at.Realiser)
	if !isPronoun && plural {
		head = at.inflect(n.Head, "NNS")
	}
	out := join(within.writeAll(n.Modifiers), head, within.writeAll(n.After))
	determiner := agreeing(n.Determiner, plural, out)
	if n.Owner != nil {
		determiner = join(owner(n.Owner, at), generic.If(!text.Among(" a an the this that these those ", determiner), determiner, ""))
	}
	out = join(n.Quantifier, generic.If(n.Quantifier != "", "of", ""), determiner, out)
	if n.Apposition != nil {
		out += comma + " " + at.inside(at.role).write(n.Apposition) + comma
	}
	return n.withRelative(out, at)
}

// pronoun returns the head in the case for its role, and whether it is a personal pronoun.
func (n Noun) pronoun(role Case) (string, bool) {
	p, ok := paradigmOf(n.Head)
	if !ok || n.Determiner != "" || n.Owner != nil || n.Head == "mine" && (n.Plural || len(n.Modifiers) > 0) {
		return n.Head, false
	}
	if role != Genitive {
		for _, kept := range [...]Case{Independent, Reflexive} { // their form is their meaning
			if strings.EqualFold(n.Head, p.forms[kept]) {
				role = kept
			}
		}
	}
	if n.Plural && role != Independent && p.forms[Subjective] != "who" {
		p, _ = paradigmOf([...]string{Third: "they", First: "we", Second: "yourselves"}[p.Person])
	}
	return p.forms[role], true
}

// agreeing gives a determiner the number of its noun, and an article the sound of the next word.
func agreeing(determiner string, plural bool, next string) string {
	if determiner == "a" || determiner == "an" {
		first, _, _ := strings.Cut(next, " ")
		return generic.If(!plural || text.Among(" few dozen hundred thousand million ", first), Article(next), "")
	}
	if plural {
		for _, pair := range [...][2]string{{"this", "these"}, {"that", "those"}, {"much", "many"}, {"how much", "how many"}, {"less", "fewer"}} {
			if determiner == pair[0] {
				return pair[1]
			}
		}
	}
	return determiner
}

// owner writes a phrase as the owner of a noun.
func owner(p Phrase, at position) string {
	at = at.inside(Genitive)
	switch p := value(p).(type) {
	case Gap:
		return "whose"
	case Coordination:
		parts := make([]Phrase, len(p.Parts))
		for i, part := range p.Parts {
			parts[i] = Words(owner(part, at))
		}
		p.Parts = parts
		return p.write(at)
	case Noun:
		if form, ok := p.pronoun(Genitive); ok && p.Quantifier == "" {
			return form
		}
		return Possessive(strings.TrimRight(p.write(at), comma), p.isPlural(at.Realiser))
	}
	return Possessive(at.write(p), false)
}
