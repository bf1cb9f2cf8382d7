package core

import (
	"context"

	"golang.org/x/sync/semaphore"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/cluster"
)

// SortSettings say how words are grouped.
type SortSettings = cluster.Settings

// Sorting is how every strategy groups some words.
type Sorting struct {
	Words   []string     `json:"words"` // each once
	Linkage string       `json:"linkage"`
	Results []SortResult `json:"results"`
}

// Failures lists the distinct errors among the results.
func (s Sorting) Failures() []string { return failures(s.Results) }

// SortResult is one strategy's clusters, with their dendrogram.
type SortResult struct {
	Outcome
	cluster.Tree
}

// sortingCells bounds the scores that all sorts hold at one time, however many strategies and calls there are.
var sortingCells = semaphore.NewWeighted(2 * cluster.MaxWords * cluster.MaxWords)

// Sort clusters words or texts with each strategy.
func (w *Workbench) Sort(ctx context.Context, words []string, settings SortSettings, req Request) (Sorting, error) {
	if err := checkItems("word", words); err != nil {
		return Sorting{}, RequestError{err}
	}
	words = cluster.Distinct(words)
	if err := settings.Check(len(words)); err != nil {
		return Sorting{}, RequestError{err}
	}
	results, err := compareOnce(ctx, w, req, func(ctx context.Context, comparer sdk.Comparer) SortResult {
		cells := int64(len(words) * len(words))
		if err := sortingCells.Acquire(ctx, cells); err != nil {
			return SortResult{}
		}
		defer sortingCells.Release(cells)
		tree, err := cluster.Sort(ctx, comparer, words, settings)
		return SortResult{Outcome{Error: message(err)}, tree}
	})
	return Sorting{words, settings.Method(), results}, err
}
