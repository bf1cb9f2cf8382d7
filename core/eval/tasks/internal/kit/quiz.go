package kit

import (
	"context"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/quiz"
)

// Quiz is a multiple-choice test for similarity strategies.
type Quiz struct {
	Questions []quiz.Question
	Prompt    string                     // names the prompt of an exported item
	Text      func(quiz.Question) string // gives Item.Text
	Sit       func(context.Context, sdk.Comparer, []quiz.Question, sdk.Options) ([]quiz.Ranking, error)
}

// Fill gives a set its items, and the ways to answer and score them.
func (z Quiz) Fill(set *eval.Set, env eval.Env) {
	for _, q := range z.Questions {
		set.Items = append(set.Items, eval.Item{
			ID: q.ID, Text: z.Text(q),
			Input: data.Fields{{Name: z.Prompt, Value: q.Prompt}, {Name: "options", Value: q.Options}},
			Gold:  data.Fields{{Name: "answer", Value: q.Options[q.Right]}},
		})
	}
	set.Answer = func(ctx context.Context, system string, seed int64, positions []int) ([]eval.Output, error) {
		rankings, err := z.Sit(ctx, env.Comparer(system), At(z.Questions, positions), sdk.Options{Seed: seed})
		outputs := make([]eval.Output, len(rankings))
		for i, ranking := range rankings {
			outputs[i] = ranking.Output()
		}
		return outputs, err
	}
	set.Score = func(_ context.Context, outputs []eval.Output, imported bool) ([]eval.Scores, error) {
		scores := eval.Scores{Table: eval.Table{Columns: []string{eval.Answered, "credit", "chance"}}}
		for i, q := range z.Questions {
			mark := q.Mark(outputs[i], imported)
			scores.Table.Rows = append(scores.Table.Rows, []float64{eval.Flag(mark.Answered), mark.Credit, mark.Chance})
			scores.Shown = append(scores.Shown, mark.Chosen)
		}
		return []eval.Scores{scores}, nil
	}
}

// MeasureQuiz gives the accuracy of a Quiz, plain and corrected for guessing.
func MeasureQuiz(table eval.Table) eval.Measure {
	answered, credit, chance := Values(table, eval.Answered), Values(table, "credit"), Values(table, "chance")
	return eval.Measure{
		Metrics: []eval.Metric{{Name: "accuracy", Rate: true, Column: "credit"}, {Name: "corrected", Rate: true}},
		Of: func(counts []float64) []float64 {
			var tally quiz.Tally
			for i, count := range counts {
				tally.Add(quiz.Mark{Answered: answered[i] == 1, Credit: credit[i], Chance: chance[i]}, count)
			}
			return []float64{tally.Accuracy(), tally.Corrected()}
		},
	}
}
