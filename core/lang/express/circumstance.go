package express

import (
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/ontology"
)

// circumstance says a role that is not core, with its preposition or conjunction.
func (b *builder) circumstance(host *node, r role, s setting) part {
	n := r.to
	inner := setting{scene: s.scene, role: realize.Objective, understood: generic.If(host.isClause(), host.subject().referent(), nil)}
	preps, conjunctions := markers(r.name)
	marker, literal := b.oneOf(0.4, strings.Split(preps, "/")...), meaning.Marker(r.name) != ""
	_, closed := n.form()
	switch {
	case n.concept == "ever" && host.never():
		return b.say("never")
	case r.name == "manner" && n.entity != nil && (n.concept == "rate-entity-91" || n.concept == "speed-quantity"):
		return b.Seq(b.say("at"), b.object(n, inner))
	case r.name == relative:
		return b.comment(n, s)
	case conjunctions != "" && (n.isClause() || literal || r.name == "contrast" || r.name == "condition" && n.has("location")):
		clause := b.subordinate(host, n, b.oneOf(0.5, strings.Split(conjunctions, "/")...), s, false)
		if literal || closed || n.has(arg0) || r.name == "result" || r.name == "contrast" {
			return clause
		}
		return b.Alt(clause, b.at(b.nominalCost(n, n.subject() == nil), "noun for a verb", marker, b.nominal(n, s.scene)))
	case n.isClause() && closed:
		form, _ := n.form()
		return b.Seq(generic.If(literal, marker, empty), b.reduced(host, n, form, s))
	case n.isClause():
		return b.event(host, r, marker, s)
	case literal:
		return b.Seq(marker, b.object(n, inner))
	case r.name == "frequency" && n.text != "":
		return b.say(times(n.text))
	case r.name == "frequency" && n.entity != nil && n.concept == "rate-entity-91":
		return b.object(n, inner)
	case r.name == "frequency" && n.anyPart(func(m *node) bool {
		return m.text != "" || among(" many several few ", m.concept) || m.has("op1") && m.child("op1").text != ""
	}):
		return b.Seq(b.amount(n, s), b.say("times"))
	case r.name == meaning.Degree && n.concept == "some":
		return b.say("somewhat")
	case r.name == "ord":
		return b.Seq(b.say("for the"), b.say(b.ordinalOf(n)), b.say("time"))
	case n.entity != nil && r.name == "time":
		return b.Seq(b.say(n.entity.Preposition), b.object(n, inner))
	case n.isCoordination() && b.standsAlone(n):
		return b.coordinate(n, func(m *node) part { return b.circumstance(host, role{r.name, m}, s) })
	case r.name == meaning.Degree && host.kind(ontology.Verb) && len(n.roles) == 0 && among(" very so too ", n.concept):
		return b.Seq(b.say(n.concept), b.say("much"))
	case r.name != "location" && n.concept == "little" && len(n.roles) == 0 && !n.closed():
		return b.say("a little")
	case n.isPreposition() || n.concept == "every" && n.has("op1"):
		return b.prepositional(host, n, inner)
	case b.standsAlone(n) || among(timeAdverbs+sentenceAdverbs+placeAdverbs, n.concept) && n.bare(mod, meaning.Degree, "extent", meaning.Quantity) || n.isInterjection() ||
		n.same == nil && n.entity == nil && among(" manner degree mod frequency quant extent direction ", r.name) && (!n.kind(ontology.Noun) || len(only(n.words, ontology.Noun)) < len(n.words) && len(n.roles) == 0):
		return b.adverb(n, inner)
	case r.name == "time" && len(n.roles) == 1 && among(" next last ", n.roles[0].to.concept) && among(" night week weekend month year spring summer autumn winter ", n.concept):
		return b.Seq(b.say(n.roles[0].to.concept), b.say(n.lemma()))
	case r.name == "location" || r.name == "time":
		bare := r.name == "time" && slices.ContainsFunc(n.roles, func(m role) bool { return among(" this that every each next last one some all ", m.to.concept) })
		return b.Seq(generic.If(bare, b.Alt(empty, marker), b.locative(n, preps)), b.object(n, inner))
	}
	return b.Seq(marker, b.object(n, inner))
}

