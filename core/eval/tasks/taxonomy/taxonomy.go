// Package taxonomy measures the taxonomy, the basic level and the choice of how specific a word to use.
//
// Each task has two built-in sets, both model-labelled. The default, "check", has 50 items that
// were written before the methods. "dev" has other words, and the methods were developed on it.
// A path names a table of your own with the same columns.
package taxonomy

import (
	"cmp"
	"context"
	"embed"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/taxonomy"
	"github.com/motjuste/motjuste/ontology"
)

//go:embed items/*.tsv
var builtIn embed.FS

// Tasks returns the tasks.
func Tasks() []eval.Task { return []eval.Task{KindTask(), LevelTask(), TextTask()} }

// quiz is a task in which an item is right or wrong, and belongs to one of some groups.
type quiz struct {
	name, summary, file, baseline string
	kind                          sdk.Kind
	columns                       []data.Column
	groups                        []string
	read                          func(knowledge, data.Record) (question, error)
}

type question struct {
	input      data.Fields
	group      string
	acceptable []string
	baseline   string
	answer     func(ctx context.Context, system string) (eval.Output, error)
}

type knowledge struct {
	env      eval.Env
	lex      *lexicon.Lexicon
	taxonomy *taxonomy.Taxonomy
}

func (z quiz) task() eval.Task {
	return eval.Task{Name: z.name, Summary: z.summary, Kind: z.kind, Load: z.load, Measure: func(table eval.Table) eval.Measure {
		var quotients []kit.Quotient
		for _, name := range z.metrics() {
			quotients = append(quotients, kit.Quotient{Metric: eval.Metric{Name: name}, Part: name, Whole: name + " items"})
		}
		return kit.Quotients(table, quotients...)
	}}
}

func (z quiz) metrics() []string { return append([]string{"accuracy"}, z.groups...) }

func (z quiz) open(ctx context.Context, env eval.Env, name string) (*eval.Set, []data.Record, error) {
	if items, err := builtIn.ReadFile("items/" + z.file + "-" + name + ".tsv"); err == nil {
		records, err := data.Source{Path: name, Lines: strings.Split(string(items), "\n")}.Table(z.columns...)
		return &eval.Set{Name: name}, records, err
	}
	set, _, err := kit.Open(ctx, env, name, []string{"check", "dev"})
	if err != nil {
		return nil, nil, err
	}
	records, err := data.ReadTable(set.Files[0], z.columns...)
	return set, records, err
}

func (z quiz) load(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
	set, records, err := z.open(ctx, env, cmp.Or(source.Data, "check"))
	if err != nil {
		return nil, err
	}
	lex, err := env.Lexicon(ctx)
	if err != nil {
		return nil, err
	}
	known, questions := knowledge{env, lex, taxonomy.New(lex)}, make([]question, len(records))
	set.Baseline = &eval.Baseline{Name: z.baseline}
	for i, record := range records {
		q, err := z.read(known, record)
		if err != nil {
			return nil, record.Errorf("%w", err)
		}
		if questions[i] = q; q.group != "" && !slices.Contains(z.groups, q.group) {
			return nil, record.Errorf("%q is not one of %s", q.group, strings.Join(z.groups, ", "))
		}
		set.Items = append(set.Items, eval.Item{ID: record.ID(), Input: q.input, Gold: data.Fields{{Name: "acceptable", Value: q.acceptable}}})
		set.Baseline.Outputs = append(set.Baseline.Outputs, saying(q.baseline, 1))
	}
	set.Answer = func(ctx context.Context, system string, _ int64, positions []int) (outputs []eval.Output, err error) {
		outputs = make([]eval.Output, len(positions))
		for i, q := range kit.At(questions, positions) {
			if outputs[i], err = q.answer(ctx, system); err != nil {
				return nil, err
			}
		}
		return outputs, nil
	}
	set.Score = func(_ context.Context, outputs []eval.Output, _ bool) ([]eval.Scores, error) {
		return []eval.Scores{{Table: z.score(questions, outputs)}}, nil
	}
	return set, nil
}

func (z quiz) score(questions []question, outputs []eval.Output) eval.Table {
	table := eval.Table{Columns: []string{eval.Answered}}
	for _, name := range z.metrics() {
		table.Columns = append(table.Columns, name, name+" items")
	}
	for i, q := range questions {
		answered := len(outputs[i].Answers) > 0
		right := answered && slices.ContainsFunc(q.acceptable, func(word string) bool { return strings.EqualFold(word, outputs[i].Answers[0].Text) })
		row := []float64{eval.Flag(answered), eval.Flag(right), 1}
		for _, group := range z.groups {
			row = append(row, eval.Flag(right && group == q.group), eval.Flag(group == q.group))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func saying(text string, score float64) eval.Output {
	return eval.Output{Answers: []eval.Answer{{Text: text, Score: score}}}
}

// under finds the first sense of a word that comes under a sense of a broader one, nouns first.
// In place of the broader word may stand "verb", or nothing for a noun.
func (k knowledge) under(word, broader string) (_ lexicon.Sense, general ontology.ID, ok bool) {
	for _, pos := range [...]ontology.POS{ontology.Noun, ontology.Verb} {
		for _, sense := range k.lex.Senses(word, pos) {
			if broader == "" || broader == pos.String() {
				return sense, 0, true
			}
			for _, above := range k.lex.Senses(broader, pos) {
				if general = k.lex.Concept(above); k.taxonomy.Covers(general, k.lex.Concept(sense)) {
					return sense, general, true
				}
			}
		}
	}
	return 0, 0, false
}

// list reads the words of a cell with commas between them.
func list(cell string) (words []string) {
	for word := range strings.FieldsFuncSeq(cell, func(r rune) bool { return r == ',' }) {
		words = append(words, strings.TrimSpace(word))
	}
	return words
}
