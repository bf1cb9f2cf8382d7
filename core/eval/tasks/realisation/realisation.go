// Package realisation is the task of saying a graph or an unordered tree as its reference sentence does.
//
// # Data
//
// sr18 has a shallow and a deep tree for each sentence; the setting track picks one. In a file of
// PENMAN graphs, such as amr-little-prince, the reference is each graph's "# ::snt". In a CoNLL-U file it
// is "# text", or else the words; a system gets the tree without forms or comments, its nodes shuffled.
//
// An output made elsewhere is the sentence.
//
// # Metrics
//
// All compare lower-cased text with punctuation split off, by sacreBLEU's tokeniser. A reference that is
// tokenised is first joined up again, so that "do n't" matches "don't". No answer is an empty sentence.
//
//	bleu           as sacreBLEU with --lowercase
//	exact          share of sentences that equal their reference
//	edit_accuracy  1 - words inserted, deleted or replaced / words of the references (Bangalore, Rambow and Whittaker 2000)
package realisation

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/metric"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/distance"
	"github.com/motjuste/motjuste/internal/parallel"
)

const (
	sr18         = "sr18"
	littlePrince = "amr-little-prince"
)

// Task returns the task "realisation".
func Task() eval.Task {
	return eval.Task{
		Name:    "realisation",
		Summary: "Say a meaning graph or an unordered tree in English",
		Kind:    sdk.Paraphrase,
		Data:    []string{sr18, littlePrince, "ud-ewt"},
		Settings: []sdk.Param{
			{Name: "track", Type: sdk.String, Choices: []string{"shallow", "deep"}, Default: "shallow", Summary: "which of sr18's trees to give"},
			{Name: "skip", Type: sdk.Int, Range: &sdk.Range{Max: math.MaxInt32}, Default: 0, Summary: "leave out this many items at the start, such as those that a system was developed on"},
		},
		Load:    load,
		Measure: measure,
	}
}

func load(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
	set, ref, err := kit.Open(ctx, env, source.Data, Task().Data)
	if err != nil {
		return nil, err
	}
	var examples []example
	if ref.Set == sr18 {
		examples, err = readSharedTask(set.Files, source.Settings.String("track"))
	} else {
		examples, err = readFiles(set.Files)
	}
	if err != nil {
		return nil, err
	}
	examples = examples[min(source.Settings.Int("skip"), len(examples)):]
	for _, e := range examples {
		set.Input = e.input
		set.Items = append(set.Items, eval.Item{
			ID: e.id, Text: e.reference,
			Input: data.Fields{{Name: "source", Value: e.source}}, Gold: data.Fields{{Name: "reference", Value: e.reference}},
		})
	}
	set.Training = training(examples)
	set.Answer = func(ctx context.Context, system string, seed int64, positions []int) ([]eval.Output, error) {
		docs := make([]sdk.Document, len(positions))
		for i, position := range positions {
			docs[i].Text = examples[position].source
		}
		results, err := env.Paraphraser(system).Paraphrase(ctx, docs, sdk.Options{N: 1, Seed: seed, Input: set.Input})
		outputs := make([]eval.Output, len(results))
		for i, result := range results {
			outputs[i].Error = result.Error
			for _, candidate := range result.Candidates {
				outputs[i].Answers = append(outputs[i].Answers, eval.Answer{Text: candidate.Text, Score: candidate.Score})
			}
		}
		return outputs, err
	}
	set.Score = func(ctx context.Context, outputs []eval.Output, _ bool) ([]eval.Scores, error) {
		rows, err := parallel.Times(ctx, len(outputs), func(i int) []float64 { return row(outputs[i], examples[i].reference) })
		return []eval.Scores{{Table: eval.Table{Columns: columns(), Rows: rows}}}, err
	}
	return set, nil
}

func columns() []string {
	return append([]string{eval.Answered, "exact", "edits", "words"}, metric.BLEUNames()...)
}

func row(output eval.Output, reference string) []float64 {
	var said metric.Words
	if len(output.Answers) > 0 {
		said = metric.LowerWordsOf(kit.Detokenise(output.Answers[0].Text))
	}
	wanted := metric.LowerWordsOf(kit.Detokenise(reference))
	edits := distance.Edits(said, wanted, func(a, b uint64) bool { return a == b })
	bleu := metric.CountBLEU(said, []metric.Words{wanted})
	return append([]float64{eval.Flag(len(said) > 0), eval.Flag(slices.Equal(said, wanted)), float64(edits), float64(len(wanted))}, bleu[:]...)
}

func measure(table eval.Table) eval.Measure {
	exact, edits, words, bleu := table.Column("exact"), table.Column("edits"), table.Column("words"), table.Column(metric.BLEUNames()[0])
	return eval.Measure{
		Metrics: []eval.Metric{{Name: "bleu", Rate: true}, {Name: "exact", Rate: true, Column: "exact"}, {Name: "edit_accuracy", Rate: true}},
		Of: func(counts []float64) []float64 {
			sums := table.Sums(counts)
			return []float64{metric.BLEU(sums[bleu:]).Score(), eval.Ratio(sums[exact], floats.Sum(counts)), 1 - eval.Ratio(sums[edits], sums[words])}
		},
	}
}
