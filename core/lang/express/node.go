package express

import (
	"cmp"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/penman"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/ontology"
)

// Roles that only recasting makes, and others that are used often.
const (
	arg0, arg1, arg2 = meaning.Agent, meaning.Patient, meaning.Recipient
	mod              = meaning.Modifier
	relative         = "relative clause"
	unknown          = "amr-unknown"
)

// node is a node of the graph in a form that rules may rewrite.
type node struct {
	concept  string // in lower case
	text     string // of a constant or a literal
	roles    []role
	features map[string]string
	words    []Word
	pinned   bool // the caller chose the words
	entity   *entity
	unit     *node // of an amount of one unit, as a noun

	modals     []string // the auxiliaries that would do, the best first
	modalNot   bool     // it is the modal that is denied
	connective []string // "so" or "but", before the clause
	via        string   // of a relative clause, the role that its noun has in it
	became     *node    // what a rule has put in its place

	said   bool  // unfolding has met it
	plain  bool  // it is said alike in every scene
	same   *node // of a later mention, the node that it stands for
	gap    bool  // it is the noun's place in its relative clause
	asked  *role // of a question, the role that goes to the front
	silent bool  // it has gone there
}

type role struct {
	name string
	to   *node
}

// read makes a node for each of the graph's.
func (b *builder) read(g *penman.Graph, choices Choices) {
	b.nodes = make([]*node, len(g.Nodes))
	for i, source := range g.Nodes {
		b.nodes[i] = &node{concept: strings.ToLower(source.Concept)}
	}
	for i, source := range g.Nodes {
		n := b.nodes[i]
		var used []string
		switch {
		case source.Kind == penman.Quoted || source.Constant() && !n.isPronoun():
			n.text = source.Concept
		case n.concept == meaning.Literal:
			n.text, used = g.Value(i, meaning.Value), []string{meaning.Value}
		case len(choices[i]) == 0:
			if e, ok := b.entity(g, i); ok {
				n.entity, used = &e, e.Used
				if unit := g.Value(i, "unit"); unit != "" && g.Value(i, meaning.Quantity) == "1" {
					n.unit = made(spelling(unit), ontology.Noun)
				}
			}
		}
		for _, edge := range source.Edges {
			if !slices.Contains(used, edge.Role) {
				b.link(n, edge, g.Nodes[edge.To])
			}
		}
	}
	for i, source := range g.Nodes {
		n := b.nodes[i]
		switch n.pinned = len(choices[i]) > 0; {
		case n.pinned:
			n.words = only(choices[i], choices[i][0].POS)
		case n.entity != nil:
			n.words = []Word{{Lemma: cmp.Or(n.entity.Noun, n.concept), POS: ontology.Noun}}
		default:
			n.words = b.choose(n, source.Concept)
		}
	}
}

func (b *builder) link(n *node, edge penman.Edge, target penman.Node) {
	name, to := meaning.Role(edge.Role), b.nodes[edge.To]
	base, inverse := penman.Base(name)
	switch {
	case among(" wiki li ", name):
	case name == meaning.Quantity && target.Constant() && among(" singular plural ", to.concept):
		n.set(meaning.Number, to.concept)
	case name == meaning.Polarity && to.concept == unknown:
		n.set(meaning.Mode, "interrogative")
	case target.Constant() && (name == "polite" || meaning.IsFeature(name) && (name != meaning.Degree || among(" comparative superlative ", to.concept))):
		n.set(name, to.concept)
	case !inverse || meaning.Marker(name) != "" || target.Constant() || among(" part-of consist-of subevent-of ", name):
		n.add(name, to)
	case base == meaning.Domain:
		n.add(mod, to)
	case base == meaning.Quantity && to.concept != unknown:
		n.add("prep-of", to)
	case base == meaning.Owner || base == "source" && !isFrame(to.concept):
		n.add(generic.If(base == "source", meaning.Owner, "prep-with"), to)
	case base == "concession" || base == "condition":
		n.add(generic.If(base == "condition", "result", "contrast"), to)
	case edge.Reference:
		to.add(base, n)
	default:
		to.via = base
		to.add(base, &node{same: n, gap: true})
		n.add(relative, to)
	}
}

// current follows the rules' replacements.
func (n *node) current() *node {
	for n.became != nil {
		n = n.became
	}
	return n
}

