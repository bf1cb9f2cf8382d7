package express

import (
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/ontology"
)

const (
	// sentenceAdverbs modify a clause, wherever the graph hangs them.
	sentenceAdverbs = " also too again still indeed even just only already perhaps maybe certainly yet either however anyway at-all at-last of-course then now "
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
		if noFront {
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
			where = when(least >= barred, atEnd, where)
			next := placed
			next[where] = b.Seq(placed[where], b.setOff(a, where))
			try(i+1, movable-min(1, len(places)-1), next, cost+min(a.costs[where]-least, barred))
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
		return b.Seq(a.words, when(a.comma == "+" || a.heavy, comma, b.Alt(comma, empty)))
	case a.comma == "+":
		return b.Seq(comma, a.words, when(where == beforeVerb, comma, empty))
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
		if isCore(r.name) || r.name == meaning.Predicate || operandNumber(r.name) >= 0 || (r.to.silent || r.to.gap) && whAdverb(r.name) != "" {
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
	a.rank = when(a.rank < 0, 4, a.rank)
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
		a.costs = [4]float64{when(r.name == "time", 0, when(r.name == "cause" || meaning.Marker(r.name) != "", 0.7, 2)), barred, barred, 0}
	case word && among(middleAdverbs, n.concept):
		a.costs = [4]float64{1.5, 0, 2, barred}
	case word && among(frontAdverbs, n.concept):
		a.costs = [4]float64{0, 0.7, 0.7, barred}
	case word && (r.name == relative || n.kind(ontology.Adjective) && !among(" direction location ", r.name)):
		a.costs = [4]float64{1.2, when(r.name == "manner", 0.5, 0), when(r.name == "manner", 0, 0.5), barred}
	case r.name == "time":
		a.costs[atFront] = 0.2
	case r.name == "location" && host.concept != "be" && !word, host.closed() && meaning.Marker(r.name) != "":
		a.costs[atFront] = 1.5
	}
	if host.closed() {
		a.rank = 0
	}
	if where := slices.Index([]string{"front", "before", "after"}, n.features[meaning.Place]); where >= 0 {
		a.costs = [4]float64{barred, barred, barred, barred}
		a.costs[when(where == afterObjects && a.heavy, atEnd, where)] = 0
	}
	return a
}

// markers returns the prepositions that say a role of a thing, and the conjunctions that say it of a clause.
func markers(name string) (prepositions, conjunctions string) {
	switch name {
	case "location":
		return "in/on/at", "where"
	case "time":
		return "at/in/on", "when/as"
	case "cause":
		return "because of/from", "because/since"
	case "condition":
		return "with/in case of", "if/when"
	case "concession":
		return "despite/in spite of", "although/even though"
	case "result":
		return "hence", "so/so that"
	case "contrast":
		return "but", "but"
	case "source":
		return "from/of", ""
	case "destination":
		return "to/into/for", ""
	case "direction":
		return "toward/to", ""
	case "path":
		return "through/along/across", ""
	case "beneficiary", "duration", "purpose":
		return "for", ""
	case "accompanier", "instrument", "part", "subevent":
		return "with", ""
	case "manner":
		return "with/in", ""
	case "medium", "subevent-of", "range", "scale":
		return "in/on", ""
	case "topic":
		return "about/of/on", ""
	case "example":
		return "such as/like", ""
	case "compared-to":
		return "than", "than"
	case "extent":
		return "by/for", ""
	case "age":
		return "aged", ""
	case "part-of", "consist-of", "superset", "subset-of", meaning.Owner:
		return "of", ""
	case "subset":
		return "including", ""
	case "cost", "value":
		return "of/at", ""
	}
	marker := meaning.Marker(name)
	return marker, when(strings.HasPrefix(name, meaning.Conjunction), marker, "")
}

// circumstance says a role that is not core, with its preposition or conjunction.
func (b *builder) circumstance(host *node, r role, s setting) part {
	n := r.to
	inner := setting{scene: s.scene, role: realize.Objective, understood: when(host.isClause(), host.subject().referent(), nil)}
	preps, conjunctions := markers(r.name)
	marker, literal := b.oneOf(0.4, strings.Split(preps, "/")...), meaning.Marker(r.name) != ""
	_, closed := n.form()
	switch {
	case r.name == "time" && n.concept == "ever" && host.never():
		return b.say("never")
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
		return b.Seq(when(literal, marker, empty), b.reduced(host, n, form, s))
	case n.isClause():
		return b.event(host, r, marker, s)
	case literal:
		return b.Seq(marker, b.object(n, inner))
	case r.name == "frequency" && n.text != "":
		return b.say(times(n.text))
	case r.name == "frequency" && n.entity != nil && n.concept == "rate-entity-91":
		return b.object(n, inner)
	case r.name == "ord":
		return b.Seq(b.say("for the"), b.say(b.ordinalOf(n)), b.say("time"))
	case n.entity != nil && r.name == "time":
		return b.Seq(b.say(n.entity.Preposition), b.object(n, inner))
	case n.isCoordination() && b.standsAlone(n):
		return b.coordinate(n, func(m *node) part { return b.circumstance(host, role{r.name, m}, s) })
	case n.isPreposition() || n.concept == "every" && n.has("op1"):
		return b.prepositional(host, n, inner)
	case b.standsAlone(n) || among(timeAdverbs+sentenceAdverbs, n.concept) || n.isInterjection() ||
		n.same == nil && n.entity == nil && among(" manner degree mod frequency quant extent direction ", r.name) && (!n.kind(ontology.Noun) || len(only(n.words, ontology.Adverb)) > 0):
		return b.adverb(n, inner)
	case r.name == "location" || r.name == "time":
		bare := r.name == "time" && slices.ContainsFunc(n.roles, func(m role) bool { return among(" this that every each next last one some all ", m.to.concept) })
		return b.Seq(when(bare, b.Alt(empty, marker), b.locative(n, preps)), b.object(n, inner))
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
		return when(n.concept == "before", b.Seq(amount, b.say("ago")), b.Seq(b.say("in"), amount))
	case n.fromNow():
		return b.say(when(n.concept == "before", "before", when(n.concept == "after", "later", spelling(n.concept)+" now")))
	case n.concept == "relative-position":
		head = b.say(when(amount == empty, "near", "from"))
		if direction := rest.take("direction"); direction != nil {
			head = b.Seq(b.say(direction.lemma()), b.say("of"))
		}
	case n.concept == "multiple":
		if unit := n.child("op1"); unit.entity != nil || unit.text != "" {
			head = b.oneOf(0.2, "many", "several")
		}
	}
	var objects []part
	for i, operand := range n.operands() {
		object := b.object(operand, s)
		if operand.isClause() && among(" before after since until ", n.concept) {
			object = b.Alt(b.subordinate(host, operand, empty, s, true), b.at(b.nominalCost(operand, !operand.has(arg0)), "noun for a verb", b.nominal(operand, s.scene)))
		}
		objects = append(objects, b.say(when(i > 0, "and", "")), object)
	}
	before, after := b.qualifiers(&rest, s)
	return b.Seq(b.say(when(n.negative(), "not", "")), before, amount, head, b.Seq(objects...), after)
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
