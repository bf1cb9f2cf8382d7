// Package dialect measures American and British spelling against VarCon.
//
// An item is a word and the dialect to write it in. It is right if it comes out as a spelling
// that VarCon prefers there (-ise for British). Only lower-case words count, of which the lexicon has
// either spelling in some inflection; those whose spelling depends on their sense are left out.
//
// accuracy is over the words that must change and that the lexicon has in both spellings. either adds
// those that it has in one, among which are pairs that VarCon made by rule and never checked ("gerenuk",
// "greenuk"); verified keeps those of them that VarCon marks as checked. Each has a held_out figure, over the tenth
// of the clusters that the rules were not developed on. wrongly_changed is over words that must stay:
// those spelt as wanted already, and one in ten of the lexicon's words that VarCon does not list.
//
// The row "rules" is the spelling rules alone. A strategy is asked to paraphrase the word with
// only a dialect wished for, so "truck" for "lorry" counts against it here.
//
// Your own data is in VarCon's format: "A: color / B: colour".
package dialect

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/dialect"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/ontology"
)

// Tasks returns the task.
func Tasks() []eval.Task {
	return []eval.Task{{
		Name:    "dialect",
		Summary: "Write a word in American or British spelling",
		Kind:    sdk.Paraphrase,
		Data:    sets,
		Load:    load,
		Measure: func(table eval.Table) eval.Measure {
			var quotients []kit.Quotient
			for _, name := range metrics {
				quotients = append(quotients, kit.Quotient{Metric: eval.Metric{Name: name}, Part: name + "_part", Whole: name + "_whole"})
			}
			return kit.Quotients(table, quotients...)
		},
	}}
}

var (
	sets     = []string{"varcon"}
	metrics  = []string{"accuracy", "held_out", "verified", "verified_held_out", "either", "either_held_out", "wrongly_changed"}
	dialects = []dialect.Dialect{dialect.US, dialect.GB}
)

type question struct {
	word                        string
	to                          dialect.Dialect
	right                       []string
	heldOut, verified, attested bool // attested: the lexicon has the word in both spellings
}

func load(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
	set, ref, err := kit.Open(ctx, env, source.Data, sets)
	if err != nil {
		return nil, err
	}
	lex, err := env.Lexicon(ctx)
	if err != nil {
		return nil, err
	}
	lines, err := readVarcon(set.Files[0])
	if err != nil {
		return nil, err
	}
	asked := questions(lex, lines, ref.Set != "")
	if len(asked) == 0 {
		return nil, fmt.Errorf("%s has no word of the lexicon with both an A and a B spelling", set.Files[0])
	}
	guide := dialect.New(lex)
	set.Baseline = &eval.Baseline{Name: "rules"}
	for _, q := range asked {
		set.Items = append(set.Items, eval.Item{
			ID:    q.word + ":" + string(q.to),
			Input: data.Fields{{Name: "word", Value: q.word}, {Name: "dialect", Value: string(q.to)}},
			Gold:  data.Fields{{Name: "spellings", Value: q.right}},
		})
		set.Baseline.Outputs = append(set.Baseline.Outputs, answer(guide.Respell(q.word, q.to)))
	}
	set.Answer = func(ctx context.Context, system string, seed int64, positions []int) ([]eval.Output, error) {
		return ask(ctx, env.Paraphraser(system), kit.At(asked, positions), seed)
	}
	set.Score = func(_ context.Context, outputs []eval.Output, _ bool) ([]eval.Scores, error) {
		return []eval.Scores{{Table: score(asked, outputs)}}, nil
	}
	return set, nil
}

func answer(word string) eval.Output { return eval.Output{Answers: []eval.Answer{{Text: word}}} }

// questions asks for each preferred spelling in both dialects. Only a complete list says which other words must stay.
func questions(lex *lexicon.Lexicon, lines []variants, complete bool) (asked []question) {
	inflector := inflect.New(lex)
	known := func(word string) bool {
		return slices.ContainsFunc(ontology.PartsOfSpeech[:], func(pos ontology.POS) bool { return len(inflector.Lemmas(word, pos)) > 0 })
	}
	listed, done := map[string]bool{}, map[string]bool{}
	for _, line := range lines {
		for _, word := range line.all {
			listed[word], done[word] = true, done[word] || line.limited
		}
	}
	for _, line := range lines {
		us, gb := line.preferred[dialect.US], line.preferred[dialect.GB]
		words := slices.Concat(us, gb)
		if len(us) == 0 || len(gb) == 0 || line.limited || !slices.ContainsFunc(words, known) {
			continue
		}
		attested := slices.ContainsFunc(us, known) && slices.ContainsFunc(gb, known)
		for _, word := range words {
			if isPlain(word) && !done[word] {
				done[word] = true
				asked = append(asked, question{word, dialect.US, us, heldOut(line.cluster), line.verified, attested}, question{word, dialect.GB, gb, heldOut(line.cluster), line.verified, attested})
			}
		}
	}
	for _, pos := range ontology.PartsOfSpeech {
		for word := range lex.Lemmas(pos) {
			if complete && heldOut(word) && isPlain(lex.Lemma(lex.Senses(word, pos)[0])) && !listed[word] {
				listed[word] = true
				asked = append(asked, question{word: word, to: dialect.US, right: []string{word}}, question{word: word, to: dialect.GB, right: []string{word}})
			}
		}
	}
	return asked
}

func isPlain(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' })
}

func ask(ctx context.Context, strategy sdk.Paraphraser, asked []question, seed int64) ([]eval.Output, error) {
	outputs := make([]eval.Output, len(asked))
	for _, to := range dialects {
		var docs []sdk.Document
		var positions []int
		for i, q := range asked {
			if q.to == to {
				docs, positions = append(docs, sdk.Document{Text: q.word}), append(positions, i)
			}
		}
		results, err := strategy.Paraphrase(ctx, docs, sdk.Options{N: 1, Seed: seed, Style: style.Wishes{{Name: style.Dialect, Text: string(to), Weight: 1}}})
		if err != nil {
			return nil, err
		}
		for j, result := range results {
			switch i := positions[j]; {
			case result.Error != "":
				outputs[i].Error = result.Error
			case len(result.Candidates) == 0:
				outputs[i] = answer(asked[i].word)
			default:
				outputs[i] = answer(result.Candidates[0].Text)
			}
		}
	}
	return outputs, nil
}

func score(asked []question, outputs []eval.Output) eval.Table {
	table := eval.Table{Columns: []string{eval.Answered}}
	for _, name := range metrics {
		table.Columns = append(table.Columns, name+"_part", name+"_whole")
	}
	for i, q := range asked {
		answered := len(outputs[i].Answers) > 0
		right := answered && slices.Contains(q.right, outputs[i].Answers[0].Text)
		changes := !slices.Contains(q.right, q.word)
		row := []float64{eval.Flag(answered)}
		for _, among := range []bool{q.attested, q.verified, true} {
			for _, counts := range []bool{changes && among, changes && among && q.heldOut} {
				row = append(row, eval.Flag(counts && right), eval.Flag(counts))
			}
		}
		table.Rows = append(table.Rows, append(row, eval.Flag(!changes && answered && !right), eval.Flag(!changes)))
	}
	return table
}
