package express

import (
	"maps"
	"slices"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/model/lattice"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/ontology"
)

// This file says the roles whose words and places a graph has chosen, as one derived from a sentence has.

// spelledOut reports whether a role says all that there is to say: it needs no preposition or order to be found for it.
func (n *node) spelledOut(r role) bool {
	known := meaning.Marker(r.name) != "" || among(" mod compound apposition predicate ", r.name) || r.name == meaning.Manner && r.to.is(meaning.POS, "adverb")
	placed := r.to.features[meaning.Place] != ""
	return known && (placed || n.closed() && (r.to.closed() || r.to.concept == meaning.Literal || r.name != mod || r.to.isCoordination()))
}

// stated says a role that is spelled out.
func (b *builder) stated(r role, in scene) part {
	n, s := r.to, setting{scene: in}
	var p part
	switch {
	case n.concept == meaning.Literal && len(n.roles) == 0 && !n.closed():
		p = b.Word(lattice.Word{Text: n.text, Verbatim: true})
	case n.isClause():
		p = b.clause(n, s)
	case n.isCoordination():
		p = b.coordinate(n, func(m *node) part { return b.stated(role{to: m}, in) })
	case n.same == nil && (n.kind(ontology.Adjective) || n.kind(ontology.Adverb)):
		p = b.quality(n, only(n.words, n.words[0].POS), s).whole(b)
	case r.name == meaning.Compound && !n.closed():
		p = b.compound(n, s)
	default:
		p = b.phrase(n, in)
	}
	return b.Seq(b.say(meaning.Marker(r.name)), p)
}

// statedAdjunct is a role of a clause that is spelled out. With no place, it opens the clause or closes it.
func (b *builder) statedAdjunct(r role, in scene) adjunct {
	a := adjunct{words: b.stated(r, in), comma: r.to.features[meaning.Comma], costs: [4]float64{barred, barred, barred, barred}}
	switch r.to.features[meaning.Place] {
	case "front":
		a.costs[atFront] = 0
	case "before":
		a.costs[beforeVerb] = 0
	case "after":
		a.costs[atEnd] = 0
	default:
		a.costs[atFront], a.costs[atEnd], a.rank, a.heavy = 0, 0, 1, true
		if r.name == meaning.Manner {
			a.costs[atFront], a.costs[beforeVerb] = barred, 0
		} else if r.to.kind(ontology.Adverb) && len(r.to.roles) == 0 && !among(" yesterday today tomorrow tonight ", r.to.concept) {
			a.costs[beforeVerb], a.costs[atEnd] = 0, barred
		}
		if among(" although though while whereas ", meaning.Marker(r.name)) && r.to.features[meaning.Tense] != "" {
			a.comma = "+"
		}
	}
	return a
}

// inOrder reports whether a noun's roles all have their places, so that they are said as they are written.
func (n *node) inOrder() bool {
	for _, r := range n.roles {
		if r.name != meaning.Owner && (r.to.features[meaning.Place] == "" || r.name != relative && !n.spelledOut(r)) {
			return false
		}
	}
	return n.closed() && !n.negative()
}

// statedDependents are the roles of a noun that are in order.
func (b *builder) statedDependents(n *node, s setting) dependents {
	d := dependents{scene: s.scene, focus: empty, amount: empty, determiner: n.features[meaning.Determiner], ordered: true}
	var after []role
	for _, r := range n.roles {
		switch place := r.to.features[meaning.Place]; {
		case r.name == meaning.Owner:
			d.owner = r.to
		case place == "front":
			d.focus = b.Seq(d.focus, b.stated(r, s.scene))
		case place == "before":
			d.before = append(d.before, b.stated(r, s.scene), b.say(generic.If(r.to.is(meaning.Comma, "+"), ",", "")))
		default:
			after = append(after, r)
		}
	}
	d.after = func(agreement realize.Agreement) part {
		parts := make([]part, len(after))
		for i, r := range after {
			if r.name == relative {
				parts[i] = b.Alt(b.relativeClause(n, r.to, agreement, s), b.reducedRelative(n, r.to, s))
			} else {
				parts[i] = b.setOff(adjunct{words: b.stated(r, s.scene), comma: r.to.features[meaning.Comma]}, beforeVerb)
			}
		}
		return b.Seq(parts...)
	}
	return d
}

// recipientPlaces are those of an indirect object: before the object, or after it.
func (n *node) recipientPlaces() []place {
	switch n.features[meaning.Place] {
	case "after":
		return []place{{place: "to"}}
	case "before":
		return []place{{place: IndirectObject}}
	}
	return []place{{place: IndirectObject}, {place: "to"}}
}

// reportFirst says a reported clause that has no place before its verb: "It rained, she said."
func (b *builder) reportFirst(n *node, s setting) part {
	said := n.child(arg1)
	if !s.main || !n.closed() || !n.has(arg0) || !among(thatVerbs, n.concept) || said == nil || !said.isClause() || said.features[meaning.Place] != "" {
		return none
	}
	rest := *n
	rest.roles = slices.Clone(n.roles)
	rest.take(arg1)
	return b.Seq(b.clause(said, setting{scene: s.scene}), b.say(","), b.verbal(&rest, n.settle(s)))
}

// reducedRelative says "the letter that was sent to her" as "the letter sent to her", where the clause has nothing else to lose.
func (b *builder) reducedRelative(noun, n *node, s setting) part {
	marked := n.features[meaning.Aspect]+n.features[meaning.Modal] != "" || n.negative() || n.is(meaning.Tense, "future")
	trailed := len(n.roles) > 1 && !slices.ContainsFunc(n.roles, func(r role) bool { return r.to.is(meaning.Place, "before") || r.to.is(meaning.Place, "front") })
	if n.via != arg1 || !n.is(meaning.Voice, "passive") || n.features[meaning.Tense] == "" || marked || !trailed || n.is(meaning.Comma, "+") {
		return none
	}
	short := *n
	short.features = maps.Clone(n.features)
	delete(short.features, meaning.Tense)
	short.set(meaning.Form, "participle")
	return b.relativeClause(noun, &short, realize.Agreement{}, s)
}

// conceded says "It rained, but we went" as "Although it rained, we went", if the order is free.
func (b *builder) conceded(n *node, s setting) part {
	operands := n.operands()
	if n.concept != "but" || !n.is(meaning.Order, "free") || len(operands) != 2 || len(n.roles) != 2 {
		return none
	}
	return b.Seq(b.say("although"), b.stated(role{to: operands[0]}, s.scene), b.say(","), b.stated(role{to: operands[1]}, s.scene))
}
