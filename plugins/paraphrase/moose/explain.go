package moose

import (
	"fmt"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/sdk"
)

// name writes an option as a reader would know it.
func (s *situation) name(w wording) string {
	name := w.lemma
	switch {
	case name == "" && w.vouched():
		name = w.proposal.text
	case name == "":
		name = s.surface(w.nodes[0])
	case w.spellOut:
		name = w.entry.Meaning.String()
	}
	return name
}

// surface is the name or text that a node stands for, or else its concept.
func (s *situation) surface(at int) string {
	if name, ok := s.graph.Nodes[at].Child(meaning.Name); ok {
		at = name
	}
	if value := s.feature(at, meaning.Value); value != "" {
		return value
	}
	var words []string
	for _, op := range s.graph.Nodes[at].Operands() {
		words = append(words, s.graph.Nodes[op].Concept)
	}
	if concept := s.graph.Nodes[at].Concept; concept != meaning.Name || len(words) == 0 {
		return concept
	}
	return strings.Join(words, " ")
}

// explain lists each option of a cover with its nodes and costs.
func (m *moose) explain(s *situation, chosen []wording, req *request) *sdk.Explanation {
	why := &sdk.Explanation{Feature: "minus the cost of the cover"}
	for _, w := range chosen {
		var nodes []string
		for _, at := range w.nodes {
			nodes = append(nodes, s.label(at))
		}
		feature := fmt.Sprintf("“%s” covers %s", s.name(w), strings.Join(nodes, ", "))
		switch status := s.nodes[w.nodes[0]].status; {
		case status == literal:
			feature += ", as a literal"
		case status == unknown:
			feature += ", as an unknown word"
		case w.entry != nil:
			feature += fmt.Sprintf("; %s = %s (%s)", w.entry.Lemma, w.entry.Meaning, w.entry.Source)
		}
		if w.frame != nil {
			feature += "; frame " + w.frame.String()
		}
		if w.passive {
			feature += "; passive"
		}
		sum := m.cost(s, w, req, true)
		term := sum.Explanation(feature, sum.Total)
		term.Weight = -1
		why.Value, why.Children = why.Value-sum.Total, append(why.Children, *term)
	}
	return why
}

// draw gives the graph with its nodes grouped by the word that covers them. The edges inside a word are marked.
func (s *situation) draw(chosen []wording) *sdk.Diagram {
	diagram, place, option, named := &sdk.Diagram{}, map[int]int{}, map[int]int{}, map[string]int{}
	for i, w := range chosen {
		group := s.name(w)
		if named[group]++; named[group] > 1 {
			group = fmt.Sprintf("%s (%d)", group, named[group])
		}
		for _, at := range w.nodes {
			place[at], option[at] = len(diagram.Nodes), i
			diagram.Nodes = append(diagram.Nodes, sdk.DiagramNode{Label: s.label(at), Group: group})
		}
	}
	for at, n := range s.graph.Nodes {
		for _, e := range n.Edges {
			from, hasFrom := place[at]
			if to, hasTo := place[e.To]; hasFrom && hasTo {
				diagram.Edges = append(diagram.Edges, sdk.DiagramEdge{From: from, To: to, Label: ":" + e.Role, Marked: option[at] == option[e.To]})
			}
		}
	}
	return diagram
}

// noCover names the nodes left over, with the place of each and the reason.
func (s *situation) noCover(leftOver []int, place func(at int) string) string {
	var nodes []string
	for _, at := range leftOver {
		reason := "no frame of its words takes these arguments"
		switch s.nodes[at].status {
		case unknown:
			reason = "not in the lexicon; an overlay can add it"
		case literal:
			reason = "not analysed"
		}
		nodes = append(nodes, fmt.Sprintf("%s (%s)", place(at), reason))
	}
	return "no cover; left over: " + strings.Join(nodes, ", ")
}
