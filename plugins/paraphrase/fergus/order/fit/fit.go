// Package fit trains the tree model of package order on a treebank.
//
// It maximises the probability of each group's true order among the orders that the model
// now likes best, and of each daughter's true side, by AdaGrad with dropped features.
// Each sentence is seen with its punctuation attached in both of the usual ways.
package fit

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/order"
)

// Options are the settings of training.
type Options struct {
	Epochs   int
	Seed     uint64
	Progress progress.Func
}

// The most features that get a row; the commonest are kept.
const (
	itemRows    = 6000
	contextRows = 3000
)

// example is a group with its true order and its features, which become rows once those are chosen.
type example struct {
	group   *order.Group
	truth   []int
	items   [][]uint32
	context []uint32
}

// Model trains on trees whose nodes are in sentence order. It skips those past the limits of package order.
func Model(ctx context.Context, trees []conllu.Unordered, opts Options) (*order.Model, error) {
	var sentences [][2][]example
	items, contexts := map[uint32]int{}, map[uint32]int{}
	for _, tree := range trees {
		if both := [2][]example{examples(tree), examples(RaiseMarks(tree))}; len(both[0]) > 0 {
			sentences = append(sentences, both)
		}
	}
	if len(sentences) == 0 {
		return nil, errors.New("the corpus has no tree of two words or more")
	}
	each(sentences, func(e *example) {
		count(contexts, e.context)
		for _, features := range e.items {
			count(items, features)
		}
	})
	random := rand.New(rand.NewPCG(opts.Seed, 0))
	m := &order.Model{
		Items: newTable(items, itemRows, 2*order.Units, random), Context: newTable(contexts, contextRows, order.Units, random),
		Out: noise(order.Outputs*order.Units, 0.2, random), Direct: make([]order.Pair, order.DirectSlots),
	}
	each(sentences, func(e *example) {
		e.context = m.Context.Rows(e.context)
		for i := range e.items {
			e.items[i] = m.Items.Rows(e.items[i])
		}
	})
	l := newLearner(m, random)
	for epoch := range opts.Epochs {
		opts.Progress.Step("learning word order", int64(epoch), int64(opts.Epochs))
		for done, i := range random.Perm(len(sentences)) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			l.pace = 1 - (float32(epoch)+float32(done)/float32(len(sentences)))/float32(opts.Epochs)
			for _, e := range sentences[i][(i+epoch)%2] {
				l.learn(e)
			}
		}
	}
	round(m.Items.Weights, 64)
	round(m.Context.Weights, 64)
	for i := range m.Direct {
		round(m.Direct[i][:], 16)
	}
	return m, nil
}

func each(sentences [][2][]example, visit func(*example)) {
	for _, both := range sentences {
		for _, examples := range both {
			for i := range examples {
				visit(&examples[i])
			}
		}
	}
}

func count(counts map[uint32]int, features []uint32) {
	for _, feature := range features {
		counts[feature]++
	}
}

func examples(source conllu.Unordered) (all []example) {
	tree, err := order.NewTree(source)
	if err != nil {
		return nil
	}
	for _, head := range tree.BottomUp {
		if len(tree.Nodes[head].Daughters) == 0 {
			continue
		}
		g := tree.Group(head)
		e := example{group: g, context: g.ContextFeatures(nil)}
		for i := range len(g.Nodes) + 1 {
			e.items, e.truth = append(e.items, g.ItemFeatures(nil, i)), append(e.truth, i)
		}
		e.truth = e.truth[:len(g.Nodes)]
		slices.SortFunc(e.truth, func(a, b int) int { return g.Nodes[a] - g.Nodes[b] })
		g.Settle(e.truth)
		all = append(all, e)
	}
	return all
}

func newTable(counts map[uint32]int, rows, width int, random *rand.Rand) order.Table {
	keys := slices.SortedFunc(maps.Keys(counts), func(a, b uint32) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	keys = keys[:min(len(keys), rows)]
	weights := make([]float32, len(keys)*width)
	copy(weights, noise(min(len(keys), 300)*width, 0.1, random)) // rare features could not unlearn their noise
	return order.NewTable(keys, weights, width)
}

func noise(n int, spread float32, random *rand.Rand) []float32 {
	values := make([]float32, n)
	for i := range values {
		values[i] = spread * (2*random.Float32() - 1)
	}
	return values
}

// round leaves few distinct values, so that the pack compresses well.
func round(values []float32, steps float64) {
	for i, value := range values {
		values[i] = float32(float64(int(math.Round(float64(value)*steps))) / steps)
	}
}
