package meaning

import "github.com/motjuste/motjuste/core/lang/penman"

// node is a concept while its graph is being made.
type node struct {
	Source
	concept string
	edges   []edge
}

// edge leads to a node or to a constant.
type edge struct {
	role  string
	to    *node
	kind  penman.Kind
	value string
}

func (n *node) link(role string, to *node) { n.edges = append(n.edges, edge{role: role, to: to}) }

// set gives a feature a value, unless that is empty.
func (n *node) set(feature, value string) *node {
	if value != "" {
		n.edges = append(n.edges, edge{role: feature, kind: penman.Symbol, value: value})
	}
	return n
}

func (n *node) quote(role, value string) *node {
	n.edges = append(n.edges, edge{role: role, kind: penman.Quoted, value: value})
	return n
}

func (n *node) child(role string) *node {
	for _, e := range n.edges {
		if e.role == role {
			return e.to
		}
	}
	return nil
}

func (n *node) value(feature string) string {
	for _, e := range n.edges {
		if e.role == feature {
			return e.value
		}
	}
	return ""
}

func (r *Reading) add(n *node, added map[*node]int) int {
	if at, ok := added[n]; ok {
		return at
	}
	at := r.Graph.Add(n.concept)
	added[n], r.Sources = at, append(r.Sources, n.Source)
	for _, e := range n.edges {
		if e.to != nil {
			r.Graph.Link(at, e.role, r.add(e.to, added))
		} else {
			r.Graph.Set(at, e.role, e.kind, e.value)
			r.Sources = append(r.Sources, Source{})
		}
	}
	return at
}
