package moose

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/penman"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/plugins/paraphrase/moose/entries"
)

// canRecast reports whether a clause of a text reads well in another frame. Only an active one with short, plain
// arguments does, since their order changes.
func (m *moose) canRecast(s *situation, w wording, from, to linking) bool {
	at := w.nodes[0]
	if s.feature(at, meaning.Voice) == "passive" || s.feature(at, meaning.Form) == "participle" {
		return false
	}
	for i, a := range w.args {
		if slot := to.slots[i]; slot != nil && slot.As != entries.Subject {
			_, pronoun := realize.PronounAgreement(s.surface(a.node))
			if a.reference || !s.short(a.node) || pronoun && slot.As == entries.Oblique || s.has(a.node, meaning.Owner) && from.has(entries.Indirect) {
				return false // "gave his cue to him"
			}
		}
		if from.slots[i] == nil && meaning.Marker(a.role) != "" && s.feature(a.node, meaning.Place) == "after" {
			return false // it may belong to the noun that would move away from it
		}
	}
	return !slices.ContainsFunc([]linking{from, to}, func(l linking) bool {
		fillers := make([]string, len(l.frame.Slots))
		for i := range fillers {
			if j := slices.Index(l.slots, &l.frame.Slots[i]); j >= 0 {
				fillers[i] = s.surface(w.args[j].node)
			}
		}
		return !m.book.Fits(w.lemma, *l.frame, fillers)
	})
}

// short reports whether a node is a noun phrase with nothing after its head.
func (s *situation) short(at int) bool {
	if s.nodes[at].status == literal && strings.Contains(s.surface(at), " ") || s.feature(at, meaning.Comma) == "+" {
		return false
	}
	return s.nodes[at].kind() == thing && !slices.ContainsFunc(s.children[at], func(child int) bool { return s.feature(child, meaning.Place) == "after" })
}

// reattach gives a verb the substance that a parser hangs from its object, where one of its frames has a place for it:
// "drained the engine of oil". It reports whether anything moved.
func (m *moose) reattach(s *situation) (moved bool) {
	for at, n := range s.nodes {
		if n.status != lexical || n.parent <= 0 || !m.isSubstance(n) || s.feature(at, meaning.Determiner) != "none" {
			continue
		}
		object := s.nodes[n.parent]
		verb := s.nodes[object.parent]
		if object.role != meaning.Patient || object.status != lexical || verb.status != lexical || s.feature(n.parent, meaning.Determiner) != "the" ||
			s.feature(object.parent, meaning.Voice) == "passive" || m.ontology.Class(object.readings[0].concept) != "noun.artifact" {
			continue
		}
		if slices.ContainsFunc(m.book.Frames(verb.readings[0].sense), func(f entries.Frame) bool {
			last := f.Slots[len(f.Slots)-1]
			return f.Sure && last.As == entries.Oblique && placeOf(last) == n.role && roleOf(last.Roles[0]) == meaning.Patient
		}) {
			from, to := &s.graph.Nodes[n.parent], &s.graph.Nodes[object.parent]
			from.Edges = slices.DeleteFunc(from.Edges, func(e penman.Edge) bool { return e.To == at })
			after := slices.IndexFunc(to.Edges, func(e penman.Edge) bool { return e.To == n.parent })
			to.Edges, moved = slices.Insert(to.Edges, after+1, penman.Edge{Role: n.role, To: at}), true
		}
	}
	return moved
}

func (m *moose) isSubstance(n node) bool {
	class := m.ontology.Class(n.readings[0].concept)
	return class == "noun.substance" || class == "noun.food"
}
