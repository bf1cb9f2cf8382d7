package paraphrase

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/guard"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/parallel"
)

// scorer decides which text stands for each output, with and without guards.
// What depends only on the sources is done once, for the first system that needs it.
type scorer struct {
	env        eval.Env
	examples   []example
	settings   sdk.Params
	guardNames []string // nil when guards are left out

	mu      sync.Mutex // a guard.Source serves one caller at a time
	counter *counter
	copied  counted
	guarded []*guard.Source
}

func newScorer(env eval.Env, examples []example, settings sdk.Params) *scorer {
	s := &scorer{env: env, examples: examples, settings: settings}
	if usesModels(settings) {
		s.guardNames = guard.Names()
	}
	return s
}

func usesModels(settings sdk.Params) bool { return settings.String("metrics") == "all" }

// choice is the text that is scored for an item.
type choice struct {
	text     string
	answered bool
}

func (s *scorer) score(ctx context.Context, outputs []eval.Output, imported bool) ([]eval.Scores, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.prepare(ctx); err != nil {
		return nil, err
	}
	if imported {
		outputs = blanksAsAnswers(outputs)
	}
	given := make([]choice, len(outputs))
	isBaseline := !imported // no strategy's answer is ever its source
	for i, output := range outputs {
		for _, answer := range output.Answers {
			if err := kit.CheckSize(answer.Text); err != nil {
				return nil, fmt.Errorf("the output for item %s: %w", s.examples[i].id, err)
			}
		}
		given[i] = choose(s.examples[i].source, output, 0)
		isBaseline = isBaseline && given[i] == choice{s.examples[i].source, true}
	}
	givenCounts, err := s.counter.count(ctx, given, s.copied)
	if err != nil {
		return nil, err
	}
	variant := "no guards"
	if imported || isBaseline {
		variant = ""
	}
	objectors := make([]string, len(outputs))
	if isBaseline || s.guardNames == nil {
		return []eval.Scores{s.tabulate(variant, givenCounts, objectors)}, nil
	}

	passed, err := s.screen(ctx, outputs, objectors)
	if err != nil {
		return nil, err
	}
	passedCounts, err := s.counter.count(ctx, passed, s.copied, givenCounts)
	if err != nil {
		return nil, err
	}
	unguarded := s.tabulate(variant, givenCounts, objectors)
	if imported {
		return []eval.Scores{unguarded, s.tabulate("guarded", passedCounts, objectors)}, nil
	}
	return []eval.Scores{s.tabulate("", passedCounts, objectors), unguarded}, nil
}

// blanksAsAnswers reads what a file leaves blank as an empty text, as other scorers do, rather than as the source.
func blanksAsAnswers(outputs []eval.Output) []eval.Output {
	outputs = slices.Clone(outputs)
	for i, output := range outputs {
		if output.Declined {
			outputs[i] = eval.Output{Answers: []eval.Answer{{}}}
		}
	}
	return outputs
}

// choose takes an output's candidate of some rank, or what stands in for it.
func choose(source string, output eval.Output, rank int) choice {
	switch {
	case output.Error != "", len(output.Answers) == 0 && !output.Declined:
		return choice{}
	case rank == len(output.Answers):
		return choice{text: source}
	}
	answer := strings.TrimSpace(output.Answers[rank].Text)
	return choice{answer, answer != ""}
}

func (s *scorer) prepare(ctx context.Context) error {
	if s.counter != nil {
		return nil
	}
	counter, err := newCounter(ctx, s.env, s.examples, s.settings)
	if err != nil {
		return err
	}
	sources := make([]choice, len(s.examples))
	for i, e := range s.examples {
		sources[i].text = e.source
	}
	if s.copied, err = counter.count(ctx, sources); err == nil {
		s.counter = counter
	}
	return err
}

// screen chooses each output's first candidate that passes, and notes which guard objected to the very first.
func (s *scorer) screen(ctx context.Context, outputs []eval.Output, objectors []string) ([]choice, error) {
	if err := s.prepareGuards(ctx); err != nil {
		return nil, err
	}
	return parallel.Times(ctx, len(outputs), func(i int) choice {
		source := s.examples[i].source
		for rank := 0; ; rank++ {
			chosen := choose(source, outputs[i], rank)
			if chosen.text == source || outputs[i].Error != "" || rank == len(outputs[i].Answers) {
				return chosen
			}
			verdict, ok := s.guarded[i].Check(chosen.text, text.Diff(source, chosen.text))
			if ok {
				return chosen
			}
			if rank == 0 {
				objectors[i] = verdict.Guard
			}
		}
	})
}

func (s *scorer) prepareGuards(ctx context.Context) error {
	if s.guarded != nil {
		return nil
	}
	guards, err := s.env.Guards(ctx)
	if err != nil {
		return err
	}
	docs := make([]text.Document, len(s.examples))
	for i, source := range s.counter.sources {
		docs[i] = source.doc
	}
	if err := s.env.Analyse(ctx, docs, text.Tags); err != nil {
		return err
	}
	for _, doc := range docs {
		s.guarded = append(s.guarded, guards.For(doc, nil, 0))
	}
	return nil
}

// tabulate puts whether each item was answered, and why it was rejected, around its counts.
func (s *scorer) tabulate(variant string, counts counted, objectors []string) eval.Scores {
	columns := append([]string{eval.Answered}, s.counter.columns()...)
	if s.guardNames != nil {
		columns = slices.Concat(columns, []string{rejected}, prefixed(rejected, s.guardNames))
	}
	scores := eval.Scores{Variant: variant, Table: eval.Table{Columns: columns}}
	for i, chosen := range counts.choices {
		row := append(make([]float64, 0, len(columns)), eval.Flag(chosen.answered))
		row = append(row, counts.rows[i]...)
		if s.guardNames != nil {
			row = append(row, eval.Flag(objectors[i] != ""))
		}
		for _, name := range s.guardNames {
			row = append(row, eval.Flag(objectors[i] == name))
		}
		scores.Table.Rows = append(scores.Table.Rows, row)
		scores.Shown = append(scores.Shown, chosen.text)
	}
	return scores
}