// referent is the thing that a node stands for, however often it is mentioned.
func (n *node) referent() *node {
	if n == nil {
		return nil
	}
	return cmp.Or(n.same, n).current()
}

func (n *node) add(name string, to *node) {
	if to != nil {
		n.roles = append(n.roles, role{name, to})
	}
}

func (n *node) child(name string) *node {
	for _, r := range n.roles {
		if r.name == name {
			return r.to.current()
		}
	}
	return nil
}

func (n *node) has(names ...string) bool {
	return slices.ContainsFunc(n.roles, func(r role) bool { return slices.Contains(names, r.name) })
}

// take removes the first role of a name, and returns its node.
func (n *node) take(name string) *node {
	found := n.child(name)
	if i := slices.IndexFunc(n.roles, func(r role) bool { return r.name == name }); i >= 0 {
		n.roles = slices.Delete(n.roles, i, i+1)
	}
	return found
}

func (n *node) set(feature, value string) {
	if n.features == nil {
		n.features = map[string]string{}
	}
	n.features[feature] = value
}

func (n *node) is(feature, value string) bool { return n.features[feature] == value }

func (n *node) negative() bool { return meaning.Negative(n.features[meaning.Polarity]) }

// closed reports whether the graph has chosen the node's part of speech, and so says all there is to say of it.
func (n *node) closed() bool { return n.features[meaning.POS] != "" }

// lemma is the node's first word.
func (n *node) lemma() string {
	if len(n.words) == 0 {
		return ""
	}
	return n.words[0].Lemma
}

// kind reports whether the node's first word has the part of speech.
func (n *node) kind(pos ontology.POS) bool { return len(n.words) > 0 && n.words[0].POS == pos }

func (n *node) isPronoun() bool {
	return n.text == "" && among(" i you he she it we they me him her us them y'all ", n.concept)
}

func (n *node) isCoordination() bool {
	return among(" and or but nor multi-sentence sum-of product-of slash amr-choice ", n.concept) && len(n.operands()) > 0
}

// operands are the nodes under :op1 or :snt1 and so on, in order.
func (n *node) operands() []*node {
	roles := slices.DeleteFunc(slices.Clone(n.roles), func(r role) bool { return operandNumber(r.name) < 0 })
	slices.SortStableFunc(roles, func(x, y role) int { return operandNumber(x.name) - operandNumber(y.name) })
	nodes := make([]*node, len(roles))
	for i, r := range roles {
		nodes[i] = r.to.current()
	}
	return nodes
}

func operandNumber(name string) int {
	for _, prefix := range [...]string{"op", "snt"} {
		if number, ok := penman.Numbered(name, prefix); ok {
			return number
		}
	}
	return -1
}

// anyPart reports whether a test holds of a node or, in a coordination, of any one of its parts. The graph may
// still have cycles, so it looks only so deep.
func (n *node) anyPart(test func(*node) bool) bool {
	for depth, level := 0, []*node{n}; depth < 4 && len(level) > 0 && len(level) < penman.MaxNodes; depth++ {
		var next []*node
		for _, m := range level {
			if m.isCoordination() {
				next = append(next, m.operands()...)
			} else if test(m) {
				return true
			}
		}
		level = next
	}
	return false
}

// isClause reports whether a node is an event or a state, which a verb says.
func (n *node) isClause() bool {
	if !n.isCoordination() {
		return n.kind(ontology.Verb)
	}
	things := n.anyPart(func(m *node) bool { return m.kind(ontology.Noun) }) // "love and money" is no clause
	return n.anyPart(func(m *node) bool { return m.kind(ontology.Verb) && (!things || m.subjectRole() != "" || m.closed()) })
}

// subjectRole is the role that is the subject unless a choice of voice says otherwise, or "".
func (n *node) subjectRole() string {
	if len(n.words) > 0 && (n.pinned || !n.has(arg0) || n.words[0].Frame[arg0] != "") {
		for _, r := range n.roles {
			if n.words[0].Frame[r.name] == Subject {
				return r.name
			}
		}
	}
	if n.closed() && n.is(meaning.Voice, "active") && !n.has(arg0) {
		return ""
	}
	for _, name := range [...]string{arg0, arg1, arg2} {
		if n.has(name) {
			return name
		}
	}
	return ""
}

// subject is the node in that role; a coordination has that of its first part.
func (n *node) subject() (found *node) {
	n.anyPart(func(m *node) bool {
		found = m.child(m.subjectRole())
		return true
	})
	return found
}
