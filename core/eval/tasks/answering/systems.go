package answering

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/answering/synthetic"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/model/sp/relational"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/quiz"
	"github.com/motjuste/motjuste/internal/parallel"
)

func (e *exam) answer(ctx context.Context, system string, seed int64, positions []int) ([]eval.Output, error) {
	questions := kit.At(e.Questions, positions)
	if system == "lsa" {
		return e.askLSA(ctx, questions, seed)
	}
	if e.roles == nil {
		err := e.asCorpus(func(paths []string) error {
			sequential, err := e.env.Memory(ctx, paths, "")
			if err == nil {
				e.roles = relational.New(sequential)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return parallel.Map(ctx, questions, func(q synthetic.Question) (output eval.Output) {
		result, err := e.roles.Ask(q.Text)
		if err != nil {
			return eval.Output{Error: err.Error()}
		}
		for _, answer := range result.Answers {
			output.Answers = append(output.Answers, eval.Answer{Text: answer.Text, Score: answer.Probability})
		}
		for _, trace := range result.Relational[:min(1, len(result.Relational))] {
			output.Ranking = append(output.Ranking, eval.Answer{Text: trace.Text, Score: trace.Probability})
		}
		return output
	})
}

// asCorpus calls learn with the user's files and a temporary one of the synthetic reports.
func (e *exam) asCorpus(learn func(paths []string) error) error {
	if len(e.Corpus) == 0 {
		return learn(e.given)
	}
	dir, err := os.MkdirTemp("", "motjuste-reports-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "synthetic reports.txt") // the same each time, so that its memory is found in the cache
	if err := os.WriteFile(path, []byte(strings.Join(e.Corpus, "\n")+"\n"), 0o600); err != nil {
		return err
	}
	return learn(append([]string{path}, e.given...))
}

// askLSA picks the rival nearest to each question, in a space whose passages are the lines of the corpus.
func (e *exam) askLSA(ctx context.Context, questions []synthetic.Question, seed int64) ([]eval.Output, error) {
	if e.space == "" {
		settings := map[string]string{"documents": "lines", "passage": "0", "min_count": "1", "seed": fmt.Sprint(seed)}
		err := e.asCorpus(func(paths []string) (err error) {
			e.space, err = e.env.Train(ctx, sdk.Similarity, "lsa", paths, settings)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	choices := make([]quiz.Question, len(questions))
	for i, q := range questions {
		choices[i].Prompt, choices[i].Options = q.Text, e.rivals(q)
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

// countWins counts the answers of those questions that name their answer.
func (e *exam) countWins(lines iter.Seq[string]) {
	for line := range lines {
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
