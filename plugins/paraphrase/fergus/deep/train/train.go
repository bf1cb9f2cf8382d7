// Package train learns the classifiers of package deep from a treebank, which it first converts
// to deep trees. It minimises cross-entropy by AdaGrad (Duchi, Hazan and Singer 2011).
package train

import (
	"cmp"
	"context"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/deep"
)

const (
	epochs     = 3
	rate       = 0.12
	damping    = 0.3  // the squared gradient that every weight starts with
	negligible = 0.01 // a smaller gradient is skipped, which leaves most of a feature's cells to others
	dropout    = 0.2  // the share of features hidden from each step
	rarest     = 4000 // a label needs to be seen once in so many trees
)

type example struct {
	deep.Question
	label int
}

// Train learns from trees in Universal Dependencies whose nodes are in sentence order.
// The same trees, counts and seed give the same model.
func Train(ctx context.Context, trees []conllu.Unordered, counts *assoc.Model, seed uint64) (*deep.Model, error) {
	lessons := make([]Lesson, len(trees))
	for i, tree := range trees {
		lessons[i] = Convert(tree)
	}
	model := &deep.Model{Labels: labels(lessons), Weights: make([]int8, deep.Cells+deep.MaxLabels)}
	prepositions := deep.NewPrepositions(model.Labels[deep.Preposition], counts)
	var examples []example
	for _, lesson := range lessons {
		deep.Ask(lesson.Tree, prepositions, func(q deep.Question) string {
			answer := lesson.Choices[q.Node][q.Decision]
			if label := slices.Index(model.Labels[q.Decision], answer); label >= 0 {
				q.Features, q.Evidence = slices.Clone(q.Features), slices.Clone(q.Evidence)
				examples = append(examples, example{q, label})
			}
			return answer
		})
	}
	l := learner{make([]float32, len(model.Weights)), make([]float32, len(model.Weights))}
	chance := rand.New(rand.NewPCG(seed, 0))
	var shown []uint32
	for range epochs {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		chance.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
		for _, e := range examples {
			shown = slices.DeleteFunc(append(shown[:0], e.Features...), func(uint32) bool { return chance.Float32() < dropout })
			e.Features = shown
			l.learn(e, len(model.Labels[e.Decision]))
		}
	}
	for i, weight := range l.weights {
		model.Weights[i] = int8(max(-127, min(127, math.Round(float64(weight)*(1-dropout/2)/deep.Step))))
	}
	return model, nil
}

// labels lists the commonest labels of each decision.
func labels(lessons []Lesson) (labels [deep.Decisions][]string) {
	for decision := range deep.Decisions {
		counts := map[string]int{}
		for _, lesson := range lessons {
			for _, choices := range lesson.Choices {
				counts[choices[decision]]++
			}
		}
		all := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
		all = slices.DeleteFunc(all, func(label string) bool { return label != all[0] && counts[label] < 3*len(lessons)/rarest })
		labels[decision] = all[:min(len(all), deep.MaxLabels)]
	}
	return labels
}

type learner struct{ weights, squares []float32 }

func (l learner) learn(e example, labels int) {
	var space [deep.MaxLabels]float32
	scores := space[:labels]
	deep.Score(scores, l.weights, e.Question)
	best, total := slices.Max(scores), float32(0)
	for i, score := range scores {
		if scores[i] = 0; score > best-10 {
			scores[i] = float32(math.Exp(float64(score - best)))
		}
		total += scores[i]
	}
	scores[e.label] -= total
	for label, excess := range scores {
		gradient := excess / total
		if max(gradient, -gradient) < negligible {
			continue
		}
		for _, cell := range e.Features {
			l.step(cell+uint32(label), gradient)
		}
		for _, cell := range e.Witnesses(label) {
			l.step(cell, gradient)
		}
	}
}

func (l learner) step(cell uint32, gradient float32) {
	l.squares[cell] += float32(gradient * gradient) // the conversion forbids fusing, which differs by processor
	l.weights[cell] -= rate * gradient / float32(math.Sqrt(float64(l.squares[cell]+damping)))
}
