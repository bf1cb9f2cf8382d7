package core

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/generic"
)

// Pair is two words or texts to compare.
type Pair = sdk.Pair

// Similarities are every strategy's scores for one pair.
type Similarities struct {
	A       string             `json:"a"`
	B       string             `json:"b"`
	Results []SimilarityResult `json:"results"`
}

// Failures lists the distinct errors among the results.
func (s Similarities) Failures() []string { return failures(s.Results) }

// SimilarityResult is one strategy's score.
type SimilarityResult struct {
	Outcome
	Score       *float64         `json:"score"` // nil when the strategy does not know the words
	Explanation *sdk.Explanation `json:"explanation,omitempty"`
}

// Neighbourhood is what every strategy finds nearest to one word or text.
type Neighbourhood struct {
	Source  string            `json:"source"`
	Results []NeighbourResult `json:"results"`
}

// Failures lists the distinct errors among the results.
func (n Neighbourhood) Failures() []string { return failures(n.Results) }

// NeighbourResult is one strategy's neighbours, nearest first.
type NeighbourResult struct {
	Outcome
	Known      bool        `json:"known"`
	Neighbours []Neighbour `json:"neighbours"`
}

// Neighbour is a near word and, if a NeighbourFilter asks, what it is to the source.
type Neighbour struct {
	sdk.Neighbour
	Verdict
}

// Compare scores each pair with each strategy.
func (w *Workbench) Compare(ctx context.Context, pairs []Pair, req Request) ([]Similarities, error) {
	opts, err := req.options(0, MaxWords)
	if err != nil {
		return nil, err
	}
	results, err := run(ctx, w, batch[Pair, SimilarityResult]{
		kind: sdk.Similarity, request: req, size: len(pairs),
		item: func(i int) (Pair, error) { return pairs[i], CheckSize(pairs[i].A, pairs[i].B) },
		ask: func(ctx context.Context, name string, pairs []Pair) ([]SimilarityResult, error) {
			answers, err := w.host.Comparer(name).Compare(ctx, pairs, opts)
			return generic.Map(answers, func(answer sdk.PairResult) SimilarityResult {
				result := SimilarityResult{Outcome: Outcome{Error: answer.Error}, Explanation: answer.Explanation}
				if answer.Known {
					result.Score = new(answer.Score)
				}
				return result
			}), err
		},
	})
	return byItem(results, func(i int, own []SimilarityResult) Similarities { return Similarities{pairs[i].A, pairs[i].B, own} }), err
}

// Neighbours lists the words nearest to each word or text, with each strategy.
func (w *Workbench) Neighbours(ctx context.Context, texts []string, req Request) ([]Neighbourhood, error) {
	opts, err := req.options(10, MaxWords)
	if err != nil {
		return nil, err
	}
	results, err := run(ctx, w, batch[string, NeighbourResult]{
		kind: sdk.Similarity, request: req, size: len(texts), blank: NeighbourResult{Neighbours: []Neighbour{}},
		item: func(i int) (string, error) { return texts[i], CheckSize(texts[i]) },
		ask: func(ctx context.Context, name string, texts []string) ([]NeighbourResult, error) {
			answers, err := w.host.Comparer(name).Neighbours(ctx, texts, opts)
			return generic.Map(answers, func(answer sdk.NeighbourResult) NeighbourResult {
				neighbours := generic.Map(firstN(answer.Neighbours, opts.N), func(n sdk.Neighbour) Neighbour { return Neighbour{Neighbour: n} })
				return NeighbourResult{Outcome{Error: answer.Error}, answer.Known, neighbours}
			}), err
		},
	})
	return byItem(results, func(i int, own []NeighbourResult) Neighbourhood { return Neighbourhood{texts[i], own} }), err
}

// compareOnce puts one question to each similarity strategy.
func compareOnce[R any, P result[R]](ctx context.Context, w *Workbench, req Request, ask func(context.Context, sdk.Comparer) R) ([]R, error) {
	results, err := run[struct{}, R, P](ctx, w, batch[struct{}, R]{
		kind: sdk.Similarity, request: req, size: 1,
		item: func(int) (struct{}, error) { return struct{}{}, nil },
		ask: func(ctx context.Context, name string, _ []struct{}) ([]R, error) {
			return []R{ask(ctx, w.host.Comparer(name))}, ctx.Err()
		},
	})
	return slices.Concat(results...), err
}

// checkItems refuses a list with an item that is blank or too long.
func checkItems(what string, items []string) error {
	if slices.ContainsFunc(items, func(item string) bool { return strings.TrimSpace(item) == "" }) {
		return fmt.Errorf("a %s is empty; fill it in or leave it out", what)
	}
	return CheckSize(items...)
}
