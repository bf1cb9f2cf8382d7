package core

import (
	"context"
	"slices"

	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/sdk"
)

// Analogy claims that A is to B as C is to D.
type Analogy struct {
	A string `json:"a"`
	B string `json:"b"`
	C string `json:"c"`
	D string `json:"d"`
}

// AnalogyScores are one analogy's scores, with each strategy as the measure of similarity.
type AnalogyScores struct {
	Analogy
	Unknown []string        `json:"unknown,omitempty"` // the words that the relation model lacks
	Results []AnalogyResult `json:"results"`
}

// Failures lists the distinct errors among the results.
func (a AnalogyScores) Failures() []string { return failures(a.Results) }

// AnalogyResult is the score with one strategy.
type AnalogyResult struct {
	Outcome
	Score       *float64          `json:"score"` // nil when a word is unknown
	Methods     *relation.Analogy `json:"methods,omitempty"`
	Explanation *sdk.Explanation  `json:"explanation,omitempty"`
}

// Analogies scores each analogy.
func (w *Workbench) Analogies(ctx context.Context, analogies []Analogy, req Request) ([]AnalogyScores, error) {
	r, err := w.relater(ctx)
	if err != nil {
		return nil, err
	}
	results, err := run(ctx, w, batch[[]Pair, AnalogyResult]{
		kind: sdk.Similarity, request: req, size: len(analogies),
		item: func(i int) ([]Pair, error) {
			a := analogies[i]
			return []Pair{{A: a.A, B: a.B}, {A: a.C, B: a.D}}, checkWords(a.A, a.B, a.C, a.D)
		},
		ask: func(ctx context.Context, name string, items [][]Pair) ([]AnalogyResult, error) {
			pairs, err := r.rescore(ctx, name, slices.Concat(items...))
			results := make([]AnalogyResult, len(items))
			for i := range results {
				results[i].Error = message(err)
				if first, second := pairs[2*i], pairs[2*i+1]; first.known && second.known {
					methods, why := r.Analogy(first.Pair, second.Pair, req.Explain)
					results[i] = AnalogyResult{Score: new(methods.Score()), Methods: &methods, Explanation: why}
				}
			}
			return results, ctx.Err()
		},
	})
	return byItem(results, func(i int, own []AnalogyResult) AnalogyScores {
		a := analogies[i]
		_, ofFirst := r.pair(a.A, a.B)
		_, ofSecond := r.pair(a.C, a.D)
		return AnalogyScores{a, append(ofFirst, ofSecond...), own}
	}), err
}
