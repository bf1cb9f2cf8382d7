// Package order is FERGUS's stochastic tree model: how a head and its daughters are arranged.
// Package fit trains it.
//
// For each ordered pair of items a small network, with hashed features added to its outputs, gives
//
//	s(a, b) = W·max(0, earlier(a) + later(b) + context) + Σ direct(feature of a and b)
//
// The tree chooser reads from it the probability that a daughter attaches on the left of its head.
// An order scores the sum of "precedes" over all its pairs and of "touches" over its neighbours,
// and its probability is the softmax of that among the orders that a beam search finds.
//
// See Bangalore and Rambow (2000), "Exploiting a Probabilistic Hierarchical Model for Generation".
package order

import (
	"math"

	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/pack"
)

// The sizes of the model.
const (
	Units       = 64
	DirectSlots = 1 << 17
)

// The outputs for a pair of items.
const (
	Precedes     = iota // a is anywhere before b
	TouchesLeft         // a is just before b, and the head is still to come
	TouchesRight        // likewise, at or past the head
	AttachesLeft        // where b is the head, the log odds that a is on its left
	Outputs
)

// Pair holds the outputs for a pair of items.
type Pair [Outputs]float32

// Table gives each known feature a row of weights.
type Table struct {
	Keys    []uint32
	Weights []float32
	Width   int
	rows    map[uint32]uint32
}

// NewTable indexes weights that has width values for each key.
func NewTable(keys []uint32, weights []float32, width int) Table {
	t := Table{keys, weights, width, make(map[uint32]uint32, len(keys))}
	for row, key := range keys {
		t.rows[key] = uint32(row)
	}
	return t
}

// Rows replaces features by their rows, in place, and drops the unknown.
func (t *Table) Rows(features []uint32) []uint32 {
	rows := features[:0]
	for _, key := range features {
		if row, known := t.rows[key]; known {
			rows = append(rows, row)
		}
	}
	return rows
}

// Sum sets sum to the sum of rows.
func (t *Table) Sum(sum []float32, rows []uint32) {
	clear(sum[:t.Width])
	for _, row := range rows {
		linalg.AddScaled(sum[:t.Width], 1, t.Weights[int(row)*t.Width:])
	}
}

// Model is the tree model. It is safe for concurrent use.
type Model struct {
	Items   Table     // an item's input to the units as the earlier of a pair, then as the later
	Context Table     // a group's input to the units
	Out     []float32 // for each output, the weight of each unit
	Direct  []Pair
}

// Put adds the model to a pack.
func (m *Model) Put(w *pack.Writer) {
	pack.Put(w, "order.item_keys", m.Items.Keys)
	pack.Put(w, "order.items", m.Items.Weights)
	pack.Put(w, "order.context_keys", m.Context.Keys)
	pack.Put(w, "order.context", m.Context.Weights)
	pack.Put(w, "order.out", m.Out)
	pack.Put(w, "order.direct", m.Direct)
}

// Get returns a model added by Put. If it is missing or of another shape, f.Err says so.
func Get(f *pack.File) *Model {
	m := &Model{
		NewTable(pack.Get[uint32](f, "order.item_keys"), pack.Get[float32](f, "order.items"), 2*Units),
		NewTable(pack.Get[uint32](f, "order.context_keys"), pack.Get[float32](f, "order.context"), Units),
		pack.Get[float32](f, "order.out"), pack.Get[Pair](f, "order.direct"),
	}
	if len(m.Items.Weights) != len(m.Items.Keys)*2*Units || len(m.Context.Weights) != len(m.Context.Keys)*Units ||
		len(m.Out) != Outputs*Units || len(m.Direct) != DirectSlots {
		f.Failf("its tree model is of another shape")
	}
	return m
}

// Inputs are what the features of a group feed to the units.
type Inputs struct {
	Items   [][2 * Units]float32
	Context [Units]float32
}

// Excite sets the units for item a before item b.
func (in *Inputs) Excite(units *[Units]float32, a, b int) {
	*units = in.Context
	linalg.AddScaled(units[:], 1, in.Items[a][:])
	linalg.AddScaled(units[:], 1, in.Items[b][Units:])
	for j, value := range units {
		bits := math.Float32bits(value) // zeroed by its sign: a branch here would be mispredicted half the time
		units[j] = math.Float32frombits(bits &^ uint32(int32(bits)>>31))
	}
}

// Read returns the outputs for excited units and direct features.
func (m *Model) Read(units *[Units]float32, slots []uint32) (p Pair) {
	for k := range p {
		p[k] = linalg.Dot(units[:], m.Out[k*Units:])
	}
	for _, slot := range slots {
		for k, weight := range &m.Direct[slot] {
			p[k] += weight
		}
	}
	return p
}

// Score returns the outputs for every pair of a group's items.
func (m *Model) Score(g *Group) Scores {
	s := NewScores(g)
	in := Inputs{Items: make([][2 * Units]float32, s.side)}
	var space [64]uint32
	m.Context.Sum(in.Context[:], m.Context.Rows(g.ContextFeatures(space[:0])))
	for i := range in.Items {
		m.Items.Sum(in.Items[i][:], m.Items.Rows(g.ItemFeatures(space[:0], i)))
	}
	var units [Units]float32
	for a := range s.side {
		for b := range s.side {
			if a != b {
				in.Excite(&units, a, b)
				slots := g.Slots(a, b)
				*s.At(a, b) = m.Read(&units, slots[:])
			}
		}
	}
	return s
}
