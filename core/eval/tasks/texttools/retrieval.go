package texttools

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/search"
	"github.com/motjuste/motjuste/internal/memo"
)

const (
	depth        = 1000 // documents ranked for a query, as at TREC
	top          = 10
	recallLevels = 11 // 0, 0.1, … 1
)

func retrievalTask() eval.Task {
	sets := []string{"cranfield", "med"}
	return eval.Task{
		Name: "retrieval", Summary: "Find the documents that answer a query", Kind: sdk.Similarity, Data: sets, Measure: measureRetrieval,
		Settings: []sdk.Param{
			{Name: "documents", Type: sdk.String, Default: "", Summary: "the path of the documents, for queries of your own"},
			{Name: "own_model", Type: sdk.Bool, Default: false, Summary: "train no strategy on the collection"},
			{Name: "dimensions", Type: sdk.Int, Default: 0, Range: &sdk.Range{Max: 2000}, Summary: "of a model trained on the collection; 0 fits them to its size"},
			{Name: "exact", Type: sdk.Float, Default: search.DefaultExact, Range: &sdk.Range{Max: 1}, Summary: "the least share of tf-idf beside a strategy's vectors"},
			{Name: "expand", Type: sdk.Bool, Default: false, Summary: "add related words to each query, the baseline's too"},
		},
		Load: func(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
			set, ref, err := kit.Open(ctx, env, source.Data, sets)
			if err != nil {
				return nil, err
			}
			var c collection
			if ref.Set != "" {
				c, err = readSMART(set.Files)
			} else {
				c, err = readQueries(set, source.Settings.String("documents"), env.Progress())
			}
			if err != nil {
				return nil, err
			}
			r := &retrieval{env: env, settings: source.Settings, queries: c.queries}
			if r.index, err = search.Build(ctx, c.documents); err != nil {
				return nil, err
			}
			return set, r.fill(ctx, set)
		},
	}
}

type retrieval struct {
	env      eval.Env
	settings sdk.Params
	index    *search.Index
	queries  []judged
}

func (r *retrieval) fill(ctx context.Context, set *eval.Set) (err error) {
	for _, q := range r.queries {
		set.Items = append(set.Items, eval.Item{
			ID: q.id, Text: q.text, Input: data.Fields{{Name: "query", Value: q.text}}, Gold: data.Fields{{Name: "relevant", Value: slices.Sorted(maps.Keys(q.gains))}},
		})
	}
	type opened struct {
		search.Searcher
		err error
	}
	var searchers memo.All[string, opened]
	set.Answer = func(ctx context.Context, system string, seed int64, positions []int) (outputs []eval.Output, err error) {
		s := searchers.Get(fmt.Sprint(system, " ", seed), func(string) (o opened) {
			o.Searcher, o.err = r.searcher(ctx, system, seed)
			return o
		})
		if err = s.err; err == nil {
			outputs, err = r.ask(ctx, s.Searcher, kit.At(r.queries, positions))
		}
		if err != nil {
			return failAll(len(positions), err), ctx.Err()
		}
		return outputs, nil
	}
	set.Score = func(_ context.Context, outputs []eval.Output, _ bool) ([]eval.Scores, error) {
		table := eval.Table{Columns: []string{eval.Answered, "average_precision", "precision_at_10", "ndcg_at_10", "ndcg", "interpolated"}}
		for level := range recallLevels {
			table.Columns = append(table.Columns, levelColumn(level))
		}
		for i, output := range outputs {
			table.Rows = append(table.Rows, r.queries[i].row(output.Answers))
		}
		return []eval.Scores{{Table: table}}, nil
	}
	set.Baseline = &eval.Baseline{Name: search.Baseline}
	set.Baseline.Outputs, err = r.ask(ctx, search.Searcher{Index: r.index}, r.queries)
	return err
}

