package express

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/ontology"
)

const (
	// sentenceAdverbs modify a clause, wherever the graph hangs them.
	sentenceAdverbs = " also too again still indeed even just only already perhaps maybe certain certainly yet either however anyway at-all at-last of-course then now "
	middleAdverbs   = " also still even just only already always never ever often sometimes usually almost hardly merely simply really soon nearly rather seldom "
	frontAdverbs    = " then now perhaps maybe however anyway at-last of-course once so thus therefore meanwhile next first instead "
	placeAdverbs    = " here there home away back down up out off somewhere anywhere nowhere everywhere abroad far outside inside upstairs downstairs ahead forward around "
	timeAdverbs     = " now then today tomorrow yesterday tonight always ever never soon already still yet again once sometimes often anymore forever before next first "
	prepositions    = " about above across after against along among around at before behind below beneath beside between beyond by during for from in inside into" +
		" near next-to of off on onto out-of outside over past since through throughout to toward towards under underneath until up-to upon with within without "
)

// The places of an adjunct in its clause.
const (
	atFront = iota
	beforeVerb
	afterObjects
	atEnd // after any clause that the verb takes
)

// barred is the cost of a place that an adjunct cannot have.
const barred = 100.0

// adjunct is a role that is not core.
type adjunct struct {
	words part
	costs [4]float64
	rank  int    // among those in one place
	comma string // "+" or "-", or "" if that is open
	heavy bool   // it is a clause
}

// arrangement is the adjuncts that stand inside a clause and at its end.
type arrangement struct{ before, after, last part }

// maxMovable bounds how many adjuncts of a clause are tried in more than their best place.
const maxMovable = 2

// arrange puts a clause's adjuncts in each set of places that they may have.
func (b *builder) arrange(adjuncts []adjunct, noFront bool, body func(arrangement) part) part {
	bodies := map[arrangement]part{}
	var all []part
	var try func(i, movable int, placed [4]part, cost float64)
	try = func(i, movable int, placed [4]part, cost float64) {
		if i == len(adjuncts) {
			around := arrangement{placed[beforeVerb], placed[afterObjects], placed[atEnd]}
			if _, ok := bodies[around]; !ok {
				bodies[around] = body(around)
			}
			all = append(all, b.at(cost, "order", placed[atFront], bodies[around]))
			return
		}
		a := adjuncts[i]
		if noFront && slices.Min(a.costs[beforeVerb:]) < barred {
			a.costs[atFront] = barred + 1
		}
		least := slices.Min(a.costs[:])
		var places []int
		for where, c := range a.costs {
			if c == least && len(places) == 0 || c < barred && movable > 0 {
				places = append(places, where)
			}
		}
		for _, where := range places {
			next := placed
			next[where] = b.Seq(placed[where], b.setOff(a, where))
			try(i+1, movable-min(1, len(places)-1), next, cost+a.costs[where]-least)
		}
	}
	try(0, maxMovable, [4]part{empty, empty, empty, empty}, 0)
	return b.Alt(all...)
}

// setOff gives an adjunct the commas that it has in a place.
func (b *builder) setOff(a adjunct, where int) part {
	comma := b.say(",")
	switch {
	case a.comma == "-":
	case where == atFront:
		return b.Seq(a.words, generic.If(a.comma == "+" || a.heavy, comma, b.Alt(comma, empty)))
	case a.comma == "+":
		return b.Seq(comma, a.words, generic.If(where == beforeVerb, comma, empty))
	}
	return a.words
}

// trailing is adjuncts one after another.
func (b *builder) trailing(adjuncts []adjunct) part {
	parts := make([]part, len(adjuncts))
	for i, a := range adjuncts {
		parts[i] = b.setOff(a, atEnd)
	}
	return b.Seq(parts...)
}

// adjuncts are those of a clause, in the order that they have when they share a place.
func (b *builder) adjuncts(n *node, s setting) []adjunct {
	var all []adjunct
	for _, r := range n.roles {
		if n.takes(r.name) || r.name == meaning.Predicate || operandNumber(r.name) >= 0 || (r.to.silent || r.to.gap) && whAdverb(r.name) != "" {
			continue
		}
		a := b.adjunct(n, r, s)
		if n.isCoordination() {
			a.costs[atFront], a.costs[beforeVerb] = min(a.costs[atFront], a.costs[beforeVerb]), barred
		}
		all = append(all, a)
	}
	slices.SortStableFunc(all, func(x, y adjunct) int { return x.rank - y.rank })
	return all
}

// adjunct says one role of a clause, and finds its places.
func (b *builder) adjunct(host *node, r role, s setting) adjunct {
	if host.spelledOut(r) {
		return b.statedAdjunct(r, s.scene)
	}
	n := r.to
	a := adjunct{words: b.circumstance(host, r, s), comma: n.features[meaning.Comma], costs: [4]float64{barred, barred, 0, barred}}
	a.rank = slices.Index([]string{"direction", "source", "path", "destination", "", "manner", "location", "frequency", "duration", "time", "purpose"}, r.name)
	a.rank = generic.If(a.rank < 0, 4, a.rank)
	a.heavy = n.isClause() && (r.name != "manner" || n.has(arg0, arg1)) || n.isPreposition() && n.child("op1").isClause()
	word := len(n.roles) == 0 || n.bare("degree", n.via)
	switch {
	case n.isInterjection() || r.name == "vocative":
		a.costs, a.comma, a.rank = [4]float64{0, barred, barred, barred}, "+", -1
	case r.name == "result" || r.name == "contrast" || r.name == relative && a.heavy:
		a.costs, a.comma, a.rank = [4]float64{barred, barred, barred, 0}, "+", 20
	case r.name == "condition" || r.name == "concession":
		a.costs = [4]float64{0, barred, barred, 0.7}
	case a.heavy:
		a.costs = [4]float64{generic.If(r.name == "time", 0, generic.If(r.name == "cause" || meaning.Marker(r.name) != "", 0.7, 2)), barred, barred, 0}
	case word && among(middleAdverbs, n.concept):
		a.costs = [4]float64{generic.If(among(" sometimes soon usually often ", n.concept), 0.5, barred), 0, generic.If(n.concept == "only", 1, barred), barred}
	case word && among(frontAdverbs, n.concept):
		a.costs = [4]float64{0, 0.7, 0.7, barred}
	case word && (r.name == relative || n.kind(ontology.Adjective) && !among(" direction location ", r.name)):
		a.costs = [4]float64{1.2, generic.If(r.name == "manner", 0.5, 0), generic.If(r.name == "manner", 0, 0.5), barred}
	case r.name == "time":
		a.costs[atFront] = 0.2
	case r.name == "location" && host.concept != "be" && !word, host.closed() && meaning.Marker(r.name) != "":
		a.costs[atFront] = 1.5
	}
	if host.closed() {
		a.rank = 0
	}
	if where := slices.Index(meaning.Features[meaning.Place], n.features[meaning.Place]); where >= 0 {
		a.costs = [4]float64{barred, barred, barred, barred}
		a.costs[generic.If(where == afterObjects && a.heavy, atEnd, where)] = 0
	}
	return a
}
