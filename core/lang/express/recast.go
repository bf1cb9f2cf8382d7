package express

import (
	"cmp"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/ontology"
)

// recast rewrites each node once, the inner before the outer, so that it ends even on a cycle.
func (b *builder) recast() {
	for _, n := range slices.Backward(b.nodes) {
		if n.text != "" && len(n.roles) == 0 {
			continue
		}
		for _, rule := range [...]func(*builder, *node){
			(*builder).foldRelatives, (*builder).recastFrame, (*builder).recastModal, (*builder).recastReification,
			(*builder).recastProspect, (*builder).recastPlace, (*builder).recastState, (*builder).raiseSubject, (*builder).recastList, (*builder).distribute,
		} {
			if n.became == nil {
				rule(b, n)
			}
		}
	}
}

// replace puts an inner node in the place of an outer one, with all that the outer still has.
func replace(outer, inner *node) {
	if inner = inner.current(); inner != outer {
		inner.absorb(outer)
		inner.via = cmp.Or(outer.via, inner.via)
		outer.became = inner
	}
}

// usable reports whether a rule about n may move the node m.
func (n *node) usable(m *node) bool { return m != nil && m != n && !m.gap }

// becomeCopula makes n the verb "be", with a subject.
func (n *node) becomeCopula(subject *node) {
	n.concept, n.words, n.entity, n.text = "be", made("be", ontology.Verb).words, nil, ""
	n.add(arg0, subject)
}

// recastFrame rewrites the frames that stand for a construction.
func (b *builder) recastFrame(n *node) {
	if n.entity != nil || n.pinned {
		return
	}
	switch n.concept {
	case "contrast-01":
		if n.via == "" && n.has(arg1, arg2) {
			n.concept, n.words = "but", made("but", ontology.Adverb).words
			n.add("op1", n.take(arg1))
			n.add("op2", n.take(arg2))
		}
	case "have-rel-role-91", "have-org-role-91":
		if title := n.child(arg2); n.usable(title) {
			n.take(arg2)
			if nouns := only(title.words, ontology.Noun); len(nouns) > 0 {
				title.words = ranked(nouns)
			}
			title.add(generic.If(n.concept == "have-rel-role-91", meaning.Owner, "prep-of"), n.take(arg1))
			title.add("topic", n.take("arg3"))
			if holder := n.take(arg0); holder != nil {
				n.becomeCopula(holder)
				n.add(meaning.Predicate, title)
			} else {
				replace(n, title)
			}
		}
	case "have-degree-91", "have-quant-91":
		b.recastDegree(n)
	case "ask-01", "inquire-01", "demand-01":
		if what := n.child(arg1); what != nil && what.isClause() && n.has(arg0) && n.child(arg0).concept != "you" { // it is what is asked that is a question
			if n.is(meaning.Mode, "interrogative") || n.concept != "demand-01" && what.features[meaning.Mode] == "" {
				delete(n.features, meaning.Mode)
				what.set(meaning.Mode, "interrogative")
			}
		}
	case "have-polarity-91":
		if what := n.child(arg1); n.usable(what) && n.has(arg2) {
			what.set(meaning.Polarity, n.take(arg2).concept)
			replace(n, n.take(arg1))
		} else if value := n.take(arg2); value != nil {
			n.words = made(generic.If(meaning.Negative(value.concept), "not", "so"), ontology.Adverb).words
		}
	case unknown:
		if n.has(relative) && !n.has(meaning.Domain) { // what is described is not asked for
			n.concept, n.words = "something", made("something", ontology.Noun).words
		}
	case "|have the quality of being|": // the name that Sensus has for "be"
		n.becomeCopula(n.take(meaning.Domain))
		n.add(meaning.Predicate, n.take("range"))
	case "age-01":
		n.add(meaning.Quantity, n.take(arg2)) // "nine years old"
	case "truth-value":
		if clause := n.child(relative); n.usable(clause) && clause.via == meaning.Polarity {
			n.take(relative)
			clause.take(meaning.Polarity)
			clause.via = ""
			n.set(meaning.Mode, "interrogative")
			replace(n, clause)
		}
	case "exemplify-01":
		if example := n.child(arg0); n.via == "" && n.usable(example) && !n.has(arg1) {
			n.take(arg0)
			n.connective = []string{"for example"}
			replace(n, example)
		}
	case "rate-entity-91":
		b.recastRate(n)
	case "include-91":
		if member, set := n.child(arg1), n.child(arg2); n.via == "" && n.usable(member) && n.usable(set) {
			n.becomeCopula(n.take(arg1))
			n.add("prep-among", n.take(arg2))
		}
	}
}

// recastDegree moves a comparison onto the quality or amount that is compared.
func (b *builder) recastDegree(n *node) {
	amount := n.concept == "have-quant-91"
	if thing := n.child(arg1); amount && !n.has(arg2) && n.has("arg3") && thing != nil && thing != n { // "more books than"
		thing.referent().add(meaning.Quantity, n.take("arg3"))
		thing.referent().add("compared-to", n.take("arg4"))
		if n.take(arg1); thing.gap {
			n.roles = nil
		} else {
			replace(n, thing)
		}
		return
	}
	quality, thing := n.child(arg2), n.child(arg1)
	if quality == nil || quality == n {
		return
	}
	n.take(arg2)
	target := quality.referent()
	target.add("degree", n.take("arg3"))
	target.add("compared-to", n.take("arg4"))
	target.add("superset", n.take("arg5"))
	target.add("consequence", n.take("arg6"))
	switch {
	case quality.gap: // it hangs from the quality itself
		n.roles = nil
	case n.usable(thing) && (amount || thing.isClause()):
		n.take(arg1)
		thing.add(generic.If(amount, meaning.Quantity, "manner"), quality)
		replace(n, thing)
	default:
		if own := quality.subjectRole(); own != "" && quality.child(own) == thing.referent() {
			quality.take(own)
		}
		if quality.concept == "be" && quality.has(meaning.Predicate) { // it was recast already
			inner := quality.take(meaning.Predicate)
			inner.absorb(quality)
			quality = inner
		}
		n.becomeCopula(n.take(arg1))
		n.add(meaning.Predicate, quality)
		if thing != nil && thing.gap {
			n.via = arg0
		}
	}
}

