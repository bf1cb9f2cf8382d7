package lattice

import (
	"cmp"
	"fmt"
	"slices"
)

// Arc leads from one state of a Graph to another with a higher number.
type Arc struct {
	From, To int
	Part     Part
	Cost     float64
}

// Graph is the paths along arcs from state 0 to state final. States need not be
// numbered densely: a set of bits will do. It sorts arcs, and panics if one does
// not lead to a higher state.
func (l *Lattice) Graph(arcs []Arc, final int) Part {
	slices.SortStableFunc(arcs, func(a, b Arc) int { return cmp.Compare(a.From, b.From) })
	onward := make([]Part, len(arcs)) // at the first arc of each state, the paths from there
	from := func(state int) Part {
		if state == final {
			return Empty
		}
		if i, ok := slices.BinarySearchFunc(arcs, state, func(a Arc, state int) int { return cmp.Compare(a.From, state) }); ok {
			return onward[i]
		}
		return None
	}
	end := len(arcs)
	for i, arc := range slices.Backward(arcs) {
		if arc.To <= arc.From {
			panic(fmt.Sprintf("lattice: an arc leads from state %d back to %d", arc.From, arc.To))
		}
		onward[i] = l.Weigh(l.Seq(arc.Part, from(arc.To)), arc.Cost, "")
		if i == 0 || arcs[i-1].From != arc.From {
			onward[i], end = l.Alt(onward[i:end]...), i
		}
	}
	return from(0)
}
