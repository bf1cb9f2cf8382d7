package express

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// The verbs whose clauses are not what WordNet's frames would suggest first.
const (
	gerundVerbs = " stop finish keep enjoy avoid risk mind quit deny go-on give-up imagine practice miss resist postpone delay involve consider regret "
	thatVerbs   = " say think know believe realize suppose feel mean answer reply add understand notice explain discover find-out admit" +
		" remark declare announce report state claim argue note conclude assume doubt guess suggest show prove insist fear learn hope confide repeat "
	bareVerbs    = " make let see hear watch help have "
	raisingVerbs = " want expect need allow permit order ask tell like wish cause force require get enable invite urge advise forbid "
)

// complement says a clause that is a role of a word, in each form that the word allows.
func (b *builder) complement(host *node, w Word, r role, places []place, s setting) part {
	n, lemma := r.to, w.Lemma
	subject := n.subject()
	controller := b.controller(host, n, s)
	as := func(form realize.Form, understood *node, raised bool) part {
		return b.clause(n, setting{scene: s.scene, form: form, understood: understood, raised: raised})
	}
	that := func() part {
		if subject != nil && subject.silent { // "Who do you think won?"
			return as(realize.Finite, nil, false)
		}
		return b.Seq(b.Alt(b.say("that"), b.at(0.3, "no \"that\"", empty)), as(realize.Finite, nil, false))
	}
	preposition := generic.If(among(" object indirect by ", places[0].place) || w.Frame[r.name] == "" && r.name == arg1, "", places[0].place)
	form, closed := n.form()
	switch {
	case n.anyPart(func(m *node) bool { return m.asked != nil }):
		return as(realize.Finite, nil, false)
	case n.is(meaning.Mode, "interrogative"):
		return b.Seq(b.oneOf(0.2, "whether", "if"), as(realize.Finite, nil, false))
	case closed && form == realize.Finite:
		return that()
	case closed:
		return as(form, controller, true)
	case host.pinned && preposition != "":
		return b.Alt(b.Seq(b.say(preposition), as(realize.Gerund, controller, false)), b.Seq(b.say(preposition), b.nominal(n, s.scene)))
	}
	frames := generic.If(w.POS == ontology.Verb, b.frames(lemma, 3), 0)
	controlled := controller != nil || !n.anyPart(func(m *node) bool {
		return m.has(arg0) || subject != nil && m.kind(ontology.Verb) && (m.concept == "be" || m.words[0].Frame[arg1] == "" && b.transitivity(m.words[0]) < 0.2 || m.words[0].Frame[arg1] == Subject)
	})
	var all []part
	offer := func(cost float64, name string, parts ...part) { all = append(all, b.at(cost, name, parts...)) }
	small := !n.anyPart(func(m *node) bool { return m.concept != "be" || !m.has(meaning.Predicate) || m.modals != nil }) && among(" make find keep leave consider call get ", lemma)
	switch {
	case small:
		offer(0, "small clause", b.clause(n, setting{scene: s.scene, form: realize.Bare, verbless: true, raised: true, understood: generic.If(controller == s.understood, nil, controller)}))
	case among(" prevent stop keep prohibit bar ", lemma) && host.has(arg0) && subject != nil && subject.referent() != s.understood:
		offer(0, "gerund", generic.If(controller == nil, b.phrase(subject, s.scene), empty), b.say("from"), as(realize.Gerund, subject.referent(), false))
	case among(bareVerbs, lemma) && controller != s.understood || among(bareVerbs, lemma) && controller == nil:
		offer(0, "bare infinitive", as(realize.Bare, controller, true))
		if among(" see hear watch ", lemma) {
			offer(0, "gerund", as(realize.Gerund, controller, true))
			offer(1.5, "that-clause", that())
		}
	case among(thatVerbs, lemma) && host.child(arg1).referent() != subject.referent() && (subject != nil || n.modals != nil) || n.modals != nil && frames.Has(26) && !among(raisingVerbs, lemma):
		offer(0, "that-clause", that())
		if controller != nil && among(" know learn hope claim ", lemma) && !among(stativeVerbs, n.lemma()) && n.modals == nil {
			offer(0.5, "infinitive", b.say(generic.If(lemma == "know", "how", "")), as(realize.Infinitive, controller, false))
		}
	case controlled && among(gerundVerbs, lemma):
		offer(0, "gerund", as(realize.Gerund, controller, false))
	case controlled && w.Frame[r.name] != "" && preposition != "" && preposition != "to" && !among(" ready agree care hope wish long wait ask advise be-afraid ", lemma) &&
		(preposition != "for" || !frames.Has(28) && !frames.Has(24)):
		offer(0, "gerund", b.say(preposition), as(realize.Gerund, controller, false))
	case controlled && (controller != nil || r.name == arg0 || frames.Has(28) || frames.Has(24) || w.POS != ontology.Verb):
		unlisted := w.POS == ontology.Verb && host.concept != "be" && !frames.Has(28) && !frames.Has(24) && !among(raisingVerbs+" seem appear tend happen ", lemma)
		offer(generic.If(unlisted && r.name == arg1, 1.5, 0), "infinitive", as(realize.Infinitive, controller, false))
		if frames.Has(33) || unlisted {
			offer(0.3, "gerund", b.say(preposition), as(realize.Gerund, controller, false))
		}
	case controlled:
		offer(1, "gerund", b.say(preposition), as(realize.Gerund, controller, false))
	case among(raisingVerbs, lemma) && !slices.ContainsFunc(host.roles, func(o role) bool { return o != r && meaning.IsCore(o.name) && o.name != arg0 }):
		offer(0, "infinitive", as(realize.Infinitive, nil, true))
	default:
		offer(generic.If(frames.Has(26) || frames.Has(34) || host.concept == "be" || w.POS != ontology.Verb, 0, 1.5), "that-clause", that())
		if host.concept == "be" {
			offer(0.3, "infinitive", as(realize.Infinitive, nil, false))
		}
	}
	if !small && host.concept != "be" && (len(all) == 0 || !among(" say think believe ", lemma)) {
		thingsOnly := controlled && w.POS == ontology.Verb && r.name == arg1 && b.frames(lemma, 3)&lexicon.FramesOf(24, 25, 26, 28, 32, 33, 34) == 0 && !among(thatVerbs+gerundVerbs+raisingVerbs, lemma)
		offer(b.nominalCost(n, controlled)-generic.If(thingsOnly, 2.0, 0), "noun for a verb", b.say(preposition), b.nominal(n, s.scene))
	}
	return b.Alt(all...)
}

