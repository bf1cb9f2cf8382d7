package answering

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/answering/synthetic"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/quiz"
	"github.com/motjuste/motjuste/internal/parallel"
)

func (e *exam) answer(ctx context.Context, system string, seed int64, positions []int) ([]eval.Output, error) {
	questions := kit.At(e.Questions, positions)
	if system == "lsa" {
		return e.askLSA(ctx, questions, seed)
	}
	model := e.model()
	return parallel.Map(ctx, questions, func(q synthetic.Question) (output eval.Output) {
		result := model.Ask(q.Text)
		for _, answer := range result.Answers {
			output.Answers = append(output.Answers, eval.Answer{Text: answer.Text, Score: answer.Probability})
		}
		for _, trace := range result.Relational[:min(1, len(result.Relational))] {
			output.Ranking = append(output.Ranking, eval.Answer{Text: trace.Text, Score: trace.Probability})
		}
		return output
	})
}

// askLSA picks the rival nearest to each question, in a space whose passages are the lines of the corpus.
func (e *exam) askLSA(ctx context.Context, questions []synthetic.Question, seed int64) ([]eval.Output, error) {
	if e.space == "" {
		file, err := os.CreateTemp("", "motjuste-reports-*.txt")
		if err != nil {
			return nil, err
		}
		defer os.Remove(file.Name())
		_, err = file.WriteString(strings.Join(e.Corpus, "\n"))
		if err := errors.Join(err, file.Close()); err != nil {
			return nil, err
		}
		settings := map[string]string{"documents": "lines", "passage": "0", "hold_out": "false", "min_count": "1", "seed": fmt.Sprint(seed)}
		if e.space, err = e.env.Train(ctx, sdk.Similarity, "lsa", []string{file.Name()}, settings); err != nil {
			return nil, err
		}
	}
	choices := make([]quiz.Question, len(questions))
	for i, q := range questions {
		choices[i] = quiz.Question{Prompt: q.Text, Options: e.rivals(q)}
	}
	rankings, err := quiz.Sit(ctx, e.env.Comparer(e.space), choices, sdk.Options{Seed: seed})
	outputs := make([]eval.Output, len(rankings))
	for i, ranking := range rankings {
		outputs[i] = ranking.Output()
	}
	return outputs, err
}

// rivals are what a baseline chooses among: the winner and the loser or, without a loser, every name.
// Their order, which settles ties, is that of the alphabet.
func (e *exam) rivals(q synthetic.Question) []string {
	if q.Loser == "" {
		return e.Names
	}
	return []string{min(q.Winner, q.Loser), max(q.Winner, q.Loser)}
}

// place is where one key stands in another as whole words, or -1.
func place(sentence, name string) int { return strings.Index(" "+sentence+" ", " "+name+" ") }

// countWins counts the answers of those questions in the corpus that name their answer.
func (e *exam) countWins() {
	e.wins = map[string]int{}
	for _, line := range e.Corpus {
		if question, answer, asks := strings.Cut(line, "?"); asks {
			if name := key(answer); name != "" && place(key(question), name) >= 0 {
				e.wins[name]++
			}
		}
	}
}

// baselines are the shortcuts that need no reports.
func (e *exam) baselines() []eval.Baseline {
	keys := map[string]string{}
	for _, name := range e.Names {
		keys[name] = key(name)
	}
	frequent, first := eval.Baseline{Name: "more frequent winner"}, eval.Baseline{Name: "first named"}
	for _, q := range e.Questions {
		best := slices.MaxFunc(e.rivals(q), func(a, b string) int { return cmp.Compare(e.wins[keys[a]], e.wins[keys[b]]) })
		frequent.Outputs = append(frequent.Outputs, eval.Output{Answers: []eval.Answer{{Text: best, Score: float64(e.wins[keys[best]])}}})
		question := key(q.Text)
		var named eval.Output
		for _, name := range e.rivals(q) {
			if at := place(question, keys[name]); at >= 0 {
				named.Answers = append(named.Answers, eval.Answer{Text: name, Score: float64(-at)})
			}
		}
		slices.SortStableFunc(named.Answers, func(a, b eval.Answer) int { return cmp.Compare(b.Score, a.Score) })
		first.Outputs = append(first.Outputs, named)
	}
	return []eval.Baseline{frequent, first}
}
