package relation

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/sdk"
)

// Explain divides among the kinds of evidence the log odds of the best relation against the next.
func (m *Model) Explain(p Pair) *sdk.Explanation {
	if p.A == p.B {
		return &sdk.Explanation{Feature: "the same word", Value: 1}
	}
	probabilities := m.Classify(p)
	best := probabilities.Best()
	others := probabilities
	others[best], others[best.Reverse()] = 0, 0
	rival := others.Best()
	why := &sdk.Explanation{Feature: fmt.Sprintf("log odds of %s against %s", best, rival)}
	if p.A > p.B {
		best, rival = best.Reverse(), rival.Reverse()
	}
	var row Row
	m.Describe(&row, p)
	base, shares := m.Networks[Combined].Contributions(row[:], int(best), int(rival))
	why.Value, why.Children = base, []sdk.Explanation{{Feature: "a typical pair", Value: base}}
	for method := BySimilarity; int(method) < Methods; method++ {
		group := sdk.Explanation{Feature: method.String()}
		for i, end := method.Span(); i < end; i++ {
			group.Value += shares[i]
			if row[i] == 0 {
				continue
			}
			if name := m.featureName(i, m.Lemma(min(p.A, p.B)), m.Lemma(max(p.A, p.B))); name != "" {
				group.Children = append(group.Children, sdk.Explanation{Feature: name, Value: shares[i]})
			}
		}
		group.Children = strongest(group.Children)
		why.Value, why.Children = why.Value+group.Value, append(why.Children, group)
	}
	return why
}

// featureName is empty for a feature that means little by itself.
func (t *Tables) featureName(i int, common, rarer string) string {
	switch {
	case i >= atPositions && i < atPositions+Reach:
		return fmt.Sprintf("%s %d before %s", rarer, atPositions+Reach-i, common)
	case i >= atPositions && i < atPositions+2*Reach:
		return fmt.Sprintf("%s %d after %s", rarer, i-atPositions-Reach+1, common)
	case i >= atSpelling && i < atSpelling+len(spellingNames):
		return spellingNames[i-atSpelling]
	case i >= atPatterns && i < atNeighbours:
		return t.phrase(i-atPatterns, common, rarer)
	}
	return ""
}

// strongest keeps the few reasons that weigh most, for or against.
func strongest(reasons []sdk.Explanation) []sdk.Explanation {
	slices.SortStableFunc(reasons, func(a, b sdk.Explanation) int { return cmp.Compare(math.Abs(b.Value), math.Abs(a.Value)) })
	return reasons[:min(len(reasons), 5)]
}
