package express

import (
	"cmp"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/ontology"
)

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
		return []string{"may", "be allowed to"}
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
			event.add(generic.If(event.has(arg0), "prep-for", arg0), who)
		}
		event.takeModal(n, modals)
		replace(n, event)
		return
	}
}

// recastProspect says ":time about-to" in the verb group.
func (b *builder) recastProspect(n *node) {
	if time := n.child("time"); time != nil && time.concept == "about-to" && n.modals == nil {
		n.take("time")
		n.modals = []string{"be about to"}
	}
}

// mentions reports whether m has a core role in the clause.
func (n *node) mentions(m *node) bool {
	return n.anyPart(func(clause *node) bool {
		return slices.ContainsFunc(clause.roles, func(r role) bool { return meaning.IsCore(r.name) && r.to.referent() == m.referent() })
	})
}

func (n *node) takeModal(modal *node, auxiliaries []string) {
	n.modals, n.modalNot = auxiliaries, modal.negative()
	delete(modal.features, meaning.Polarity)
	if auxiliaries[0] == "can" && !n.modalNot && (n.concept == "be" || n.subject() == nil || n.connective != nil || n.negative()) {
		n.modals = []string{"might", "can"} // what is possible here is no one's ability
	}
	for _, part := range append(n.operands(), n) {
		if part.isClause() && part.modals == nil {
			part.modals, part.modalNot = n.modals, n.modalNot
		}
	}
}
