package core

import (
	"context"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/cluster"
)

// Maps are where every strategy puts some words on a plane.
type Maps struct {
	Words   []string    `json:"words"` // each once
	Results []MapResult `json:"results"`
}

// MapResult is one strategy's map.
type MapResult struct {
	Outcome
	cluster.Map
}

// Map places words or texts on a plane with each strategy, the more alike the nearer.
func (w *Workbench) Map(ctx context.Context, words []string, req Request) (Maps, error) {
	if err := checkItems("word", words); err != nil {
		return Maps{}, RequestError{err}
	}
	if words = cluster.Distinct(words); len(words) < 3 || len(words) > cluster.MaxPoints {
		return Maps{}, wrongRequest("a map takes 3 to %d different words or texts, not %d", cluster.MaxPoints, len(words))
	}
	results, err := compareOnce(ctx, w, req, func(ctx context.Context, comparer sdk.Comparer) MapResult {
		m, err := cluster.Project(ctx, comparer, words)
		return MapResult{Outcome{Error: message(err)}, m}
	})
	return Maps{words, results}, err
}
