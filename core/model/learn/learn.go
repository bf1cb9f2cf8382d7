// Package learn scores rows of numbers with a small network, which package fit trains.
//
//	net, err := fit.Classifier(ctx, examples, fit.Defaults(classes))
//	fit.Cool(net, fit.Temperature(net, heldOut))
//	net.Put(writer, "net")
//	net = learn.Get(file, "net", features, classes)
//	net.Probabilities(p, row)
//	base, shares := net.Contributions(row, class, rival)
//
// The network has one layer of rectified units: p = softmax(b₂ + W₂·max(0, b₁ + W₁·x)).
// A feature that is zero costs nothing, so rows may be long if they are sparse.
package learn

import (
	"slices"

	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/pack"
)

// MaxUnits is the widest hidden layer.
const MaxUnits = 256

// Classifier is a trained network. It is safe for concurrent use.
type Classifier struct {
	Typical   []float32 // the row against which others are explained
	In        []float32 // for each feature, its weight on each unit
	UnitBias  []float32
	Out       []float32 // for each class, the weight of each unit
	ClassBias []float32
}

// Features is the length of a row.
func (c Classifier) Features() int { return len(c.Typical) }

// Classes is the number of classes.
func (c Classifier) Classes() int { return len(c.ClassBias) }

// Excite sets each of units to its input for a row, before it is rectified.
func (c Classifier) Excite(units, row []float32) {
	n := copy(units, c.UnitBias)
	for i, value := range row {
		if value != 0 {
			linalg.AddScaled(units[:n], value, c.In[i*n:])
		}
	}
}

// Scores sets each class's log probability, up to a constant, from rectified units.
func (c Classifier) Scores(scores []float64, units []float32) {
	for class, bias := range c.ClassBias {
		scores[class] = float64(bias + linalg.Dot(units, c.Out[class*len(units):]))
	}
}

// Probabilities sets p to the probability of each class. It does not allocate.
func (c Classifier) Probabilities(p []float64, row []float32) {
	var space [MaxUnits]float32
	units := space[:len(c.UnitBias)]
	c.Excite(units, row)
	for j, value := range units {
		units[j] = max(value, 0)
	}
	c.Scores(p, units)
	evidence.Softmax(p[:c.Classes()])
}

// Contributions says how much each feature adds to the log odds of class against rival. With base,
// the log odds for the Typical row, they sum to those for row (the rescale rule of DeepLIFT:
// Shrikumar, Greenside and Kundaje 2017).
func (c Classifier) Contributions(row []float32, class, rival int) (base float64, shares []float64) {
	n := len(c.UnitBias)
	usual, actual, slopes := make([]float32, n), make([]float32, n), make([]float32, n)
	c.Excite(usual, c.Typical)
	c.Excite(actual, row)
	base = float64(c.ClassBias[class] - c.ClassBias[rival])
	for j := range n {
		weight := c.Out[class*n+j] - c.Out[rival*n+j]
		base += float64(weight * max(usual[j], 0))
		if change := actual[j] - usual[j]; change != 0 {
			slopes[j] = weight * (max(actual[j], 0) - max(usual[j], 0)) / change
		}
	}
	shares = make([]float64, len(row))
	for i, value := range row {
		shares[i] = float64((value - c.Typical[i]) * linalg.Dot(slopes, c.In[i*n:]))
	}
	return base, shares
}

func (c *Classifier) arrays() []*[]float32 {
	return []*[]float32{&c.Typical, &c.In, &c.UnitBias, &c.Out, &c.ClassBias}
}

func arrayName(name string, i int) string {
	return name + []string{".typical", ".in", ".unit_bias", ".out", ".class_bias"}[i]
}

// Put adds the classifier to a pack.
func (c Classifier) Put(w *pack.Writer, name string) {
	for i, array := range c.arrays() {
		pack.Put(w, arrayName(name, i), *array)
	}
}

// Get returns a classifier added by Put. If it is missing or not of this shape, f.Err says so.
func Get(f *pack.File, name string, features, classes int) (c Classifier) {
	for i, array := range c.arrays() {
		*array = pack.Get[float32](f, arrayName(name, i))
	}
	n := len(c.UnitBias)
	if n > MaxUnits || !slices.Equal([]int{c.Features(), len(c.In), len(c.Out), c.Classes()}, []int{features, features * n, classes * n, classes}) {
		f.Failf("its classifier %q is not one of %d features and %d classes", name, features, classes)
	}
	return c
}
