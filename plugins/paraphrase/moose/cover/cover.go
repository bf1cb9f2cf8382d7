// Package cover finds the cheapest sets of verbalisation options that say a tree of meaning exactly once.
//
// An option covers a connected piece of the tree, and opens a slot for each node that hangs from the piece. A set of
// options is a cover when it is complete and without overlap, and each slot takes the kind of the option that fills it.
// Costs add, so the covers below a node do not depend on those beside it:
//
//	best(node, kinds) = the k least of { cost(o) + Σ c(slot) : o heads node, kind(o) ∈ kinds, c(slot) ∈ best(slot) }
//
// The sums are drawn in order from a heap, as in Huang and Chiang (2005), "Better k-best Parsing". The result is exact.
package cover

import (
	"container/heap"
	"slices"
)

// Kinds is a set of syntactic categories, one to a bit.
type Kinds uint8

// Any is the set of all categories.
const Any = ^Kinds(0)

// Option is one way to say a node, and perhaps some below it.
type Option struct {
	Nodes []int  // what it covers, its head first
	Slots []Slot // one for each child of those nodes that is not among them
	Kind  Kinds
	Cost  float64
}

// Slot is a place for the option that heads a node.
type Slot struct {
	Node  int
	Takes Kinds
}

// Cover is a set of options.
type Cover struct {
	Options []int // indices, each before those that fill its slots
	Cost    float64
}

// Best returns the k cheapest covers of the tree under a node, cheapest first. Of two that cost the same, the one with
// the earlier options comes first. If there is none, it returns the fewest nodes that must be left over, in order.
// Children lists those of each node.
func Best(children [][]int, top int, options []Option, k int) (covers []Cover, leftOver []int) {
	s := &search{children: children, options: options, k: max(k, 1), heading: make([][]int, len(children)),
		found: map[Slot][]*derivation{}, left: map[Slot][]int{}}
	for i, o := range options {
		s.heading[o.Nodes[0]] = append(s.heading[o.Nodes[0]], i)
	}
	for _, d := range s.best(Slot{top, Any}) {
		covers = append(covers, Cover{s.flatten(nil, d), d.cost})
	}
	if len(covers) == 0 {
		leftOver = slices.Sorted(slices.Values(s.leftOver(Slot{top, Any})))
	}
	return covers, leftOver
}

type search struct {
	children [][]int
	options  []Option
	heading  [][]int // the options that head each node
	k        int
	found    map[Slot][]*derivation
	left     map[Slot][]int
}

// derivation is an option with, for each slot, the rank of the derivation that fills it.
type derivation struct {
	option int
	ranks  []int
	moved  int // the last slot whose rank rose; only it and later ones rise again, so that none is reached twice
	cost   float64
}

func (s *search) best(slot Slot) []*derivation {
	found, done := s.found[slot]
	if done {
		return found
	}
	var next queue
	for _, i := range s.heading[slot.Node] {
		if s.options[i].Kind&slot.Takes != 0 {
			s.offer(&next, &derivation{option: i, ranks: make([]int, len(s.options[i].Slots))})
		}
	}
	for len(next) > 0 {
		d := heap.Pop(&next).(*derivation)
		if found = append(found, d); len(found) == s.k {
			break
		}
		for at := d.moved; at < len(d.ranks); at++ {
			if fillers := s.best(s.options[d.option].Slots[at]); d.ranks[at]+1 < len(fillers) {
				ranks := slices.Clone(d.ranks)
				ranks[at]++
				heap.Push(&next, &derivation{d.option, ranks, at, d.cost + fillers[ranks[at]].cost - fillers[d.ranks[at]].cost})
			}
		}
	}
	s.found[slot] = found
	return found
}

// offer queues an option with the best filler for each slot, unless one has none.
func (s *search) offer(next *queue, d *derivation) {
	d.cost = s.options[d.option].Cost
	for _, slot := range s.options[d.option].Slots {
		fillers := s.best(slot)
		if len(fillers) == 0 {
			return
		}
		d.cost += fillers[0].cost
	}
	heap.Push(next, d)
}

func (s *search) flatten(to []int, d *derivation) []int {
	to = append(to, d.option)
	for at, slot := range s.options[d.option].Slots {
		to = s.flatten(to, s.best(slot)[d.ranks[at]])
	}
	return to
}

// leftOver returns the fewest nodes to give up under a slot. The children of one given up may be of any kind.
func (s *search) leftOver(slot Slot) []int {
	fewest, done := s.left[slot]
	if done || len(s.best(slot)) > 0 {
		return fewest
	}
	fewest = []int{slot.Node}
	for _, child := range s.children[slot.Node] {
		fewest = append(fewest, s.leftOver(Slot{child, Any})...)
	}
	for _, i := range s.heading[slot.Node] {
		if s.options[i].Kind&slot.Takes == 0 {
			continue
		}
		var left []int
		for _, below := range s.options[i].Slots {
			left = append(left, s.leftOver(below)...)
		}
		if len(left) <= len(fewest) {
			fewest = left
		}
	}
	s.left[slot] = fewest
	return fewest
}

type queue []*derivation

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(d any)   { *q = append(*q, d.(*derivation)) }

func (q queue) Less(i, j int) bool {
	if q[i].cost != q[j].cost {
		return q[i].cost < q[j].cost
	}
	return q[i].option < q[j].option
}

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
