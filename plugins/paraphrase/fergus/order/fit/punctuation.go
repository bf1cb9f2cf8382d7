package fit

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/text"
)

// RaiseMarks returns a tree, whose nodes are in sentence order, as early releases of Universal
// Dependencies would have it. There a mark that sets a phrase off hangs from the phrase's head's
// head; only paired marks and the comma before a conjunct hang from the phrase itself.
func RaiseMarks(tree conllu.Unordered) conllu.Unordered {
	nodes := slices.Clone(tree.Nodes)
	loose := func(n conllu.Node) bool {
		return n.Relation == "punct" && n.Head >= 0 && !text.Among(" `` '' -LRB- -RRB- ", n.XPOS)
	}
	first, last := slices.Repeat([]int{len(nodes)}, len(nodes)), make([]int, len(nodes))
	for i, n := range nodes {
		for above := i; above >= 0 && !loose(n); above = nodes[above].Head {
			first[above], last[above] = min(first[above], i), i
		}
	}
	for i := range nodes {
		for n := &nodes[i]; loose(*n); {
			head := nodes[n.Head]
			if head.Head < 0 || i <= last[n.Head] && (i > first[n.Head] || head.Relation == "conj") {
				break
			}
			n.Head = head.Head
		}
	}
	return conllu.Unordered{Nodes: nodes}
}
