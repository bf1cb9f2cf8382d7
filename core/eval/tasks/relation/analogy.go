package relation

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/quiz"
)

// AnalogyTask makes questions from the labelled pairs that PairTask reads: which of these pairs is related as that one is?
func AnalogyTask() eval.Task {
	return eval.Task{
		Name:    "analogies",
		Summary: "Pick the pair of words that is related as a given pair is",
		Kind:    sdk.Similarity,
		Settings: []sdk.Param{
			{Name: "items", Type: sdk.Int, Default: 2000, Range: &sdk.Range{Min: 1, Max: 100000}, Summary: "questions to make"},
			{Name: "measure", Type: sdk.String, Default: "all", Choices: []string{"all", "patterns", "relations", "offsets"}, Summary: "score by one measure alone"},
		},
		Load:    loadAnalogies,
		Measure: kit.MeasureQuiz,
	}
}

func (l labelled) String() string { return l.a + ":" + l.b }

// makeAnalogies offers a pair of each relation. It uses no pair that the model may have learnt from, and no word twice in a question.
func makeAnalogies(pairs []labelled, n int, random *rand.Rand) (questions []quiz.Question) {
	byKind := make([][]labelled, relation.Kinds)
	for _, l := range pairs {
		if !l.taught && l.pair != nil && l.kind != relation.Unrelated {
			byKind[l.kind] = append(byKind[l.kind], l)
		}
	}
	byKind = slices.DeleteFunc(byKind, func(of []labelled) bool { return len(of) < 2 })
	for try := 0; len(byKind) > 1 && len(questions) < n && try < 10*n; try++ {
		stems := byKind[try%len(byKind)]
		stem := stems[random.IntN(len(stems))]
		q, words := quiz.Question{ID: fmt.Sprint(len(questions) + 1), Prompt: stem.String()}, []string{stem.a, stem.b}
		for i, kind := range random.Perm(len(byKind)) {
			option := byKind[kind][random.IntN(len(byKind[kind]))]
			q.Options, words = append(q.Options, option.String()), append(words, option.a, option.b)
			if option.kind == stem.kind {
				q.Right = i
			}
		}
		if slices.Sort(words); len(slices.Compact(words)) == len(words) {
			questions = append(questions, q)
		}
	}
	return questions
}

func loadAnalogies(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
	s, err := openPairs(ctx, env, source)
	if err != nil {
		return nil, err
	}
	questions := makeAnalogies(s.pairs, source.Settings.Int("items"), rand.New(rand.NewPCG(uint64(source.Seed), 0)))
	if len(questions) == 0 {
		return nil, errors.New("analogies need two relations, each with two pairs of words that the model knows and did not learn from")
	}
	kit.Quiz{Questions: questions, Prompt: "pair", Text: func(quiz.Question) string { return "" }}.Fill(s.Set, env)
	measure := source.Settings.String("measure")
	s.Answer = func(ctx context.Context, system string, _ int64, positions []int) ([]eval.Output, error) {
		pairs, err := s.rescore(ctx, env.Comparer(system), s.pairs)
		named := map[string]*relation.Pair{}
		for i, pair := range pairs {
			named[s.pairs[i].String()] = pair
		}
		outputs := make([]eval.Output, len(positions))
		for i, q := range kit.At(questions, positions) {
			if err != nil {
				outputs[i].Error = err.Error()
				continue
			}
			for _, option := range q.Options {
				a, _ := s.model.Analogy(*named[q.Prompt], *named[option], false)
				if score := map[string]*float64{"all": new(a.Score()), "patterns": a.Patterns, "relations": &a.Relations, "offsets": &a.Offsets}[measure]; score != nil {
					outputs[i].Answers = append(outputs[i].Answers, eval.Answer{Text: option, Score: *score})
				}
			}
			bestFirst(outputs[i].Answers)
		}
		return outputs, ctx.Err()
	}
	return s.Set, nil
}
