package ensemble

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"

	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/internal/linalg"
)

// alternative is one of the answers to a question that a log-linear model learns from.
type alternative struct {
	features []float32 // nil for all zero
	offset   float64   // its log score before any change
	share    float64   // how much of the truth it has
}

// yesOrNo is the question of whether a word is acceptable.
func yesOrNo(features []float32, logOdds, share float64) []alternative {
	return []alternative{{features, logOdds, share}, {nil, 0, 1 - share}}
}

// changes returns the change in each weight that makes the answers likeliest, under
// a normal prior with the given spread for each. So a few questions change little.
func changes(questions [][]alternative, spreads []float32) []float32 {
	weights, slopes := make([]float32, len(spreads)), make([]float32, len(spreads))
	var scores []float64
	evaluate := func(x []float64) (loss float64) {
		for i, spread := range spreads {
			weights[i], slopes[i] = float32(x[i])*spread, 0
		}
		for _, q := range questions {
			scores = scores[:0]
			for _, a := range q {
				scores = append(scores, a.offset+float64(linalg.Dot(a.features, weights)))
			}
			evidence.Softmax(scores)
			for i, a := range q {
				loss -= a.share * math.Log(max(scores[i], 1e-300))
				linalg.AddScaled(slopes[:len(a.features)], float32(scores[i]-a.share), a.features)
			}
		}
		return loss + floats.Dot(x, x)/2
	}
	// A search that ends early for rounding still returns the best place that it found.
	result, _ := optimize.Minimize(optimize.Problem{Func: evaluate, Grad: func(gradient, x []float64) {
		evaluate(x)
		for i, spread := range spreads {
			gradient[i] = float64(slopes[i]*spread) + x[i]
		}
	}}, make([]float64, len(spreads)), &optimize.Settings{MajorIterations: 100, GradientThreshold: 1e-3}, &optimize.LBFGS{})
	evaluate(result.X)
	return weights
}
