// Package relation measures the relation model: on pairs of words labelled with their relation, and on
// analogies. A system is the model with one strategy as its measure of similarity.
package relation

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/options"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/model/relation/bilingual"
	"github.com/motjuste/motjuste/core/sdk"
)

// Tasks returns the tasks.
func Tasks() []eval.Task { return []eval.Task{PairTask(), AnalogyTask()} }

// PairTask asks what one word is to another.
func PairTask() eval.Task {
	return eval.Task{
		Name:    "relations",
		Summary: "Tell synonyms, antonyms, hypernyms, co-hyponyms and holonyms apart",
		Kind:    sdk.Similarity,
		Settings: []sdk.Param{
			{Name: "methods", Type: sdk.Bool, Default: true, Summary: "add a row for each method alone"},
			{Name: "translations", Type: sdk.Path, Default: "", Summary: "a bilingual word list; adds a row for the test of shared translations"},
		},
		Load:    loadRelations,
		Measure: measureRelations,
	}
}

// ranked lists probabilities as answers.
func ranked(p relation.Probabilities) (answers []eval.Answer) {
	for kind, probability := range p {
		answers = append(answers, eval.Answer{Text: relation.Kind(kind).String(), Score: probability})
	}
	bestFirst(answers)
	return answers
}

func bestFirst(answers []eval.Answer) {
	slices.SortStableFunc(answers, func(a, b eval.Answer) int { return cmp.Compare(b.Score, a.Score) })
}

// probabilities is the inverse of ranked. Of answers without scores, the first is certain.
func probabilities(answers []eval.Answer) (p relation.Probabilities) {
	for i, answer := range answers {
		if kind, err := relation.ParseKind(options.Tidy(answer.Text)); err == nil && answers[0].Score > 0 {
			p[kind] = max(answer.Score, 0)
		} else if err == nil && i == 0 {
			p[kind] = 1
		}
	}
	return p
}

func loadRelations(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
	s, err := openPairs(ctx, env, source)
	if err != nil {
		return nil, err
	}
	var translations bilingual.List
	if path := source.Settings.String("translations"); path != "" {
		if translations, err = bilingual.Read(path); err != nil {
			return nil, err
		}
		s.Files = append(s.Files, path)
	}
	for i, item := range s.pairs {
		s.Items = append(s.Items, eval.Item{
			ID:    fmt.Sprint(i + 1),
			Input: data.Fields{{Name: "a", Value: item.a}, {Name: "b", Value: item.b}},
			Gold:  data.Fields{{Name: "relation", Value: item.kind.String()}},
		})
	}
	s.Answer = func(ctx context.Context, system string, _ int64, positions []int) ([]eval.Output, error) {
		pairs, err := s.rescore(ctx, env.Comparer(system), kit.At(s.pairs, positions))
		outputs := make([]eval.Output, len(pairs))
		for i, pair := range pairs {
			if err != nil {
				outputs[i].Error = err.Error()
			} else if pair != nil {
				outputs[i] = eval.Output{Answers: ranked(s.model.Classify(*pair)), Score: new(pair.Similarity)}
			}
		}
		return outputs, ctx.Err()
	}
	s.Score = func(_ context.Context, outputs []eval.Output, imported bool) ([]eval.Scores, error) {
		rows := make([]row, len(outputs))
		for i, output := range outputs {
			rows[i] = s.grade(s.pairs[i], probabilities(output.Answers))
		}
		scores := []eval.Scores{{Table: tabulate(rows)}}
		if !imported && source.Settings.Bool("methods") {
			scores = append(scores, s.eachMethod(outputs)...)
		}
		if !imported && translations != nil {
			scores = append(scores, s.synonymTest("translations alone", func(item labelled) (synonyms, known bool) {
				shared := translations.Shared(item.a, item.b, s.base)
				return len(shared) > 0, shared != nil
			}))
		}
		return scores, nil
	}
	return s.Set, nil
}

// eachMethod scores the methods alone. An output's Score is the similarity that its strategy gave.
func (s *pairSet) eachMethod(outputs []eval.Output) (scores []eval.Scores) {
	var rows [relation.Methods][]row
	for i, item := range s.pairs {
		var alone [relation.Methods]relation.Probabilities
		if item.pair != nil && outputs[i].Score != nil {
			for method, p := range s.model.ClassifyEach(relation.Pair{A: item.pair.A, B: item.pair.B, Similarity: *outputs[i].Score}) {
				alone[method] = p
			}
		}
		for method, p := range alone {
			rows[method] = append(rows[method], s.grade(item, p).only("accuracy", "antonym_synonym"))
		}
	}
	for method := relation.BySimilarity; int(method) < relation.Methods; method++ {
		scores = append(scores, eval.Scores{Variant: method.String() + " alone", Table: tabulate(rows[method])})
	}
	return append(scores, s.synonymTest("Lin's patterns alone", func(item labelled) (synonyms, known bool) {
		return item.pair != nil && !s.model.Incompatibility(item.pair.A, item.pair.B).Incompatible(), item.pair != nil
	}))
}

// synonymTest scores a rule that only tells synonyms from antonyms.
func (s *pairSet) synonymTest(name string, rule func(labelled) (synonyms, known bool)) eval.Scores {
	rows := make([]row, len(s.pairs))
	for i, item := range s.pairs {
		synonyms, known := rule(item)
		p := relation.Probabilities{relation.Synonym: eval.Flag(known && synonyms), relation.Antonym: eval.Flag(known && !synonyms)}
		rows[i] = s.grade(item, p).only("antonym_synonym", "synonym", "antonym")
	}
	return eval.Scores{Variant: name, Table: tabulate(rows)}
}
