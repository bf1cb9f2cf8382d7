// Package model is what the parser and its trainer share: the network, the
// features that it reads, the moves that it scores, and their file.
package model

import (
	"slices"
	"sync"

	"github.com/motjuste/motjuste/internal/linalg"
)

const (
	// Width is the size of an embedding, of an LSTM's state and of a hidden layer.
	Width = linalg.Strip
	// Depth is the number of LSTM layers.
	Depth = 2
	// Gates is the number of gates in one direction: input, forget, candidate and output.
	Gates = 4 * Width
	// MaxRelations is the number of labels that the network has room for.
	MaxRelations = Width

	distances = 12
)

// A token has one projection for each role that it can play.
const (
	roleS2 = iota
	roleS1
	roleS0
	roleB0
	roleHead
	roleDependent
	roles
)

// Dense is the map x·Weights + Bias.
type Dense struct {
	Weights linalg.Strips
	Bias    []float32
}

// Apply sets out to the map of n rows.
func (d Dense) Apply(out *linalg.Rows, in linalg.Rows, n int) {
	out.Resize(n, len(d.Bias))
	for i := range n {
		copy(out.Row(i), d.Bias)
	}
	d.Weights.AddProduct(*out, in, n)
}

// LSTM is a layer that reads a sentence in both directions.
type LSTM struct {
	Input     Dense // the gates of both directions
	Recurrent [2]linalg.Strips
}

// Network is all the weights but the embeddings. A gradient has the same shape.
type Network struct {
	Values    []float32 // what the rest are views of
	Layers    [Depth]LSTM
	Project   Dense
	Absent    []float32   // the projections of the root, and of an empty place on the stack
	Distances linalg.Rows // from s1 to s0, then from s0 to b0
	Moves     linalg.Rows
	Labels    Dense
}

// Size is the number of a network's values.
const Size = Depth*((2*Width+1)*2*Gates+2*Width*Gates) + (2*Width+2)*roles*Width + (2*distances+int(Moves)+Width+1)*Width

// NewNetwork lays a network over Size values.
func NewNetwork(values []float32) *Network {
	n := &Network{Values: values}
	take := func(count int) []float32 {
		taken := values[:count:count]
		values = values[count:]
		return taken
	}
	strips := func(in, out int) linalg.Strips { return linalg.Strips{Rows: in, Cols: out, Data: take(in * out)} }
	dense := func(in, out int) Dense { return Dense{strips(in, out), take(out)} }
	for i := range n.Layers {
		n.Layers[i] = LSTM{dense(2*Width, 2*Gates), [2]linalg.Strips{strips(Width, Gates), strips(Width, Gates)}}
	}
	n.Project, n.Absent = dense(2*Width, roles*Width), take(roles*Width)
	n.Distances = linalg.Rows{Data: take(2 * distances * Width), Stride: Width}
	n.Moves = linalg.Rows{Data: take(int(Moves) * Width), Stride: Width}
	n.Labels = dense(Width, MaxRelations)
	return n
}

// Trace is what a layer computed for each token, with the directions side by side.
type Trace struct {
	Gates    linalg.Rows // after tanh; a gate with the value t is open by (1+t)/2
	Cells    linalg.Rows
	Squashed linalg.Rows // the tanh of Cells
	Out      linalg.Rows

	step              []int // the tokens being read, one from each sentence
	stepIn, stepGates linalg.Rows
}

// Vector is one of the network's vectors.
type Vector = [Width]float32

// At returns the ith Vector in a row.
func At(rows linalg.Rows, row, i int) *Vector { return (*Vector)(rows.Data[row*rows.Stride+i*Width:]) }

// Walk returns the first token and the stride of a direction through tokens start to end.
func Walk(direction, start, end int) (first, stride int) {
	if direction == 0 {
		return start, 1
	}
	return end - 1, -1
}

// Run reads sentences, of which the ith is rows bounds[i] to bounds[i+1]. The input may be t.Out.
func (l *LSTM) Run(t *Trace, in linalg.Rows, bounds []int) {
	l.Input.Apply(&t.Gates, in, bounds[len(bounds)-1])
	l.recur(t, bounds)
}

// recur goes on from gates that hold the input's share. It steps through all the
// sentences together, so that the recurrent weights are fetched once for many tokens.
func (l *LSTM) recur(t *Trace, bounds []int) {
	n, sentences := bounds[len(bounds)-1], len(bounds)-1
	t.Cells.Resize(n, 2*Width)
	t.Squashed.Resize(n, 2*Width)
	t.Out.Resize(n, 2*Width)
	t.stepGates.Resize(sentences, Gates)
	t.stepIn.Resize(sentences, Width)
	for d, recurrent := range l.Recurrent {
		_, stride := Walk(d, 0, 0)
		for step := 0; t.reach(d, step, bounds); step++ {
			if step > 0 {
				for row, i := range t.step {
					copy(t.stepGates.Row(row), t.Gates.From(i, d*Gates).Data)
					*At(t.stepIn, row, 0) = *At(t.Out, i-stride, d)
				}
				recurrent.AddProduct(t.stepGates, t.stepIn, len(t.step))
			}
			for row, i := range t.step {
				gates, before := (*[Gates]float32)(t.Gates.From(i, d*Gates).Data), &noCell
				if step > 0 {
					*gates, before = [Gates]float32(t.stepGates.Row(row)), At(t.Cells, i-stride, d)
				}
				advance(gates, before, At(t.Cells, i, d), At(t.Squashed, i, d), At(t.Out, i, d))
			}
		}
	}
}

var noCell Vector

// reach lists the token that a direction has come to in each sentence, and reports whether any is that long.
func (t *Trace) reach(direction, step int, bounds []int) bool {
	t.step = t.step[:0]
	for s, end := range bounds[1:] {
		if first, stride := Walk(direction, bounds[s], end); step < end-bounds[s] {
			t.step = append(t.step, first+step*stride)
		}
	}
	return len(t.step) > 0
}

var halves = sync.OnceValue(func() *[Gates]float32 { return (*[Gates]float32)(slices.Repeat([]float32{0.5}, Gates)) })

// advance makes cell = input·candidate + forget·before, and out = output·tanh(cell).
func advance(gates *[Gates]float32, before, cell, squashed, out *Vector) {
	linalg.Tanh(gates[:])
	open := *halves()
	linalg.AddScaled(open[:], 0.5, gates[:])
	input, forget, candidate, output := open[:Width], open[Width:2*Width], gates[2*Width:], open[3*Width:]
	linalg.Multiply(input, candidate)
	linalg.Multiply(forget, before[:])
	linalg.AddScaled(input, 1, forget)
	*cell, *squashed = Vector(input), Vector(input)
	linalg.Tanh(squashed[:])
	linalg.Multiply(output, squashed[:])
	*out = Vector(output)
}
