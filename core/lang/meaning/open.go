package meaning

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/ontology"
)

// This file says which choices a graph leaves open: those that cannot change what it means.

// believed is the share of the parses' probability that an attachment needs for its phrase to move.
const believed = 0.7

const (
	subordinators = "if unless when whenever while after before once because although though until"
	circumstances = "despite during because according"
	timeMarkers   = "on in at during after before since throughout"
	// selecting verbs take a phrase of time or place as an argument.
	selecting = "be spend last take date schedule set plan postpone delay expect bear remain stay focus depend rely look think " +
		"reflect believe agree decide insist comment result live put begin start end occur happen"
	// linking nouns make phrases that tie a sentence to the one before, and must open it.
	linking = "fact addition short general particular contrast case course example instance result end hand rate word turn way " +
		"opinion view event conclusion summary truth comparison meantime part contrary whole sense effect reality respect return essence time"
	// stative verbs, and those that lean on their objects, have no natural passive.
	stative = "be have get become lack resemble cost weigh measure equal fit suit mean want wish like love hate prefer need contain " +
		"comprise include involve concern possess hold last total remain say tell ask think know believe feel hope do take make give put let keep " +
		"go come leave enter reach approach pass cross walk run climb fly visit meet marry join face suffer undergo experience enjoy deserve await " +
		"escape flee survive miss lose gain bear wear turn shake nod lift cast throw draw drop hit try begin start stop finish continue quit " +
		"play spend speak thank call see hear find remember forget learn feature offer show require understand owe grow return fear own follow claim"
)

// clear reports whether the parse is sure of a phrase and of where it ends, and nothing in it bears scope or is set off.
func (r *reader) clear(i int) bool {
	run := r.extent[i]
	return !r.any(run, func(j int) bool {
		return has(scoped, r.words[j]) || has(", ; : - -- — ( \"", r.words[j]) && r.gap(min(j+1, len(r.words)-1)) != "" ||
			(j == i || r.heads[j] == i) && !r.isMark(j) && r.sure[j] < believed
	})
}

// simple reports whether a run holds no clause but that of head, so that what follows it cannot be misread as part of one.
func (r *reader) simple(run text.Run, head int) bool {
	return !r.any(run, func(i int) bool {
		return i != head && (has("ccomp advcl acl parataxis csubj appos", r.base(i)) || has("conj xcomp", r.base(i)) && r.isClause(i) ||
			has("; : -- —", r.words[i]))
	})
}

// moves reports whether an adjunct may stand at either end of its clause.
func (r *reader) moves(c *clause, d int) bool {
	run := r.extent[d]
	rest := text.Run{From: run.To, To: c.run.To}
	if d > c.head {
		rest = text.Run{From: c.run.From, To: run.From}
	}
	first, second := run, rest
	if d > c.head {
		first, second = rest, run
	}
	named := r.any(first, func(i int) bool { return has("NOUN PROPN", r.tokens[i].UPOS) && !r.isTime(i) })
	return c.main && c.subject != absent && c.run == r.whole && r.clear(d) && !r.holds(rest, scoped) && !r.holds(run, "also too") &&
		!(named && r.any(second, r.thirdPerson)) && !r.holds(rest, "then") && has(". ! ;", r.word(c.run.To)+when(c.run.To == len(r.words), "."))
}

// mayClose reports whether an adjunct that opens its clause may close it.
func (r *reader) mayClose(c *clause, d int) bool {
	rest := text.Run{From: r.extent[d].To, To: c.run.To}
	if len(c.front) > 1 || !r.moves(c, d) || !r.simple(rest, c.head) || r.holds(text.Run{From: c.head, To: c.run.To}, ",") {
		return false
	}
	if r.base(d) == "advcl" {
		return has(subordinators, r.words[r.extent[d].From]) && r.simple(r.extent[d], d)
	}
	marker := r.marker(d)
	repeated := r.any(rest, func(i int) bool { return r.isTime(i) || r.words[i] == marker && marker != "in" })
	return !repeated && (r.isTime(d) && (marker == "" || has(timeMarkers, marker)) ||
		r.base(d) == "obl" && has("despite during after before in at", marker) && !has(linking, r.lemma(d)) && has("NOUN PROPN", r.tokens[d].UPOS) && c.verb.Lemma != "be")
}

