package meaning

import (
	"cmp"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/ontology"
)

// This file says where a graph leaves the voice, the dative and the genitive open.

// stative verbs, and those that lean on their objects, have no natural passive.
const stative = "be have get become lack resemble cost weigh measure equal fit suit mean want wish like love hate prefer need contain " +
	"comprise include involve concern possess hold last total remain say tell ask think know believe feel hope do take make give put let keep " +
	"go come leave enter reach approach pass cross walk run climb fly visit meet marry join face suffer undergo experience enjoy deserve await " +
	"escape flee survive miss lose gain bear wear turn shake nod lift cast throw draw drop hit try begin start stop finish continue quit " +
	"play spend speak thank call see hear find remember forget learn feature offer show require understand owe grow return fear own follow claim"

// voiceMayChange reports whether a clause says the same in the active and the passive.
func (r *reader) voiceMayChange(c *clause) bool {
	other := max(c.object, c.agent)
	if c.fixed || text.Among("as than", r.marker(c.head)) || c.subject == absent || other == absent || c.indirect != absent || c.verb.Negated || len(c.inner) > 0 ||
		!text.Among("none could may might would", cmp.Or(c.verb.Modal, "none")) || c.verb.Perfect && c.verb.Progressive {
		return false
	}
	for _, d := range [...]int{c.subject, other} {
		if !r.clear(d) || r.isTime(r.extent[d].From) || !r.simple(r.extent[d], absent) || r.holds(r.extent[d], asking+" all both most many more such other own same") || r.extent[d].To-r.extent[d].From > 10 {
			return false
		}
	}
	if text.Among("species series means data media staff crew aircraft sheep fish number lot couple majority rest half percent cent", r.words[other]) ||
		r.isPlural(other) && r.holds(text.Run{From: r.extent[other].From, To: other}, "a an") {
		return false // the verb would have to agree with a number that the noun does not show
	}
	if text.Among("drain rob clear accuse deprive strip rid empty cure convict suspect inform warn notify remind convince assure relieve acquit", c.verb.Lemma) &&
		r.holds(text.Run{From: other, To: r.extent[other].To}, "of") {
		return false // the phrase may be the verb's
	}
	// What follows might belong to the phrase that moves away from it, or lean on the subject.
	if slices.ContainsFunc(c.after, func(d int) bool { return !r.isTime(d) || text.Among("by for from to of", r.marker(d)) }) ||
		r.refersBack(r.extent[c.subject], r.extent[other]) || r.any(text.Run{From: c.run.To, To: len(r.words)}, r.thirdPerson) || !text.Among(". ! ; ,", r.word(c.run.To)) ||
		slices.ContainsFunc(c.front, func(d int) bool { return r.isClause(d) }) || r.any(text.Run{From: c.head, To: c.run.To}, r.joinsVerb) {
		return false
	}
	if c.verb.Passive {
		return !text.Among("bear know mean suppose locate situate base concern marry take make do get leave seat pass strike", c.verb.Lemma) && r.tokens[c.subject].UPOS != "DET"
	}
	return !text.Among(stative, c.verb.Lemma) && r.mayAct(c.subject) && r.tokens[c.subject].UPOS != "PRON" && text.Among("NOUN PROPN", r.tokens[other].UPOS) &&
		!text.Among("noun.body noun.time noun.quantity", r.class(other)) && !r.isTime(other) && !r.idiom(c.head, other) &&
		(r.by(r.deps[other], "det nummod") != absent || r.tokens[other].XPOS != "NN") && !r.holds(r.extent[other], "my our your")
}

// joinsVerb reports whether a token is a conjunction before a verb, which may share the subject whatever the parse says.
func (r *reader) joinsVerb(i int) bool {
	return r.tokens[i].XPOS == "CC" && i+1 < len(r.tokens) && strings.HasPrefix(r.tokens[i+1].XPOS, "VB")
}

// idiom reports whether the lexicon lists a verb together with its object.
func (r *reader) idiom(verb, object int) bool {
	return slices.ContainsFunc([]string{" ", " a ", " the "}, func(between string) bool {
		return r.lex.Has(r.lemma(verb)+between+r.words[object], ontology.Verb)
	})
}

// recipientMayFollow reports whether "gave her the key" may be "gave the key to her".
func (r *reader) recipientMayFollow(c *clause) bool {
	return text.Among("give send hand offer lend sell show pass award grant", c.verb.Lemma) && len(c.after) == 0 && r.clear(c.object) && r.clear(c.indirect) &&
		r.simple(r.extent[c.object], absent) && text.Among("noun.artifact noun.possession noun.food", r.class(c.object)) &&
		r.extent[c.object].To-r.extent[c.object].From <= 4 && !r.any(r.extent[c.object], r.thirdPerson)
}

// belonging reports whether a noun names what is as well said to be "of" its owner as to be the owner's.
func (r *reader) belonging(head int) bool {
	return r.tokens[head].UPOS == "NOUN" && text.Among("leader president chairman director head owner founder capital population economy history future "+
		"death arrival departure decision approval support success failure name size value cost result effect impact role work life behaviour behavior "+
		"policy view opinion action effort right need interest safety health security reputation position purpose aim goal power influence "+
		"voice face body mind wife husband son daughter father mother author design performance ability response growth development", r.lemma(head))

}

// ownerMayFollow reports whether "the firm's future" may be "the future of the firm".
func (r *reader) ownerMayFollow(head, owner int, deps []int) bool {
	kind := r.tokens[head].UPOS == "NOUN" && text.Among("noun.act noun.event noun.attribute noun.state noun.group noun.person noun.possession", r.class(head))
	return (kind || r.belonging(head)) && !text.Among("to in on for with", r.word(head+1)) && deps[len(deps)-1] < head && len(deps) <= 2 && r.by(deps, "compound") == absent && r.rels[head] != "nmod:desc" && text.Among("NOUN PROPN", r.tokens[owner].UPOS) && !r.isTime(owner) &&
		r.clear(owner) && r.by(r.deps[owner], "nmod") == absent && r.rels[head] != "nmod:poss" && r.rels[head] != "conj" &&
		r.by(r.deps[head], "conj") == absent && r.marker(head) != "of" && r.word(head+1) != "of" &&
		(r.by(r.deps[owner], "det") != absent || r.class(owner) == "noun.location")
}

// ownerMayLead reports whether "the future of the firm" may be "the firm's future".
func (r *reader) ownerMayLead(head, d int, deps []int) bool {
	words, _ := r.opening(d)
	run := r.extent[d]
	return r.belonging(head) && d == deps[len(deps)-1] && run.From == head+1 && slices.Equal(words, []string{"of"}) && r.words[deps[0]] == "the" &&
		len(deps) <= 3 && run.To == d+1 && run.To-run.From <= 4 && r.clear(d) && r.rels[head] != "nmod:poss" && r.by(r.deps[head], "conj") == absent &&
		r.tokens[d].UPOS != "PRON" && r.mayAct(d) && (r.tokens[d].UPOS == "PROPN" || r.words[run.From+1] == "the") && !text.Among("and or of who which that ,", r.word(run.To))
}
