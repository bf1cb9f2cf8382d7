package similarity

import (
	"slices"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/sp/edit"
)

func twoValued(values []float64) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(values)))) == 2
}

// baselines scores texts with two labels by their tokens alone. Other sets have none.
func baselines(pairs []rated) []eval.Baseline {
	gold := make([]float64, len(pairs))
	for i, p := range pairs {
		gold[i] = p.gold
	}
	if !twoValued(gold) {
		return nil
	}
	overlap, sequence, longest := make([]eval.Output, len(pairs)), make([]eval.Output, len(pairs)), 0
	for i, p := range pairs {
		a, b := folded(p.A), folded(p.B)
		n := max(len(a), len(b))
		if longest = max(longest, n); n == 0 || n > edit.MaxLength {
			continue
		}
		sequence[i].Score = new(2 * float64(commonSubsequence(a, b)) / float64(len(a)+len(b)))
		either := distinct(slices.Concat(a, b))
		overlap[i].Score = new((distinct(a) + distinct(b) - either) / either)
	}
	if longest < 2 {
		return nil
	}
	return []eval.Baseline{{Name: "word-overlap", Outputs: overlap}, {Name: "sequence-matching", Outputs: sequence}}
}

func folded(s string) (words []string) {
	for _, token := range text.Forms(s) {
		words = append(words, text.Fold(token))
	}
	return words
}

func distinct(words []string) float64 {
	return float64(len(slices.Compact(slices.Sorted(slices.Values(words)))))
}

func commonSubsequence(a, b []string) int {
	row := make([]int, len(b)+1)
	for _, word := range a {
		diagonal := 0
		for j := range b {
			if word == b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], max(diagonal, row[j], row[j+1])
		}
	}
	return row[len(b)]
}
