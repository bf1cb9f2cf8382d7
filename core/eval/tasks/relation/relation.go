// Package relation measures the relation model: on pairs of words labelled with their relation, and on
// analogies. A system is the model with one strategy as its measure of similarity.
package relation

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/sdk"
)

// Tasks returns the tasks.
func Tasks() []eval.Task { return []eval.Task{RelationTask(), AnalogyTask()} }

// RelationTask asks what one word is to another.
func RelationTask() eval.Task {
	return eval.Task{
		Name:    "relations",
		Summary: "Tell synonyms, antonyms, hypernyms, co-hyponyms and holonyms apart",
		Kind:    sdk.Similarity,
		Settings: []sdk.Param{
			{Name: "methods", Type: sdk.Bool, Default: true, Summary: "add a row for each method alone"},
		},
		Load:    loadRelations,
		Measure: measureRelations,
	}
}

// The columns of a table. Each figure is a share of the items to which it applies.
var figures = []struct {
	name  string
	minor bool
}{
	{"accuracy", false}, {"antonym_synonym", false}, {"ordered", false}, {"unseen", false}, {"overlap", false},
	{"direction", false}, {"called_related", false}, {"unrelated", false}, {"confidence", true},
	{"synonym", true}, {"antonym", true}, {"hypernym", true}, {"co-hyponym", true}, {"holonym", true},
}

func measureRelations(table eval.Table) eval.Measure {
	var quotients []kit.Quotient
	for _, f := range figures {
		quotients = append(quotients, kit.Quotient{Metric: eval.Metric{Name: f.name, Minor: f.minor}, Part: f.name, Whole: f.name + " items"})
	}
	return kit.Quotients(table, quotients...)
}

// row holds the figures that apply to an item.
type row map[string]float64

func tabulate(rows []row) eval.Table {
	table := eval.Table{Columns: []string{eval.Answered}}
	for _, f := range figures {
		table.Columns = append(table.Columns, f.name, f.name+" items")
	}
	for _, r := range rows {
		values := []float64{r[eval.Answered]}
		for _, f := range figures {
			value, applies := r[f.name]
			values = append(values, value, eval.Flag(applies))
		}
		table.Rows = append(table.Rows, values)
	}
	return table
}

// grade scores the probabilities given to an item, among the relations that its set has. All zero is no answer, and wrong.
func (s *pairSet) grade(item labelled, p relation.Probabilities) row {
	answered := p != relation.Probabilities{}
	right := func(holds bool) float64 { return eval.Flag(answered && holds) }
	r := row{eval.Answered: right(true)}
	if item.kind == relation.Unrelated {
		r["unrelated"] = right(p.Best() == relation.Unrelated)
		return r
	}
	// In ordered, the classifier is told which way round a hypernym or holonym would run: the other way's prior moves over.
	var among, ordered relation.Probabilities
	total := 0.0
	for _, kind := range s.kinds {
		among[kind], among[kind.Reverse()] = p[kind], p[kind.Reverse()]
		total += p.Either(kind)
		if item.kind != item.kind.Undirected() {
			kind = kind.Reverse()
		}
		ordered[kind] = p[kind] * (1 + eval.Flag(kind != kind.Reverse()))
	}
	correct := right(among.Best().Undirected() == item.kind.Undirected())
	r["accuracy"], r[item.kind.Undirected().String()], r["overlap"] = correct, correct, eval.Flag(item.taught)
	r["ordered"], r["called_related"] = right(ordered.Best() == item.kind), right(p.Best() != relation.Unrelated)
	if total > 0 {
		r["confidence"] = among.Either(among.Best()) / total
	}
	if !item.taught {
		r["unseen"] = correct
	}
	if item.kind != item.kind.Reverse() {
		r["direction"] = right(p[item.kind] > p[item.kind.Reverse()])
	} else if item.kind <= relation.Antonym {
		r["antonym_synonym"] = right(p[item.kind] > p[relation.Antonym-item.kind])
	}
	return r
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
		if kind, err := relation.ParseKind(kit.Tidy(answer.Text)); err == nil && answers[0].Score > 0 {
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
		return scores, nil
	}
	return s.Set, nil
}

// eachMethod scores the methods alone. An output's Score is the similarity that its strategy gave.
func (s *pairSet) eachMethod(outputs []eval.Output) (scores []eval.Scores) {
	var rows [relation.Methods][]row
	var lin []row
	for i, item := range s.pairs {
		var alone [relation.Methods]relation.Probabilities
		var byLin relation.Probabilities
		if item.pair != nil && outputs[i].Score != nil {
			for method, p := range s.model.ClassifyEach(relation.Pair{A: item.pair.A, B: item.pair.B, Similarity: *outputs[i].Score}) {
				alone[method] = p
			}
			incompatible := eval.Flag(s.model.Incompatibility(item.pair.A, item.pair.B).Incompatible())
			byLin[relation.Antonym], byLin[relation.Synonym] = incompatible, 1-incompatible
		}
		for method, p := range alone {
			rows[method] = append(rows[method], s.grade(item, p))
		}
		r := s.grade(item, byLin)
		maps.DeleteFunc(r, func(name string, _ float64) bool {
			return !slices.Contains([]string{eval.Answered, "antonym_synonym", "synonym", "antonym"}, name)
		})
		lin = append(lin, r)
	}
	for method := relation.BySimilarity; int(method) < relation.Methods; method++ {
		scores = append(scores, eval.Scores{Variant: method.String() + " alone", Table: tabulate(rows[method])})
	}
	return append(scores, eval.Scores{Variant: "Lin's patterns alone", Table: tabulate(lin)})
}
