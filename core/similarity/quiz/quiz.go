// Package quiz sits and marks multiple-choice tests. In a synonym test the answer is the
// option nearest to the word (Landauer and Dumais 1997).
//
// Tied options share a question's credit. With c the accuracy of guessing, the accuracy
// corrected for guessing is (accuracy − c) / (1 − c), where an unanswered question earns c.
package quiz

import (
	"cmp"
	"context"
	"slices"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/options"
	"github.com/motjuste/motjuste/core/sdk"
)

// Question is a word, or a text with a blank, and its options. Right is -1 without a key.
type Question struct {
	options.Question
	ID, Prompt string
}

// New checks a question as a person writes it. The answer may be empty, or an option's text, letter or number.
func New(prompt string, choices []string, answer string) (Question, error) {
	q := Question{Question: options.Question{Options: choices, Right: -1}, Prompt: prompt}
	if answer == "" {
		return q, q.Check()
	}
	err := q.SetAnswer(answer, q.Find(answer))
	return q, err
}

// Option is one option with its score.
type Option struct {
	Text        string           `json:"text"`
	Score       *float64         `json:"score"` // nil when unknown
	Explanation *sdk.Explanation `json:"explanation,omitempty"`
}

// Ranking is a strategy's answer to one question.
type Ranking struct {
	Options []Option // best first, and the unknown last; none after an error
	Error   string
}

// Rank orders scored options, in place.
func Rank(scored []Option) Ranking {
	slices.SortStableFunc(scored, func(a, b Option) int {
		if a.Score == nil || b.Score == nil {
			return cmp.Compare(eval.Flag(a.Score == nil), eval.Flag(b.Score == nil))
		}
		return cmp.Compare(*b.Score, *a.Score)
	})
	return Ranking{Options: scored}
}

// Output lists the known options, as a task records them.
func (r Ranking) Output() eval.Output {
	output := eval.Output{Error: r.Error}
	for _, option := range r.Options {
		if option.Score != nil {
			output.Answers = append(output.Answers, eval.Answer{Text: option.Text, Score: *option.Score})
		}
	}
	return output
}

// Sit ranks each question's options by their likeness to its word.
func Sit(ctx context.Context, comparer sdk.Comparer, questions []Question, opts sdk.Options) ([]Ranking, error) {
	var pairs []sdk.Pair
	for _, q := range questions {
		for _, option := range q.Options {
			pairs = append(pairs, sdk.Pair{A: q.Prompt, B: option})
		}
	}
	results, err := comparer.Compare(ctx, pairs, opts)
	if err != nil {
		return nil, err
	}
	rankings := make([]Ranking, len(questions))
	for i, q := range questions {
		scored, failure := make([]Option, len(q.Options)), ""
		for j, option := range q.Options {
			scored[j], failure = Option{Text: option, Explanation: results[j].Explanation}, cmp.Or(failure, results[j].Error)
			if results[j].Known {
				scored[j].Score = &results[j].Score
			}
		}
		if results, rankings[i] = results[len(q.Options):], Rank(scored); failure != "" {
			rankings[i] = Ranking{Error: failure}
		}
	}
	return rankings, nil
}

// Mark is what one answer earned.
type Mark struct {
	Answered bool
	Chosen   string  // the best option, with " = " between ties
	Credit   float64 // from 0 to 1
	Chance   float64 // the credit that a guess expects
}

// Mark marks an output. In one that was imported, order decides between equal scores.
func (q Question) Mark(output eval.Output, imported bool) Mark {
	credit, chosen := q.Credit(output.Answers, imported, q.Find)
	return Mark{Answered: chosen != "", Chosen: chosen, Credit: credit, Chance: 1 / float64(len(q.Options))}
}

// Tally adds up marks.
type Tally struct {
	Questions, Answered, Credit float64
	chance, chanceAnswered      float64
}

// Add counts a mark some number of times.
func (t *Tally) Add(mark Mark, times float64) {
	t.Questions += times
	t.chance += times * mark.Chance
	if mark.Answered {
		t.Answered += times
		t.Credit += times * mark.Credit
		t.chanceAnswered += times * mark.Chance
	}
}

// Accuracy is the mean credit; no answer earns none. It is NaN without questions.
func (t Tally) Accuracy() float64 { return eval.Ratio(t.Credit, t.Questions) }

// Corrected is 0 for guessing or for no answers at all, and 1 for a perfect score.
func (t Tally) Corrected() float64 {
	return eval.Ratio(t.Credit-t.chanceAnswered, t.Questions-t.chance)
}
