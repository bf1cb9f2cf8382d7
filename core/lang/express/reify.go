package express

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/ontology"
)

// reified returns the role that a frame stands for, and the argument that holds its value. ARG1 has the role.
func reified(concept string) (name, value string) {
	switch concept {
	case "cause-01":
		return "cause", arg0
	case "be-located-at-91":
		name = "location"
	case "be-temporally-at-91":
		name = "time"
	case "be-from-91":
		name = "source"
	case "be-destined-for-91":
		name = "destination"
	case "instead-of-91":
		name = "prep-instead-of"
	case "regardless-91":
		name = "prep-regardless-of"
	case "have-condition-91", "have-concession-91", "have-purpose-91", "have-manner-91", "have-instrument-91", "have-frequency-91",
		"have-extent-91", "have-mod-91", "have-part-91", "have-subevent-91", "have-ord-91", "have-name-91", "have-value-91":
		name = strings.TrimSuffix(strings.TrimPrefix(concept, "have-"), "-91")
	}
	return name, arg2
}

// connectives are what is left of a role that has no value.
func connectives(name string) []string {
	switch name {
	case "cause":
		return []string{"so", "therefore", "thus"}
	case "condition":
		return []string{"then", "in that case"}
	case "concession":
		return []string{"but", "yet", "nevertheless"}
	}
	return nil
}

// recastReification turns a reified role at the head of its subgraph back into a role.
func (b *builder) recastReification(n *node) {
	name, valueRole := reified(n.concept)
	owner, value := n.child(arg1), n.child(valueRole)
	switch {
	case name == "" || n.pinned || n.via == arg1 && n.bare(arg1, valueRole):
	case owner == nil && value != nil && connectives(name) != nil && n.usable(value):
		n.take(valueRole)
		if value.isClause() {
			value.connective = generic.If(name == "cause", []string{"for", "because"}, generic.If(name == "condition", []string{"if"}, []string{"but", "although"}))
			replace(n, value)
		} else {
			n.becomeCopula(made("it", ontology.Noun))
			n.add(name, value)
		}
	case n.usable(owner) && owner.isClause() && owner.via == "" && !n.negative() && (name != "cause" || value == nil || value.referent().isClause() || value.gap && value.referent().has(meaning.Domain) || value.concept == unknown):
		n.take(arg1)
		if owner.add(name, n.take(valueRole)); value == nil {
			owner.connective = connectives(name)
		}
		n.via = generic.If(n.via == valueRole, name, n.via)
		replace(n, owner)
	case name == "part":
		n.concept, n.words = "have", []Word{{Lemma: "have", POS: ontology.Verb, Frame: Frame{arg1: Subject, arg2: Object}}}
	case n.usable(owner) && value == nil && connectives(name) != nil:
		n.take(arg1)
		owner.connective = connectives(name)
		replace(n, owner)
	case name != "cause":
		n.becomeCopula(n.take(arg1))
		n.add(generic.If(among(" mod name value ord ", name), meaning.Predicate, name), n.take(valueRole))
		n.via = generic.If(n.via == arg1, arg0, generic.If(n.via == valueRole, name, n.via))
	}
}

// bare reports whether a node has no roles but these, and is not denied.
func (n *node) bare(names ...string) bool {
	return !n.negative() && n.modals == nil && !slices.ContainsFunc(n.roles, func(r role) bool { return !slices.Contains(names, r.name) })
}

// foldRelatives says as a role, a modal or a noun what the graph hangs from a node by an inverse role.
func (b *builder) foldRelatives(n *node) {
	for _, r := range slices.Clone(n.roles) {
		if clause := r.to.current(); r.name == relative && clause != n && b.fold(n, clause) {
			n.roles = slices.DeleteFunc(n.roles, func(other role) bool { return other == r })
		}
	}
}