// recastRate says "ARG1 per ARG2", "every ARG3" and "every ARG4".
func (b *builder) recastRate(n *node) {
	period := cmp.Or(n.take(arg2), n.take("arg3"), n.take("arg4"))
	if period == nil {
		return
	}
	if period.unit != nil {
		period = period.unit
	}
	period.set(meaning.Determiner, "none")
	period.set(meaning.Number, "singular")
	n.concept, n.words = "every", made("every", ontology.Adverb).words
	if amount := n.take(arg1); amount != nil {
		n.add(generic.If(amount.text != "", "frequency", meaning.Quantity), amount)
	}
	n.add("op1", period)
}

// recastPlace says "she is away" for "away, where she is".
func (b *builder) recastPlace(n *node) {
	thing := n.child(relative)
	if !among(placeAdverbs, n.concept) && !n.isPreposition() || n.closed() || !n.usable(thing) || thing.via != "location" || thing.isClause() {
		return
	}
	n.take(relative)
	thing.roles, thing.via = slices.DeleteFunc(thing.roles, func(r role) bool { return r.to.gap }), ""
	place := &node{concept: n.concept, words: n.words, roles: n.roles}
	n.roles = nil
	n.becomeCopula(thing)
	n.add("location", place)
}

// recastState gives "be" to a quality or a class that is said of something.
func (b *builder) recastState(n *node) {
	name := meaning.Domain
	switch verb := n.kind(ontology.Verb); {
	case verb:
		n.add(generic.If(n.has(arg1), "topic", arg1), n.take(name))
		return
	case n == b.nodes[0] && n.isPronoun() && n.has("location"): // "they are here"
		subject := &node{concept: n.concept, words: n.words}
		n.becomeCopula(subject)
		return
	case n.has(name):
	case n.kind(ontology.Adjective) || n.kind(ontology.Adverb) && isFrame(n.concept):
		name = n.stateRole()
		if n.via != "" && (n.via == name || !meaning.IsCore(n.via) && n.via != "location" && n.via != "time") {
			return
		}
		if name == "" && n.via == "" {
			return
		}
	default:
		return
	}
	subject := n.take(name)
	state := &node{concept: n.concept, text: n.text, words: n.words, pinned: n.pinned, entity: n.entity}
	var kept []role
	for _, r := range n.roles {
		if r.to.gap || b.ofTheClause(n, r) {
			kept = append(kept, r)
		} else {
			state.roles = append(state.roles, r)
		}
	}
	for _, feature := range [...]string{meaning.POS, meaning.Number, meaning.Determiner, meaning.Degree} {
		if value, ok := n.features[feature]; ok {
			state.set(feature, value)
			delete(n.features, feature)
		}
	}
	if n.roles = kept; n.via != "" && meaning.IsCore(n.via) { // "the heart that water is good for"
		gap := n.take(n.via)
		n.via = "prep-" + b.prepositions(state.words[0], n.via, gap)[0].place
		n.add(n.via, gap)
	}
	n.becomeCopula(subject)
	n.add(meaning.Predicate, state)
}

// stateRole is the role of what an adjective is said of.
func (n *node) stateRole() string {
	if name := n.subjectRole(); name == arg2 {
		return ""
	} else if name != arg0 || n.words[0].Frame[arg0] == Subject || !n.has(arg1) {
		return name
	}
	return arg1
}

// ofTheClause reports whether a role of a quality or class belongs to the clause that says it of something.
func (b *builder) ofTheClause(n *node, r role) bool {
	switch to := r.to.current(); r.name {
	case mod:
		return among(sentenceAdverbs, to.concept) || to.isInterjection()
	case relative:
		return among(" real-04 actual-02 sure-02 true-01 certain likely-01 probable obvious-01 clear-06 ", to.concept) && !n.kind(ontology.Noun)
	case "location":
		return !n.kind(ontology.Noun)
	}
	return among(" time cause condition concession result duration frequency ", r.name) || strings.HasPrefix(r.name, meaning.Conjunction)
}

// raiseSubject makes "it seems that she sleeps" into "she seems to sleep".
func (b *builder) raiseSubject(n *node) {
	event := n.child(arg1)
	if !n.kind(ontology.Verb) || n.closed() || n.has(arg0) || !n.usable(event) || !event.isClause() ||
		!among(" seem appear begin start continue tend happen cease stop keep go-on look sound expect suppose ", n.lemma()) {
		return
	}
	if subject := event.subject(); subject != nil && !subject.gap && !subject.isClause() {
		if among(" expect suppose ", n.lemma()) { // "is expected to sleep"
			n.add(arg2, n.take(arg1))
			n.add(arg1, subject)
		} else {
			n.add(arg0, subject)
		}
	}
}
