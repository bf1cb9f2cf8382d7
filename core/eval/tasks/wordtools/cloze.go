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
		Name: "cloze", Summary: "Fill a blank from options, by similarity with the fit of n-grams and syntax, and by similarity alone", Kind: sdk.Similarity, Data: []string{sentenceCompletion},
		Settings: []sdk.Param{
			{Name: "ngram", Type: sdk.Float, Default: defaults.Ngram, Range: weights, Summary: "weight of the n-gram model's fit; 0 for none"},
			{Name: "syntax", Type: sdk.Float, Default: defaults.Syntax, Range: weights, Summary: "weight of the dependency triples' fit; 0 for none"},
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
	blend, err := clozeSet(ctx, env, questions, cloze.Settings{Method: cloze.Blend, Ngram: source.Settings.Float("ngram"), Syntax: source.Settings.Float("syntax")})
	if err != nil {
		return nil, err
	}
	total, err := clozeSet(ctx, env, questions, cloze.Settings{Method: cloze.Total})
	if err != nil {
		return nil, err
	}
	// Each strategy has a second row, for what it achieves unaided. An output holds that answer as its Ranking.
	set.Items = blend.Items
	set.Answer = func(ctx context.Context, system string, seed int64, positions []int) ([]eval.Output, error) {
		outputs, err := blend.Answer(ctx, system, seed, positions)
		if err != nil {
			return nil, err
		}
		alone, err := total.Answer(ctx, system, seed, positions)
		for i := range alone {
			outputs[i].Ranking = alone[i].Answers
		}
		return outputs, err
	}
	set.Score = func(ctx context.Context, outputs []eval.Output, imported bool) ([]eval.Scores, error) {
		scores, err := blend.Score(ctx, outputs, imported)
		if err != nil || imported {
			return scores, err
		}
		alone := make([]eval.Output, len(outputs))
		for i, output := range outputs {
			alone[i].Answers = output.Ranking
		}
		unaided, err := total.Score(ctx, alone, false)
		for _, row := range unaided {
			row.Variant = "similarity alone"
			scores = append(scores, row)
		}
		return scores, err
	}
	return set, nil
}

// clozeSet prepares the questions once, for all the systems.
func clozeSet(ctx context.Context, env eval.Env, questions []quiz.Question, settings cloze.Settings) (*eval.Set, error) {
	test, err := cloze.Prepare(ctx, env, questions, settings)
	if err != nil {
		return nil, err
	}
	var set eval.Set
	kit.Quiz{Questions: questions, Prompt: "text", Sit: test.Sit, Text: func(q quiz.Question) string {
		blank, _ := cloze.Blank(q.Prompt) // checked above
		return blank.With(q.Options[q.Right]).Text
	}}.Fill(&set, env)
	return &set, nil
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
