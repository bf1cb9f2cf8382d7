package express

import (
	"cmp"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/ontology"
)

// recast rewrites each node once, the inner before the outer, so that it ends even on a cycle.
func (b *builder) recast() {
	for _, n := range slices.Backward(b.nodes) {
		if n.text != "" {
			continue
		}
		for _, rule := range [...]func(*builder, *node){
			(*builder).foldRelatives, (*builder).recastFrame, (*builder).recastModal, (*builder).recastReification,
			(*builder).recastState, (*builder).raiseSubject, (*builder).distribute,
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
			title.add(when(n.concept == "have-rel-role-91", meaning.Owner, "prep-of"), n.take(arg1))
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
	if amount && !n.has(arg2) {
		n.add(arg2, made("much", ontology.Adjective))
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
		thing.add(when(amount, meaning.Quantity, "manner"), quality)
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
	if amount := n.child(arg1); n.usable(amount) {
		n.take(arg1)
		amount.add("prep-every", cmp.Or(n.take(arg2), n.take("arg3")))
		replace(n, amount)
	} else if period := cmp.Or(n.take("arg3"), n.take("arg4"), n.take(arg2)); period != nil {
		n.concept, n.words = "every", made("every", ontology.Adverb).words
		n.add("op1", period)
	}
}

// modalsOf returns the auxiliaries that say a concept, the best first.
func modalsOf(concept string) []string {
	switch strings.TrimSuffix(concept, "-01") {
	case "possible":
		return []string{"can", "be able to", "may"}
	case "capable":
		return []string{"be able to", "can"}
	case "obligate", "obligatory", "necessary":
		return []string{"must", "have to"}
	case "recommend", "advisable":
		return []string{"should", "ought"}
	case "permit", "permissible":
		return []string{"may", "can"}
	}
	return nil
}

// modality returns the auxiliaries for a node: for its concept, or for one that WordNet holds to be like it.
func (b *builder) modality(n *node) []string {
	if modals := modalsOf(n.concept); modals != nil || n.pinned || !strings.ContainsAny(n.concept, "|%.") {
		return modals
	}
	for _, w := range only(n.words, ontology.Adjective) {
		for _, sense := range b.lex.Senses(w.Lemma, ontology.Adjective) {
			concept := b.lex.Concept(sense)
			for _, like := range append(slices.Collect(b.lex.Ontology().Related(concept, ontology.SimilarTo)), concept) {
				if modals := modalsOf(b.lex.Lemma(b.lex.Members(like)[0])); modals != nil {
					return modals
				}
			}
		}
	}
	return nil
}

// recastModal makes a modal concept the auxiliary of the clause under it.
func (b *builder) recastModal(n *node) {
	modals := b.modality(n)
	if modals == nil || n.closed() || n.has(arg0) {
		return
	}
	for _, name := range [...]string{meaning.Domain, arg2, arg1} {
		event := n.child(name)
		if !n.usable(event) || !event.isClause() || event.modals != nil || event.via != "" {
			continue
		}
		n.take(name)
		if who := cmp.Or(n.take(arg1), n.take(arg2)); who != nil && !event.mentions(who) {
			event.add(when(event.has(arg0), "prep-for", arg0), who)
		}
		event.takeModal(n, modals)
		replace(n, event)
		return
	}
}

// mentions reports whether m has a core role in the clause.
func (n *node) mentions(m *node) bool {
	return n.anyPart(func(clause *node) bool {
		return slices.ContainsFunc(clause.roles, func(r role) bool { return isCore(r.name) && r.to.referent() == m.referent() })
	})
}

func (n *node) takeModal(modal *node, auxiliaries []string) {
	n.modals, n.modalNot = auxiliaries, modal.negative()
	delete(modal.features, meaning.Polarity)
	for _, part := range append(n.operands(), n) {
		if part.isClause() && part.modals == nil {
			part.modals, part.modalNot = n.modals, n.modalNot
		}
	}
}

// recastState gives "be" to a quality or a class that is said of something.
func (b *builder) recastState(n *node) {
	name := meaning.Domain
	switch verb := n.kind(ontology.Verb); {
	case verb && n.has(name) && !n.has(arg0, arg1):
		n.add(arg1, n.take(name))
		return
	case n.has(name):
	case n.kind(ontology.Adjective) || n.kind(ontology.Adverb) && isFrame(n.concept):
		name = n.stateRole()
		if n.via != "" && (n.via == name || !isCore(n.via) && n.via != "location" && n.via != "time") {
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
	if n.roles = kept; n.via != "" && isCore(n.via) { // "the heart that water is good for"
		gap := n.take(n.via)
		n.via = "prep-" + b.prepositions(state.words[0], n.via, gap)[0].place
		n.add(n.via, gap)
	}
	n.becomeCopula(subject)
	n.add(meaning.Predicate, state)
}

// stateRole is the role of what an adjective is said of.
func (n *node) stateRole() string {
	if name := n.subjectRole(); name != arg0 || n.words[0].Frame[arg0] == Subject || !n.has(arg1) {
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
		!among(" seem appear begin start continue tend happen cease stop keep go-on look sound ", n.lemma()) {
		return
	}
	if subject := event.subject(); subject != nil && !subject.gap && !subject.isClause() {
		n.add(arg0, subject)
	}
}

// distribute gives the features of a coordination of clauses to each of them.
func (b *builder) distribute(n *node) {
	if !n.isCoordination() || !n.isClause() {
		return
	}
	for _, part := range n.operands() {
		for _, feature := range [...]string{meaning.Mode, meaning.Tense, meaning.Form, meaning.Polarity} {
			if value := n.features[feature]; value != "" && part.features[feature] == "" {
				part.set(feature, value)
			}
		}
	}
}
