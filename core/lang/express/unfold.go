package express

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/ontology"
)

// unfold makes a tree of the graph, in about the order of the sentence. A node is said in full where it is first met.
func (b *builder) unfold(n *node, under string) *node {
	n = n.current()
	switch {
	case n.gap:
		return &node{same: n.same, gap: true}
	case n.said || n.via != "" && under != relative && n != b.nodes[0].current():
		if !slices.Contains(b.shared, n) {
			b.shared = append(b.shared, n)
		}
		return &node{same: n}
	}
	n.said, n.plain = true, !n.kind(ontology.Verb)
	first := n.subjectRole()
	var turns [4][]int // the subject, objects, clauses and the rest
	for i, r := range n.roles {
		turn := 3
		switch {
		case r.name == first:
			turn = 0
		case meaning.IsCore(r.name) || operandNumber(r.name) >= 0:
			turn = generic.If(meaning.IsCore(r.name) && r.to.current().isClause(), 2, 1)
		}
		turns[turn] = append(turns[turn], i)
	}
	for _, i := range slices.Concat(turns[:]...) {
		n.roles[i].to = b.unfold(n.roles[i].to, n.roles[i].name)
	}
	n.roles = slices.DeleteFunc(n.roles, func(r role) bool { return r.name == relative && r.to.same != nil })
	for _, r := range n.roles {
		n.plain = n.plain && (r.to.plain || r.to.gap)
	}
	return n
}
