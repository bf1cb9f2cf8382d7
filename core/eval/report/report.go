// Package report turns the per-item tables of a run into results that can be quoted.
//
// [New] measures a [Run]: each metric of each row with its 95% bootstrap interval,
// and a paired test against the first row. [Join] does so for several runs, pooling
// those on the same data. [Write] prints reports as text, JSON, CSV, Markdown or
// LaTeX, and [Plot] draws one as SVG. A [Report] reads back from its JSON.
package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/stats"
)

// Run is what several systems scored on the items of one set.
type Run struct {
	ID        int64
	Task      eval.Task
	Data      string
	DataHash  string // equal only for the same items in the same order
	Signature string
	Rows      []Row
}

// Row is what one system scored.
type Row struct {
	Name      string
	Table     eval.Table
	Seconds   float64
	Trained   bool   // its model was trained on this data
	Retrained string // how its model was made for this run, if it was
	Failures  int    // items on which it failed
	Models    []string
	Sweep     *Point
	// Outputs and Texts, the answers that were scored, are not measured. They stay with the row when runs are pooled.
	Outputs []eval.Output
	Texts   []string
}

// Point places a row in a sweep: the system Series, run with Param set to Value.
type Point struct {
	Series string `json:"series"`
	Param  string `json:"param"`
	Value  string `json:"value"`
}

// Report holds the results of one task on one set.
type Report struct {
	Task      string   `json:"task"`
	Data      string   `json:"data"`
	Signature string   `json:"signature"` // a line for each run, if several were pooled
	Results   []Result `json:"results"`
	Run       int64    `json:"run"` // the first, if several were pooled
	Items     int      `json:"items"`
	Test      string   `json:"test"`
	Resamples int      `json:"resamples"`
	// Metrics describes every metric that any row has, in the task's order.
	Metrics []Metric `json:"definitions"`
	// Picked is those of Options.Metrics that this report has.
	Picked []string `json:"picked,omitempty"`
}

// Metric describes a figure, and says which test compared the rows on it.
type Metric struct {
	eval.Metric
	Test string `json:"test"`
}

// Result holds the figures of one row.
type Result struct {
	Strategy  string              `json:"strategy"`
	Coverage  Number              `json:"coverage"`
	Metrics   ByMetric[Number]    `json:"metrics"`
	Seconds   float64             `json:"seconds"`
	Intervals ByMetric[[2]Number] `json:"intervals"`
	// P is against the first row, which has none.
	P ByMetric[Number] `json:"p,omitempty"`
	// Adjusted is P after Holm's correction. The family is the metrics that a table shows, so others have none.
	Adjusted ByMetric[Number] `json:"p_adjusted,omitempty"`
	// Undefined counts the resamples that were left out because a metric had no value in them.
	Undefined ByMetric[int] `json:"undefined_resamples,omitempty"`
	Trained   bool          `json:"trained_on_data"`
	Retrained string        `json:"retrained,omitempty"`
	Failures  int           `json:"failures"`
	Models    []string      `json:"models"`
	Sweep     *Point        `json:"sweep,omitempty"`
}

// Options says how to measure.
type Options struct {
	Resamples int // 0 for 1,000
	Seed      int64
	Test      string   // one of Tests; empty for the bootstrap
	Metrics   []string // to show; empty for those that are not Minor, or the headline if there are several sets
}

const (
	defaultResamples = 1000
	bootstrap        = "bootstrap"
)

// Tests lists the paired tests, the default first. The others apply to a metric that
// is the plain mean of a column, and leave the rest to the bootstrap.
func Tests() []string { return []string{bootstrap, "t", "wilcoxon", "sign"} }

// WithDefaults fills in the test and the number of resamples.
func (o Options) WithDefaults() Options {
	o.Test, o.Resamples = cmp.Or(o.Test, bootstrap), cmp.Or(o.Resamples, defaultResamples)
	return o
}

// Check refuses a wrong test or number of resamples, which needs no run. Its error is an [OptionError].
func (o Options) Check() error {
	if o.Test != "" && !slices.Contains(Tests(), o.Test) {
		return OptionError{Option: "test", Value: o.Test, Valid: Tests()}
	}
	if o.Resamples < 0 || o.Resamples > stats.MaxResamples {
		return OptionError{Option: "number of resamples", Value: fmt.Sprint(o.Resamples), Valid: []string{fmt.Sprint("1 to ", stats.MaxResamples)}}
	}
	return nil
}

// OptionError is a wrong format, test, metric or number of resamples.
type OptionError struct {
	Option, Value string
	Valid         []string
}

func (e OptionError) Error() string {
	return fmt.Sprintf("%q is not a valid %s; use %s", e.Value, e.Option, list(e.Valid, "or"))
}

// list joins words as in "a, b or c".
func list(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}
