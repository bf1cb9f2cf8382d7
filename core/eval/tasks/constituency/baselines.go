package constituency

import (
	"math/rand/v2"
	"slices"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/lang/bracket"
	"github.com/motjuste/motjuste/core/model/sp/gap"
)

// splitter says where a span of a sentence divides in two.
type splitter func(gold bracket.Tree, s bracket.Span) int

func baselines(gold []bracket.Tree, seed int64) []eval.Baseline {
	baseline := func(name string, split splitter) eval.Baseline {
		b := eval.Baseline{Name: name}
		for _, tree := range gold {
			b.Outputs = append(b.Outputs, saying(bracket.New(tree.Words, divide(tree, bracket.Span{End: len(tree.Words)}, split))))
		}
		return b
	}
	return []eval.Baseline{
		baseline("random", atRandom(seed)),
		baseline("left-branching", func(_ bracket.Tree, s bracket.Span) int { return s.End - 1 }),
		baseline("right-branching", func(_ bracket.Tree, s bracket.Span) int { return s.Start + 1 }),
		baseline("binary ceiling", betweenPhrases),
	}
}

func divide(gold bracket.Tree, s bracket.Span, split splitter) []bracket.Span {
	if s.End-s.Start < 2 {
		return nil
	}
	at := split(gold, s)
	return slices.Concat([]bracket.Span{s}, divide(gold, bracket.Span{Start: s.Start, End: at}, split), divide(gold, bracket.Span{Start: at, End: s.End}, split))
}

// betweenPhrases splits after the widest phrase that opens the span, and so breaks none.
func betweenPhrases(gold bracket.Tree, s bracket.Span) int {
	if i := slices.IndexFunc(gold.Spans, func(g bracket.Span) bool { return g.Start == s.Start && g.End < s.End }); i >= 0 {
		return gold.Spans[i].End
	}
	return s.Start + 1
}

// atRandom makes every binary tree equally likely, by weighing a split by the trees on its two sides.
func atRandom(seed int64) splitter {
	random, trees := rand.New(rand.NewPCG(uint64(seed), 0)), [gap.MaxWords + 1]float64{1: 1} // the Catalan numbers, by words
	for n := 2; n < len(trees); n++ {
		trees[n] = trees[n-1] * float64(4*n-6) / float64(n)
	}
	return func(_ bracket.Tree, s bracket.Span) int {
		at := s.Start + 1
		for left := random.Float64() * trees[s.End-s.Start]; at < s.End-1; at++ {
			if left -= trees[at-s.Start] * trees[s.End-at]; left < 0 {
				break
			}
		}
		return at
	}
}