// event says a clause under a role that has no conjunction.
func (b *builder) event(host *node, r role, marker part, s setting) part {
	n := r.to
	nominal := b.at(b.nominalCost(n, !n.has(arg0)), "noun for a verb", marker, b.nominal(n, s.scene))
	switch r.name {
	case "purpose":
		infinitive := b.Seq(b.Alt(empty, b.at(1.5, "function word", b.say("in order"))), b.reduced(host, n, realize.Infinitive, s))
		if subject := n.subject(); n.has(arg0) && !host.mentions(subject) && host.isClause() || n.modals != nil {
			infinitive = b.Alt(infinitive, b.subordinate(host, n, b.say("so that"), s, false))
		}
		return b.Alt(infinitive, b.at(0.5, "noun for a verb", nominal))
	case "manner", mod, "degree":
		adverb := none
		if n.bare("degree") {
			adverb = b.wordsOf(b.as(n, ontology.Adverb), asIs)
		}
		if state := n.child(meaning.Predicate); n.concept == "be" && state != nil && host.mentions(n.subject().referent()) && !n.negative() {
			if len(b.as(state, ontology.Adverb)) > 0 {
				return b.adverb(state, s)
			}
			return b.Seq(b.say(","), b.predicate(state, s, realize.Agreement{}))
		}
		if n.negative() {
			affirmed := *n
			affirmed.features = nil
			return b.Seq(b.say("without"), b.reduced(host, &affirmed, realize.Gerund, s))
		}
		return b.Alt(adverb, nominal, b.at(0.5, "gerund", b.Alt(b.say("by"), empty), b.reduced(host, n, realize.Gerund, s)))
	}
	return b.Alt(nominal, b.at(0.5, "gerund", marker, b.reduced(host, n, realize.Gerund, s)))
}

// comment says a relative clause that hangs from a clause: as an adverb if it can.
func (b *builder) comment(n *node, s setting) part {
	if n.negative() && n.kind(ontology.Adjective) && len(n.roles) == 1 { // "unfortunately"
		return b.adverb(made(b.opposite(n.lemma()), ontology.Adjective), s)
	}
	if n.bare(n.via, "degree") && (!n.kind(ontology.Verb) || len(b.as(n, ontology.Adverb)) > 0) {
		return b.adverb(n, s)
	}
	if !n.isClause() {
		return b.predicate(n, s, realize.Agreement{})
	}
	return b.Seq(b.say("which"), b.clause(n, setting{scene: s.scene}))
}

// locative is the prepositions of place or time, each as likely as it is before the noun.
func (b *builder) locative(n *node, prepositions string) part {
	if n.entity != nil && n.entity.Preposition != "" {
		return b.say(n.entity.Preposition)
	}
	var places []place
	for i, p := range strings.Split(prepositions, "/") {
		count := 0
		if b.triples != nil {
			count = b.triples.DependentCount("V:"+p, n.referent().lemma())
		}
		places = append(places, place{p, 0.2*float64(i) - math.Log10(float64(count+2))})
	}
	var all []part
	for _, p := range best(places, 3) {
		all = append(all, b.at(p.cost, "preposition", b.say(p.place)))
	}
	return b.Alt(all...)
}

func (n *node) isPreposition() bool {
	return n.has("op1") && (among(prepositions, n.concept) && !n.child("op1").isAmount() || n.concept == "relative-position" || among(" after before within for ", n.concept))
}

func (n *node) isAmount() bool {
	return n.text != "" || n.entity != nil && strings.HasSuffix(n.concept, "-quantity")
}

// prepositional says a concept such as "under" or "more-than" before its operands.
func (b *builder) prepositional(host, n *node, s setting) part {
	head, rest := b.say(spelling(n.concept)), *n
	rest.roles = slices.DeleteFunc(slices.Clone(n.roles), func(r role) bool { return operandNumber(r.name) >= 0 })
	amount := empty
	if quantity := rest.take(meaning.Quantity); quantity != nil {
		amount = b.phrase(quantity, s.scene)
	}
	switch {
	case n.fromNow() && amount != empty:
		return generic.If(n.concept == "before", b.Seq(amount, b.say("ago")), b.Seq(b.say("in"), amount))
	case n.fromNow():
		return b.say(generic.If(n.concept == "before", "before", generic.If(n.concept == "after", "later", spelling(n.concept)+" now")))
	case n.concept == "relative-position":
		head = b.say(generic.If(amount == empty, "near", "from"))
		if direction := rest.take("direction"); direction != nil {
			head = b.Seq(b.say(direction.lemma()), b.say("of"))
		}
	case n.concept == "multiple":
		head = b.say("several")
	case n.concept == "every" && rest.has("frequency"):
		amount = b.circumstance(host, role{"frequency", rest.take("frequency")}, s)
	}
	var objects []part
	for i, operand := range n.operands() {
		object := b.object(operand, s)
		if operand.isClause() && among(" before after since until ", n.concept) {
			object = b.Alt(b.subordinate(host, operand, empty, s, true), b.at(b.nominalCost(operand, !operand.has(arg0)), "noun for a verb", b.nominal(operand, s.scene)))
		}
		objects = append(objects, b.say(generic.If(i > 0, "and", "")), object)
	}
	before, after := b.qualifiers(&rest, s)
	return b.Seq(b.say(generic.If(n.negative(), "not", "")), before, amount, head, b.Seq(objects...), after)
}

func times(count string) string {
	switch count {
	case "1":
		return "once"
	case "2":
		return "twice"
	}
	if forms := numerals(count); len(forms) > 0 {
		count = forms[0].Text
	}
	return count + " times"
}
