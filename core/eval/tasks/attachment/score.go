package attachment

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/options"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/progress"
)

const curvePoints = 50

func (a ambiguity) score(report progress.Func, phrases []phrase, docs []text.Document, outputs []eval.Output, imported bool) eval.Scores {
	scores := eval.Scores{Table: eval.Table{Columns: []string{eval.Answered, "credit", "confidence", "items"}}}
	for _, s := range a.subsets {
		scores.Table.Columns = append(scores.Table.Columns, "credit_"+s.name, "items_"+s.name)
	}
	unread := 0
	for i, p := range phrases {
		answers := outputs[i].Answers
		credit, chosen := options.Question{Options: []string{a.label(0), a.label(1)}, Right: p.right}.Credit(answers, imported, a.find)
		row := []float64{0, credit, 0, 1}
		if best := slices.IndexFunc(answers, func(answer eval.Answer) bool { return a.find(answer.Text) >= 0 }); best >= 0 {
			row[0], row[2] = 1, answers[best].Score
		} else if len(answers) > 0 {
			unread++
		}
		for _, s := range a.subsets {
			member := eval.Flag(s.has(docs[i].Sentences[0].Tokens))
			row = append(row, credit*member, member)
		}
		scores.Table.Rows, scores.Shown = append(scores.Table.Rows, row), append(scores.Shown, chosen)
	}
	if unread > 0 {
		report.Warn("%d outputs are neither %s nor %s, and count as wrong", unread, a.label(0), a.label(1))
	}
	return scores
}

func (a ambiguity) measure(table eval.Table) eval.Measure {
	shares := []kit.Quotient{{Metric: eval.Metric{Name: "accuracy", Column: "credit"}, Part: "credit", Whole: "items"}}
	for _, s := range a.subsets {
		shares = append(shares, kit.Quotient{Metric: eval.Metric{Name: "accuracy_" + s.name}, Part: "credit_" + s.name, Whole: "items_" + s.name})
	}
	shares = append(shares, kit.Quotient{Metric: eval.Metric{Name: "precision", Minor: true}, Part: "credit", Whole: eval.Answered})
	measure := kit.Quotients(table, shares...)
	measure.Curves = func() []eval.Curve {
		curves := []eval.Curve{precisionCurve("All items", table, "items")}
		for _, s := range a.subsets {
			if s.title != "" {
				curves = append(curves, precisionCurve(s.title, table, "items_"+s.name))
			}
		}
		return curves
	}
	return measure
}

// precisionCurve lowers a threshold on confidence, over the items that a column marks.
func precisionCurve(title string, table eval.Table, marks string) eval.Curve {
	credit, confidence, members := kit.Values(table, "credit"), kit.Values(table, "confidence"), kit.Values(table, marks)
	var order []int
	for i, answered := range kit.Values(table, eval.Answered) {
		if answered*members[i] > 0 {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(confidence[j], confidence[i]) })
	curve := eval.Curve{Title: title, XLabel: "coverage", YLabel: "precision"}
	items, right, drawn := floats.Sum(members), 0.0, 0.0
	for rank, i := range order {
		right += credit[i]
		taken := float64(rank + 1)
		if rank+1 == len(order) || confidence[order[rank+1]] < confidence[i] && taken-drawn >= items/curvePoints {
			curve.X, curve.Y, drawn = append(curve.X, taken/items), append(curve.Y, right/taken), taken
		}
	}
	return curve
}
