package train

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/model/learn/fit"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/model/relation/labels"
	"github.com/motjuste/motjuste/internal/parallel"
)

const (
	referencePairs = 512
	// doubt multiplies the prior of Unrelated, so that a relation is claimed only on evidence.
	doubt = 3
)

// describe chooses the model's Reference, and returns an example for each pair.
func (l lessons) describe(m *relation.Model, cosine func(a, b relation.ID) float64) []fit.Example {
	var reference []labels.Pair
	var scores []float64
	for i := range referencePairs {
		p := l.pairs[i*len(l.pairs)/referencePairs]
		reference, scores = append(reference, p), append(scores, cosine(p.A, p.B))
	}
	slices.SortStableFunc(reference, func(p, q labels.Pair) int { return cmp.Compare(m.Cosine(p.A, p.B), m.Cosine(q.A, q.B)) })
	for _, p := range reference {
		m.Reference = append(m.Reference, p.A, p.B)
	}
	scale := relation.NewScale(scores)
	examples := make([]fit.Example, len(l.pairs))
	for i, p := range l.pairs {
		pair, kind := m.Pair(p.A, p.B), p.Kind
		if i%4 != 0 { // two measures of similarity, so that the network does not depend on one
			pair.Similarity = scale.Similarity(cosine(p.A, p.B))
		}
		if p.A > p.B {
			kind = kind.Reverse()
		}
		var row relation.Row
		m.Describe(&row, pair)
		examples[i] = fit.Example{Row: row[:], Class: int(kind)}
	}
	return examples
}

// part is the weighted examples of the pairs whose words are both wanted.
func (l lessons) part(t *relation.Tables, all []fit.Example, wanted func(relation.ID) bool) (examples []fit.Example) {
	var pairs []labels.Pair
	for i, p := range l.pairs {
		if wanted(p.A) && wanted(p.B) {
			pairs, examples = append(pairs, p), append(examples, all[i])
		}
	}
	for i, weight := range weigh(t, pairs) {
		examples[i].Weight = weight
	}
	return examples
}

func seenBy(method relation.Method, examples []fit.Example) []fit.Example {
	from, to := method.Span()
	examples = slices.Clone(examples)
	for i := range examples {
		examples[i].Row = examples[i].Row[from:to]
	}
	return examples
}

func settings(method relation.Method, examples int, seed uint64) fit.Options {
	opts := fit.Defaults(relation.Kinds)
	opts.Seed, opts.Units, opts.Dropout = seed, 16, 0
	if method == relation.Combined {
		opts.Units, opts.Draws, opts.Dropout, opts.Decay = 96, 300_000, 0.25, 0.8
		opts.Trust = slices.Repeat([]float32{1}, len(relation.Row{}))
		for i, end := relation.ByVectors.Span(); i < end; i++ {
			opts.Trust[i] = 0.5 // or the network learns the training words by heart
		}
	}
	opts.Draws = min(opts.Draws, 4*examples)
	return opts
}

// teach trains each network twice: on all words, and without the tuning words, to find its temperature on those.
func (l lessons) teach(ctx context.Context, m *relation.Model, cosine func(a, b relation.ID) float64, seed uint64) error {
	all := l.part(&m.Tables, l.describe(m, cosine), func(relation.ID) bool { return true })
	tuning, rest := l.part(&m.Tables, all, l.tuning), l.part(&m.Tables, all, func(id relation.ID) bool { return !l.tuning(id) })
	var temperatures [relation.Methods]float64
	errs, err := parallel.Times(ctx, 2*relation.Methods, func(i int) (err error) {
		method := relation.Method(i / 2)
		opts := settings(method, len(all), seed)
		if i%2 == 0 {
			m.Networks[method], err = fit.Classifier(ctx, seenBy(method, all), opts)
			return err
		}
		trial, err := fit.Classifier(ctx, seenBy(method, rest), opts)
		if err == nil {
			temperatures[method] = fit.Temperature(trial, seenBy(method, tuning))
		}
		return err
	})
	if err := cmp.Or(append(errs, err)...); err != nil {
		return err
	}
	for method, net := range m.Networks {
		fit.Cool(net, temperatures[method])
	}
	m.Networks[relation.Combined].ClassBias[relation.Unrelated] += float32(math.Log(doubt))
	return nil
}
