package report

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/stat"
)

// fewItems is the size below which the bootstrap is markedly too confident.
const fewItems = 30

// Notes returns the legend of a report's own table, and its warnings.
func (r *Report) Notes() []string { return notes([]*Report{r}) }

// notes returns the legend of a table, and what a reader must know before quoting it.
func notes(reports []*Report) []string {
	var (
		resamples, firsts, tests, fallbacks, warnings []string
		rates, trained                                bool
		comparisons                                   int
		leastP                                        float64
	)
	for r, report := range reports {
		where := ""
		if len(reports) > 1 {
			where = " in " + label(reports, r)
		}
		shown := report.shown(len(reports))
		for _, metric := range shown {
			rates = rates || metric.Rate
			for _, result := range report.Results {
				trained = trained || result.Trained
				if !result.figure(metric.Name).p.defined() {
					continue
				}
				comparisons++
				firsts, tests = appendNew(firsts, report.Results[0].Strategy), appendNew(tests, testName(report.Test))
				if metric.Test != report.Test {
					fallbacks = appendNew(fallbacks, metric.Name)
				}
				if metric.Test == bootstrap {
					leastP = max(leastP, 1/float64(report.Resamples+1))
				}
			}
		}
		resamples = appendNew(resamples, fmt.Sprint(report.Resamples))
		warnings = append(warnings, report.warnings(shown, where)...)
	}

	notes := []string{fmt.Sprintf("In brackets: 95%% intervals from %s bootstrap resamples.", list(resamples, "or"))}
	if rates {
		notes[0] += " Rates are times 100."
	}
	if comparisons > 0 {
		first := firsts[0]
		if len(firsts) > 1 {
			first = "each set's first system (the one with no p)"
		}
		mark := fmt.Sprintf("%s: p < %g", significantMark, significanceLevel)
		test := fmt.Sprintf("p: two-sided %s against %s", list(tests, "or"), first)
		if comparisons > 1 {
			test += ", uncorrected"
			mark += fmt.Sprintf(" after Holm's correction for %d comparisons", comparisons)
		}
		notes = append(notes, test+".", mark+".")
	}
	if trained {
		notes = append(notes, trainedMark+": its model was trained on this data.")
	}
	if len(fallbacks) > 0 {
		notes = append(notes, fmt.Sprintf("The bootstrap tests what is not a mean over items: %s.", list(fallbacks, "and")))
	}
	if leastP*float64(comparisons) >= significanceLevel {
		notes = append(notes, fmt.Sprintf("Too few resamples for the bootstrap to be sure of reaching that level: use %d or more, or show fewer metrics.", int(2*float64(comparisons)/significanceLevel)))
	}
	return append(notes, warnings...)
}

func testName(test string) string {
	switch test {
	case "t":
		return "paired t-test"
	case "wilcoxon":
		return "Wilcoxon signed-rank test"
	case "sign":
		return "exact sign test"
	}
	return "paired bootstrap test"
}

func (r *Report) warnings(shown []Metric, where string) (warnings []string) {
	for _, result := range r.Results {
		name := result.Strategy
		if result.Sweep != nil {
			name = result.Sweep.Series
		}
		if result.Retrained != "" {
			warnings = appendNew(warnings, fmt.Sprintf("%s%s was retrained: %s.", name, where, result.Retrained))
		}
	}
	if r.Items < fewItems {
		warnings = append(warnings, fmt.Sprintf("With only %s%s, the bootstrap understates the uncertainty.", count(r.Items, "item"), where))
	}
	for _, result := range r.Results {
		if result.Failures > 0 {
			warnings = append(warnings, fmt.Sprintf("%s failed on %s%s.", result.Strategy, count(result.Failures, "item"), where))
		}
		var undefined []string
		for _, metric := range shown {
			if n, ok := result.Undefined.Get(metric.Name); ok {
				undefined = append(undefined, fmt.Sprintf("%d for %s", n, metric.Name))
			}
		}
		if len(undefined) > 0 {
			warnings = append(warnings, fmt.Sprintf("Resamples left out because %s%s had no value in them: %s.", result.Strategy, where, list(undefined, "and")))
		}
	}
	return warnings
}

// series groups the results of a sweep by system, in order.
func (r *Report) series() (names []string, results map[string][]Result) {
	results = map[string][]Result{}
	for _, result := range r.Results {
		if point := result.Sweep; point != nil {
			names, results[point.Series] = appendNew(names, point.Series), append(results[point.Series], result)
		}
	}
	return names, results
}

// seedTable gives each system's mean and sample standard deviation over seeds, if it was run with several.
func seedTable(report *Report) *table {
	names, series := report.series()
	t := &table{title: "Mean ± standard deviation over seeds", names: field{head: "strategy"}}
	seeds := field{head: "seeds"}
	var rows [][]Result
	for _, name := range names {
		if results := slices.DeleteFunc(series[name], func(r Result) bool { return r.Sweep.Param != "seed" }); len(results) > 1 {
			rows = append(rows, results)
			t.names.cells = append(t.names.cells, cell{text: name})
			seeds.cells = append(seeds.cells, cell{text: fmt.Sprint(len(results))})
		}
	}
	if len(rows) == 0 {
		return nil
	}
	t.units = []unit{{fields: []field{seeds}}}
	for _, metric := range report.shown(1) {
		f, round := field{head: metric.Name}, rounder(report, metric)
		for _, results := range rows {
			var values []float64
			for _, result := range results {
				values = append(values, float64(result.figure(metric.Name).value))
			}
			mean, deviation := stat.MeanStdDev(values, nil)
			c := cell{text: round(Number(mean))}
			if Number(mean).defined() {
				c.spread = "± " + round(Number(deviation))
			}
			f.cells = append(f.cells, c)
		}
		t.units = append(t.units, unit{fields: []field{f}})
	}
	return t
}
