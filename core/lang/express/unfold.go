package express

import (
	"slices"

	"github.com/motjuste/motjuste/ontology"
)

// unfold makes a tree of the graph, in about the order of the sentence. A node is said in full where it is first met.
func (b *builder) unfold(n *node, under string) *node {
	n = n.current()
	switch {
	case n.gap:
		return n
	case n.said || n.via != "" && under != relative && n != b.nodes[0].current():
		if !slices.Contains(b.shared, n) {
			b.shared = append(b.shared, n)
		}
		return &node{same: n}
	}
	n.said, n.plain = true, !n.kind(ontology.Verb)
	first, written := n.subjectRole(), slices.Clone(n.roles)
	turn := func(r role) int {
		switch {
		case r.name == first:
			return 0
		case isCore(r.name):
			return when(r.to.current().isClause(), 2, 1)
		}
		return when(operandNumber(r.name) >= 0, 1, 3)
	}
	for now := range 4 {
		for i, r := range written {
			if turn(r) == now {
				n.roles[i].to = b.unfold(r.to, r.name)
			}
		}
	}
	n.roles = slices.DeleteFunc(n.roles, func(r role) bool { return r.name == relative && r.to.same != nil })
	for _, r := range n.roles {
		n.plain = n.plain && (r.to.plain || r.to.gap)
	}
	return n
}