// mayOpen reports whether an adjunct that closes its clause may open it.
func (r *reader) mayOpen(c *clause, d int) bool {
	run := r.extent[d]
	rest := text.Run{From: c.run.From, To: run.From}
	if len(c.front) > 0 || run.To != c.run.To || r.whole.From > 0 || !r.moves(c, d) || !r.simple(rest, c.head) || r.tokens[run.From-1].UPOS == "ADV" {
		return false
	}
	opener := r.words[run.From]
	switch {
	case r.base(d) == "advcl":
		return has(subordinators, opener) && r.rels[c.subject] != "expl" && (r.by(r.deps[d], "nsubj") != absent || has("after before while", opener))
	case r.isTime(d):
		return !has(selecting, c.verb.Lemma) && !r.any(rest, r.isTime) &&
			(has(timeMarkers+" last next this yesterday today tomorrow tonight earlier", opener) || r.words[d] == "ago")
	}
	return r.base(d) == "obl" && (has(circumstances, opener) || opener == "after" && !has("look name take go run come ask", c.verb.Lemma))
}

// voiceMayChange reports whether a clause says the same in the active and the passive.
func (r *reader) voiceMayChange(c *clause) bool {
	other := max(c.object, c.agent)
	if c.fixed || c.subject == absent || other == absent || c.indirect != absent || c.verb.Negated || len(c.inner) > 0 ||
		!has("none could may might would", c.verb.Modal+when(c.verb.Modal == "", "none")) || c.verb.Perfect && c.verb.Progressive {
		return false
	}
	for _, d := range [...]int{c.subject, other} {
		if !r.clear(d) || !r.simple(r.extent[d], absent) || r.holds(r.extent[d], asking+" all both most many more such other own same") || r.extent[d].To-r.extent[d].From > 10 {
			return false
		}
	}
	// What follows might belong to the phrase that moves away from it, or lean on the subject.
	if slices.ContainsFunc(c.after, func(d int) bool { return !r.isTime(d) || has("by for from to of", r.marker(d)) }) ||
		r.any(text.Run{From: c.head, To: len(r.words)}, r.thirdPerson) || !has(". ! ; ,", r.word(c.run.To)) ||
		slices.ContainsFunc(c.front, func(d int) bool { return r.isClause(d) }) {
		return false
	}
	if c.verb.Passive {
		return !has("bear know mean suppose locate situate base concern marry take make do get leave seat pass strike", c.verb.Lemma) && r.tokens[c.subject].UPOS != "DET"
	}
	return !has(stative, c.verb.Lemma) && r.mayAct(c.subject) && r.tokens[c.subject].UPOS != "PRON" && has("NOUN PROPN", r.tokens[other].UPOS) &&
		!has("noun.body noun.time noun.quantity", r.class(other)) && !r.isTime(other) && !r.idiom(c.head, other) &&
		(r.by(r.deps[other], "det nummod") != absent || r.tokens[other].XPOS != "NN") && !r.holds(r.extent[other], "my our your")
}

// idiom reports whether the lexicon lists a verb together with its object.
func (r *reader) idiom(verb, object int) bool {
	return slices.ContainsFunc([]string{" ", " a ", " the "}, func(between string) bool {
		return r.lex.Has(r.lemma(verb)+between+r.words[object], ontology.Verb)
	})
}

// recipientMayFollow reports whether "gave her the key" may be "gave the key to her".
func (r *reader) recipientMayFollow(c *clause) bool {
	return has("give send hand offer lend sell show pass award grant", c.verb.Lemma) && len(c.after) == 0 && r.clear(c.object) && r.clear(c.indirect) &&
		r.simple(r.extent[c.object], absent) && has("noun.artifact noun.possession noun.food noun.communication", r.class(c.object)) &&
		r.extent[c.object].To-r.extent[c.object].From <= 4 && !r.any(r.extent[c.object], r.thirdPerson)
}

// belonging reports whether a noun names what is as well said to be "of" its owner as to be the owner's.
func (r *reader) belonging(head int) bool {
	return r.tokens[head].UPOS == "NOUN" && has("leader president chairman director head owner founder capital population economy history future "+
		"death arrival departure decision approval support success failure name size value cost result effect impact role work life behaviour behavior "+
		"policy view opinion action effort right need interest safety health security reputation position purpose aim goal power influence "+
		"voice face body mind wife husband son daughter father mother author design performance ability response growth development", r.lemma(head))
}

// ownerMayFollow reports whether "the firm's future" may be "the future of the firm".
func (r *reader) ownerMayFollow(head, owner int, deps []int) bool {
	return r.belonging(head) && deps[len(deps)-1] < head && len(deps) <= 2 && has("NOUN PROPN", r.tokens[owner].UPOS) && !r.isTime(owner) &&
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
		r.tokens[d].UPOS != "PRON" && r.mayAct(d) && (r.tokens[d].UPOS == "PROPN" || r.words[run.From+1] == "the") && !has("and or of who which that ,", r.word(run.To))
}
