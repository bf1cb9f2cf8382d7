package report

import (
	"cmp"
	"encoding/csv"
	"io"
	"strconv"

	"github.com/motjuste/motjuste/internal/textfile"
)

// Formats lists what [Write] can write, the default first.
func Formats() []string { return []string{"text", "json", "csv", "markdown", "latex"} }

// CheckFormat refuses a wrong format with an [OptionError].
func CheckFormat(format string) error { return Write(io.Discard, format) }

// Write prints reports. JSON is an object for each on a line of its own, and CSV has a
// record for each row and metric; both hold every metric at full precision. The other
// formats give one table, with a row for each system and a group of columns for each set.
// Holm's correction is over the reports that are written together.
func Write(w io.Writer, format string, reports ...*Report) error {
	reports = corrected(reports)
	var render func(table) string
	switch cmp.Or(format, "text") {
	case "json":
		return writeJSON(w, reports)
	case "csv":
		return writeCSV(w, reports)
	case "text":
		render = table.text
	case "markdown":
		render = table.markdown
	case "latex":
		render = table.latex
	default:
		return OptionError{Option: "format", Value: format, Valid: Formats()}
	}
	if len(reports) == 0 {
		return nil
	}
	_, err := io.WriteString(w, render(newTable(reports)))
	return err
}

func writeCSV(w io.Writer, reports []*Report) error {
	records := [][]string{{
		"task", "data", "strategy", "metric", "value", "low", "high", "p", "p_adjusted", "test",
		"coverage", "items", "seconds", "trained_on_data", "failures", "series", "param", "param_value", "run", "signature",
	}}
	for _, report := range reports {
		for _, result := range report.Results {
			sweep := cmp.Or(result.Sweep, &Point{})
			for _, metric := range report.Metrics {
				f := result.figure(metric.Name)
				records = append(records, []string{
					textfile.Inert(report.Task), textfile.Inert(report.Data), textfile.Inert(result.Strategy), textfile.Inert(metric.Name),
					exact(f.value), exact(f.low), exact(f.high), exact(f.p), exact(f.adjusted), metric.Test,
					exact(result.Coverage), strconv.Itoa(report.Items), exact(Number(result.Seconds)),
					strconv.FormatBool(result.Trained), strconv.Itoa(result.Failures),
					textfile.Inert(sweep.Series), textfile.Inert(sweep.Param), textfile.Inert(sweep.Value),
					strconv.FormatInt(report.Run, 10), textfile.Inert(report.Signature),
				})
			}
		}
	}
	return csv.NewWriter(w).WriteAll(records)
}

func exact(n Number) string {
	if !n.defined() {
		return ""
	}
	return strconv.FormatFloat(float64(n), 'g', -1, 64)
}
