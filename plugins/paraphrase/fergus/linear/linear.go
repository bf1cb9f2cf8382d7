// Package linear turns an unordered tree into sentences in FERGUS's three steps. The tree chooser
// weighs each node's supertags, the unraveller packs the orders and forms that they allow into a
// lattice, and the linear-precedence chooser takes the paths with the best
//
//	ln P(supertags and order) − cost of the words + w × log10 P(n-gram model)
package linear

import (
	"errors"
	"sync"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/lattice"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/order"
)

// The usual settings.
const (
	DefaultWeight = 0.8
	DefaultOrders = 6
)

// Lineariser says trees. It is safe for concurrent use.
type Lineariser struct {
	Trees    *order.Model
	Ngram    *ngram.Model
	Lexicon  *lexicon.Lexicon
	Realiser *realize.Realiser
	Weight   float64 // of the n-gram model
	Orders   int     // the most orders of one head's daughters that enter the lattice

	lattices sync.Pool
}

// Request is a tree to say.
type Request struct {
	Tree conllu.Unordered
	// Words, if not nil, has for each node the forms that it may take. With none, its lemma is inflected.
	// A node that has them is never contracted.
	Words [][]Word
	// MayPrecede, if not nil, says which of a head and its daughters may come before which.
	// Where it allows no order, as few pairs as can be are out of place.
	MayPrecede func(a, b int) bool
	// Formality above 0 rules out contractions, and below 0 makes all that it can.
	Formality     float64
	N             int // the most sentences; at least one is given
	Explain, Draw bool
}

// Word is a form of a node, and what choosing it takes from the score.
type Word struct {
	Text string
	Cost float64
}

// Result answers a Request.
type Result struct {
	Sentences []Sentence // best first
	Diagram   *sdk.Diagram
}

// Sentence is one way to say a tree.
type Sentence struct {
	Text        string
	Score       float64
	Order       []int        // the nodes, first to last, less any comma that another mark absorbed
	Tokens      []text.Token // one for each of Order
	Explanation *sdk.Explanation
}

// Say returns the best sentences of a tree. It refuses one past the limits of package order.
func (z *Lineariser) Say(request Request) (Result, error) {
	tree, err := order.NewTree(request.Tree)
	if err != nil {
		return Result{}, err
	}
	l, ok := z.lattices.Get().(*lattice.Lattice)
	if !ok {
		l = new(lattice.Lattice)
	}
	defer z.lattices.Put(l)
	u := &unraveller{Lineariser: z, Request: request, tree: tree, l: l}
	result, err := u.say(z.Orders)
	if errors.Is(err, lattice.ErrTooLarge) {
		return u.say(1)
	}
	return result, err
}

func (u *unraveller) say(orders int) (result Result, err error) {
	root := u.unravel(orders)
	paths, err := u.l.Best(root, lattice.Scoring{Model: u.Ngram, Weight: u.Weight}, max(u.N, 1))
	if err != nil {
		return result, err
	}
	seen := map[string]bool{}
	for _, path := range paths {
		s := u.spell(path)
		if seen[s.Text] {
			continue
		}
		if seen[s.Text] = true; u.Explain {
			s.Explanation = u.explain(path)
		}
		result.Sentences = append(result.Sentences, s)
	}
	if u.Draw {
		result.Diagram = u.l.Diagram(root, paths[0])
	}
	return result, nil
}
