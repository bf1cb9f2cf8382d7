// Package parsing measures how well a parse-ranking strategy picks among the
// parser's k best parses, on a treebank's own tokens with predicted tags. One
// that cannot tell keeps the parser's order.
//
// An item is a sentence. uas is the share of words with the right head, and las of
// those with the right head and relation. As in the CoNLL 2018 shared task,
// punctuation counts and a relation's subtype does not. oracle_uas and oracle_las
// are what the best pick for each sentence would score. pp_attachment is uas over
// the words that are nmod or obl in the treebank and have a case marker before them.
//
// Your own data is CoNLL-U. An exported item has text (the tokens with spaces
// between them) and tokens. Outputs made elsewhere are a CoNLL-U file, whose
// sentences are found by their words, or for each item one or more parses, best
// first, each written as "2/nsubj 0/root".
package parsing

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/treebank"
	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/parallel"
)

// Task returns the task.
func Task() eval.Task {
	return eval.Task{
		Name:     "parsing",
		Summary:  "Pick the right parse of a sentence among the parser's best",
		Kind:     sdk.ParseRank,
		Data:     []string{"ud-ewt"},
		Settings: []sdk.Param{{Name: "k", Type: sdk.Int, Default: 8, Range: &sdk.Range{Min: 1, Max: 64}, Summary: "most parses of a sentence to pick from"}},
		Parses:   true,
		Load:     load,
		Measure:  measure,
	}
}

func load(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
	set, _, err := kit.Open(ctx, env, source.Data, Task().Data)
	if err != nil {
		return nil, err
	}
	sentences, trees, err := treebank.ReadTrees(ctx, env.Progress(), set.Files[0])
	if err != nil {
		return nil, err
	}
	// Parsing here keeps it out of the first strategy's time.
	candidates, err := propose(ctx, env, sentences, source.Settings.Int("k"))
	if err != nil {
		return nil, err
	}
	treebank.Fill(ctx, set, env.Progress(), sentences, treebank.Annotation{Name: "parse", Spell: spellRows})
	set.Answer = func(ctx context.Context, system string, seed int64, positions []int) ([]eval.Output, error) {
		items := kit.At(candidates, positions)
		results, err := env.ParseRanker(system).RankParses(ctx, items, sdk.Options{Seed: seed})
		outputs := make([]eval.Output, len(results))
		for i, result := range results {
			outputs[i] = ranked(items[i].Parses, result)
		}
		return outputs, err
	}
	set.Score = func(_ context.Context, outputs []eval.Output, _ bool) ([]eval.Scores, error) {
		return treebank.Score(env.Progress(), sentences, outputs, columns(), func(i int, parses [][]string) []float64 {
			return count(trees[i], parses)
		}), nil
	}
	return set, nil
}

// propose tags and parses each sentence from its words alone.
func propose(ctx context.Context, env eval.Env, sentences []conllu.Sentence, k int) ([]sdk.ParseItem, error) {
	docs := make([]text.Document, len(sentences))
	for i, s := range sentences {
		docs[i] = conllu.Document(s)
		docs[i].Level = text.Tokens
	}
	if err := env.Analyse(ctx, docs, text.Tags); err != nil {
		return nil, err
	}
	parser, err := env.Parser(ctx)
	if err != nil {
		return nil, err
	}
	return parallel.Map(ctx, docs, func(doc text.Document) sdk.ParseItem {
		tokens := doc.Sentences[0].Tokens
		return sdk.ParseItem{Sentence: text.Sentence{Tokens: tokens}, Parses: parser.Parse(tokens, k)}
	})
}

func ranked(parses []text.Parse, result sdk.ParseResult) eval.Output {
	if result.Error != "" {
		return eval.Output{Error: result.Error}
	}
	answers := make([]eval.Answer, len(parses))
	for i, parse := range parses {
		arcs := make([]string, len(parse.Heads))
		for j, head := range parse.Heads {
			arcs[j] = strconv.Itoa(head) + "/" + parse.Relations[j]
		}
		answers[i].Text = strings.Join(arcs, " ")
	}
	for i, probability := range result.Probabilities {
		answers[i].Score = probability
	}
	slices.SortStableFunc(answers, func(a, b eval.Answer) int { return cmp.Compare(b.Score, a.Score) })
	return eval.Output{Answers: answers}
}

// spellRows takes the arcs as they are, so that another parser's are scored even where they form no tree.
func spellRows(s conllu.Sentence) string {
	var arcs []string
	for row := range s.Words() {
		arcs = append(arcs, row.Head+"/"+treebank.OneField(row.Deprel))
	}
	return strings.Join(arcs, " ")
}
