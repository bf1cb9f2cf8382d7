package similarity

import (
	"cmp"
	"context"
	"fmt"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/quiz"
)

const generated = "wordnet"

// SynonymTask returns the task synonym-test.
func SynonymTask() eval.Task {
	return eval.Task{
		Name:    "synonym-test",
		Summary: "Pick a word's synonym from several options",
		Kind:    sdk.Similarity,
		Settings: []sdk.Param{
			{Name: "items", Type: sdk.Int, Default: 1000, Range: &sdk.Range{Min: 1, Max: 100000}, Summary: "questions in a test drawn from WordNet"},
			{Name: "options", Type: sdk.Int, Default: 4, Range: &sdk.Range{Min: 2, Max: 26}, Summary: "options of each such question"},
		},
		Load:    loadTest,
		Measure: kit.MeasureQuiz,
	}
}

// OpenTest returns the questions of synonym-test, with a set that has only its name and files.
func OpenTest(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, []quiz.Question, error) {
	if cmp.Or(source.Data, generated) == generated {
		items, options := source.Settings.Int("items"), source.Settings.Int("options")
		questions, err := Generate(ctx, env, items, options, source.Seed)
		return &eval.Set{Name: fmt.Sprintf("%s(items=%d,options=%d,seed=%d)", generated, items, options, source.Seed)}, questions, err
	}
	set, _, err := kit.Open(ctx, env, source.Data, []string{generated})
	if err != nil {
		return nil, nil, err
	}
	table, err := data.ReadSource(set.Files[0])
	if err != nil {
		return nil, nil, err
	}
	questions, err := quiz.Synonyms(true).Read(table)
	return set, questions, err
}

func loadTest(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
	set, questions, err := OpenTest(ctx, env, source)
	if err != nil {
		return nil, err
	}
	text := func(q quiz.Question) string { return q.Prompt + "\n" + q.Options[q.Right] }
	kit.Quiz{Questions: questions, Prompt: "word", Text: text, Sit: quiz.Sit}.Fill(set, env)
	return set, nil
}
