package moose

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/lang/concept"
	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/penman"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// focus is the role that marks a node as salient: ":focus +" on the node, or ":focus x" on any other.
const focus = "focus"

// status says what can cover a node.
type status uint8

const (
	owned   status = iota // a feature, or a piece of a name: it goes with its parent
	lexical               // a concept of the lexicon
	closed                // a name, number, pronoun or connective, which covers itself
	unknown               // a word that the lexicon lacks
	literal               // text that was not analysed
)

// situation is a graph, read for covering. Its nodes are numbered as the graph's.
type situation struct {
	graph    *penman.Graph
	nodes    []node
	children [][]int // the tree of nodes that need covering
	fromText bool
	lenient  bool // unknown words and literals cover themselves
}

type node struct {
	status   status
	parent   int    // -1 for the top
	role     string // under its parent
	word     string
	pos      ontology.POS
	readings []reading // likeliest first
	named    bool      // the graph gives the concept, not just a word
	shared   bool      // a variable refers to it, so it needs a phrase of its own
	salient  bool
	kept     bool       // its word must stay
	stale    float64    // the cost of keeping its word, in a text where a sure one could stand
	proposed []proposal // a chooser's words for it, in a text
}

// reading is a sense that a node may have.
type reading struct {
	sense   lexicon.Sense
	concept ontology.ID
	doubt   float64 // -ln of its probability
}

// roleOf returns the usual spelling of a role, which includes those of Stede's situation specifications.
func roleOf(written string) string {
	switch role := meaning.Role(written); role {
	case "causer", "actor":
		return meaning.Agent
	case "object", "actee":
		return meaning.Patient
	default:
		return role
	}
}

func (m *moose) situation(g *penman.Graph, fromText bool) *situation {
	if !fromText {
		g = g.Clone()
		raiseCaused(g)
		nameCapitalised(g)
	}
	s := &situation{graph: g, nodes: make([]node, len(g.Nodes)), children: make([][]int, len(g.Nodes)), fromText: fromText}
	m.read(s, 0, -1, "")
	return s
}

func (m *moose) read(s *situation, at, parent int, role string) {
	n, written := &s.nodes[at], s.graph.Nodes[at]
	n.parent, n.role, n.word = parent, role, written.Concept
	m.classify(s, at)
	for _, e := range written.Edges {
		role, to := roleOf(e.Role), s.graph.Nodes[e.To]
		switch {
		case role == focus && to.Constant():
			n.salient = n.salient || !meaning.Negative(to.Concept)
		case role == focus && e.Reference:
			s.nodes[e.To].salient = true
		case e.Reference:
			s.nodes[e.To].shared = true
		case role == "name", to.Constant() && (meaning.IsFeature(role) || role == "wiki" || n.status != lexical):
		default:
			s.children[at] = append(s.children[at], e.To)
			m.read(s, e.To, at, role)
		}
	}
}

// has reports whether a node has a role, if only by the inverse edge that leads to it.
func (s *situation) has(at int, role string) bool {
	return s.nodes[at].role == role+"-of" || slices.ContainsFunc(s.graph.Nodes[at].Edges, func(e penman.Edge) bool { return roleOf(e.Role) == role })
}

// feature returns the value of a node's feature, or "".
func (s *situation) feature(at int, name string) string {
	for _, e := range s.graph.Nodes[at].Edges {
		if to := s.graph.Nodes[e.To]; to.Constant() && roleOf(e.Role) == name {
			return to.Concept
		}
	}
	return ""
}

// label names a node as the graph writes it.
func (s *situation) label(at int) string {
	n := s.graph.Nodes[at]
	if n.Constant() {
		return n.Concept
	}
	return n.Var + " / " + n.Concept
}

// raiseCaused rewrites AMR's "X causes (Y dies)" as "X causes Y to die", which is how entries define "kill". An
// event that causes another is left alone, since a conjunction says that.
func raiseCaused(g *penman.Graph) {
	for at, n := range g.Nodes {
		role := func(name string) int {
			return slices.IndexFunc(n.Edges, func(e penman.Edge) bool { return roleOf(e.Role) == name })
		}
		cause, effect := role(meaning.Agent), role(meaning.Patient)
		if concept.Word(n.Concept) != "cause" || cause < 0 || effect < 0 || n.Edges[effect].Reference {
			continue
		}
		event := &g.Nodes[n.Edges[effect].To]
		if _, acts := concept.Frame(g.Nodes[n.Edges[cause].To].Concept); acts || len(event.Edges) != 1 || !meaning.IsCore(roleOf(event.Edges[0].Role)) {
			continue
		}
		event.Edges[0].Role, n.Edges[effect].Role = meaning.Patient, meaning.Predicate
		g.Nodes[at].Concept, g.Nodes[at].Edges, event.Edges = "cause", append(n.Edges, event.Edges[0]), nil
		g.Set(n.Edges[effect].To, meaning.Form, penman.Symbol, "infinitive")
	}
}

// nameCapitalised reads a lone concept such as "Tom" as a name.
func nameCapitalised(g *penman.Graph) {
	for at, n := range g.Nodes {
		first, size := utf8.DecodeRuneInString(n.Concept)
		rest := n.Concept[size:]
		if !n.Constant() && len(n.Edges) == 0 && at > 0 && unicode.IsUpper(first) && !coversItself(n) &&
			rest != "" && !strings.ContainsFunc(rest, func(r rune) bool { return !unicode.IsLower(r) }) {
			g.Nodes[at].Concept = "name"
			g.Set(at, "op1", penman.Quoted, n.Concept)
		}
	}
}
