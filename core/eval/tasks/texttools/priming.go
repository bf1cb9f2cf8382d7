package texttools

import (
	"context"
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/stats"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/grid"
	"github.com/motjuste/motjuste/core/similarity/sense"
)

//go:embed priming.tsv
var builtInPassages string

const (
	builtIn     = "homographs"
	maxPassages = 2000
)

// The rows and columns of Landauer and Dumais's table.
var (
	primeNames  = [...]string{"passage without homograph", "passage with homograph", "homograph alone"}
	targetNames = [...]string{"right_sense", "wrong_sense", "right_inference", "wrong_inference", "unrelated"}
)

// passage leads to one meaning of a homograph, and other is the position of the one that leads to another.
type passage struct {
	text.Span
	sense, inference string
	other            int
}

func primingTask() eval.Task {
	return eval.Task{
		Name: "priming", Summary: "Find a homograph's sense, and what its passage implies", Kind: sdk.Similarity,
		Load: loadPriming, Measure: measurePriming,
	}
}

func loadPriming(ctx context.Context, env eval.Env, source eval.Source) (set *eval.Set, err error) {
	set, file := &eval.Set{Name: builtIn}, data.Source{Path: builtIn, Lines: strings.Split(builtInPassages, "\n")}
	if source.Data != "" && source.Data != builtIn {
		if set, _, err = kit.Open(ctx, env, source.Data, []string{builtIn}); err != nil {
			return nil, err
		}
		if file, err = data.ReadSource(set.Files[0]); err != nil {
			return nil, err
		}
	}
	passages, err := readPassages(file, set)
	if err != nil {
		return nil, err
	}
	var targets []string
	for _, p := range passages {
		targets = append(targets, p.sense, p.inference)
	}
	set.Answer = func(ctx context.Context, system string, _ int64, positions []int) ([]eval.Output, error) {
		var primes []string
		for _, p := range kit.At(passages, positions) {
			primes = append(primes, sense.Without(p.Text, p.Word()), p.Text, p.Word())
		}
		scores, err := grid.Scores(ctx, env.Comparer(system), primes, targets)
		if err != nil {
			return failAll(len(positions), err), ctx.Err()
		}
		outputs := make([]eval.Output, len(positions))
		for i, position := range positions {
			for j, prime := range primeNames {
				for k, value := range cells(scores[i*len(primeNames)+j], position, passages[position].other) {
					if !math.IsNaN(value) {
						outputs[i].Answers = append(outputs[i].Answers, eval.Answer{Text: prime + ": " + targetNames[k], Score: value})
					}
				}
			}
		}
		return outputs, nil
	}
	set.Score = scorePriming
	return set, nil
}

func readPassages(file data.Source, set *eval.Set) ([]passage, error) {
	records, err := file.Table(data.Column{Name: "passage", Aliases: []string{"text"}}, data.Column{Name: "sense"}, data.Column{Name: "inference"})
	if err != nil {
		return nil, err
	}
	if len(records) < 4 || len(records) > maxPassages {
		return nil, fmt.Errorf("%s has %d passages; give from 4 to %d", file.Path, len(records), maxPassages)
	}
	passages, waiting := make([]passage, len(records)), map[string]int{}
	for i, r := range records {
		span, err := text.Unmark(r.Text("passage"))
		if err != nil {
			return nil, r.Errorf("%w", err)
		}
		passages[i] = passage{span, r.Text("sense"), r.Text("inference"), -1}
		word := text.Fold(span.Word())
		if first, ok := waiting[word]; ok {
			passages[i].other, passages[first].other = first, i
			delete(waiting, word)
		} else {
			waiting[word] = i
		}
		set.Items = append(set.Items, eval.Item{
			ID: r.ID(), Group: word, Text: span.Text, Input: data.Fields{{Name: "passage", Value: span.Marked()}},
			Gold: data.Fields{{Name: "sense", Value: passages[i].sense}, {Name: "inference", Value: passages[i].inference}},
		})
	}
	if i := slices.IndexFunc(passages, func(p passage) bool { return p.other < 0 }); i >= 0 {
		return nil, records[i].Errorf("the passage has no partner; add one that gives %q another meaning", passages[i].Word())
	}
	return passages, nil
}

// cells picks a prime's scores in the order of targetNames. The unrelated targets are those of all other pairs.
func cells(scores []float32, own, other int) [len(targetNames)]float64 {
	var sum, count float64
	for target, score := range scores {
		if of := target / 2; of != own && of != other && !math.IsNaN(float64(score)) {
			sum, count = sum+float64(score), count+1
		}
	}
	at := func(target int) float64 { return float64(scores[target]) }
	return [...]float64{at(2 * own), at(2 * other), at(2*own + 1), at(2*other + 1), eval.Ratio(sum, count)}
}

// scorePriming gives a row of results for each prime. A passage with an unknown target is not answered.
func scorePriming(_ context.Context, outputs []eval.Output, _ bool) ([]eval.Scores, error) {
	rows := make([]eval.Scores, len(primeNames))
	for j, prime := range primeNames {
		if rows[j].Table.Columns = append([]string{eval.Answered}, targetNames[:]...); j > 0 {
			rows[j].Variant = prime
		}
		for _, output := range outputs {
			row := make([]float64, 1+len(targetNames))
			row[0] = 1
			for k, target := range targetNames {
				if at := slices.IndexFunc(output.Answers, func(a eval.Answer) bool { return a.Text == prime+": "+target }); at >= 0 {
					row[1+k] = output.Answers[at].Score
				} else {
					row[0] = 0
				}
			}
			rows[j].Table.Rows = append(rows[j].Table.Rows, row)
		}
	}
	return rows, nil
}

func measurePriming(table eval.Table) eval.Measure {
	contrasts := []string{"sense", "inference"}
	var metrics []eval.Metric
	for _, name := range contrasts {
		metrics = append(metrics, eval.Metric{Name: name + "_accuracy", Rate: true}, eval.Metric{Name: name + "_effect", Minor: true}, eval.Metric{Name: name + "_p", Minor: true})
	}
	answered, columns := kit.Values(table, eval.Answered), map[string][]float64{}
	for _, name := range targetNames {
		metrics, columns[name] = append(metrics, eval.Metric{Name: name}), kit.Values(table, name)
	}
	return eval.Measure{Metrics: metrics, Of: func(counts []float64) (values []float64) {
		known := floats.MulTo(make([]float64, len(counts)), counts, answered)
		for _, name := range contrasts {
			var differences []float64
			wins := 0.0
			for i, count := range known {
				difference := columns["right_"+name][i] - columns["wrong_"+name][i]
				differences = append(differences, slices.Repeat([]float64{difference}, int(count))...)
				wins += count * (eval.Flag(difference > 0) + eval.Flag(difference == 0)/2)
			}
			mean, deviation := stat.MeanStdDev(differences, nil)
			values = append(values, wins/floats.Sum(counts), eval.Ratio(mean, deviation), stats.PairedT(differences))
		}
		for _, name := range targetNames {
			values = append(values, stat.Mean(columns[name], known))
		}
		return values
	}}
}
