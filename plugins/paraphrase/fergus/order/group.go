package order

import (
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/generic"
)

// Group is a head with its daughters, to be put in order. Its items are numbered as Nodes lists
// them, the head first; one more item stands for both ends of the phrase.
type Group struct {
	Nodes []int

	tree  *Tree
	items []item
	mood  uint64
}

type item struct {
	traits
	opens, closes uint64 // the words at its ends
}

// Group returns the group of a head whose daughters' own groups are settled.
func (t *Tree) Group(head int) *Group {
	n := &t.Nodes[head]
	g := &Group{Nodes: append([]int{head}, n.Daughters...), tree: t, items: make([]item, len(n.Daughters)+2)}
	g.items[0] = item{traits{relation: 1, tag: n.tag, lemma: n.lemma, word: n.word, shape: n.shape}, n.word, n.word}
	for i, d := range n.Daughters {
		daughter := &t.Nodes[d]
		g.items[i+1] = item{daughter.traits, t.Nodes[daughter.first].word, t.Nodes[daughter.last].word}
	}
	asks := t.asks(head) || text.Among(" conj parataxis ", n.Relation) && t.asks(n.Head)
	g.mood = mix(generic.Flag[uint64](asks), generic.Flag[uint64](n.wh), generic.Flag[uint64](t.Daughter(head, "expl") != nil))
	return g
}

func (t *Tree) asks(head int) bool {
	for _, d := range t.Nodes[head].Daughters {
		if n := &t.Nodes[d]; n.Relation == "punct" && strings.Contains(n.Lemma, "?") {
			return true
		}
	}
	return false
}

// Settle records the likeliest order of the items, so that the group above can see how this phrase begins and ends.
func (g *Group) Settle(items []int) {
	nodes := g.tree.Nodes
	head := &nodes[g.Nodes[0]]
	head.first, head.last = nodes[g.Nodes[items[0]]].first, nodes[g.Nodes[items[len(items)-1]]].last
}

// barred reports whether item a may not precede item b: a closing mark and its only opening one,
// or two phrases that are the same, of which one order is enough.
func (g *Group) barred(a, b int) bool {
	x, y := &g.tree.Nodes[g.Nodes[a]], &g.tree.Nodes[g.Nodes[b]]
	if x.XPOS == "''" && y.XPOS == "``" || x.XPOS == "-RRB-" && y.XPOS == "-LRB-" {
		return g.count(x.XPOS) == 1 && g.count(y.XPOS) == 1
	}
	return b > 0 && a > b && x.digest == y.digest && x.XPOS == y.XPOS
}

func (g *Group) count(tag string) (n int) {
	for _, node := range g.Nodes {
		if g.tree.Nodes[node].XPOS == tag {
			n++
		}
	}
	return n
}
