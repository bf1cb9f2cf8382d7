package linear

import (
	"math"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/model/lattice"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/order"
)

// A supertag is an elementary tree: an anchor, a slot on one side of it for each argument and, for
// an adjunct, the side of its mother at which it adjoins. The tree model chooses each of those sides
// given the mother and all her daughters, so a supertag's probability is the product of its sides'.

// supertagWeight is the tree chooser's say in the order, beside that of the precedence of sisters.
const supertagWeight = 0.6

// chooseTrees weighs the supertags of a group, and adds that to the scores of its orders.
func (u *unraveller) chooseTrees(group *order.Group, scores order.Scores) {
	for item := 1; item < len(group.Nodes); item++ {
		pair := scores.At(item, 0)
		u.leftward[group.Nodes[item]] = float64(pair[order.AttachesLeft])
		pair[order.Precedes] += supertagWeight * pair[order.AttachesLeft]
	}
}

func isArgument(relation string) bool {
	return text.Among(" nsubj nsubj:pass csubj csubj:pass expl obj iobj ccomp xcomp ", relation)
}

// supertag names the elementary tree that a node has in a sentence, such as "nsubj↓ VBD◇ obj↓"
// or "amod(JJ◇) NN*", and gives its log probability. Place holds each node's position.
func (u *unraveller) supertag(node int, path lattice.Sentence, place []int) (name string, logProb float64) {
	side := func(daughter, mother int) (left bool) {
		odds := u.leftward[daughter]
		if left = place[daughter] < place[mother]; !left {
			odds = -odds
		}
		logProb += math.Log(max(evidence.Logistic(odds), math.SmallestNonzeroFloat64))
		return left
	}
	n := &u.tree.Nodes[node]
	var frame []string
	for _, w := range path.Words {
		if o := &u.tree.Nodes[w.ID]; w.ID == node {
			frame = append(frame, n.XPOS+"◇")
		} else if o.Head == node && isArgument(o.Relation) {
			side(w.ID, node)
			frame = append(frame, o.Relation+"↓")
		}
	}
	name = strings.Join(frame, " ")
	switch {
	case n.Head < 0 || isArgument(n.Relation):
	case side(node, n.Head):
		name = n.Relation + "(" + name + ") " + u.tree.Nodes[n.Head].XPOS + "*"
	default:
		name = u.tree.Nodes[n.Head].XPOS + "* " + n.Relation + "(" + name + ")"
	}
	return name, logProb
}

func (u *unraveller) explain(path lattice.Sentence) *sdk.Explanation {
	place := make([]int, len(u.tree.Nodes))
	for i, w := range path.Words {
		place[w.ID] = i
	}
	supertags := sdk.Explanation{Feature: "supertags, ln P", Weight: supertagWeight}
	words := sdk.Explanation{Feature: "choice of words and forms", Weight: 1}
	for _, w := range path.Words {
		name, logProb := u.supertag(w.ID, path, place)
		supertags.Value += logProb
		supertags.Children = append(supertags.Children, sdk.Explanation{Feature: w.Text + ": " + name, Value: logProb, Weight: 1})
		if w.Cost != 0 {
			words.Value -= w.Cost
			words.Children = append(words.Children, sdk.Explanation{Feature: w.Text, Value: -w.Cost, Weight: 1})
		}
	}
	return &sdk.Explanation{Feature: "score", Value: path.Score, Children: []sdk.Explanation{
		supertags,
		{Feature: "precedence among sisters", Value: -path.Cost - words.Value - supertagWeight*supertags.Value, Weight: 1},
		words,
		{Feature: "n-gram model, log10 P", Value: path.LogProb, Weight: u.Weight},
	}}
}
