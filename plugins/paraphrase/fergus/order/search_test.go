package order

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"gonum.org/v1/gonum/stat/combin"
	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/internal/testenv"
)

func randomScores(t *rapid.T) Scores {
	nodes := []conllu.Node{{Lemma: "head", Head: -1}}
	for i := range rapid.IntRange(1, 4).Draw(t, "daughters") {
		nodes = append(nodes, conllu.Node{Lemma: strconv.Itoa(i), Relation: "dep"})
	}
	tree, err := NewTree(conllu.Unordered{Nodes: nodes})
	if err != nil {
		t.Fatal(err)
	}
	scores := NewScores(tree.Group(0))
	for i := range scores.pairs {
		for k := range Outputs {
			scores.pairs[i][k] = float32(rapid.IntRange(-20, 20).Draw(t, "score")) / 4
		}
	}
	return scores
}

func TestAWideBeamRanksAsBruteForceDoes(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		scores := randomScores(t)
		total := func(items []int) (sum float64) {
			scores.Terms(items, func(value *float32) { sum -= float64(*value) })
			return sum
		}
		var costs []float64
		for _, items := range combin.Permutations(scores.side-1, scores.side-1) {
			costs = append(costs, total(items))
		}
		slices.Sort(costs)
		orders := scores.Best(len(costs), math.Inf(1), nil)
		if len(orders) != len(costs) {
			t.Fatalf("%d orders of %d", len(orders), len(costs))
		}
		for i, o := range orders {
			if total(o.Items) != costs[i] || orders[0].Score-o.Score != costs[i]-costs[0] {
				t.Fatalf("order %d is %+v, and should cost %g", i, o, costs[i])
			}
		}
	})
}

func TestDemandsOutweighScores(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		scores := randomScores(t)
		orders := scores.Best(3, 50, func(a, b int) bool { return a > b })
		if len(orders) != 1 || !slices.IsSortedFunc(orders[0].Items, func(a, b int) int { return scores.group.Nodes[b] - scores.group.Nodes[a] }) {
			t.Fatalf("got %+v of %v", orders, scores.group.Nodes)
		}
	})
}
