package constituency

import (
	"slices"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/lang/bracket"
	"github.com/motjuste/motjuste/internal/progress"
)

func score(report progress.Func, gold []bracket.Tree, outputs []eval.Output) []eval.Scores {
	table := eval.Table{Columns: []string{eval.Answered, "gold", "proposed", "matched", "uncrossed", "whole", "whole_proposed", "precision", "recall"}}
	misfits := 0
	for i, want := range gold {
		got, answered := bracket.Tree{}, false
		if answers := outputs[i].Answers; len(answers) > 0 {
			if got, answered = bracket.Parse(answers[0].Text); answered {
				got, answered = got.Over(want.Words)
			}
			if !answered {
				got, misfits = bracket.Tree{}, misfits+1
			}
		}
		var matched, uncrossed float64
		for _, s := range got.Spans {
			matched += eval.Flag(slices.Contains(want.Spans, s))
			uncrossed += eval.Flag(!slices.ContainsFunc(want.Spans, s.Crosses))
		}
		wanted, proposed := float64(len(want.Spans)), float64(len(got.Spans))
		table.Rows = append(table.Rows, []float64{
			eval.Flag(answered), wanted, proposed, matched, uncrossed, min(wanted, 1), min(proposed, 1), matched / max(proposed, 1), matched / max(wanted, 1),
		})
	}
	if misfits > 0 {
		report.Warn("%d outputs are not one tree over the item's tokens, and count as unanswered", misfits)
	}
	return []eval.Scores{{Table: table}}
}

func measure(table eval.Table) eval.Measure {
	return eval.Measure{
		Metrics: []eval.Metric{
			{Name: "f1", Rate: true}, {Name: "precision", Rate: true}, {Name: "recall", Rate: true}, {Name: "non_crossing", Rate: true},
			{Name: "inner_f1", Rate: true, Minor: true}, {Name: "mean_f1", Rate: true, Minor: true},
		},
		Of: func(counts []float64) []float64 {
			sums := table.Sums(counts)
			sum := func(column string) float64 { return sums[table.Column(column)] }
			gold, proposed, matched := sum("gold"), sum("proposed"), sum("matched")
			precision, recall := eval.Ratio(sum("precision"), sum("whole")), eval.Ratio(sum("recall"), sum("whole"))
			return []float64{
				eval.Ratio(2*matched, gold+proposed), eval.Ratio(matched, proposed), eval.Ratio(matched, gold), eval.Ratio(sum("uncrossed"), proposed),
				eval.Ratio(2*(matched-sum("whole_proposed")), gold-sum("whole")+proposed-sum("whole_proposed")),
				eval.Ratio(2*precision*recall, precision+recall),
			}
		},
	}
}
