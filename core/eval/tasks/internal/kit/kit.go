// Package kit is what several tasks share: finding their data, marking a word
// in its text, asking a chooser, and scoring a choice among options.
package kit

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/textfile"
)

// Open returns a set that has only its name and files, from one of a task's
// catalogue sets or from a user's path. It refuses another task's set before downloading it.
func Open(ctx context.Context, env eval.Env, name string, own []string) (*eval.Set, data.Ref, error) {
	if name == "" && len(own) > 0 {
		name = own[0]
	}
	ref, err := env.Library().Resolve(ctx, name)
	if err != nil {
		return nil, ref, err
	}
	if ref.Set != "" && !slices.Contains(own, ref.Set) {
		return nil, ref, fmt.Errorf("%s is a data set of another task; give %s or a path of your own", ref.Set, strings.Join(own, ", "))
	}
	files, err := env.Library().Files(ctx, ref)
	return &eval.Set{Name: ref.String(), Files: files}, ref, err
}

// At returns the values at some positions.
func At[T any](values []T, positions []int) []T {
	picked := make([]T, len(positions))
	for i, position := range positions {
		picked[i] = values[position]
	}
	return picked
}

// Choose asks a chooser about items of one slot each. The answers are its lemmas.
func Choose(ctx context.Context, chooser sdk.Chooser, items []sdk.ChoiceItem, opts sdk.Options) ([]eval.Output, error) {
	results, err := chooser.Choose(ctx, items, opts)
	if err != nil {
		return nil, err
	}
	outputs := make([]eval.Output, len(results))
	for i, result := range results {
		outputs[i].Error = result.Error
		for _, word := range slices.Concat(result.Slots...) {
			outputs[i].Answers = append(outputs[i].Answers, eval.Answer{Text: word.Lemma, Score: word.Score})
		}
	}
	return outputs, nil
}

// Values returns a column of a table.
func Values(table eval.Table, name string) []float64 {
	column := table.Column(name)
	values := make([]float64, len(table.Rows))
	for i, row := range table.Rows {
		values[i] = row[column]
	}
	return values
}

// Quotient is a metric that divides the sum of one column by that of another.
type Quotient struct {
	eval.Metric
	Part, Whole string
}

// Quotients measures a table by quotients, which are all rates.
func Quotients(table eval.Table, quotients ...Quotient) eval.Measure {
	var metrics []eval.Metric
	for _, q := range quotients {
		q.Rate = true
		metrics = append(metrics, q.Metric)
	}
	return eval.Measure{Metrics: metrics, Of: func(counts []float64) []float64 {
		sums, values := table.Sums(counts), make([]float64, len(quotients))
		for i, q := range quotients {
			values[i] = eval.Ratio(sums[table.Column(q.Part)], sums[table.Column(q.Whole)])
		}
		return values
	}}
}

// FirstLine returns the first line of a file that is not blank, to tell its format.
// It is empty if there is none to read; the reader of that format then says why.
func FirstLine(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	for line, err := range textfile.Lines(file, path, 1<<20) {
		if content := strings.TrimSpace(line.Text); content != "" && err == nil {
			return content
		}
	}
	return ""
}

// ReadTable is data.ReadTable for a table whose columns after the first few need a header.
// Without one, the last of those few can then be a list of all remaining cells.
func ReadTable(path string, few int, columns ...data.Column) ([]data.Record, error) {
	source, err := data.ReadSource(path)
	if err != nil {
		return nil, err
	}
	if !source.IsJSON() && !source.Labelled(columns...) {
		columns = columns[:few]
	}
	return source.Table(columns...)
}

const maxTextBytes = 256 << 10

// CheckSize refuses a text that is longer than a request may hold.
func CheckSize(texts ...string) error {
	for _, text := range texts {
		if len(text) > maxTextBytes {
			return fmt.Errorf("a text has %d bytes and the limit is %d; split it", len(text), maxTextBytes)
		}
	}
	return nil
}
