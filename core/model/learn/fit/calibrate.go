package fit

import (
	"math"

	"github.com/motjuste/motjuste/core/model/learn"
)

// Temperature returns the divisor of the scores, from 1/2 to 4, under which examples that
// the network did not learn from are likeliest. It is 1 if there are none.
func Temperature(net learn.Classifier, heldOut []Example) float64 {
	logs := make([][]float64, len(heldOut))
	for i, example := range heldOut {
		logs[i] = make([]float64, net.Classes())
		net.Probabilities(logs[i], example.Row)
		for class, p := range logs[i] {
			logs[i][class] = math.Log(max(p, 1e-30))
		}
	}
	loss := func(temperature float64) (total float64) {
		for i, example := range heldOut {
			sum := 0.0
			for _, log := range logs[i] {
				sum += math.Exp(log / temperature)
			}
			total += example.Weight * (math.Log(sum) - logs[i][example.Class]/temperature)
		}
		return total
	}
	best, least := 1.0, loss(1)
	for step := -12; step <= 24; step++ {
		temperature := math.Exp2(float64(step) / 12)
		if l := loss(temperature); l < least {
			best, least = temperature, l
		}
	}
	return best
}

// Cool divides a network's scores by a temperature, in place.
func Cool(net learn.Classifier, temperature float64) {
	for _, layer := range [][]float32{net.Out, net.ClassBias} {
		for i := range layer {
			layer[i] /= float32(temperature)
		}
	}
}
