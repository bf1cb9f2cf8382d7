// Package sparseplugin is the similarity strategy over a sparse model, which the
// plugins lin, disco and esa share.
//
// A word may be in any letter case and inflection. A text stands for the weighted sum
// of its known words' vectors. Scores run from 0, for nothing in common, to 1.
package sparseplugin

import (
	"cmp"
	"context"
	"slices"

	"github.com/motjuste/motjuste/core/model/sparse"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

const (
	defaultNeighbours = 10
	pairsAtOnce       = 128 // successive pairs often have one side in common, which a Scorer exploits
)

type comparer struct {
	model  *sparse.Model
	lemma  func(form string) string
	recent recent
}

// Open serves the model at path.
func Open(setup *sdk.Setup, path string) (sdk.Comparer, error) {
	lex, err := setup.Lexicon()
	if err != nil {
		return nil, err
	}
	model, err := sparse.Open(path)
	if err != nil {
		return nil, err
	}
	return &comparer{model: model, lemma: inflect.New(lex).Base}, nil
}

// Compare scores each pair by the model's measure.
func (c *comparer) Compare(ctx context.Context, items []sdk.Pair, opts sdk.Options) ([]sdk.PairResult, error) {
	inputs := make([]string, 0, 2*len(items))
	for _, pair := range items {
		inputs = append(inputs, pair.A, pair.B)
	}
	readings, err := c.readAll(ctx, inputs)
	if err != nil {
		return nil, err
	}
	runs, err := sdk.Each(ctx, slices.Collect(slices.Chunk(readings, 2*pairsAtOnce)), func(sides []*reading) []sdk.PairResult {
		scorer := c.model.Scorer()
		defer scorer.Release()
		results := make([]sdk.PairResult, len(sides)/2)
		for i := range results {
			a, b := sides[2*i], sides[2*i+1]
			if !a.vector.IsZero() && !b.vector.IsZero() {
				results[i] = sdk.PairResult{Known: true, Score: scorer.Score(a.vector, b.vector)}
			}
			if opts.Explain {
				results[i].Explanation = c.explain(a, b, results[i].Score)
			}
		}
		return results
	})
	return slices.Concat(runs...), err
}

// Neighbours lists the words nearest to each item, other than its own.
func (c *comparer) Neighbours(ctx context.Context, items []string, opts sdk.Options) ([]sdk.NeighbourResult, error) {
	readings, err := c.readAll(ctx, items)
	if err != nil {
		return nil, err
	}
	n := cmp.Or(max(opts.N, 0), defaultNeighbours)
	return sdk.Each(ctx, readings, func(query *reading) (result sdk.NeighbourResult) {
		if result.Known = !query.vector.IsZero(); !result.Known {
			return result
		}
		for _, near := range c.model.Nearest(query.vector, n, query.words) {
			neighbour := sdk.Neighbour{Text: c.model.Word(near.ID).Text(), Score: near.Score}
			if opts.Explain {
				neighbour.Explanation = c.explain(query, &reading{vector: c.model.Vector(near.ID)}, near.Score)
			}
			result.Neighbours = append(result.Neighbours, neighbour)
		}
		return result
	})
}
