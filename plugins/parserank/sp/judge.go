package sp

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/bracket"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/model/sp/gap"
)

// verdict is the probability of a phrase, and of the likeliest span that crosses it.
type verdict struct{ phrase, rival induced }

type induced struct {
	bracket.Span
	probability float64
}

// judge goes through the spans from the left, and moves its window only when one does not fit.
func (r ranker) judge(words []string, spans []bracket.Span) (map[bracket.Span]verdict, error) {
	slices.SortFunc(spans, func(a, b bracket.Span) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	verdicts := map[bracket.Span]verdict{}
	var window bracket.Span
	var chart *gap.Chart
	for _, s := range spans {
		// A span needs its neighbours: they make the gaps at its ends.
		needed := bracket.Span{Start: max(s.Start-1, 0), End: min(s.End+1, len(words))}
		if needed.End-needed.Start > r.window {
			continue
		}
		if needed.End > window.End {
			window.End = min(needed.Start+r.window, len(words))
			window.Start = max(window.End-r.window, 0)
			var err error
			if chart, err = r.model.Chart(words[window.Start:window.End]); err != nil {
				return nil, err
			}
		}
		at := func(t bracket.Span) induced {
			return induced{t, chart.Probability(t.Start-window.Start, t.End-window.Start)}
		}
		v := verdict{phrase: at(s)}
		for start := window.Start; start < s.End; start++ {
			for end := start + 2; end <= window.End; end++ {
				if t := at(bracket.Span{Start: start, End: end}); s.Crosses(t.Span) && (v.rival.End == 0 || t.probability > v.rival.probability) {
					v.rival = t
				}
			}
		}
		verdicts[s] = v
	}
	return verdicts, nil
}

func (v verdict) addTo(sum *evidence.Sum, words []string, weight float64) {
	agreement := v.phrase.probability - v.rival.probability
	if !sum.Explain {
		sum.Add("", agreement, weight)
		return
	}
	spell := func(s induced) string { return "[" + strings.Join(words[s.Start:s.End], " ") + "]" }
	why := evidence.Sum{Explain: true}
	why.Add(fmt.Sprintf("probability of the span %s", spell(v.phrase)), v.phrase.probability, 1)
	why.Add(fmt.Sprintf("probability of %s, which crosses it", spell(v.rival)), v.rival.probability, -1)
	sum.Add("agreement of "+spell(v.phrase), agreement, weight)
	sum.Detail(why.Explanation("", 0).Children...)
}
