package report

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"log"
	"math"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/internal/testenv"
)

func ExampleWrite() {
	tuned := noisy("tuned", 0.7, "right", "fluent")
	tuned.Trained = true
	report, err := New(context.Background(), runOf(1, "demo", noisy("frequency", 0.5, "right", "fluent"), noisy("pmi", 0.53, "right", "fluent"), tuned), Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := Write(os.Stdout, "text", report); err != nil {
		log.Fatal(err)
	}
	// Output:
	// quiz on demo (400 items)
	//
	// strategy    coverage   time  right                   p  fluent                  p
	// frequency      100.0  1.5 s  50.7  [46.0, 55.5]         46.8  [41.8, 51.7]
	// pmi            100.0  1.6 s  48.0  [43.2, 52.8]   .442  54.0  [49.0, 58.8]   .056
	// tuned†         100.0  2.1 s  72.0* [67.8, 76.2]  <.001  70.5* [66.0, 75.2]  <.001
	//
	// In brackets: 95% intervals from 1000 bootstrap resamples. Rates are times 100.
	// p: two-sided paired bootstrap test against frequency, uncorrected.
	// *: p < 0.05 after Holm's correction for 4 comparisons.
	// †: its model was trained on this data.
	// quiz|demo
}

func wideRun() Run {
	run := runOf(1, "wide")
	for i, name := range []string{"copy", "lexical", "lexical (no guards)", "語彙", "outputs.jsonl"} {
		run.Rows = append(run.Rows, noisy(name, 0.05+0.1*float64(i), strings.Fields("bleu chrf self_bleu ibleu pinc sari fluency changed meaning")...))
	}
	return run
}

func sweepRun(param string, values ...string) Run {
	run := runOf(1, "swept", noisy("baseline", 0.4, "right"))
	for s, series := range []string{"lsa", "ppmi"} {
		for v, value := range values {
			row := noisy(fmt.Sprintf("%s %s=%s", series, param, value), 0.45+0.06*float64(s)+0.04*float64(v), "right")
			row.Sweep = &Point{series, param, value}
			run.Rows = append(run.Rows, row)
		}
	}
	return run
}

func curveRun() Run {
	run := runOf(1, "curves", noisy("a<b", 0.4, "right"), noisy("pmi", 0.6, "right"))
	run.Task.Measure = func(table eval.Table) eval.Measure {
		m := quiz().Measure(table)
		m.Curves = func() []eval.Curve {
			running, cloud := eval.Curve{Title: "Running accuracy", XLabel: "items", YLabel: "right"}, eval.Curve{Title: "Cloud", XLabel: "gold", YLabel: "score", Scatter: true}
			var sum float64
			for i, right := range column(table, "right") {
				sum += right
				running.X, running.Y = append(running.X, float64(i)), append(running.Y, eval.Ratio(sum, float64(i)))
				cloud.X, cloud.Y = append(cloud.X, math.Sin(sum)), append(cloud.Y, math.Sin(sum)+math.Cos(float64(i))/2)
			}
			return []eval.Curve{running, cloud}
		}
		return m
	}
	return run
}

func TestWideTextWraps(t *testing.T) {
	report := measured(t, wideRun(), Options{})
	text := written(t, "text", report)
	for line := range strings.Lines(text) {
		if width(strings.TrimSuffix(line, "\n")) > 100 {
			t.Errorf("too wide: %s", line)
		}
	}
	for _, metric := range report.shown(1) {
		contains(t, text, " "+metric.Name+" ")
	}
	if got := strings.Count(text, "["); got != 5*9 {
		t.Errorf("%d intervals in:\n%s", got, text)
	}
}

func TestSeedSummary(t *testing.T) {
	run := runOf(1, "set", marks("s1", "rwww"), marks("s2", "rrww"), marks("s3", "rrrw"))
	for i := range run.Rows {
		run.Rows[i].Sweep = &Point{"s", "seed", fmt.Sprint(i)}
	}
	contains(t, written(t, "text", measured(t, run, Options{})), "s             3  50.0 ± 25.0\n")
	if text := written(t, "text", measured(t, sweepRun("rank", "1", "2"), Options{})); strings.Contains(text, "±") {
		t.Errorf("a mean over values that are not seeds:\n%s", text)
	}
}

func TestNamesStayText(t *testing.T) {
	report := measured(t, runOf(1, "a_b", marks("=SUM(A1)", "rww"), marks(`[x]|*50%_&\~<b>`, "rrw")), Options{})
	contains(t, written(t, "markdown", report), `| \[x\]\|\*50%\_\&\\\~\<b\> |`, `quiz on a\_b`)
	contains(t, written(t, "latex", report), `{[x]$|$*50\%\_\&\textbackslash{}\textasciitilde{}$<$b$>$} &`, `\caption{quiz on a\_b`, `95\%`, `\toprule`)
	contains(t, written(t, "csv", report), "quiz,a_b,'=SUM(A1),right,0.3333333333333333,0,1,,,bootstrap,1,3,")
}

func plotted(t testing.TB, run Run, report *Report) (svg string, texts []string) {
	t.Helper()
	var out strings.Builder
	if err := Plot(&out, run, report); err != nil {
		t.Fatal(err)
	}
	var parsed struct {
		Texts []string `xml:"text"`
		Paths []struct {
			D         string `xml:"d,attr"`
			Transform string `xml:"transform,attr"`
		} `xml:"path"`
	}
	if err := xml.Unmarshal([]byte(out.String()), &parsed); err != nil {
		t.Fatal(err)
	}
	if paths := fmt.Sprint(parsed.Paths); strings.Contains(paths, "NaN") || strings.Contains(paths, "Inf") || strings.Contains(paths, "%") {
		t.Fatalf("a path that cannot be drawn: %s", paths)
	}
	return out.String(), parsed.Texts
}

func TestPlot(t *testing.T) {
	for _, test := range []struct {
		run     Run
		texts   []string
		markers int // of the first system, with the legend's
	}{
		{wideRun(), []string{"quiz on wide", "語彙", "bleu × 100, with 95% interval"}, 1},
		{sweepRun("rank", "10", "300", "100"), []string{"10\n100\n300", "rank (log scale)", "lsa\nppmi\nbaseline"}, 4},
		{sweepRun("kind", "b", "a"), []string{"b\na"}, 3},
		{curveRun(), []string{"Running accuracy", "Cloud", "a<b\npmi"}, 16 + 1 + 400 + 1},
	} {
		svg, texts := plotted(t, test.run, measured(t, test.run, Options{Resamples: 50}))
		contains(t, strings.Join(texts, "\n"), test.texts...)
		if _, marker, _ := look(0); strings.Count(svg, marker) != test.markers {
			t.Errorf("%s: %d markers, want %d", test.run.Data, strings.Count(svg, marker), test.markers)
		}
	}
}

func TestAnyRunIsWritten(t *testing.T) {
	testenv.Check(t, func(r *rapid.T) {
		items := rapid.IntRange(0, 4).Draw(r, "items")
		run := runOf(1, rapid.String().Draw(r, "data"))
		for range rapid.IntRange(1, 4).Draw(r, "rows") {
			row := marks(rapid.String().Draw(r, "name"), rapid.StringOfN(rapid.RuneFrom([]rune("rw-")), items, items, -1).Draw(r, "marks"))
			row.Table.Columns[1] = rapid.SampledFrom([]string{"right", "other"}).Draw(r, "column")
			if rapid.Bool().Draw(r, "swept") {
				row.Sweep = &Point{"s", rapid.SampledFrom([]string{"seed", "k"}).Draw(r, "param"), rapid.SampledFrom([]string{"0", "1", "1e9", "NaN", "x"}).Draw(r, "value")}
			}
			run.Rows = append(run.Rows, row)
		}
		report := measured(t, run, Options{Resamples: 20, Test: rapid.SampledFrom(Tests()).Draw(r, "test")})
		plotted(t, run, report)
		for _, format := range Formats() {
			written(t, format, report, report)
		}
		records, err := csv.NewReader(strings.NewReader(written(t, "csv", report))).ReadAll()
		if err != nil || len(records) != 1+len(run.Rows)*len(report.Metrics) {
			r.Fatalf("%d records, %v", len(records), err)
		}
	})
}

func FuzzStoredReport(f *testing.F) {
	f.Add(written(f, "json", measured(f, sweepRun("seed", "1", "2"), Options{Resamples: 10})))
	f.Add(`{"results":[{"metrics":{"a":null}}],"definitions":[{"name":"a"}]}`)
	f.Fuzz(func(t *testing.T, stored string) {
		var report Report
		if json.Unmarshal([]byte(stored), &report) != nil {
			return
		}
		for _, format := range Formats() {
			if err := Write(io.Discard, format, &report); err != nil {
				t.Error(err)
			}
		}
	})
}
