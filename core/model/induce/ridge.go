package induce

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/motjuste/motjuste/core/model/induce/lists"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/parallel"
	"github.com/motjuste/motjuste/lexicon"
)

// blend scales each kind of evidence, which sets how freely the regression may lean on it.
type blend struct{ traits, word, meaning, spelling, gloss float64 }

// point is a row of evidence, or a set of weights: dense numbers and hashed cues.
type point struct {
	dense  []float32
	cues   []uint32 // nil for weights, which have a value for every cue
	values []float32
}

// set makes p the evidence about a mixture of senses.
func (p *point) set(v *vocabulary, b blend, senses lists.Mixture) {
	traits := len(v.traits[0])
	if p.dense == nil {
		p.dense = make([]float32, 1+traits+2*v.dimensions)
	}
	clear(p.dense)
	p.dense[0], p.cues, p.values = 1, p.cues[:0], p.values[:0]
	add := func(at int, weight float64, values []float32) {
		linalg.AddScaled(p.dense[at:][:len(values)], float32(weight), values)
	}
	addCues := func(weight float64, cues []uint32) {
		each := float32(weight / math.Sqrt(float64(len(cues))))
		for _, c := range cues {
			p.cues, p.values = append(p.cues, c), append(p.values, each)
		}
	}
	for _, part := range senses {
		m := &v.meanings[v.lex.Concept(part.Sense)]
		add(1, part.Share*b.traits, v.traits[part.Sense])
		add(1+traits, part.Share*b.word*v.reliance(part.Sense), v.word(part.Sense).vector)
		add(1+traits+v.dimensions, part.Share*b.meaning, m.vector)
		addCues(part.Share*b.gloss, m.cues)
	}
	addCues(b.spelling, v.word(senses[0].Sense).spelling)
}

func (p *point) times(weights *point) float64 {
	sum := linalg.Dot(p.dense, weights.dense)
	for i, c := range p.cues {
		sum += p.values[i] * weights.values[c]
	}
	return float64(sum)
}

func (p *point) addTo(weights *point, step float64) {
	linalg.AddScaled(weights.dense, float32(step), p.dense)
	for i, c := range p.cues {
		weights.values[c] += float32(step) * p.values[i]
	}
}

func (p *point) noWeights() *point {
	return &point{dense: make([]float32, len(p.dense)), values: make([]float32, 1<<cueBits)}
}

const (
	folds  = 5
	epochs = 8
)

// ridge fits weighted ridge regressions by dual coordinate descent (Shalev-Shwartz and Zhang 2013), each without one
// fold of the families. It returns their mean, and for each lesson the guess of the one that did not see it.
func ridge(ctx context.Context, v *vocabulary, b blend, lessons []lesson, seed uint64) (predict func(lexicon.Sense, *point) float64, guesses []float64, err error) {
	points, squares, fold := make([]point, len(lessons)), make([]float64, len(lessons)), make([]int, len(lessons))
	for i, l := range lessons {
		points[i].set(v, b, l.senses)
		fold[i] = int(cue('f', l.family) % folds)
	}
	mean, scratch := points[0].noWeights(), points[0].noWeights()
	for i := range points { // cues repeat, so their squares cannot simply be summed
		points[i].addTo(scratch, 1)
		squares[i] = points[i].times(scratch)
		points[i].addTo(scratch, -1)
	}
	guesses = make([]float64, len(lessons))
	random := rand.New(rand.NewPCG(seed, 0))
	orders := make([][]int, folds*epochs)
	for i := range orders {
		orders[i] = random.Perm(len(lessons))
	}
	fitted, err := parallel.Times(ctx, folds, func(f int) *point {
		weights, duals := points[0].noWeights(), make([]float64, len(lessons))
		for _, order := range orders[f*epochs:][:epochs] {
			for _, i := range order {
				if l := &lessons[i]; fold[i] != f {
					step := (l.value - points[i].times(weights) - duals[i]/l.weight) / (squares[i] + 1/l.weight)
					duals[i] += step
					points[i].addTo(weights, step)
				}
			}
		}
		for i := range points {
			if fold[i] == f {
				guesses[i] = points[i].times(weights)
			}
		}
		return weights
	})
	if err != nil {
		return nil, nil, err
	}
	for _, weights := range fitted {
		linalg.AddScaled(mean.dense, 1.0/folds, weights.dense)
		linalg.AddScaled(mean.values, 1.0/folds, weights.values)
	}
	return func(s lexicon.Sense, scratch *point) float64 {
		scratch.set(v, b, lists.Mixture{{Sense: s, Share: 1}})
		return scratch.times(mean)
	}, guesses, nil
}
