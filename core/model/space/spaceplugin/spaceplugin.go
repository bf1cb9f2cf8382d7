// Package spaceplugin is the similarity strategy over a dense word space, which
// the plugins ppmi, lsa and vectors share.
//
// A word may be in any letter case and inflection. A text stands for the weighted
// mean of its known words' vectors. A score is the cosine of two vectors, from -1 to 1.
package spaceplugin

import (
	"context"
	"errors"

	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/memo"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

const defaultNeighbours = 10

// Dimensions declares the parameter that Open reads.
func Dimensions() sdk.Param {
	return sdk.Param{
		Name: "dimensions", Type: sdk.Int, Default: 0, Range: &sdk.Range{Max: space.MaxDimensions},
		Summary: "how many of the leading dimensions to use; 0 for all",
	}
}

// Comparer compares words and texts in one space.
type Comparer struct {
	space  *space.Space
	lemma  func(form string) string
	inputs memo.Recent[space.Vector]
	tokens memo.Recent[match]
}

// Open serves the space at path, for a plugin that declares Dimensions.
func Open(setup *sdk.Setup, path string) (sdk.Comparer, error) {
	lex, err := setup.Lexicon()
	if err != nil {
		return nil, err
	}
	s, err := space.Open(path)
	if err != nil {
		return nil, err
	}
	if err := s.Cut(setup.Params.Int("dimensions")); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return &Comparer{space: s, lemma: inflect.New(lex).Base}, nil
}

// Compare scores each pair by the cosine of its two sides.
func (c *Comparer) Compare(ctx context.Context, items []sdk.Pair, opts sdk.Options) ([]sdk.PairResult, error) {
	return sdk.Each(ctx, items, func(pair sdk.Pair) sdk.PairResult {
		a, b := c.vector(pair.A), c.vector(pair.B)
		result := sdk.PairResult{Known: !a.IsZero() && !b.IsZero(), Score: a.Cosine(b)}
		if opts.Explain {
			var err error
			if result.Explanation, err = c.explainPair(ctx, c.read(pair.A), c.read(pair.B)); err != nil {
				result.Error = err.Error()
			}
		}
		return result
	})
}

// Embed returns the vector of each item.
func (c *Comparer) Embed(ctx context.Context, items []string, _ sdk.Options) ([]sdk.Embedding, error) {
	return sdk.Each(ctx, items, func(item string) sdk.Embedding {
		return sdk.Embedding{Vector: c.space.Unit(c.vector(item))}
	})
}

// Neighbours lists the words nearest to each item, other than its own.
func (c *Comparer) Neighbours(ctx context.Context, items []string, opts sdk.Options) ([]sdk.NeighbourResult, error) {
	readings, err := sdk.Each(ctx, items, c.read)
	if err != nil {
		return nil, err
	}
	queries := make([]space.Query, len(items))
	for i, r := range readings {
		queries[i] = r.query()
	}
	n := opts.N
	if n <= 0 {
		n = defaultNeighbours
	}
	nearest, err := c.space.Nearest(ctx, queries, n)
	if err != nil {
		return nil, err
	}
	results := make([]sdk.NeighbourResult, len(items))
	for i, r := range readings {
		results[i].Known = !r.vector.IsZero()
		for _, near := range nearest[i] {
			neighbour := sdk.Neighbour{Text: c.space.Word(near.ID), Score: near.Cosine}
			if opts.Explain {
				neighbour.Explanation = c.explainNeighbour(r, near)
			}
			results[i].Neighbours = append(results[i].Neighbours, neighbour)
		}
	}
	return results, nil
}
