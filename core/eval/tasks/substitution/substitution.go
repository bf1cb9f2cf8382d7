// Package substitution asks a chooser for words that could replace one in its context.
//
// A strategy is asked twice, with the target's part of speech: for 50 substitutes
// of its own, and to rank the item's candidates. Only GAP reads that ranking, and
// it reads the substitutes where there is none. The setting "cut" scores only the
// first so many substitutes, GAP aside. An unanswered item scores nothing and still counts.
//
// # Swords
//
// Lee et al. (2021), "Swords: A Benchmark for Lexical Substitution with Improved
// Data Coverage and Quality". Every word is lemmatised as NLTK 3.5 does, then put
// in lower case; repeats and the target itself are dropped. A substitute is
// acceptable if more than half of its judges would use it, and conceivable (the
// names that end in c) if a tenth would. The lenient lists first lose all that
// nobody judged. With S the first ten and G the gold set, summed over all items,
//
//	P = Σ|S ∩ G| / Σ|S|    R = Σ|S ∩ G| / Σ min(10, |G|)    F = 2PR / (P + R)
//
// p_at_1 is strict, conceivable P at one. gap weighs a substitute by the judges
// for it, and gap_rat by their share.
//
// # SemEval-2007 (ls07)
//
// McCarthy and Navigli (2007), "SemEval-2007 Task 10: English Lexical Substitution
// Task". A substitute earns its share of the annotators' responses: best is that of
// the first answer and oot that of the first ten, as means over all items (the
// official recall). best_mode and oot_mode ask for the one commonest response,
// where there is one, and p_at_1 for any. These drop the response "pn" and then
// items with fewer than two. Case, hyphens, apostrophes and repeats do not count,
// and an answer that is neither a candidate nor a lemma is lemmatised. gap follows
// Melamud et al. (2015): it keeps "pn" and those items, drops words with a space or
// hyphen, and skips items that then have no gold. Their figures are for ls07:all.
//
// # Your own table
//
// It is scored as ls07, but drops no response or item except from gap.
//
//	text         with the target in square brackets, or plain if there is a target column
//	substitutes  a list, such as "clever 3; smart 1"; a count is 1 unless given
//	target       optional; with offset, in characters from 0, if it occurs twice
//	pos          optional: noun, verb, adj or adv
//	candidates   optional; otherwise the substitutes of every item with the same target
//
// # Outputs made elsewhere
//
// An exported item has marked (the context with the target in square brackets),
// context, target, offset (in characters) and pos. The setting "candidates" adds those
// to rank for GAP, which hold the gold words. An output is a list of substitutes, best first, and optionally a
// ranking of the candidates.
package substitution

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// Task returns the task.
func Task() eval.Task {
	return eval.Task{
		Name:    "substitution",
		Summary: "Propose words that could replace one in its context",
		Kind:    sdk.Choice,
		Data:    []string{"swords", "ls07"},
		Settings: []sdk.Param{{
			Name: "cut", Type: sdk.Int, Default: 0, Range: &sdk.Range{Max: proposals},
			Summary: "score only this many substitutes of each item; 0 for all",
		}, {
			Name: "candidates", Type: sdk.Bool, Default: false,
			Summary: "export the candidates to rank for GAP; they give the gold words away",
		}},
		Load: load,
		Measure: func(table eval.Table) eval.Measure {
			if table.Column("oot") >= 0 {
				return measureResponses(table)
			}
			return measureSwords(table)
		},
	}
}

// target is a word to replace.
type target struct {
	text.Span
	id         string
	lemma      string // empty unless the data gives it to systems
	pos        string // as the data names it; empty if it does not
	candidates []string
	gold       gold
}

// gold is what people said of one target.
type gold interface {
	columns() []string // those of row
	row(output eval.Output, cut int) []float64
	fields() data.Fields
	// verdicts gives the share of readers who accept each word, and whether they wrote it from memory.
	verdicts() (shares map[string]float64, recalled bool)
}

func (t *target) partOfSpeech() (ontology.POS, bool) { return kit.ParsePOS(t.pos) }

func (t *target) item(withCandidates bool) eval.Item {
	item := eval.Item{ID: t.id, Gold: t.gold.fields(), Text: t.Text, Group: t.Text, Input: data.Fields{
		{Name: "marked", Value: t.Marked()},
		{Name: "context", Value: t.Text},
		{Name: "target", Value: t.Word()},
		{Name: "offset", Value: utf8.RuneCountInString(t.Text[:t.Start])},
		{Name: "pos", Value: t.pos},
	}}
	if withCandidates {
		item.Input = append(item.Input, data.Field{Name: "candidates", Value: t.candidates})
	}
	return item
}

func load(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
	set, targets, lex, err := open(ctx, env, source.Data)
	if err != nil {
		return nil, err
	}
	if len(targets) == 0 {
		return nil, fmt.Errorf("%s has no items", set.Name)
	}
	for _, t := range targets {
		set.Items = append(set.Items, t.item(source.Settings.Bool("candidates")))
	}
	set.Answer = func(ctx context.Context, system string, seed int64, positions []int) ([]eval.Output, error) {
		return ask(ctx, env, lex, kit.At(targets, positions), system, seed)
	}
	set.Training = func(dir string, positions []int) (string, error) {
		path := filepath.Join(dir, "judgements.jsonl")
		return path, writeJudgements(context.WithoutCancel(ctx), env, lex, kit.At(targets, positions), path)
	}
	cut := source.Settings.Int("cut")
	set.Score = func(_ context.Context, outputs []eval.Output, imported bool) ([]eval.Scores, error) {
		table := eval.Table{Columns: append([]string{eval.Answered}, targets[0].gold.columns()...)}
		for i, output := range outputs {
			if imported {
				output.Answers, output.Ranking = splitLists(output.Answers), splitLists(output.Ranking)
			}
			answered := len(output.Answers) > 0 || imported && len(output.Ranking) > 0
			if len(output.Ranking) == 0 {
				output.Ranking = output.Answers
			}
			table.Rows = append(table.Rows, append([]float64{eval.Flag(answered)}, targets[i].gold.row(output, cut)...))
		}
		return []eval.Scores{{Table: table}}, nil
	}
	return set, nil
}

func read(set string, files []string, lex *lexicon.Lexicon) ([]*target, error) {
	switch set {
	case "swords":
		return readSwords(files[0], lex)
	case "ls07":
		return readSemEval(files[0], files[1], files[2:], lex)
	}
	return readTable(files[0], lex)
}

// sortedSet puts words in an order that says nothing of which are right.
func sortedSet(words []string) []string {
	sorted := append([]string{}, words...)
	slices.Sort(sorted)
	return slices.Compact(sorted)
}

// splitLists reads an answer such as "clever; smart" as the list that it is, and drops empty ones.
func splitLists(answers []eval.Answer) (split []eval.Answer) {
	for _, answer := range answers {
		for part := range strings.FieldsFuncSeq(answer.Text, func(r rune) bool { return r == ';' || r == ',' && len(answers) == 1 }) {
			if part = strings.TrimSpace(part); part != "" {
				split = append(split, eval.Answer{Text: part, Score: answer.Score})
			}
		}
	}
	return split
}
