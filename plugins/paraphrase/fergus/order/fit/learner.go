package fit

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/order"
)

const (
	rowRate    = 0.04
	outRate    = 0.02
	directRate = 0.05
	dropped    = 0.15  // the share of features left out of an example
	rivals     = 12    // the orders that the true one must beat
	negligible = 0.005 // a slope that is not worth following
)

// learner takes steps of AdaGrad, with one sum of squared slopes for each row of weights.
type learner struct {
	*order.Model
	random                               *rand.Rand
	pace                                 float32 // falls from 1 to 0
	itemSums, contextSums, outSums, sums []float32

	in, slopes order.Inputs
	units      [][order.Units]float32
	outSlopes  []float32
	kept       [][]uint32
}

func newLearner(m *order.Model, random *rand.Rand) *learner {
	return &learner{
		Model: m, random: random, outSlopes: make([]float32, len(m.Out)),
		itemSums: make([]float32, len(m.Items.Keys)), contextSums: make([]float32, len(m.Context.Keys)),
		outSums: make([]float32, order.Outputs), sums: make([]float32, len(m.Direct)),
	}
}

func resize[T any](values []T, n int) []T { return slices.Grow(values[:0], n)[:n] }

func (l *learner) learn(e example) {
	if slopes, worthwhile := lossSlopes(e, l.forward(e)); worthwhile {
		l.backward(e, slopes)
	}
}

func (l *learner) forward(e example) order.Scores {
	side := len(e.items)
	l.in.Items, l.units, l.kept = resize(l.in.Items, side), resize(l.units, side*side), resize(l.kept, side+1)
	for i, rows := range e.items {
		l.Items.Sum(l.in.Items[i][:], l.drop(i, rows))
	}
	l.Context.Sum(l.in.Context[:], l.drop(side, e.context))
	scores := order.NewScores(e.group)
	for a := range side {
		for b := range side {
			if a != b {
				slots := e.group.Slots(a, b)
				l.in.Excite(&l.units[a*side+b], a, b)
				*scores.At(a, b) = l.Read(&l.units[a*side+b], slots[:])
			}
		}
	}
	return scores
}

func (l *learner) drop(i int, rows []uint32) []uint32 {
	l.kept[i] = l.kept[i][:0]
	for _, row := range rows {
		if l.random.Float32() >= dropped {
			l.kept[i] = append(l.kept[i], row)
		}
	}
	return l.kept[i]
}

// lossSlopes returns the slope of the loss for each output, and whether any is large enough to follow.
func lossSlopes(e example, scores order.Scores) (order.Scores, bool) {
	orders := [][]int{e.truth}
	for _, rival := range scores.Best(rivals, 8, nil) {
		if !slices.Equal(rival.Items, e.truth) {
			orders = append(orders, rival.Items)
		}
	}
	errs := make([]float64, len(orders))
	for i, items := range orders {
		scores.Terms(items, func(value *float32) { errs[i] += float64(*value) })
	}
	evidence.Softmax(errs)
	errs[0]--
	worst := -errs[0]
	slopes := order.NewScores(e.group)
	for i, items := range orders {
		slopes.Terms(items, func(value *float32) { *value += float32(errs[i]) })
	}
	left := 1.0
	for _, item := range e.truth {
		if item == 0 {
			left = 0
			continue
		}
		err := evidence.Logistic(float64(scores.At(item, 0)[order.AttachesLeft])) - left
		slopes.At(item, 0)[order.AttachesLeft], worst = float32(err), max(worst, math.Abs(err))
	}
	return slopes, worst > negligible
}

func (l *learner) backward(e example, slopes order.Scores) {
	side := len(e.items)
	l.slopes = order.Inputs{Items: resize(l.slopes.Items, side)}
	clear(l.slopes.Items)
	clear(l.outSlopes)
	for a := range side {
		for b := range side {
			slope := slopes.At(a, b)
			square := slope[0]*slope[0] + slope[1]*slope[1] + slope[2]*slope[2] + slope[3]*slope[3]
			if square < negligible*negligible {
				continue
			}
			for _, slot := range e.group.Slots(a, b) {
				step := l.step(&l.sums[slot], square, directRate, 1)
				for k := range slope {
					l.Direct[slot][k] += step * slope[k]
				}
			}
			l.throughUnits(a, b, &l.units[a*side+b], slope)
		}
	}
	for k := range order.Outputs {
		l.descend(l.Out, l.outSums, []uint32{uint32(k)}, l.outSlopes[k*order.Units:][:order.Units], outRate)
	}
	for i := range side {
		l.descend(l.Items.Weights, l.itemSums, l.kept[i], l.slopes.Items[i][:], rowRate)
	}
	l.descend(l.Context.Weights, l.contextSums, l.kept[side], l.slopes.Context[:], rowRate)
}

func (l *learner) throughUnits(a, b int, units *[order.Units]float32, slope *order.Pair) {
	var back [order.Units]float32
	for k, value := range slope {
		if value != 0 {
			linalg.AddScaled(back[:], value, l.Out[k*order.Units:])
			linalg.AddScaled(l.outSlopes[k*order.Units:][:order.Units], value, units[:])
		}
	}
	for j, value := range units { // only active units pass a slope back
		back[j] = math.Float32frombits(math.Float32bits(back[j]) & uint32(-int32(math.Float32bits(value))>>31))
	}
	linalg.AddScaled(l.slopes.Items[a][:order.Units], 1, back[:])
	linalg.AddScaled(l.slopes.Items[b][order.Units:], 1, back[:])
	linalg.AddScaled(l.slopes.Context[:], 1, back[:])
}

// descend moves each of the rows against the same slopes.
func (l *learner) descend(weights, sums []float32, rows []uint32, slopes []float32, rate float32) {
	square := linalg.Dot(slopes, slopes) / float32(len(slopes))
	if square == 0 {
		return
	}
	for _, row := range rows {
		linalg.AddScaled(weights[int(row)*len(slopes):][:len(slopes)], l.step(&sums[row], square, rate, 0.1), slopes)
	}
}

// step adds a squared slope to its sum and returns what to multiply the slope by.
func (l *learner) step(sum *float32, square, rate, floor float32) float32 {
	*sum += square
	return -l.pace * rate / float32(math.Sqrt(float64(*sum+floor)))
}
