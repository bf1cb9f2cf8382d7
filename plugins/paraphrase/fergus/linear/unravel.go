package linear

import (
	"math"
	"strings"

	"github.com/motjuste/motjuste/core/model/lattice"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/order"
)

// margin is how far behind the best, in natural logarithms, an order may be and enter the lattice.
const margin = 7

// beam is how many partial orders the search keeps.
const beam = 32

// unraveller builds the lattice of one tree.
type unraveller struct {
	*Lineariser
	Request
	tree *order.Tree
	l    *lattice.Lattice

	// For each node:
	forms          []string       // its likeliest form
	words, phrases []lattice.Part // itself alone, and with all below it
	leftward       []float64      // the log odds that it attaches on the left of its head
}

// unravel returns the lattice with up to width orders for each head.
func (u *unraveller) unravel(width int) lattice.Part {
	u.l.Reset()
	n := len(u.tree.Nodes)
	u.forms, u.words, u.phrases, u.leftward = make([]string, n), make([]lattice.Part, n), make([]lattice.Part, n), make([]float64, n)
	for _, node := range u.tree.BottomUp {
		u.words[node] = u.word(node)
		if u.phrases[node] = u.words[node]; len(u.tree.Nodes[node].Daughters) > 0 {
			u.phrases[node] = u.phrase(node, width)
		}
	}
	return u.phrases[u.tree.Root()]
}

func (u *unraveller) phrase(head, width int) lattice.Part {
	group := u.tree.Group(head)
	scores := u.Trees.Score(group)
	u.chooseTrees(group, scores)
	orders := scores.Best(max(beam, u.Orders), margin, u.mayPrecede)
	group.Settle(orders[0].Items)
	total := 0.0
	for _, o := range orders {
		total += math.Exp(o.Score - orders[0].Score)
	}
	var ways []lattice.Part
	nodes := make([]int, len(group.Nodes))
	for _, o := range orders[:min(len(orders), width)] {
		for i, item := range o.Items {
			nodes[i] = group.Nodes[item]
		}
		ways = append(ways, u.l.Weigh(u.sequence(head, nodes), orders[0].Score-o.Score+math.Log(total), ""))
	}
	return u.l.Alt(ways...)
}

// sequence is a head and its daughters' phrases in one order, with the contractions that it allows.
func (u *unraveller) sequence(head int, nodes []int) lattice.Part {
	arcs := make([]lattice.Arc, 0, len(nodes)+2)
	for i, node := range nodes {
		part := u.phrases[node]
		if node == head {
			part = u.words[node]
		}
		short := u.contraction(head, nodes[i:])
		if short != lattice.None {
			arcs = append(arcs, lattice.Arc{From: i, To: i + 2, Part: short})
		}
		// A question has "don't you", never "do not you".
		inverted := i+2 < len(nodes) && strings.HasPrefix(u.tree.Nodes[nodes[i+2]].Relation, "nsubj") && u.tree.Nodes[nodes[i+1]].Folded == "not"
		if short == lattice.None || u.Formality >= 0 && !inverted {
			arcs = append(arcs, lattice.Arc{From: i, To: i + 1, Part: part})
		}
	}
	return u.l.Graph(arcs, len(nodes))
}
