package lattice

import (
	"fmt"

	"github.com/motjuste/motjuste/core/sdk"
)

// MaxEdges is about the most that a diagram has beside those that touch its marked path.
const MaxEdges = 400

// stretch is a part that lies between two nodes of a diagram.
type stretch struct {
	part     Part
	from, to int
}

type drawing struct {
	*Lattice
	sdk.Diagram
	starts  map[stretch]int // the node from which a part leads to another
	undrawn []stretch
	choices []Part // of the marked path, still to follow
}

// Diagram draws root with words on the edges, and marks the path of a sentence
// that Best found in it. What lies nearest that path is drawn first. Past
// MaxEdges, each part that is left is one edge that gives its number of paths.
func (l *Lattice) Diagram(root Part, marked Sentence) *sdk.Diagram {
	d := drawing{Lattice: l, starts: map[stretch]int{}, choices: marked.choices}
	d.Nodes = []sdk.DiagramNode{{Label: "start"}, {Label: "end"}}
	d.draw(stretch{root, 0, 1}, true)
	counts, limit := l.pathCounts(root), len(d.Edges)+len(d.undrawn)+MaxEdges
	for len(d.undrawn) > 0 {
		next := d.undrawn[0]
		d.undrawn = d.undrawn[1:]
		if len(d.Edges)+len(d.undrawn) < limit || next.part <= Empty || l.node(next.part).kind == leaf {
			d.draw(next, false)
		} else {
			d.edge(next, fmt.Sprintf("… (paths: %.6g)", counts[next.part]), false)
		}
	}
	return &d.Diagram
}

func (d *drawing) edge(s stretch, label string, marked bool) {
	d.Edges = append(d.Edges, sdk.DiagramEdge{From: s.from, To: s.to, Label: label, Marked: marked})
}

// draw draws the marked path through a stretch, or else one level of it.
func (d *drawing) draw(s stretch, marked bool) {
	if s.part <= Empty {
		if s.part == Empty {
			d.edge(s, "", marked)
		}
		return
	}
	switch n := d.node(s.part); n.kind {
	case leaf:
		d.edge(s, d.words[n.a].Text, marked)
	case sequence:
		d.drawSequence(s, Part(n.a), Part(n.b), marked)
	case choice:
		taken := None
		if marked && len(d.choices) > 0 {
			taken, d.choices = d.choices[0], d.choices[1:]
			d.draw(stretch{taken, s.from, s.to}, true)
		}
		for _, option := range d.options[n.a:n.b] {
			if option != taken {
				d.undrawn = append(d.undrawn, stretch{option, s.from, s.to})
			}
		}
	}
}

func (d *drawing) drawSequence(s stretch, first, second Part, marked bool) {
	place := func(s stretch) {
		if marked {
			d.draw(s, true)
		} else {
			d.undrawn = append(d.undrawn, s)
		}
	}
	if d.node(first).kind == leaf && d.words[d.node(first).a].Text == "" {
		place(stretch{second, s.from, s.to}) // a cost alone is not worth an edge
		return
	}
	rest := stretch{part: second, to: s.to}
	middle, drawn := d.starts[rest]
	if !drawn {
		middle = len(d.Nodes)
		d.Nodes, d.starts[rest] = append(d.Nodes, sdk.DiagramNode{}), middle
	}
	place(stretch{first, s.from, middle})
	if !drawn {
		place(stretch{second, middle, s.to})
	}
}
