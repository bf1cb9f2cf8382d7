// Package penman reads and writes meaning graphs in PENMAN notation, as used
// by Abstract Meaning Representation (Banarescu et al., 2013) and by Nitrogen
// (Langkilde and Knight, 1998). It knows the notation, not what roles mean.
package penman

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// The limits on one graph.
const (
	MaxDepth = 100     // nodes inside one another
	MaxNodes = 1000    // nodes, constants included
	MaxEdges = 2000    // roles
	MaxBytes = 1 << 20 // source, comments included
)

// Position is a place in the source. Both count from 1, Column in characters.
// It is zero in a graph that was built and not read.
type Position struct{ Line, Column int }

func (p Position) String() string { return fmt.Sprintf("line %d, column %d", p.Line, p.Column) }

// Error is a fault at a place in the source of a graph.
type Error struct {
	File string // empty unless the graph came from Read
	Position
	Message string
}

func (e *Error) Error() string {
	if e.File != "" {
		return fmt.Sprintf("%s: %s: %s", e.File, e.Position, e.Message)
	}
	return fmt.Sprintf("%s: %s", e.Position, e.Message)
}

// Kind tells an instance of a concept from the two kinds of constant.
type Kind uint8

// The kinds of node.
const (
	Instance Kind = iota // (d / dog)
	Symbol               // 7, -, imperative, THEY
	Quoted               // "Tern"
)

// Graph is a rooted graph. Nodes[0] is the root; a graph that was read has its
// nodes in the order of the source. It may hold cycles.
type Graph struct {
	Nodes []Node
	Meta  []Field // from the comments "# ::key value"
}

// Field is one "::key value" of a comment.
type Field struct{ Key, Value string }

// Node is an instance of a concept, or one occurrence of a constant.
type Node struct {
	Kind Kind
	Var  string // empty for a constant
	// Concept is the concept as written, with its |bars| if it has them, or
	// the value of a constant, without quotes or escapes.
	Concept string
	Edges   []Edge // in the order written
	Pos     Position
}

// Edge leads to another node, in the direction written.
type Edge struct {
	Role string // in lower case and without the colon: "arg0", "arg1-of"
	To   int    // an index into Graph.Nodes
	// Reference says that the edge names by its variable a node which stands
	// elsewhere. The edges without it form a tree over all nodes.
	Reference bool
	Pos       Position
}

// Constant reports whether n is a constant and so has no variable or edges.
func (n Node) Constant() bool { return n.Kind != Instance }

// Child returns the node that the first edge with the role leads to.
func (n Node) Child(role string) (int, bool) {
	for _, e := range n.Edges {
		if e.Role == role {
			return e.To, true
		}
	}
	return 0, false
}

// Operands returns the nodes under :op1, :op2 and so on, in that order.
func (n Node) Operands() []int {
	var edges []Edge
	for _, e := range n.Edges {
		if _, ok := Numbered(e.Role, "op"); ok {
			edges = append(edges, e)
		}
	}
	slices.SortStableFunc(edges, func(a, b Edge) int {
		i, _ := Numbered(a.Role, "op")
		j, _ := Numbered(b.Role, "op")
		return i - j
	})
	nodes := make([]int, len(edges))
	for i, e := range edges {
		nodes[i] = e.To
	}
	return nodes
}

// Numbered returns the number of a role such as "arg2" or "op1", given the
// prefix "arg" or "op".
func Numbered(role, prefix string) (int, bool) {
	digits, ok := strings.CutPrefix(role, prefix)
	if !ok || digits == "" || strings.Trim(digits, "0123456789") != "" {
		return 0, false
	}
	n, err := strconv.Atoi(digits)
	return n, err == nil
}

// Base returns the role that an inverse role such as "arg0-of" inverts, and
// true; any other role comes back as it is.
func Base(role string) (base string, inverse bool) {
	switch role {
	case "consist-of", "prep-on-behalf-of", "prep-out-of", "prep-of", "prep-instead-of", "prep-in-front-of":
		return role, false
	}
	return strings.CutSuffix(role, "-of")
}

// Value returns the concept or constant under a node's first edge with the
// role, or "" if it has none.
func (g *Graph) Value(node int, role string) string {
	if child, ok := g.Nodes[node].Child(role); ok {
		return g.Nodes[child].Concept
	}
	return ""
}

// Field returns the value of the comment "# ::key value", or "".
func (g *Graph) Field(key string) string {
	for _, f := range g.Meta {
		if f.Key == key {
			return f.Value
		}
	}
	return ""
}

// Clone returns a copy that shares nothing with g.
func (g *Graph) Clone() *Graph {
	c := &Graph{Nodes: slices.Clone(g.Nodes), Meta: slices.Clone(g.Meta)}
	for i := range c.Nodes {
		c.Nodes[i].Edges = slices.Clone(c.Nodes[i].Edges)
	}
	return c
}

// Add appends an instance of the concept, with a variable of its own, and
// returns its index. The first node added is the root.
func (g *Graph) Add(concept string) int {
	initial := "x"
	if i := strings.IndexFunc(concept, unicode.IsLetter); i >= 0 && concept[i] < unicode.MaxASCII {
		initial = strings.ToLower(concept[i : i+1])
	}
	taken := map[string]bool{}
	for _, n := range g.Nodes {
		if n.Kind == Symbol {
			taken[n.Concept] = true
		} else if strings.HasPrefix(n.Var, initial) {
			taken[n.Var] = true
		}
	}
	name := initial
	for i := 2; taken[name]; i++ {
		name = initial + strconv.Itoa(i)
	}
	g.Nodes = append(g.Nodes, Node{Var: name, Concept: concept})
	return len(g.Nodes) - 1
}

// Link adds an edge. It is a reference if it leads to the root or to a node
// that an edge already leads to.
func (g *Graph) Link(from int, role string, to int) {
	placed := to == 0 || slices.ContainsFunc(g.Nodes, func(n Node) bool {
		return slices.ContainsFunc(n.Edges, func(e Edge) bool { return e.To == to })
	})
	g.Nodes[from].Edges = append(g.Nodes[from].Edges, Edge{Role: roleName(role), To: to, Reference: placed})
}

// Set gives a node a constant of the kind Symbol or Quoted under the role, and
// returns the constant's index.
func (g *Graph) Set(node int, role string, kind Kind, value string) int {
	g.Nodes = append(g.Nodes, Node{Kind: kind, Concept: value})
	constant := len(g.Nodes) - 1
	g.Nodes[node].Edges = append(g.Nodes[node].Edges, Edge{Role: roleName(role), To: constant})
	return constant
}

func roleName(written string) string { return strings.ToLower(strings.TrimPrefix(written, ":")) }