func (r *retrieval) searcher(ctx context.Context, system string, seed int64) (s search.Searcher, err error) {
	desc, err := r.env.Describe(ctx, sdk.Similarity, system)
	if settings := r.index.Training(desc, r.settings.Int("dimensions")); settings != nil && !r.settings.Bool("own_model") {
		if slices.ContainsFunc(desc.TrainParams, func(p sdk.Param) bool { return p.Name == "seed" }) {
			settings["seed"] = fmt.Sprint(seed)
		}
		err = r.index.AsCorpus(func(corpus []string) error {
			system, err = r.env.Train(ctx, sdk.Similarity, system, corpus, settings)
			return err
		})
	}
	s = search.Searcher{Index: r.index, Comparer: r.env.Comparer(system)}
	if err == nil && desc.Embeds {
		s.Vectors, err = r.index.Embed(ctx, s.Comparer, r.env.Progress())
	}
	return s, err
}

func (r *retrieval) ask(ctx context.Context, s search.Searcher, queries []judged) ([]eval.Output, error) {
	texts := make([]string, len(queries))
	for i, q := range queries {
		texts[i] = q.text
	}
	results, err := s.Search(ctx, texts, search.Options{N: depth, Exact: r.settings.Float("exact"), Expand: r.settings.Bool("expand")})
	outputs := make([]eval.Output, len(results))
	for i, result := range results {
		for _, hit := range result.Hits {
			outputs[i].Answers = append(outputs[i].Answers, eval.Answer{Text: hit.ID, Score: hit.Score})
		}
	}
	return outputs, err
}

func levelColumn(level int) string { return fmt.Sprintf("precision_at_recall_%d", 10*level) }

// row measures a ranking. A document counts once, however often it is listed.
func (q judged) row(ranking []eval.Answer) []float64 {
	var average, atTop, gainAtTop, gain, idealAtTop, ideal float64
	var levels [recallLevels]float64
	found := map[string]bool{}
	for i, answer := range ranking {
		worth := q.gains[answer.Text]
		if worth == 0 || found[answer.Text] {
			continue
		}
		found[answer.Text] = true
		precision := float64(len(found)) / float64(i+1)
		average += precision / float64(len(q.gains))
		if gain += worth / math.Log2(float64(i+2)); i < top {
			atTop, gainAtTop = float64(len(found))/top, gain
		}
		for level := range len(found)*(recallLevels-1)/len(q.gains) + 1 {
			levels[level] = max(levels[level], precision)
		}
	}
	best := slices.Sorted(maps.Values(q.gains))
	slices.Reverse(best)
	for i, worth := range best {
		if ideal += worth / math.Log2(float64(i+2)); i < top {
			idealAtTop = ideal
		}
	}
	ninePoint := stat.Mean(levels[1:recallLevels-1], nil)
	return append([]float64{eval.Flag(len(ranking) > 0), average, atTop, gainAtTop / idealAtTop, gain / ideal, ninePoint}, levels[:]...)
}

func measureRetrieval(table eval.Table) eval.Measure {
	measure := means(table,
		eval.Metric{Name: "map", Column: "average_precision"}, eval.Metric{Name: "p10", Column: "precision_at_10"},
		eval.Metric{Name: "ndcg10", Column: "ndcg_at_10"}, eval.Metric{Name: "ndcg", Column: "ndcg", Minor: true},
		eval.Metric{Name: "interpolated", Column: "interpolated"},
	)
	measure.Curves = func() []eval.Curve {
		curve := eval.Curve{Title: "Precision against recall", XLabel: "recall", YLabel: "interpolated precision"}
		for level := range recallLevels {
			curve.X, curve.Y = append(curve.X, float64(level)/(recallLevels-1)), append(curve.Y, stat.Mean(kit.Values(table, levelColumn(level)), nil))
		}
		return []eval.Curve{curve}
	}
	return measure
}

// means measures a table by the mean of each metric's column.
func means(table eval.Table, metrics ...eval.Metric) eval.Measure {
	columns := make([][]float64, len(metrics))
	for i, metric := range metrics {
		columns[i] = kit.Values(table, metric.Column)
	}
	return eval.Measure{Metrics: metrics, Of: func(counts []float64) []float64 {
		values := make([]float64, len(columns))
		for i, column := range columns {
			values[i] = stat.Mean(column, counts)
		}
		return values
	}}
}
