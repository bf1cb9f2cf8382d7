// Package answering measures whether a model can tell from a corpus who did what to whom (Dennis 2004).
//
// A question asks which of two rivals won. The best answer is the winner, the loser, another
// player, or no player at all, which is a type error. A right answer is further classed by the
// strongest trace behind it: a literal statement of the result, one that implies it, or neither.
package answering

import (
	"context"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/answering/synthetic"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/sp/relational"
	"github.com/motjuste/motjuste/core/sdk"
)

// Task returns the task question-answering.
func Task() eval.Task {
	return eval.Task{
		Name:    "question-answering",
		Summary: "Say who won, from synthetic news reports or your own corpus",
		Kind:    eval.Model,
		Systems: []string{"sp", "lsa"},
		Data:    []string{tennis, takeovers},
		Settings: []sdk.Param{
			{Name: "full_names", Type: sdk.Bool, Default: false, Summary: "give tennis players their whole names, so that an answer is a phrase"},
		},
		Load:    load,
		Measure: measure,
	}
}

// exam is a corpus and its questions.
type exam struct {
	synthetic.Set
	env   eval.Env
	given []string       // the paths of the user's corpus
	wins  map[string]int // by key, in the answered questions

	// The systems, made when first asked.
	roles *relational.Memory
	space string // the name of a strategy
}

// key is the same for texts that differ only in case and spacing.
func key(s string) string {
	var words []string
	for _, sentence := range text.Split(s).Sentences {
		for _, token := range sentence.Tokens {
			words = append(words, text.Fold(token.Text))
		}
	}
	return strings.Join(words, " ")
}

// verdicts are the columns for what an answer is, and traces those for each synthetic.Evidence.
var (
	verdicts = [...]string{"winner", "loser", "other_player", "type_error"}
	traces   = [...]string{synthetic.Other: "other_trace", synthetic.Literal: "literal", synthetic.Inference: "inference"}
)

// score reads an output's Ranking as the traces behind its answers.
func (e *exam) score(_ context.Context, outputs []eval.Output, _ bool) ([]eval.Scores, error) {
	names := map[string]bool{}
	for _, name := range e.Names {
		names[key(name)] = true
	}
	table := eval.Table{Columns: slices.Concat([]string{eval.Answered, "questions", "upset", "upset_right", "implied", "implied_right", "traced"}, verdicts[:], traces[:])}
	for i, q := range e.Questions {
		row := make([]float64, len(table.Columns))
		mark := func(column string, holds bool) { row[table.Column(column)] = eval.Flag(holds) }
		answer := ""
		if len(outputs[i].Answers) > 0 {
			answer = key(outputs[i].Answers[0].Text)
		}
		winner, loser := key(q.Winner), key(q.Loser)
		right := answer == winner
		if answer != "" {
			mark(eval.Answered, true)
			mark(verdicts[slices.Index([]bool{right, answer == loser, names[answer], true}, true)], true)
		}
		literal := false
		for _, evidence := range q.Reports {
			literal = literal || evidence == synthetic.Literal
		}
		upset, implied := e.wins[loser] > e.wins[winner], len(q.Reports) > 0 && !literal
		mark("questions", true)
		mark("upset", upset)
		mark("upset_right", upset && right)
		mark("implied", implied)
		mark("implied_right", implied && right)
		if right && len(q.Reports) > 0 && len(outputs[i].Ranking) > 0 {
			mark("traced", true)
			mark(traces[evidenceOf(q, outputs[i].Ranking[0].Text)], true)
		}
		table.Rows = append(table.Rows, row)
	}
	return []eval.Scores{{Table: table}}, nil
}

func evidenceOf(q synthetic.Question, trace string) (found synthetic.Evidence) {
	trace = key(trace)
	for report, evidence := range q.Reports {
		if key(report) == trace {
			found = max(found, evidence)
		}
	}
	return found
}

func measure(table eval.Table) eval.Measure {
	var quotients []kit.Quotient
	for _, name := range verdicts {
		quotients = append(quotients, kit.Quotient{Metric: eval.Metric{Name: name, Column: name}, Part: name, Whole: "questions"})
	}
	for _, evidence := range []synthetic.Evidence{synthetic.Literal, synthetic.Inference, synthetic.Other} {
		quotients = append(quotients, kit.Quotient{Metric: eval.Metric{Name: traces[evidence]}, Part: traces[evidence], Whole: "traced"})
	}
	return kit.Quotients(table, append(quotients,
		kit.Quotient{Metric: eval.Metric{Name: "winner_in_upsets", Minor: true}, Part: "upset_right", Whole: "upset"},
		kit.Quotient{Metric: eval.Metric{Name: "winner_if_implied", Minor: true}, Part: "implied_right", Whole: "implied"})...)
}
