package cover_test

import (
	"fmt"
	"math/bits"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/plugins/paraphrase/moose/cover"
)

// problem draws a tree, and options that cover connected pieces of it. Whole costs make many ties, and exact sums.
func problem(t *rapid.T) (children [][]int, options []cover.Option) {
	children = make([][]int, rapid.IntRange(1, 6).Draw(t, "nodes"))
	for node := 1; node < len(children); node++ {
		parent := rapid.IntRange(0, node-1).Draw(t, "parent")
		children[parent] = append(children[parent], node)
	}
	for head := range children {
		for range rapid.SampledFrom([]int{2, 2, 2, 1, 0}).Draw(t, "options") {
			o := cover.Option{Nodes: []int{head}, Kind: 1 << rapid.IntRange(0, 1).Draw(t, "kind"), Cost: float64(rapid.IntRange(-3, 9).Draw(t, "cost"))}
			for i := 0; i < len(o.Nodes); i++ {
				for _, child := range children[o.Nodes[i]] {
					if rapid.IntRange(0, 2).Draw(t, "covered") == 2 {
						o.Nodes = append(o.Nodes, child)
					} else {
						o.Slots = append(o.Slots, cover.Slot{Node: child, Takes: rapid.SampledFrom([]cover.Kinds{3, 3, 3, 1, 2}).Draw(t, "takes")})
					}
				}
			}
			options = append(options, o)
		}
	}
	return children, options
}

// bruteForce tries every subset of the options. It returns the cost of each that is a cover, and the fewest nodes
// that any well-formed subset without overlap leaves out.
func bruteForce(nodes int, options []cover.Option) (costs map[uint]float64, fewestLeft int) {
	costs, fewestLeft = map[uint]float64{}, nodes
	for set := range uint(1) << len(options) {
		var covered, cost, sound = uint(0), 0.0, true
		kinds, takes := make([]cover.Kinds, nodes), slices.Repeat([]cover.Kinds{cover.Any}, nodes)
		for i, o := range options {
			if set>>i&1 == 0 {
				continue
			}
			for _, node := range o.Nodes {
				sound = sound && covered>>node&1 == 0
				covered |= 1 << node
			}
			for _, slot := range o.Slots {
				takes[slot.Node] = slot.Takes
			}
			kinds[o.Nodes[0]], cost = o.Kind, cost+o.Cost
		}
		for node, kind := range kinds {
			sound = sound && (kind == 0 || kind&takes[node] != 0)
		}
		if left := nodes - bits.OnesCount(covered); sound {
			if fewestLeft = min(fewestLeft, left); left == 0 {
				costs[set] = cost
			}
		}
	}
	return costs, fewestLeft
}

func TestBestEqualsBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		children, options := problem(t)
		k := rapid.IntRange(1, 20).Draw(t, "k")
		covers, leftOver := cover.Best(children, 0, options, k)
		costs, fewestLeft := bruteForce(len(children), options)

		var got, want []float64
		for _, cost := range costs {
			want = append(want, cost)
		}
		slices.Sort(want)
		for _, c := range covers {
			var set uint
			for _, i := range c.Options {
				set |= 1 << i
			}
			if cost, ok := costs[set]; !ok || cost != c.Cost {
				t.Fatalf("%v is no cover at that cost, or came twice", c)
			}
			delete(costs, set)
			got = append(got, c.Cost)
		}
		if want = want[:min(k, len(want))]; !slices.Equal(got, want) {
			t.Fatalf("the costs are %v, want %v", got, want)
		}
		if len(leftOver) != fewestLeft {
			t.Fatalf("%v are left over, want %d nodes", leftOver, fewestLeft)
		}
	})
}

func ExampleBest() {
	const dog, young = 0, 1
	children := [][]int{dog: {young}, young: nil}
	options := []cover.Option{
		{Nodes: []int{dog}, Slots: []cover.Slot{{Node: young, Takes: cover.Any}}, Kind: 1, Cost: 1},
		{Nodes: []int{young}, Kind: 2, Cost: 1},
		{Nodes: []int{dog, young}, Kind: 1, Cost: 1.5}, // puppy
	}
	fmt.Println(cover.Best(children, dog, options, 5))
	fmt.Println(cover.Best(children, dog, options[:1], 5))
	// Output:
	// [{[2] 1.5} {[0 1] 2}] []
	// [] [1]
}
