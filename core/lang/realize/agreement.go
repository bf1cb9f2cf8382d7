package realize

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/numeral"
	"github.com/motjuste/motjuste/core/lang/text"
)

// shares take their number from what they are a share of: "most of the cake is", "most of the cakes are".
const shares = " all any some most more none enough half lot lots plenty rest remainder majority minority percent third thirds quarter quarters "

// number is the number that a determiner or quantifier imposes, if it imposes one.
func number(words string) (plural, imposed bool) {
	words = strings.ToLower(words)
	last := words[strings.LastIndexAny(words, " -")+1:]
	switch {
	case last == "":
		return false, false
	case text.Among(" each every either neither another one 1 ", last):
		return last == "one" && strings.Contains(words, "-"), true // "twenty-one"
	case text.IsDigit(last[0]):
		return true, text.IsDigit(last[len(last)-1]) // not "2nd" or "5%"
	}
	plural = words == "a number" || numeral.Plural(last) ||
		text.Among(" these those both many several few fewer various numerous couple dozen dozens hundreds thousands millions ", last)
	return plural, plural
}

// isPlural reports the number of the head.
func (n Noun) isPlural(r *Realiser) bool {
	if plural, imposed := number(n.Determiner); imposed {
		return plural
	}
	_, counted := number(n.Quantifier) // "one of" and "both of" pick from several
	return n.Plural || counted && r.inflector.Countable(n.Head) || r.inflector.IsPlural(n.Head)
}

// headAgreement is the person and number of the phrase without its quantifier.
func (n Noun) headAgreement(r *Realiser) Agreement {
	form, isPronoun := n.pronoun(Subjective)
	if !isPronoun {
		plural, _ := number(n.Head) // "many", "both"
		return Agreement{Plural: plural && n.Determiner == "" || n.isPlural(r)}
	}
	if p, _ := paradigmOf(form); form != p.forms[Independent] {
		return Agreement{p.Person, p.Plural || n.Plural}
	}
	return Agreement{Plural: n.Plural}
}

// agreementOf is what a verb takes from the subject p. After the verb, the first of
// alternatives is the nearest, and not the last.
func (at position) agreementOf(p Phrase, afterVerb bool) Agreement {
	switch p := value(p).(type) {
	case Gap:
		if at.antecedent != nil {
			return at.antecedent.Agreement
		}
	case Noun:
		head := p.headAgreement(at.Realiser)
		if p.Quantifier == "" {
			return head
		}
		if plural, imposed := number(p.Quantifier); imposed {
			return Agreement{Plural: plural}
		}
		last := p.Quantifier[strings.LastIndexByte(p.Quantifier, ' ')+1:]
		if strings.HasSuffix(last, "%") || text.Among(shares, last) {
			return Agreement{Plural: head.Plural || head.Person == Second}
		}
		return Agreement{Plural: at.inflector.Base(last) != last && strings.HasSuffix(last, "s")} // "a box of", "two boxes of"
	case Coordination:
		parts := slices.DeleteFunc(slices.Clone(p.Parts), func(part Phrase) bool { return part == nil })
		switch {
		case len(parts) == 0:
		case len(parts) > 1 && p.conjunction() == "and":
			return at.jointAgreement(parts)
		case afterVerb || !text.Among(" or nor but ", p.conjunction()): // "as well as" adds an aside
			return at.agreementOf(parts[0], afterVerb)
		default:
			return at.agreementOf(parts[len(parts)-1], afterVerb)
		}
	}
	return Agreement{}
}

// jointAgreement is that of subjects joined by "and".
func (at position) jointAgreement(parts []Phrase) Agreement {
	if first, ok := value(parts[0]).(Noun); ok && text.Among(" each every ", first.Determiner) {
		return Agreement{}
	}
	joint := Agreement{Plural: true}
	for _, part := range parts {
		if person := at.agreementOf(part, false).Person; person == First || joint.Person == Third {
			joint.Person = person
		}
	}
	return joint
}
