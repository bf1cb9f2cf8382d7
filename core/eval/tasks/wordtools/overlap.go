package wordtools

import (
	"context"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/terms"
)

// overlap is the baseline of coherence: the cosine of two sentences' sets of content words, stemmed.
type overlap struct {
	sdk.Comparer // only Compare is called
	stems        map[string][]string
}

func newOverlap(all []orders) overlap {
	o := overlap{stems: map[string][]string{}}
	for _, item := range all {
		for _, sentence := range item.texts[0] {
			words := terms.Content(sentence)
			for i, word := range words {
				words[i] = terms.Stem(word)
			}
			slices.Sort(words)
			o.stems[sentence] = slices.Compact(words)
		}
	}
	return o
}

func (o overlap) Compare(ctx context.Context, pairs []sdk.Pair, _ sdk.Options) ([]sdk.PairResult, error) {
	return sdk.Each(ctx, pairs, func(pair sdk.Pair) sdk.PairResult {
		a, b := o.stems[pair.A], o.stems[pair.B]
		var shared float64
		for _, stem := range a {
			_, found := slices.BinarySearch(b, stem)
			shared += eval.Flag(found)
		}
		return sdk.PairResult{Known: true, Score: shared / math.Sqrt(float64(max(1, len(a)*len(b))))}
	})
}
