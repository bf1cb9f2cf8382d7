package report

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/eval/stats"
)

// Join measures several runs for one table, and returns a report for each set.
// Runs of one task on the same data pool their rows, and are tested against the first
// of them. A row that repeats another is given once; different rows of one name get
// their run's id. Holm's correction runs over all that the table shows.
func Join(ctx context.Context, runs []Run, opts Options) ([]*Report, error) {
	return measureAll(ctx, Pool(runs), opts)
}

// Pool makes one run of those of each task and set, with the id of the first.
func Pool(runs []Run) []Run {
	var groups [][]Run
	for _, run := range runs {
		at := slices.IndexFunc(groups, func(group []Run) bool { return SameItems(group[0], run) })
		if at < 0 {
			at, groups = len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], run)
	}
	pooled := make([]Run, len(groups))
	for i, group := range groups {
		pooled[i] = pool(group)
	}
	return pooled
}

// SameItems reports whether two runs can be pooled.
func SameItems(a, b Run) bool {
	return a.Task.Name == b.Task.Name && a.DataHash == b.DataHash &&
		len(a.Rows) > 0 && len(b.Rows) > 0 && len(a.Rows[0].Table.Rows) == len(b.Rows[0].Table.Rows)
}

func pool(runs []Run) Run {
	var (
		rows       []Row
		ids        []int64
		signatures []string
		uses       = map[string]int{}
	)
	for _, run := range runs {
		signatures = appendNew(signatures, run.Signature)
		for _, row := range run.Rows {
			repeats := func(other Row) bool {
				return other.Name == row.Name && other.Trained == row.Trained &&
					len(other.Table.Rows) == len(row.Table.Rows) && differingItems(other.Table, row.Table) == 0
			}
			if !slices.ContainsFunc(rows, repeats) {
				rows, ids = append(rows, row), append(ids, run.ID)
				uses[row.Name]++
			}
		}
	}
	for i, row := range rows {
		if uses[row.Name] > 1 {
			rows[i].Name = withRun(row.Name, ids[i])
			if row.Sweep != nil {
				rows[i].Sweep = &Point{withRun(row.Sweep.Series, ids[i]), row.Sweep.Param, row.Sweep.Value}
			}
		}
	}
	pooled := runs[0]
	pooled.Rows, pooled.Signature = rows, strings.Join(signatures, "\n")
	return pooled
}

func withRun(name string, id int64) string { return fmt.Sprintf("%s (run %d)", name, id) }

func appendNew(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// pick records which metrics were asked for. Each must be in at least one report.
func pick(reports []*Report, names []string) error {
	var valid []string
	for _, report := range reports {
		for _, metric := range report.Metrics {
			valid = appendNew(valid, metric.Name)
		}
		for _, name := range names {
			if slices.ContainsFunc(report.Metrics, func(m Metric) bool { return m.Name == name }) {
				report.Picked = appendNew(report.Picked, name)
			}
		}
	}
	for _, name := range names {
		if !slices.Contains(valid, name) {
			return OptionError{Option: "metric", Value: name, Valid: valid}
		}
	}
	return nil
}

// shown returns the metrics that a report has in a table of so many sets.
func (r *Report) shown(sets int) (shown []Metric) {
	for _, name := range r.Picked {
		if at := slices.IndexFunc(r.Metrics, func(m Metric) bool { return m.Name == name }); at >= 0 {
			shown = append(shown, r.Metrics[at])
		}
	}
	if len(shown) > 0 {
		return shown
	}
	for i, metric := range r.Metrics {
		if i == 0 || sets == 1 && !metric.Minor {
			shown = append(shown, metric)
		}
	}
	return shown
}

// corrected returns copies of reports, with Holm's correction over all that one table of them shows.
func corrected(reports []*Report) []*Report {
	type comparison struct {
		result *Result
		metric string
	}
	var (
		copies []*Report
		family []comparison
		raw    []float64
	)
	for _, original := range reports {
		report := *original
		report.Results = slices.Clone(report.Results)
		for i := range report.Results {
			result := &report.Results[i]
			result.Adjusted = nil
			for _, metric := range report.shown(len(reports)) {
				if p, ok := result.P.Get(metric.Name); ok {
					family, raw = append(family, comparison{result, metric.Name}), append(raw, float64(p))
				}
			}
		}
		copies = append(copies, &report)
	}
	for i, p := range stats.Holm(raw) {
		family[i].result.Adjusted.add(family[i].metric, Number(p))
	}
	return copies
}
