package moose

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/concept"
	"github.com/motjuste/motjuste/core/lang/express"
	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/penman"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/ontology"
	"github.com/motjuste/motjuste/plugins/paraphrase/moose/entries"
)

// semSpec is a cover as a graph: the nodes of each option are merged into one, which has a fixed word and frame.
type semSpec struct {
	graph *penman.Graph
	words express.Choices
}

// specify builds the SemSpec of a cover. Nodes keep their numbers, so an absorbed one stays behind with no edge to it.
func (m *moose) specify(s *situation, chosen []wording, req *request) semSpec {
	spec := semSpec{s.graph.Clone(), express.Choices{}}
	for _, w := range slices.Backward(chosen) { // the inner first, while their edges have the numbers that the options give
		spec.rewire(s, w)
	}
	for _, w := range chosen {
		at := w.nodes[0]
		if w.lemma == "" && w.vouched() {
			value, _ := s.graph.Nodes[at].Child(meaning.Value)
			spec.graph.Nodes[value].Concept = w.proposal.text
		}
		if w.lemma == "" || s.fromText && !w.changes() {
			continue
		}
		word := express.Word{Lemma: m.reader.Dialects.Respell(w.lemma, req.dialect), POS: s.nodes[at].pos}
		if w.entry != nil {
			word.POS = w.entry.POS
		}
		if w.frame != nil {
			word.Frame = w.expressed(w.args)
		} else if w.own {
			word.Frame = m.listedFrame(s, at)
		}
		if word.Lemma != w.lemma || !s.saysItself(w) {
			spec.words[at] = []express.Word{word}
		}
		if n := &spec.graph.Nodes[at]; n.Constant() || !w.own {
			n.Kind, n.Concept = penman.Instance, strings.ReplaceAll(w.lemma, " ", "-")
		}
		if w.adverbial() {
			spec.makeAdverb(s, at)
		}
		if m.bare(spec, s, w); !s.fromText && !w.adverbial() {
			m.settle(spec, s, at)
		}
		if w.spellOut {
			m.spellOut(spec, w)
		}
	}
	return spec
}

// saysItself reports whether a node's concept already names the word chosen. It is then not pinned, so that the grammar's
// rules for that concept still hold: "taller than", "asked him to leave".
func (s *situation) saysItself(w wording) bool {
	n, written := s.nodes[w.nodes[0]], s.graph.Nodes[w.nodes[0]]
	_, propBank := concept.Frame(written.Concept)
	linked := w.passive || slices.ContainsFunc(w.slots, func(slot *entries.Slot) bool { return slot != nil })
	return w.own && !n.named && !written.Constant() && (n.pos != ontology.Verb || propBank && !linked)
}

// settle closes what a graph leaves open, so that sentences differ only as their covers do. An event is told in the
// past and a state in the present, and a thing is single unless something counts it.
func (m *moose) settle(spec semSpec, s *situation, at int) {
	n := s.nodes[at]
	lacks := func(roles ...string) bool {
		return !slices.ContainsFunc(roles, func(role string) bool { return s.has(at, role) })
	}
	_, operand := penman.Numbered(n.role, "op")
	switch main := at == 0 || n.parent == 0 && operand && !s.has(0, meaning.Tense) && !s.has(0, meaning.Mode); {
	case n.pos == ontology.Verb && main && lacks(meaning.Tense, meaning.Mode, meaning.Modal, meaning.Form, "time", "condition") && !lacks(meaning.Agent, meaning.Patient):
		tense := "past"
		if slices.Contains([]string{"verb.stative", "verb.emotion", "verb.cognition"}, m.ontology.Class(n.readings[0].concept)) {
			tense = "present"
		}
		spec.graph.Set(at, meaning.Tense, penman.Symbol, tense)
	case n.pos == ontology.Noun && lacks(meaning.Number, meaning.Quantity, meaning.Determiner) && n.word != "person" &&
		!slices.ContainsFunc(s.children[at], func(child int) bool {
			return s.nodes[child].status == closed && s.nodes[child].role == meaning.Modifier
		}):
		spec.graph.Set(at, meaning.Number, penman.Symbol, "singular")
	}
}

