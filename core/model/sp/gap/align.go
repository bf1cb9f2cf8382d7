package gap

import (
	"math"

	"github.com/motjuste/motjuste/core/model/sp/edit"
)

const anyAspect = 0.05 // the odds at which any gap may stand for any other

// odds gives, by aspect and gap, the odds P(z|gap)/P(z) of the gap standing for one of that aspect.
func (m *Model) odds(words []string) table {
	odds := make(table, m.aspects)
	for i, d := range m.dyads(words) {
		// Gaps between unknown words would tie, and the aligner would then favour a side.
		nudge := 1 + 1e-6*float64(lot(words[max(0, i-1):min(i+1, len(words))]...))/math.MaxUint32
		for z, p := range m.posterior(d) {
			odds[z] = append(odds[z], nudge*(anyAspect+(1-anyAspect)*p*m.total/m.totals[z]))
		}
	}
	return odds
}

// resetGaps starts an aligner on the gaps of a sentence and of an exemplar that has no more words.
// Start goes with start and end with end, and the sentence's spare gaps are deleted.
func resetGaps(a *edit.Aligner, words, exemplarWords int, odds func(i, j int) float64) *edit.Aligner {
	weights := a.Reset(words+1, exemplarWords+1, edit.Gaps{Delete: 1})
	for at := range weights {
		i, j := at/(exemplarWords+1), at%(exemplarWords+1)
		if weights[at] = 0; (i == 0) == (j == 0) && (i == words) == (j == exemplarWords) {
			weights[at] = odds(i, j)
		}
	}
	return a
}

// bestSpans gives what lies between each two gaps that the best alignment keeps.
func bestSpans(a *edit.Aligner) (spans []Span) {
	from := 0
	for _, step := range a.Best(1)[0].Steps[1:] {
		if step.Target != edit.Empty {
			spans, from = append(spans, Span{from, step.Source}), step.Source
		}
	}
	return spans
}
