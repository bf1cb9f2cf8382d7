package wordtools

import (
	"context"
	"fmt"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/cloze"
	"github.com/motjuste/motjuste/core/similarity/quiz"
)

const sentenceCompletion = "msr-scc"

// ClozeTask returns the task cloze.
func ClozeTask() eval.Task {
	defaults, weights := cloze.Defaults(), &sdk.Range{Max: cloze.MaxWeight}
	return eval.Task{
		Name: "cloze", Summary: "Fill the blank in a sentence from options", Kind: sdk.Similarity, Data: []string{sentenceCompletion},
		Settings: []sdk.Param{
			{Name: "method", Type: sdk.String, Default: defaults.Method, Choices: []string{cloze.Blend, cloze.Total}, Summary: "blend adds the fit of n-grams and syntax to similarity; total is the plain sum of word similarities alone"},
			{Name: "ngram", Type: sdk.Float, Default: defaults.Ngram, Range: weights, Summary: "weight of the n-gram model's fit in a blend"},
			{Name: "syntax", Type: sdk.Float, Default: defaults.Syntax, Range: weights, Summary: "weight of the dependency triples' fit in a blend"},
			{Name: "draw", Type: sdk.Int, Default: 0, Range: &sdk.Range{Max: 100000}, Summary: "the data is a corpus: draw this many questions from its held-out documents"},
			{Name: "decoys", Type: sdk.Model, Default: "starter:ngram", Summary: "the n-gram model that proposes the wrong options of drawn questions"},
		},
		Load: loadCloze, Measure: kit.MeasureQuiz,
	}
}

func loadCloze(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
	set, ref, err := kit.Open(ctx, env, source.Data, []string{sentenceCompletion})
	if err != nil {
		return nil, err
	}
	var questions []quiz.Question
	switch drawn := source.Settings.Int("draw") > 0; {
	case drawn && ref.Set != "":
		err = fmt.Errorf("%s has its own questions; to draw some, give a corpus with --data PATH", ref.Set)
	case drawn:
		questions, err = draw(ctx, env, source, set)
	default:
		questions, err = readCloze(set.Files)
	}
	if err != nil {
		return nil, err
	}
	settings := cloze.Settings{Method: source.Settings.String("method"), Ngram: source.Settings.Float("ngram"), Syntax: source.Settings.Float("syntax")}
	kit.Quiz{
		Questions: questions, Prompt: "text",
		Text: func(q quiz.Question) string {
			blank, _ := cloze.Blank(q.Prompt) // checked on reading
			return blank.With(q.Options[q.Right]).Text
		},
		Sit: func(ctx context.Context, comparer sdk.Comparer, questions []quiz.Question, opts sdk.Options) ([]quiz.Ranking, error) {
			test, err := cloze.Prepare(ctx, env, questions, settings)
			if err != nil {
				return nil, err
			}
			return test.Sit(ctx, comparer, opts)
		},
	}.Fill(set, env)
	// A row must not pass for the strategy's own work.
	score := set.Score
	set.Score = func(ctx context.Context, outputs []eval.Output, imported bool) ([]eval.Scores, error) {
		scores, err := score(ctx, outputs, imported)
		if err == nil && !imported {
			scores[0].Variant = settings.String()
		}
		return scores, err
	}
	return set, nil
}

// readCloze reads a table of questions, whose answers are in a second file if there is one.
func readCloze(files []string) ([]quiz.Question, error) {
	source, err := data.ReadSource(files[0])
	if err != nil {
		return nil, err
	}
	questions, err := cloze.Layout(len(files) == 1).Read(source)
	if err != nil || len(files) == 1 {
		return questions, err
	}
	key, err := data.ReadTable(files[1], data.Column{Name: "answer"})
	if err != nil {
		return nil, err
	}
	answers := map[string]string{}
	for _, record := range key {
		answers[record.ID()] = record.Text("answer")
	}
	for i := range questions {
		q := &questions[i]
		if err := q.SetAnswer(answers[q.ID], q.Find(answers[q.ID])); err != nil {
			return nil, fmt.Errorf("%s: question %s: %w", files[1], q.ID, err)
		}
	}
	return questions, nil
}
