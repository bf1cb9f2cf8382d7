package fit

import (
	"math"

	"github.com/motjuste/motjuste/core/model/learn"
	"github.com/motjuste/motjuste/internal/linalg"
)

// feature is a value that is not zero.
type feature struct {
	index int32
	value float32
}

// scaling puts features on one scale. Those that are mostly zero are not centred, and so stay sparse.
type scaling struct{ centres, factors []float32 }

func standardise(examples []Example, trust []float32) scaling {
	n := len(examples[0].Row)
	sums, squares, present := make([]float64, n), make([]float64, n), make([]float64, n)
	for _, example := range examples {
		for i, value := range example.Row {
			if v := float64(value); v != 0 {
				sums[i], squares[i], present[i] = sums[i]+v, squares[i]+v*v, present[i]+1
			}
		}
	}
	s := scaling{make([]float32, n), make([]float32, n)}
	all := float64(len(examples))
	for i := range n {
		// A rare feature is scaled by the values that it has, or each would be enormous.
		variance := squares[i] / max(present[i], 1) / 4
		if mean := sums[i] / all; present[i] > all/2 {
			s.centres[i], variance = float32(mean), squares[i]/all-mean*mean
		}
		if variance > 1e-9*squares[i]/all {
			s.factors[i] = float32(1 / math.Sqrt(variance))
		}
		if trust != nil {
			s.factors[i] *= trust[i]
		}
	}
	return s
}

// apply appends the scaled values of a row that are not zero.
func (s scaling) apply(features []feature, row []float32) []feature {
	for i, value := range row {
		if value = (value - s.centres[i]) * s.factors[i]; value != 0 {
			features = append(features, feature{int32(i), value})
		}
	}
	return features
}

// absorb makes a network that was trained on scaled rows take raw ones.
func (s scaling) absorb(net *learn.Classifier) {
	net.Typical = s.centres
	n := len(net.UnitBias)
	for i, factor := range s.factors {
		weights := net.In[i*n:][:n]
		for j, weight := range weights {
			weights[j] = shorten(weight * factor)
		}
		linalg.AddScaled(net.UnitBias, -s.centres[i], weights)
	}
}

// shorten rounds to eight significant bits, which halves a compressed model.
func shorten(weight float32) float32 {
	return math.Float32frombits((math.Float32bits(weight) + 1<<15) &^ (1<<16 - 1))
}
