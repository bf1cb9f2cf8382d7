package moose

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/lang/concept"
	"github.com/motjuste/motjuste/core/lang/express"
	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/penman"
	"github.com/motjuste/motjuste/core/lang/slot"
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

func isCore(role string) bool {
	_, numbered := penman.Numbered(role, "arg")
	return numbered
}

func (m *moose) situation(g *penman.Graph, fromText bool) *situation {
	if !fromText {
		g = raiseCaused(g)
	}
	s := &situation{graph: g, nodes: make([]node, len(g.Nodes)), children: make([][]int, len(g.Nodes)), fromText: fromText}
	m.read(s, 0, -1, "")
	return s
}

// raiseCaused rewrites AMR's "X causes (Y dies)" as "X causes Y to die", which is how entries define "kill". An
// event that causes another is left alone, since a conjunction says that.
func raiseCaused(g *penman.Graph) *penman.Graph {
	g = g.Clone()
	for at, n := range g.Nodes {
		role := func(name string) int {
			return slices.IndexFunc(n.Edges, func(e penman.Edge) bool { return roleOf(e.Role) == name })
		}
		cause, effect := role(meaning.Agent), role(meaning.Patient)
		if concept.Word(n.Concept) != "cause" || cause < 0 || effect < 0 || n.Edges[effect].Reference {
			continue
		}
		event := &g.Nodes[n.Edges[effect].To]
		if _, acts := concept.Frame(g.Nodes[n.Edges[cause].To].Concept); acts || len(event.Edges) != 1 || !isCore(roleOf(event.Edges[0].Role)) {
			continue
		}
		event.Edges[0].Role, n.Edges[effect].Role = meaning.Patient, meaning.Predicate
		g.Nodes[at].Concept, g.Nodes[at].Edges, event.Edges = "cause", append(n.Edges, event.Edges[0]), nil
		g.Set(n.Edges[effect].To, meaning.Form, penman.Symbol, "infinitive")
	}
	return g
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

// classify finds what a node's concept is to the lexicon.
func (m *moose) classify(s *situation, at int) {
	n, written := &s.nodes[at], s.graph.Nodes[at]
	_, hasName := written.Child("name")
	n.status = closed
	if written.Concept == meaning.Literal {
		n.status = literal
		return
	}
	if hasName || coversItself(written) && s.feature(at, meaning.POS) == "" {
		return
	}
	senses := concept.Senses(m.lex, written.Concept)
	if len(senses) == 0 {
		if !written.Constant() && !coversItself(written) {
			n.status = unknown
		}
		return
	}
	_, n.named = concept.Sense(m.lex, written.Concept)
	n.status, n.pos = lexical, m.partOfSpeech(s, at, senses)
	if n.named && n.pos == ontology.Adjective && s.ofAnEvent(at) {
		n.status = closed // it may be a modal, which the grammar says
		return
	}
	senses = slices.DeleteFunc(slices.Clone(senses), func(sense lexicon.Sense) bool { return m.ontology.POS(m.lex.Concept(sense)) != n.pos })
	if len(senses) == 0 {
		n.status = unknown
		return
	}
	if n.pos == ontology.Verb && s.has(at, meaning.Agent) && s.has(at, meaning.Patient) {
		intransitive := func(sense lexicon.Sense) bool { return m.lex.Frames(sense)&^slot.Intransitive == 0 }
		if rest := slices.DeleteFunc(slices.Clone(senses), intransitive); len(rest) > 0 {
			senses = rest
		}
	}
	if n.word = m.lex.Lemma(senses[0]); slices.ContainsFunc(senses, func(sense lexicon.Sense) bool { return m.lex.Lemma(sense) == lexicon.Fold(n.word) }) {
		n.word = lexicon.Fold(n.word)
	}
	for _, sense := range senses {
		n.readings = append(n.readings, reading{sense, m.lex.Concept(sense), m.doubt(sense, senses)})
	}
}

// coversItself reports whether a node is a name, a number, or a word that is the grammar's.
func coversItself(n penman.Node) bool {
	const grammar = " this that these those all both each either neither every any some no none such another other more most less least much many few " +
		"something anything nothing everything someone anyone no-one everyone somebody anybody nobody everybody who what which self oneself " +
		"here there now then so too yet again ever never always how when where why because although though while if unless until since " +
		"before after above below over under about around at-least at-most more-than less-than between among amid beside besides behind beyond " +
		"into onto upon against toward towards through throughout during without within except despite near next-to in-front-of instead-of " +
		"relative-position date-interval value-interval slash sum-of product-of et-cetera truth-value "
	if n.Kind == penman.Quoted || n.Constant() && strings.ContainsFunc(n.Concept, func(r rune) bool { return !unicode.IsLower(r) }) && !strings.ContainsAny(n.Concept, "|%.") {
		return true
	}
	return express.Structural(n.Concept) || strings.Contains(grammar, " "+strings.ToLower(n.Concept)+" ") || !strings.ContainsFunc(n.Concept, unicode.IsLetter)
}

// ofAnEvent reports whether a quality is said of what a verb names.
func (s *situation) ofAnEvent(at int) bool {
	of, ok := s.graph.Nodes[at].Child(meaning.Domain)
	return ok && (s.has(of, meaning.Agent) || s.has(of, meaning.Patient))
}

// partOfSpeech returns the one that the graph gives, or else the first that suits the node's roles.
func (m *moose) partOfSpeech(s *situation, at int, senses []lexicon.Sense) ontology.POS {
	const noun, verb, adjective, adverb = ontology.Noun, ontology.Verb, ontology.Adjective, ontology.Adverb
	var uses [len(ontology.PartsOfSpeech)]int
	for _, sense := range senses {
		uses[m.ontology.POS(m.lex.Concept(sense))] += 1 + m.lex.Count(sense)
	}
	for _, pos := range ontology.PartsOfSpeech {
		if s.graph.Value(at, meaning.POS) == pos.String() {
			return pos
		}
	}
	n := s.nodes[at]
	governs := slices.ContainsFunc(s.graph.Nodes[at].Edges, func(e penman.Edge) bool { return isCore(roleOf(e.Role)) })
	inverted, inverse := inverseOf(n)
	acts := s.has(at, meaning.Agent)
	order := []ontology.POS{noun, verb, adjective, adverb}
	switch {
	case acts || governs || inverse && isCore(inverted):
		if order = []ontology.POS{verb, adjective, noun, adverb}; !acts && uses[adjective] > uses[verb] {
			return adjective
		}
	case s.has(at, meaning.Domain):
		if order = []ontology.POS{adjective, noun, verb, adverb}; uses[noun] > 2*uses[adjective] {
			return noun
		}
	case n.role == meaning.Predicate && uses[verb] > uses[noun]+uses[adjective] || s.has(at, meaning.Tense) || s.has(at, meaning.Mode) || s.has(at, meaning.Modal):
		order = []ontology.POS{verb, adjective, noun, adverb}
	case n.parent < 0 && uses[verb] > uses[noun]:
		return verb
	case n.parent >= 0 && !isCore(n.role) && meaning.Marker(n.role) == "" && 4*(uses[adjective]+uses[adverb]) > uses[noun]:
		if order = []ontology.POS{adjective, adverb, noun, verb}; s.nodes[n.parent].pos != noun {
			order = []ontology.POS{adverb, adjective, noun, verb}
		}
	}
	return order[slices.IndexFunc(order, func(pos ontology.POS) bool { return uses[pos] > 0 })]
}

// doubt is -ln of the probability that, of some senses, one is meant.
func (m *moose) doubt(sense lexicon.Sense, among []lexicon.Sense) float64 {
	weight := func(s lexicon.Sense) float64 { return float64(m.lex.Count(s)) + 1/float64(m.lex.Number(s)) }
	total := 0.0
	for _, other := range among {
		total += weight(other)
	}
	return math.Log(total / weight(sense))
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
