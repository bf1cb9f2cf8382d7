// Package similarity holds the tasks of similarity strategies.
//
// # word-similarity and text-similarity
//
// A strategy scores pairs, and the metrics are its spearman and pearson
// correlation with people's ratings. A pair that it does not know gets the median
// of the scores that it gave, so ignorance costs; spearman_known leaves such pairs
// out, as many papers do. MEN's words lose their part of speech.
//
// Where the ratings take two values, as in paws-wiki, auc is the area under the ROC curve. Such
// a set of texts has two baselines: word-overlap is the Jaccard index of the sets of tokens, and
// sequence-matching the share of all tokens that are in a longest common subsequence.
//
// Your own table has the columns a, b and score. An exported item has a and b, and
// an output made elsewhere is one number, higher for more alike.
//
// # synonym-test
//
// A strategy compares a word with each option, and the nearest that it knows is its
// choice. In accuracy k tied options share the credit, and no answer is wrong.
// With c the accuracy of guessing, corrected is (accuracy − c) / (1 − c), where an
// unanswered question earns c, as a guess would.
//
// The data "wordnet", the default, is a test that is drawn from the lexicon by the
// seed, after Freitag et al. (2005). The word and its answer are single words with
// the same commonest sense and no common stem. The distractors have their part of
// speech, are about as frequent as the answer, and are more than two links from
// any sense of the word. It favours a strategy that reads WordNet.
//
// Your own table has the columns word, answer and distractors (a list); or word,
// options (a list) and answer, as an option's text, letter or number from 1. An
// exported item has word and options, and an output names an option in any of those ways.
package similarity

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/stats"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/sdk"
)

// WordTask returns the task word-similarity.
func WordTask() eval.Task {
	return pairTask("word-similarity", "Rate pairs of words as people do", "simlex999", "ws353", "men", "rg65")
}

// TextTask returns the task text-similarity.
func TextTask() eval.Task {
	return pairTask("text-similarity", "Rate pairs of texts as people do", "stsb", "lee2005", "paws-wiki")
}

func pairTask(name, summary string, sets ...string) eval.Task {
	return eval.Task{
		Name: name, Summary: summary, Kind: sdk.Similarity, Data: sets, Measure: measurePairs,
		Load: func(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
			return loadPairs(ctx, env, source, sets)
		},
	}
}

// rated is a pair with people's score.
type rated struct {
	sdk.Pair
	id   string
	gold float64
}

// groupByText keeps pairs that share a text of several words in one fold, or a model would train on what it is asked.
func groupByText(items []eval.Item, pairs []sdk.Pair) {
	leaders := map[string]string{}
	leader := func(text string) string {
		for next, ok := leaders[text]; ok; next, ok = leaders[text] {
			if further, ok := leaders[next]; ok {
				leaders[text] = further
			}
			text = next
		}
		return text
	}
	isText := func(p sdk.Pair) bool { return strings.Contains(p.A, " ") && strings.Contains(p.B, " ") }
	for _, p := range pairs {
		if a, b := leader(p.A), leader(p.B); isText(p) && a != b {
			leaders[a] = b
		}
	}
	for i, p := range pairs {
		if isText(p) {
			items[i].Group = leader(p.A)
		}
	}
}

func loadPairs(ctx context.Context, env eval.Env, source eval.Source, sets []string) (*eval.Set, error) {
	set, ref, err := kit.Open(ctx, env, source.Data, sets)
	if err != nil {
		return nil, err
	}
	all, err := readPairs(ref.Set, set.Files)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(all, func(p rated) bool { return p.gold != all[0].gold }) {
		return nil, fmt.Errorf("%s: a correlation needs at least two pairs with different scores", set.Name)
	}
	var pairs []sdk.Pair
	for _, p := range all {
		pairs = append(pairs, p.Pair)
		set.Items = append(set.Items, eval.Item{
			ID: p.id, Text: p.A + "\n" + p.B,
			Input: data.Fields{{Name: "a", Value: p.A}, {Name: "b", Value: p.B}},
			Gold:  data.Fields{{Name: "score", Value: p.gold}},
		})
	}
	groupByText(set.Items, pairs)
	set.Numeric, set.Baselines = true, baselines(all)
	set.Answer = func(ctx context.Context, system string, seed int64, positions []int) ([]eval.Output, error) {
		results, err := env.Comparer(system).Compare(ctx, kit.At(pairs, positions), sdk.Options{Seed: seed})
		outputs := make([]eval.Output, len(results))
		for i, result := range results {
			if outputs[i].Error = result.Error; result.Known {
				outputs[i].Score = &result.Score
			}
		}
		return outputs, err
	}
	set.Score = func(_ context.Context, outputs []eval.Output, _ bool) ([]eval.Scores, error) {
		table, unknown := eval.Table{Columns: []string{eval.Answered, "gold", "score"}}, median(outputs)
		for i, output := range outputs {
			row := []float64{0, all[i].gold, unknown}
			if output.Score != nil {
				row[0], row[2] = 1, *output.Score
			}
			table.Rows = append(table.Rows, row)
		}
		return []eval.Scores{{Table: table}}, nil
	}
	return set, nil
}

// median is that of the scores that were given, or 0.
func median(outputs []eval.Output) float64 {
	var scores []float64
	for _, output := range outputs {
		if output.Score != nil {
			scores = append(scores, *output.Score)
		}
	}
	if len(scores) == 0 {
		return 0
	}
	slices.Sort(scores)
	return scores[(len(scores)-1)/2]/2 + scores[len(scores)/2]/2
}

func measurePairs(table eval.Table) eval.Measure {
	answered, gold, scores := kit.Values(table, eval.Answered), kit.Values(table, "gold"), kit.Values(table, "score")
	correlation, allKnown := stats.NewCorrelation(gold, scores), !slices.Contains(answered, 0)
	metrics, hasAUC := []eval.Metric{{Name: "spearman"}, {Name: "pearson"}, {Name: "spearman_known", Minor: true}}, twoValued(gold)
	if hasAUC {
		metrics = append(metrics, eval.Metric{Name: "auc"})
	}
	return eval.Measure{
		Metrics: metrics,
		Of: func(counts []float64) []float64 {
			spearman := correlation.Spearman(counts)
			values := []float64{spearman, correlation.Pearson(counts), spearman}
			if !allKnown {
				known := slices.Clone(counts)
				for i := range known {
					known[i] *= answered[i]
				}
				values[2] = correlation.Spearman(known)
			}
			if hasAUC {
				values = append(values, correlation.AUC(counts))
			}
			return values
		},
		Curves: func() []eval.Curve {
			cloud := eval.Curve{Title: "Scores of the known pairs", XLabel: "people's rating", YLabel: "score", Scatter: true}
			for i, known := range answered {
				if known == 1 {
					cloud.X, cloud.Y = append(cloud.X, gold[i]), append(cloud.Y, scores[i])
				}
			}
			return []eval.Curve{cloud}
		},
	}
}
