// Package constituency measures the phrases that the Syntagmatic Paradigmatic model
// finds in raw words against those of a treebank, without labels.
//
// An item is a sentence of at most max_words words, not counting punctuation, currency
// signs or empty elements. A span has two words or more, and counts once however many
// labels it bears; the whole sentence is one. precision, recall and f1 are over the spans
// of all sentences together, and non_crossing is the share of the proposed spans that
// cross none of the treebank's. inner_f1 leaves out the whole sentence, which no system can
// miss, and mean_f1 joins the precision and recall that are averaged over sentences.
//
// Your own data is Penn Treebank brackets or CoNLL-U, in a file or a folder. An exported
// item has text and tokens. Outputs made elsewhere are a file of trees in either format,
// which are found by their words, or for each item a tree such as "[[the dog] barked]".
package constituency

import (
	"context"
	"fmt"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/lang/bracket"
	"github.com/motjuste/motjuste/core/model/sp/gap"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/parallel"
)

// Task returns the task.
func Task() eval.Task {
	return eval.Task{
		Name:    "constituency",
		Summary: "Find the phrases of a sentence, with no grammar or tags",
		Kind:    eval.Model,
		Systems: []string{"sp"},
		Data:    []string{"ud-ewt"},
		Settings: []sdk.Param{
			{Name: "max_words", Type: sdk.Int, Default: 10, Range: &sdk.Range{Min: 2, Max: gap.MaxWords}, Summary: "leave out longer sentences; punctuation does not count"},
			{Name: "memory", Type: sdk.Model, Default: "", Summary: "a trained memory, in place of --corpus; with neither, WordNet's examples"},
		},
		Load:    load,
		Measure: measure,
	}
}

func load(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
	set, _, err := kit.Open(ctx, env, source.Data, Task().Data)
	if err != nil {
		return nil, err
	}
	var gold []bracket.Tree
	maxWords := source.Settings.Int("max_words")
	set.Files, err = read(ctx, env.Progress(), set.Files[0], func(id string, tree bracket.Tree) {
		if n := len(tree.Words); n > 0 && n <= maxWords {
			words := strings.Join(tree.Words, " ")
			gold, set.Items = append(gold, tree), append(set.Items, eval.Item{
				ID: id, Text: words,
				Input: data.Fields{{Name: "text", Value: words}, {Name: "tokens", Value: tree.Words}},
				Gold:  data.Fields{{Name: "tree", Value: tree.String()}},
			})
		}
	})
	if err != nil {
		return nil, err
	}
	if gold == nil {
		return nil, fmt.Errorf("%s has no tree of 1 to %d words; raise max_words, or give another treebank", set.Name, maxWords)
	}
	set.Baselines = baselines(gold, source.Seed)
	var model *gap.Model // opened when first asked, since the baselines and an export need none
	set.Answer = func(ctx context.Context, _ string, _ int64, positions []int) ([]eval.Output, error) {
		if model == nil {
			remembered, err := env.Memory(ctx, source.Corpus, source.Settings.String("memory"))
			if err != nil {
				return nil, err
			}
			if model, err = gap.Read(remembered.File()); err != nil {
				return nil, err
			}
		}
		return parallel.Map(ctx, kit.At(gold, positions), func(t bracket.Tree) eval.Output { return induce(model, t.Words) })
	}
	set.Import = func(path string) ([]eval.Output, bool, error) {
		return readOutputs(context.WithoutCancel(ctx), env.Progress(), path, gold)
	}
	set.Score = func(_ context.Context, outputs []eval.Output, _ bool) ([]eval.Scores, error) {
		return score(env.Progress(), gold, outputs), nil
	}
	return set, nil
}

func induce(model *gap.Model, words []string) eval.Output {
	chart, err := model.Chart(words)
	if err != nil {
		return eval.Output{Error: err.Error()}
	}
	var spans []bracket.Span
	for _, s := range chart.Tree() {
		spans = append(spans, bracket.Span{Start: s.From, End: s.To})
	}
	return saying(bracket.New(words, spans))
}

func saying(tree bracket.Tree) eval.Output {
	return eval.Output{Answers: []eval.Answer{{Text: tree.String()}}}
}