// controller returns the role of the host that is also the subject of its clause n, and need not be said again.
func (b *builder) controller(host, n *node, s setting) *node {
	subject := n.subject()
	if subject == nil {
		return nil
	}
	if subject.same != nil && (subject.referent() == s.understood || host.mentions(subject)) {
		return subject.referent()
	}
	if subject.isPronoun() && s.understood != nil && s.understood.concept == subject.concept && among(" i you we ", subject.concept) {
		return subject
	}
	return nil
}

// nominalCost is the price of saying an event by a noun: low if it is described as things are.
func (b *builder) nominalCost(n *node, subjectless bool) float64 {
	thinglike := n.has(meaning.Owner, meaning.Quantity, "ord") || slices.ContainsFunc(n.roles, func(r role) bool {
		return r.name == mod && !among(sentenceAdverbs+focusAdverbs, r.to.concept) || r.name == relative && r.to.kind(ontology.Adjective)
	})
	switch {
	case thinglike:
		return -1.5
	case !n.has(arg0, arg1, arg2):
		return 0
	case subjectless && !n.has(arg0):
		return 0.7
	}
	return 2
}

// subordinate says a clause after a conjunction, or without its subject if that is the main clause's.
func (b *builder) subordinate(host, n *node, conjunctions part, s setting, gerund bool) part {
	in := setting{scene: s.scene}
	if in.tense == realize.Future {
		in.tense = realize.Present
	}
	subject := n.subject()
	shared := subject != nil && subject.same != nil && subject.referent() == host.subject().referent()
	if form, closed := n.form(); closed {
		in.understood = generic.If(form != realize.Finite && shared, subject.referent(), nil)
		return b.Seq(conjunctions, b.clause(n, in))
	}
	finite := b.at(generic.If(n.isClause() && subject == nil, 2.0, 0), "no subject", b.clause(n, in))
	if gerund && n.isClause() && (shared || !n.has(arg0)) {
		in.form, in.understood = realize.Gerund, generic.If(shared, subject.referent(), nil)
		return b.Seq(conjunctions, b.Alt(finite, b.at(0.5, "gerund", b.clause(n, in))))
	}
	return b.Seq(conjunctions, finite)
}

// reduced says a clause in a form that is not finite, without its subject if that is the host's.
func (b *builder) reduced(host, n *node, form realize.Form, s setting) part {
	in := setting{scene: s.scene, form: form}
	if subject := n.subject(); subject != nil && subject.same != nil && (host.mentions(subject) || !host.isClause()) {
		in.understood = subject.referent()
	}
	return b.clause(n, in)
}
