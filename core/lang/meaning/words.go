package meaning

import (
	"strings"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
)

// Classes of words.
const (
	clauseAdverbs = "also still now never always often already probably certainly usually sometimes then currently therefore thus"
	clitics       = "n't 's ' 'm 're 've 'll 'd"
	asking        = "who whom whose which what whatever whoever where when why how if whether"
	// scoped words mean something else when a phrase moves across them.
	scoped = "not n't never no nobody none nothing nowhere neither nor hardly scarcely barely seldom rarely few only even just " +
		"any anyone anybody anything anywhere ever either every each everyone everybody everything always"
	// reporting verbs take a clause with or without "that".
	reporting = "say think believe know hope feel suggest claim admit agree announce realize realise insist argue warn confirm " +
		"suppose assume fear suspect notice decide promise report show understand explain add reveal"
)

func (r *reader) class(i int) string { return r.lex.NounClass(r.lemma(i)) }

// isTime reports whether a token is a year, a time of day, or a word of the calendar.
func (t *tree) isTime(i int) bool {
	if word := t.words[i]; t.tokens[i].UPOS == "NUM" {
		return len(word) == len("1999") && (strings.HasPrefix(word, "1") || strings.HasPrefix(word, "20")) ||
			text.Among(months, t.word(i-1)) || text.Among(months, t.word(i+1))
	}
	return text.Among(months+" monday tuesday wednesday thursday friday saturday sunday yesterday today tomorrow tonight morning afternoon "+
		"evening night noon midnight dawn day week weekend fortnight month year decade century summer autumn winter ago", t.lemma(i))

}

const months = "january february march april may june july august september october november december"

func (t *tree) isPlural(i int) bool {
	xpos := t.tokens[i].XPOS
	if text.Among("a an this that each every another", t.word(t.by(t.deps[i], "det"))) && t.words[i] == t.lemma(i) && xpos == "NNS" {
		return false // "a sheep"
	}
	return xpos == "NNS" || xpos == "NNPS" || text.Among("these those many several both few", t.words[i]) || xpos == "CD" && !text.Among("one 1", t.words[i]) && !t.isTime(i)
}

// thirdPerson reports whether a token is a pronoun that may stand for something named nearby.
func (t *tree) thirdPerson(i int) bool {
	agreement, personal := realize.PronounAgreement(t.words[i])
	return personal && agreement.Person == realize.Third || text.Among("this these such so same there then", t.words[i])
}

// mayAct reports whether a noun names a person, a group, an animal, or something with a name that is no time or place.
func (r *reader) mayAct(i int) bool {
	switch token := r.tokens[i]; token.UPOS {
	case "PROPN":
		return !r.isTime(i) && (r.class(i) != "noun.location" || r.by(r.deps[i], "flat") != absent)
	case "PRON":
		return text.Among("i me we us he him she her they them", r.words[i])
	case "NOUN":
		return (text.Among("noun.person noun.group noun.animal", r.class(i)) || text.Among("person storm fire flood wind earthquake explosion", r.lemma(i))) &&
			!text.Among("number lot series set majority law rule system line side head party", r.lemma(i)) &&
			(token.XPOS == "NNS" || r.by(r.deps[i], "det nmod") != absent || r.words[i] == "police")
	}
	return false
}

// mayCause reports whether a noun after a passive's "by" names its subject, and no time, means or measure.
func (r *reader) mayCause(i int) bool {
	return r.mayAct(i) || r.tokens[i].UPOS == "NOUN" && (r.tokens[i].XPOS == "NNS" || r.by(r.deps[i], "det nmod") != absent && r.by(r.deps[i], "det nmod") < i) && !r.isTime(i) &&
		!text.Among("noun.time noun.quantity noun.location noun.body noun.relation noun.attribute", r.class(i)) && r.by(r.deps[i], "nummod") == absent &&
		!text.Among("time way means end side name margin majority vote door window fire road river sea standard method process", r.lemma(i))
}

// commonWord reports whether a token has no capital of its own.
func (r *reader) commonWord(i int) bool {
	return (!text.Capitalised(r.tokens[i].Text) || r.onlyMarks(0, i)) && !r.capitals.Owns(r.tokens, i)
}
