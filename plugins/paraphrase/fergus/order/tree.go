package order

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/text"
)

// The limits on a tree. Ordering a node's daughters takes time with the square of their number.
const (
	MaxNodes     = 1000
	MaxDaughters = 200
)

// Tree is a tree in the one convention that the model knows. Nodes keep their numbers.
type Tree struct {
	Nodes    []Node
	BottomUp []int // every node, after its daughters; the root is last
}

// Node is a word with what the model knows of its phrase.
type Node struct {
	conllu.Node        // with a Penn tag in XPOS
	Folded      string // the lemma in lower case
	Daughters   []int  // in an order that depends only on what they hold

	traits
	size        int
	wh          bool   // its phrase asks or relates: "whose dog"
	digest      uint64 // of the whole phrase
	first, last int    // the words at the ends of the phrase, once it is settled
}

// NewTree normalises a tree, which has one root and no cycle.
func NewTree(source conllu.Unordered) (*Tree, error) {
	if len(source.Nodes) > MaxNodes {
		return nil, fmt.Errorf("the tree has %d nodes and the limit is %d; give each sentence a tree of its own", len(source.Nodes), MaxNodes)
	}
	t := &Tree{Nodes: make([]Node, len(source.Nodes)), BottomUp: make([]int, 0, len(source.Nodes))}
	for i, node := range source.Nodes {
		folded := text.Fold(node.Lemma)
		t.Nodes[i] = Node{Node: normalise(node, folded), Folded: folded, first: i, last: i}
	}
	t.lift()
	for i := range t.Nodes {
		if head := t.Nodes[i].Head; head >= 0 {
			t.Nodes[head].Daughters = append(t.Nodes[head].Daughters, i)
		}
	}
	if root := source.Root(); root >= 0 {
		t.gather(root)
	}
	if len(t.BottomUp) == 0 || len(t.BottomUp) != len(t.Nodes) {
		return nil, fmt.Errorf("%d of the %d nodes hang from the root; mend the HEAD column", len(t.BottomUp), len(t.Nodes))
	}
	for i := range t.Nodes {
		if n := &t.Nodes[i]; len(n.Daughters) > MaxDaughters {
			return nil, fmt.Errorf("%q has %d dependants and the limit is %d; split the sentence", n.Lemma, len(n.Daughters), MaxDaughters)
		}
		t.describe(i)
	}
	return t, nil
}

// Root is the node that has no head.
func (t *Tree) Root() int { return t.BottomUp[len(t.BottomUp)-1] }

// Daughter returns a daughter of head in the relation or a subtype of it, or nil.
func (t *Tree) Daughter(head int, relation string) *Node {
	for _, d := range t.Nodes[head].Daughters {
		if strings.HasPrefix(t.Nodes[d].Relation, relation) {
			return &t.Nodes[d]
		}
	}
	return nil
}

// gather sums up the phrase of node i, and sorts its daughters so that the listing leaves no trace.
func (t *Tree) gather(i int) {
	n := &t.Nodes[i]
	n.size, n.wh = 1, strings.HasPrefix(n.XPOS, "W")
	for _, d := range n.Daughters {
		t.gather(d)
	}
	slices.SortStableFunc(n.Daughters, func(a, b int) int { return cmp.Compare(t.Nodes[a].digest, t.Nodes[b].digest) })
	n.digest = mix(hash(n.Lemma), hash(n.UPOS), hash(n.XPOS), hash(n.Relation), hash(string(n.Feats)))
	quotes := 0
	for _, d := range n.Daughters {
		daughter := &t.Nodes[d]
		if daughter.XPOS == eitherQuote {
			daughter.XPOS = [2]string{"``", "''"}[quotes%2]
			quotes++
		}
		n.size += daughter.size
		n.wh = n.wh || daughter.wh && !text.Among(" acl acl:relcl advcl ccomp csubj parataxis conj xcomp ", daughter.Relation)
		n.digest = mix(n.digest, daughter.digest)
	}
	t.BottomUp = append(t.BottomUp, i)
}