// bare drops the article of a substance that a frame puts after a preposition: "drained the engine of oil".
// One that a graph gives stays, and so does that of a text, but for the "the" after "of".
func (m *moose) bare(spec semSpec, s *situation, w wording) {
	for i, slot := range w.slots {
		at := w.args[i].node
		if slot == nil || slot.As != entries.Oblique || roleOf(slot.Roles[0]) != meaning.Patient || s.nodes[at].status != lexical || len(s.children[at]) > 0 {
			continue
		}
		article := s.feature(at, meaning.Determiner)
		if m.isSubstance(s.nodes[at]) && (article == "" || s.fromText && article == "the" && slot.Preposition == "of") {
			spec.drop(at, meaning.Determiner)
			spec.graph.Set(at, meaning.Determiner, penman.Symbol, "none")
		}
	}
}

// rewire gives an option's head the edges to its open arguments, in their places.
func (spec semSpec) rewire(s *situation, w wording) {
	at := w.nodes[0]
	edges := spec.graph.Nodes[at].Edges
	for i, a := range w.args {
		place := w.place(w.args, i)
		if describes(place) && !express.Knows(place) { // such as :color
			place = generic.If(s.nodes[at].pos == ontology.Verb, meaning.Manner, meaning.Modifier)
		}
		if a.edge == raised {
			edges = append(edges, penman.Edge{Role: place, To: a.node})
		} else if a.edge != byParent {
			edges[a.edge].Role = place
		}
		if s.fromText && !a.reference && w.changes() && (w.recast && w.slots[i] != nil || place != s.nodes[a.node].role) {
			spec.pin(a.node, place)
		}
	}
	negated := w.entry != nil && w.entry.Meaning.Negated
	spec.graph.Nodes[at].Edges = slices.DeleteFunc(edges, func(e penman.Edge) bool {
		role := meaning.Role(e.Role)
		return slices.Contains(w.nodes[1:], e.To) || role == focus && (e.Reference || s.nodes[e.To].status == owned) ||
			negated && role == meaning.Polarity
	})
	if w.passive {
		spec.graph.Set(at, meaning.Voice, penman.Symbol, "passive")
	}
}

// pin puts an argument that has a new role where that role stands.
func (spec semSpec) pin(at int, role string) {
	spec.drop(at, meaning.Place, meaning.Comma)
	if role == meaning.Recipient {
		spec.graph.Set(at, meaning.Place, penman.Symbol, "before")
	} else if meaning.Marker(role) != "" {
		spec.graph.Set(at, meaning.Place, penman.Symbol, "after")
		spec.graph.Set(at, meaning.Comma, penman.Symbol, "-")
	}
}

// drop takes features from a node.
func (spec semSpec) drop(at int, features ...string) {
	n := &spec.graph.Nodes[at]
	n.Edges = slices.DeleteFunc(n.Edges, func(e penman.Edge) bool { return slices.Contains(features, e.Role) })
}

// makeAdverb turns a noun with its preposition into a plain modifier.
func (spec semSpec) makeAdverb(s *situation, at int) {
	edges := spec.graph.Nodes[s.nodes[at].parent].Edges
	edges[slices.IndexFunc(edges, func(e penman.Edge) bool { return e.To == at })].Role = meaning.Modifier
	spec.drop(at, meaning.POS, meaning.Number, meaning.Determiner)
	spec.graph.Set(at, meaning.POS, penman.Symbol, ontology.Adverb.String())
}

// spellOut hangs the parts of a word's denotation from its node.
func (m *moose) spellOut(spec semSpec, w wording) {
	for _, p := range w.entry.Meaning.Parts {
		pos, place := m.ontology.POS(p.Concept), "before"
		if w.entry.POS == ontology.Verb {
			place = "after"
		}
		part := spec.graph.Add(strings.ReplaceAll(p.Word, " ", "-"))
		spec.graph.Link(w.nodes[0], meaning.Modifier, part)
		spec.graph.Set(part, meaning.Place, penman.Symbol, place)
		spec.words[part] = []express.Word{{Lemma: p.Word, POS: pos}}
	}
}
