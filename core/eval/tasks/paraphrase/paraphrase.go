// Package paraphrase is the task of saying a text another way.
//
// # Data
//
// In wmt21-multiref, translation A is the source and B the reference. In turkcorpus a source has
// eight references; the spaces that its tokeniser put around punctuation are taken out of all nine.
// A user's table has the columns source and, for every row or for none, references (a list, or
// reference1, reference2 and so on). A file is a table if it is JSON, has a header, has a tab in its
// first line or is named .csv; any other holds one source a line. A text has at most 256 KiB.
//
// An output made elsewhere is the paraphrase, or several with the best first.
//
// # Rows
//
// Each system has two rows. Without guards its answer is its first candidate, and with them the
// first that they pass. A strategy's main row is guarded, as the program would answer, and the other
// is "no guards". Imported outputs are scored as given, and again as "guarded". The row "copy" repeats the source.
//
// A system that declines, or whose candidates are all rejected, leaves the source as it is. A failed or
// missing item is an empty text, as is an empty line that is scored as given. None of these counts as answered.
//
// # Metrics
//
//	ibleu           alpha × bleu - (1 - alpha) × self_bleu (Sun and Zhou 2012); it can be below 0
//	bleu, chrf      against the references, as sacreBLEU's defaults
//	sari            corpus-level and in lower case, as EASSE's default
//	pinc            mean share of an output's n-grams that are not in its source
//	self_bleu       BLEU against the source
//	changed         share of outputs that are neither their source nor empty
//	perplexity      of the outputs' sentences by the n-gram model, pooled over tokens and sentence ends
//	fluency         perplexity of the sources / perplexity of the outputs
//	meaning         mean similarity of output and source; 0 for an unknown pair or an empty output
//	rejected        share of items whose first candidate the guards reject; the same in both rows
//	rejected_GUARD  the part of that share for which a guard is the first to object
//
// The first four need references. The setting metrics=overlap leaves out all that needs a model:
// the last five, and the guarded row.
package paraphrase

import (
	"context"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/sdk"
)

// Task returns the task "paraphrase".
func Task() eval.Task {
	return eval.Task{
		Name:    "paraphrase",
		Summary: "Say a text another way, with or without references",
		Kind:    sdk.Paraphrase,
		Data:    []string{wmt21, turkCorpus},
		Settings: []sdk.Param{
			{Name: "alpha", Type: sdk.Float, Range: &sdk.Range{Min: 0, Max: 1}, Default: 0.8, Summary: "the weight in iBLEU of being like the references, against being unlike the source"},
			{Name: "candidates", Type: sdk.Int, Range: &sdk.Range{Min: 1, Max: 100}, Default: 5, Summary: "how many to ask a strategy for; the guarded answer is the first that passes"},
			{Name: "model", Type: sdk.Model, Default: "starter:ngram", Summary: "the n-gram model that judges fluency"},
			{Name: "meaning", Type: sdk.Strategy, Kind: sdk.Similarity, Default: "default", Optional: true, Summary: `the strategy that compares output and source; "" for none`},
			{Name: "metrics", Type: sdk.String, Choices: []string{"all", "overlap"}, Default: "all", Summary: "overlap leaves out all that needs a model: guards, fluency and meaning"},
		},
		Load:    load,
		Measure: measure,
	}
}

func load(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
	ref, err := env.Library().Resolve(ctx, source.Data)
	if err != nil {
		return nil, err
	}
	files, err := env.Library().Files(ctx, ref)
	if err != nil {
		return nil, err
	}
	examples, err := readExamples(ref, files)
	if err != nil {
		return nil, err
	}
	s := newScorer(env, examples, source.Settings)
	set := &eval.Set{Name: ref.String(), Files: files, Score: s.score, Baseline: &eval.Baseline{Name: "copy"}}
	for _, e := range examples {
		item := eval.Item{ID: e.id, Group: e.group, Text: e.source, Input: data.Fields{{Name: "source", Value: e.source}}}
		if len(e.references) > 0 {
			item.Gold = data.Fields{{Name: "references", Value: e.references}}
		}
		set.Items = append(set.Items, item)
		set.Baseline.Outputs = append(set.Baseline.Outputs, eval.Output{Answers: []eval.Answer{{Text: e.source}}})
	}
	set.Answer = func(ctx context.Context, system string, seed int64, positions []int) ([]eval.Output, error) {
		docs := make([]sdk.Document, len(positions))
		for i, position := range positions {
			docs[i].Text = examples[position].source
		}
		results, err := env.Paraphraser(system).Paraphrase(ctx, docs, sdk.Options{N: source.Settings.Int("candidates"), Seed: seed})
		if err != nil {
			return nil, err
		}
		outputs := make([]eval.Output, len(results))
		for i, result := range results {
			outputs[i] = outputOf(docs[i].Text, result)
		}
		return outputs, nil
	}
	return set, nil
}

// outputOf keeps a strategy's candidates, without repeats or the source itself.
func outputOf(source string, result sdk.ParaphraseResult) (output eval.Output) {
	if result.Error != "" {
		return eval.Output{Error: result.Error}
	}
	for _, candidate := range result.Candidates {
		text := strings.TrimSpace(candidate.Text)
		if text != source && !slices.ContainsFunc(output.Answers, func(a eval.Answer) bool { return a.Text == text }) {
			output.Answers = append(output.Answers, eval.Answer{Text: text, Score: candidate.Score})
		}
	}
	output.Declined = len(output.Answers) == 0
	return output
}
