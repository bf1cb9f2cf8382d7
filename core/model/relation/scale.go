package relation

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/sdk"
)

// Scale makes any measure of similarity comparable with any other, by its ranking of the model's Reference pairs.
type Scale []float64

// NewScale takes a measure's scores for those of the reference pairs that it knows.
func NewScale(scores []float64) Scale { return slices.Sorted(slices.Values(scores)) }

// Similarity is the share of the reference scores that are lower than score. Equal ones count half.
func (s Scale) Similarity(score float64) float64 {
	below, _ := slices.BinarySearch(s, score)
	notAbove, _ := slices.BinarySearch(s, math.Nextafter(score, math.Inf(1)))
	return float64(below+notAbove) / float64(2*len(s))
}

// leastReference is how many reference pairs place a score to within about a tenth.
const leastReference = 25

// Scale measures a strategy. It is empty if the strategy knows too few of the reference pairs.
func (m *Model) Scale(ctx context.Context, strategy sdk.Comparer) (Scale, error) {
	var pairs []Pair
	for pair := range slices.Chunk(m.Reference, 2) {
		pairs = append(pairs, Pair{A: pair[0], B: pair[1]})
	}
	results, err := m.compare(ctx, strategy, pairs)
	var scores []float64
	for _, result := range results {
		if result.Known {
			scores = append(scores, result.Score)
		}
	}
	if len(scores) < leastReference {
		return nil, err
	}
	return NewScale(scores), err
}

// Rescore sets the Similarity of each pair that a strategy knows, and says which those are.
func (m *Model) Rescore(ctx context.Context, strategy sdk.Comparer, scale Scale, pairs []Pair) ([]bool, error) {
	known := make([]bool, len(pairs))
	if len(scale) == 0 || len(pairs) == 0 {
		return known, nil
	}
	results, err := m.compare(ctx, strategy, pairs)
	for i, result := range results {
		if known[i] = result.Known; result.Known {
			pairs[i].Similarity = scale.Similarity(result.Score)
		}
	}
	return known, err
}

func (m *Model) compare(ctx context.Context, strategy sdk.Comparer, pairs []Pair) ([]sdk.PairResult, error) {
	words := make([]sdk.Pair, len(pairs))
	for i, p := range pairs {
		words[i] = sdk.Pair{A: m.Lemma(p.A), B: m.Lemma(p.B)}
	}
	results, err := strategy.Compare(ctx, words, sdk.Options{})
	for _, result := range results {
		if result.Error != "" {
			return nil, errors.New(result.Error)
		}
	}
	return results, err
}
