package wordtools

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"gonum.org/v1/gonum/floats"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/options"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/cluster"
	"github.com/motjuste/motjuste/internal/memo"
)

const categorisation = "categorisation"

// CategorisationTask returns the task categorisation.
func CategorisationTask() eval.Task {
	return eval.Task{
		Name: categorisation, Summary: "Sort words into the categories that people gave them", Kind: sdk.Similarity, Data: []string{categorisation},
		Settings: []sdk.Param{
			{Name: "linkage", Type: sdk.String, Default: "", Summary: "ward, average, complete or single; by default ward, or average with auto"},
			{Name: "auto", Type: sdk.Bool, Default: false, Summary: "choose the number of clusters, rather than make one for each category"},
		},
		Load: loadCategories, Measure: measureCategories,
	}
}

func loadCategories(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
	set, ref, err := kit.Open(ctx, env, source.Data, []string{categorisation})
	if err != nil {
		return nil, err
	}
	// The catalogue's files have rows without a word.
	records, err := data.ReadTable(set.Files[0],
		data.Column{Name: "word", Aliases: []string{"text", "term"}, Optional: ref.Set != ""},
		data.Column{Name: "category", Aliases: []string{"class", "group", "label"}})
	if err != nil {
		return nil, err
	}
	var words, categories []string
	for _, record := range records {
		if !record.Has("word") {
			continue
		}
		word, category := cluster.Distinct(record.List("word"))[0], options.Tidy(record.Text("category"))
		words, categories = append(words, word), append(categories, category)
		set.Items = append(set.Items, eval.Item{
			ID: record.ID(), Text: word, Group: word,
			Input: data.Fields{{Name: "word", Value: word}}, Gold: data.Fields{{Name: "category", Value: category}},
		})
	}
	distinct := cluster.Distinct(words)
	settings := cluster.Settings{K: len(cluster.Distinct(categories)), Linkage: source.Settings.String("linkage")}
	if settings.K < 2 {
		return nil, fmt.Errorf("%s has one category; give two or more", set.Name)
	} else if source.Settings.Bool("auto") {
		settings.K = 0
	}
	if err := settings.Check(len(distinct)); err != nil {
		return nil, fmt.Errorf("%s: %w", set.Name, err)
	}
	// Items are asked about in batches, but a system sorts all the words at once.
	var sorted memo.All[string, map[string]eval.Output]
	set.Answer = func(ctx context.Context, system string, _ int64, positions []int) ([]eval.Output, error) {
		byWord := sorted.Get(system, func(system string) map[string]eval.Output {
			return sortWords(ctx, env.Comparer(system), distinct, settings)
		})
		outputs := make([]eval.Output, len(positions))
		for i, word := range kit.At(words, positions) {
			outputs[i] = byWord[word]
		}
		return outputs, ctx.Err()
	}
	set.Score = func(_ context.Context, outputs []eval.Output, _ bool) ([]eval.Scores, error) {
		return []eval.Scores{{Table: scoreClusters(outputs, categories)}}, nil
	}
	return set, nil
}

// sortWords answers each known word with its cluster's number.
func sortWords(ctx context.Context, comparer sdk.Comparer, words []string, settings cluster.Settings) map[string]eval.Output {
	outputs := map[string]eval.Output{}
	tree, err := cluster.Sort(ctx, comparer, words, settings)
	if err != nil {
		for _, word := range words {
			outputs[word] = eval.Output{Error: err.Error()}
		}
	}
	for i, members := range tree.Clusters {
		for _, word := range members {
			outputs[word] = eval.Output{Answers: []eval.Answer{{Text: strconv.Itoa(i + 1)}}}
		}
	}
	return outputs
}

// scoreClusters gives each word its share of every metric, so that the words can be resampled.
// The unknown words earn no purity, precision or recall, and are one more cluster to the entropies.
func scoreClusters(outputs []eval.Output, categories []string) eval.Table {
	type cell struct{ cluster, category string }
	cells := make([]cell, len(outputs))
	shared, inCluster, inCategory := map[cell]float64{}, map[string]float64{}, map[string]float64{}
	for i, output := range outputs {
		if cells[i].category = categories[i]; len(output.Answers) > 0 {
			cells[i].cluster = options.Tidy(output.Answers[0].Text) + "."
		}
		shared[cells[i]]++
		inCluster[cells[i].cluster]++
		inCategory[categories[i]]++
	}
	largest, tied := map[string]float64{}, map[string]float64{}
	for c, n := range shared {
		if n > largest[c.cluster] {
			largest[c.cluster], tied[c.cluster] = n, 1
		} else if n == largest[c.cluster] {
			tied[c.cluster]++
		}
	}
	table := eval.Table{Columns: []string{eval.Answered, "pure", "precision", "recall", "information", "entropy", "clusters"}}
	all := float64(len(cells))
	for _, c := range cells {
		known, n, size, members := eval.Flag(c.cluster != ""), shared[c], inCluster[c.cluster], inCategory[c.category]
		table.Rows = append(table.Rows, []float64{
			known, known * eval.Flag(n == largest[c.cluster]) / tied[c.cluster], known * n / size, known * n / members,
			math.Log(n * all / (size * members)), (math.Log(all/size) + math.Log(all/members)) / 2, known / size,
		})
	}
	return table
}

func measureCategories(table eval.Table) eval.Measure {
	return eval.Measure{
		Metrics: []eval.Metric{
			{Name: "purity", Rate: true, Column: "pure"}, {Name: "bcubed_f", Rate: true}, {Name: "v_measure", Rate: true},
			{Name: "purity_known", Rate: true, Minor: true}, {Name: "clusters", Minor: true},
		},
		Of: func(counts []float64) []float64 {
			sums, items := table.Sums(counts), floats.Sum(counts)
			sum := func(column string) float64 { return sums[table.Column(column)] }
			precision, recall := sum("precision")/items, sum("recall")/items
			return []float64{
				sum("pure") / items, eval.Ratio(2*precision*recall, precision+recall), eval.Ratio(sum("information"), sum("entropy")),
				eval.Ratio(sum("pure"), sum(eval.Answered)), sum("clusters"),
			}
		},
	}
}
