package express

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/internal/generic"
)

// verbal says a verb with its roles, in each word, voice and order that it may have.
func (b *builder) verbal(n *node, s setting) part {
	type predication struct {
		word Word
		voice
		near, far part
	}
	var predications []predication
	for _, w := range n.words {
		for _, v := range b.voices(n, w, s) {
			near, far := b.arguments(n, w, v, s)
			predications = append(predications, predication{w, v, near, far})
		}
	}
	wh := b.fronted(n, s)
	return b.arrange(b.adjuncts(n, s), !s.main || s.understood != nil && s.understood == n.subject().referent(),
		func(around arrangement) part {
			var all []part
			for _, p := range predications {
				head := b.at(p.cost, p.name, b.at(-p.word.Weight, "word", b.subjectAndVerb(n, p.word, p.voice, s, around.before, p.near)))
				all = append(all, b.Seq(head, around.after, p.far))
			}
			return b.Seq(b.say(generic.If(n.is("polite", "+"), "please", "")), wh, b.Alt(all...), around.last)
		})
}

// subjectAndVerb is a clause from its subject to its predicate, which all agree.
func (b *builder) subjectAndVerb(n *node, w Word, v voice, s setting, adverb, objects part) part {
	subject := n.child(v.subject)
	subjects := []mention{{part: empty, Agreement: s.agreement}}
	finite := s.form == realize.Finite
	switch {
	case v.extraposed:
		subjects = []mention{{part: b.say(generic.If(finite || s.raised, "it", ""))}}
	case subject == nil && finite && s.understood == nil && n.features[meaning.Tense] == "":
		subjects = []mention{{part: b.say(generic.If(n.concept == "be" || among(" rain snow seem ", w.Lemma), "it", "one"))}}
	case subject == nil, subject.gap, subject.silent, subject.referent() == s.understood:
	case s.form == realize.Imperative && subject.referent().concept == "we":
		subjects, s.form = []mention{{part: b.say("let us")}}, realize.Bare
	case s.form == realize.Imperative:
	default:
		subjects = b.mentions(subject, setting{scene: s.scene, role: generic.If(finite, realize.Subjective, realize.Objective)})
	}
	inverted := finite && s.main && n.isQuestion() && subjects[0].part != empty && (n.asked == nil || n.asked.to.silent)
	var all []part
	for _, m := range subjects {
		opening := b.say(generic.If(s.form == realize.Infinitive && m.part != empty && !s.raised, "for", ""))
		first, rest := m.part, b.Seq(objects, b.predicates(n, s, m.Agreement))
		if s.verbless {
			all = append(all, b.Seq(first, b.say(generic.If(n.negative(), "not", "")), adverb, rest))
			continue
		}
		for i, verb := range n.verbs(w, v, s, m.Agreement) {
			all = append(all, b.at(2*float64(i), "modal", opening, b.verbGroup(verb, first, adverb, inverted), rest))
		}
	}
	return b.Alt(all...)
}

// verbChoice is a verb group, after any that stands for a modal where no auxiliary can: "to be able".
type verbChoice struct {
	realize.Verb
	then string // follows the group
}

// verbs lists the verb groups of a clause, the best first.
func (n *node) verbs(w Word, v voice, s setting, subject realize.Agreement) []verbChoice {
	lemma, _ := realize.CutParticle(w.Lemma)
	aspect := n.features[meaning.Aspect]
	verb := realize.Verb{
		Lemma: lemma, Tense: s.tense, Form: s.form, Modal: n.features[meaning.Modal], Agreement: subject,
		Passive: v.passive, Perfect: strings.HasPrefix(aspect, "perfect"), Progressive: strings.HasSuffix(aspect, "progressive"),
		Negated: n.negative() && !n.never(),
	}
	if n.modals == nil {
		return []verbChoice{{Verb: verb}}
	}
	var choices []verbChoice
	for _, modal := range n.modals {
		with := verbChoice{Verb: verb}
		with.Modal, with.Negated = modal, verb.Negated || n.modalNot && !n.never()
		periphrastic := strings.HasSuffix(modal, " to")
		switch {
		case s.form != realize.Finite && !periphrastic, modal == "may" && s.tense != realize.Present:
			continue
		case periphrastic && !verb.Negated:
			with.Modal = ""
			with.Lemma, with.Passive, with.Perfect, with.Progressive, with.then = modal, false, false, false, generic.If(v.passive, "be", verb.Lemma)
		case n.modalNot && n.negative(): // "cannot fail to go"
			with.Lemma, with.Passive, with.then = "fail to", false, generic.If(v.passive, "be", verb.Lemma)
		case n.modalNot && (modal == "must" || modal == "may" && n.modals[0] == "can"): // they would deny the verb
			continue
		case verb.Negated && (periphrastic || modal == "can"): // they would deny the modal
			continue
		}
		if with.then != "" && v.passive {
			with.then += " " + passiveMark + verb.Lemma
		}
		choices = append(choices, with)
	}
	if len(choices) == 0 {
		verb.Negated = verb.Negated || n.modalNot
		return []verbChoice{{Verb: verb}}
	}
	return choices
}

// These hold places in a verb group: that of an adverb, and that before a participle.
const adverbMark, passiveMark = "\x00", "\x01"

// verbGroup writes a subject and a verb group around an adverb.
func (b *builder) verbGroup(verb verbChoice, subject, adverb part, inverted bool) part {
	if before, lemma, ok := strings.Cut(verb.then, passiveMark); ok {
		verb.then = before + b.realiser.Form(lemma, "VBN", verb.Agreement)
	}
	verb.Adverb = generic.If(adverb == empty, "", adverbMark)
	operator, group := "", ""
	if inverted {
		verb.Contracted = true
		operator, group = b.realiser.Inverted(verb.Verb)
	} else {
		group = b.realiser.VerbGroup(verb.Verb)
	}
	before, after, _ := strings.Cut(group, adverbMark)
	return b.Seq(b.say(operator), subject, b.say(strings.TrimSpace(before)), adverb, b.say(strings.TrimSpace(after)), b.say(verb.then))
}

// never reports whether a clause's denial is said by "never".
func (n *node) never() bool {
	return (n.negative() || n.modalNot) && slices.ContainsFunc(n.roles, func(r role) bool { return r.to.concept == "ever" })
}

// predicates is what a clause says that its subject or object is.
func (b *builder) predicates(n *node, s setting, subject realize.Agreement) part {
	var parts []part
	for _, r := range n.roles {
		if r.name == meaning.Predicate && !r.to.isClause() && n.spelledOut(r) {
			parts = append(parts, b.stated(r, s.scene))
		} else if r.name == meaning.Predicate && !r.to.isClause() {
			inner := setting{scene: s.scene, understood: n.subject().referent()}
			parts = append(parts, b.predicate(r.to, inner, subject))
		}
	}
	return b.Seq(parts...)
}