// fold reports whether n has taken in all that a relative clause says.
func (b *builder) fold(n, clause *node) bool {
	name, valueRole := reified(clause.concept)
	event := n.isClause() || n.has(meaning.Domain) || n.kind(ontology.Adjective) && n.has(arg0, arg1)
	other := generic.If(clause.via == arg1, arg2, arg1)
	switch {
	case clause.closed() || clause.pinned || n.closed():
		return false
	case among(" have-degree-91 have-quant-91 ", clause.concept) && len(clause.roles) == 0:
	case clause.concept == "have-polarity-91" && clause.has(arg2):
		n.set(meaning.Polarity, clause.child(arg2).concept)
	case name != "" && clause.via == arg1 && clause.bare(arg1, valueRole):
		if n.add(name, clause.child(valueRole)); !clause.has(valueRole) {
			n.connective = connectives(name)
		}
	case event && clause.via == "cause" && clause.isClause():
		clause.take("cause")
		clause.via = ""
		n.add("result", clause)
	case event && n.modals == nil && modalsOf(clause.concept) != nil && clause.bare(clause.via) || event && clause.concept == "possible-01" && len(clause.roles) == 1:
		n.takeModal(clause, modalsOf(clause.concept))
	case clause.concept == "contrast-01" && clause.has(other):
		n.add("contrast", clause.child(other))
	case clause.concept == "exemplify-01" && len(clause.roles) == 1:
		n.connective = []string{"for example"}
	case clause.concept == "exemplify-01" && clause.via == arg1:
		n.add("example", clause.child(arg0))
	case clause.concept == "govern-01" && n.concept == "government-organization":
		n.words = made("government", ontology.Noun).words
		n.add(meaning.Owner, clause.child(arg1))
	case clause.concept == "contrast-01":
		n.connective = []string{"but"}
	case clause.concept == "include-91" && clause.via == arg1 && clause.has(arg2):
		n.add(meaning.Quantity, clause.child("arg3"))
		n.add("superset", clause.child(arg2))
	case clause.concept == "include-91" && clause.has(arg1):
		n.add("prep-including", clause.child(arg1))
	case among(" resemble-01 except-01 mean-01 ", clause.concept) && clause.has(other) && clause.bare(arg1, arg2):
		n.add(generic.If(clause.concept == "resemble-01", "prep-like", generic.If(clause.concept == "mean-01", meaning.Apposition, "prep-except")), clause.child(other))
	case clause.concept == "be" && clause.via == arg0 && clause.bare(arg0, meaning.Predicate) && clause.has(meaning.Predicate) && clause.features[meaning.Tense] == "":
		b.describe(n, clause.child(meaning.Predicate))
	default:
		return n.entity == nil && !n.pinned && b.foldIntoNoun(n, clause)
	}
	return true
}

// describe adds to a noun what it is said to be.
func (b *builder) describe(n, what *node) {
	switch {
	case !what.kind(ontology.Noun):
		n.add(mod, what)
	case n.entity != nil || n.concept != "person" || n.words[0].Lemma != "person":
		n.add("title", what)
	case what != n:
		n.concept, n.words, n.entity = what.concept, what.words, what.entity
		n.absorb(what)
	}
}

// foldIntoNoun makes "teacher" of "person who teaches", and "opinion" of "thing that is opined".
func (b *builder) foldIntoNoun(n, clause *node) bool {
	if !clause.kind(ontology.Verb) || clause.concept == "be" || !clause.bare(arg0, arg1, clause.via, mod, "location", "topic") {
		return false
	}
	var nouns []Word
	object := generic.If(clause.via == arg1, nil, clause.child(arg1))
	switch {
	case object != nil && (object.isClause() || object.isPronoun()):
	case n.concept == "person" && clause.via == arg0 && !among(stativeVerbs, clause.lemma()):
		nouns = b.common(b.agentNouns(clause.lemma()), generic.If(object == nil, 0, 20))
		doer := strings.TrimSuffix(b.realiser.Form(clause.lemma(), "VBG", realize.Agreement{}), "ing") + "er"
		if object != nil && len(object.roles) == 0 && b.human(made(object.lemma()+doer, ontology.Noun)) { // "lamplighter"
			nouns = made(clause.take(arg1).lemma()+doer, ontology.Noun).words
		} else if len(nouns) == 0 && object == nil && len(b.lex.Senses(doer, ontology.Noun)) == 1 && b.human(made(doer, ontology.Noun)) && b.uses(clause.lemma(), ontology.Verb) < 50 {
			nouns = made(doer, ontology.Noun).words
		}
	case n.concept == "thing" && among(" arg1 arg2 ", clause.via) && !among(" say see do want have know tell make get give take find hear be ", clause.lemma()):
		nouns = b.common(b.as(clause, ontology.Noun), 20)
	}
	if len(nouns) == 0 {
		return false
	}
	clause.take(clause.via)
	n.words = nouns[:min(2, len(nouns))]
	n.add(meaning.Owner, clause.take(arg0))
	if object = clause.take(arg1); object != nil {
		n.add(generic.If(len(object.roles) == 0 && object.entity == nil && n.concept == "person", mod, "prep-of"), object)
	}
	n.absorb(clause)
	n.concept = generic.If(n.concept == "person", "person", n.lemma())
	return true
}
