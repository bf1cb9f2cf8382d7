package experiment

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/motjuste/motjuste/core/eval/report"
)

// View looks into finished runs together, and remembers what it has worked out. It may be used concurrently.
type View struct {
	runs  []*Stored
	sets  []report.Run // the runs, pooled by their items
	known sync.Map     // of *memo

	sources []string // of the first run, as all that follows
	folded  []string // each item's id, input and gold answer, in lower case
}

type memo struct {
	sync.Mutex
	value any
}

// remember does the work for a key once, unless it fails.
func remember[T any](v *View, key string, work func() (T, error)) (T, error) {
	entry, _ := v.known.LoadOrStore(key, new(memo))
	m := entry.(*memo)
	m.Lock()
	defer m.Unlock()
	if m.value != nil {
		return m.value.(T), nil
	}
	value, err := work()
	if err == nil {
		m.value = value
	}
	return value, err
}

// NewView takes one run or more.
func NewView(runs []*Stored) *View {
	v := &View{runs: runs}
	var all []report.Run
	for i, run := range runs {
		texts, withTexts := run.Texts(), run.run
		withTexts.Rows = slices.Clone(withTexts.Rows)
		for j, r := range run.rows {
			withTexts.Rows[j].Outputs, withTexts.Rows[j].Texts = run.outputs[r.System], texts.Systems[j].Texts
		}
		if all = append(all, withTexts); i == 0 {
			v.sources = texts.Sources
		}
	}
	for i, it := range runs[0].items {
		v.folded = append(v.folded, strings.ToLower(it.ID+"\n"+v.sources[i]+"\n"+running(labelled(it.Gold))))
	}
	v.sets = report.Pool(all)
	return v
}

// Board is the leaderboard of one set.
type Board struct {
	*report.Report
	Runs   []int64  `json:"runs"`
	Notes  []string `json:"notes"`
	Slices []string `json:"slices"` // the ways in which its items can be sliced
}

// Boards returns a board for each set. Rows are tested against the one named, or else the first.
func (v *View) Boards(ctx context.Context, against string) ([]Board, error) {
	reports, err := v.reports(ctx, against)
	boards := make([]Board, len(reports))
	for i, r := range reports {
		boards[i] = Board{Report: r, Notes: r.Notes(), Slices: slicings(v.sets[i])}
		for _, run := range v.runs {
			if report.SameItems(run.run, v.sets[i]) {
				boards[i].Runs = append(boards[i].Runs, run.run.ID)
			}
		}
	}
	return boards, err
}

func (v *View) reports(ctx context.Context, against string) ([]*report.Report, error) {
	first, sets := 0, v.sets
	if against != "" {
		var err error
		if first, err = v.row(against); err != nil {
			return nil, err
		}
		sets = []report.Run{withFirst(sets[0], first)}
	}
	if len(v.runs) == 1 && first == 0 {
		return []*report.Report{v.runs[0].Report}, nil
	}
	return remember(v, fmt.Sprint("reports ", first), func() ([]*report.Report, error) { return report.Join(ctx, sets, v.options()) })
}

// options are those of the first run, whose choice of metrics is for its own table alone.
func (v *View) options() report.Options {
	opts := v.runs[0].Request.reportOptions()
	opts.Metrics = nil
	return opts
}

func withFirst(run report.Run, first int) report.Run {
	run.Rows = slices.Concat(run.Rows[first:first+1], run.Rows[:first], run.Rows[first+1:])
	return run
}

// set is what slices, items and plots are of.
func (v *View) set() (report.Run, error) {
	if len(v.sets) > 1 {
		return report.Run{}, usagef("these runs have different items or settings; open those of one set")
	}
	return v.sets[0], nil
}

func (v *View) row(name string) (int, error) {
	set, err := v.set()
	at := slices.IndexFunc(set.Rows, func(r report.Row) bool { return r.Name == name })
	if err == nil && at < 0 {
		err = usagef("there is no row %q", name)
	}
	return at, err
}

// The formats of Export, besides report.Formats.
const (
	wholeRun = "jsonl"
	drawing  = "svg"
)

// Export returns the table in one of report.Formats, a plot of a metric as "svg", or all of each run as "jsonl".
func (v *View) Export(ctx context.Context, format, against, metric string) ([]byte, error) {
	var out bytes.Buffer
	if format == wholeRun {
		for _, run := range v.runs {
			if err := run.Export(&out); err != nil {
				return nil, err
			}
		}
		return out.Bytes(), nil
	}
	if formats := append(report.Formats(), wholeRun, drawing); !slices.Contains(formats, format) {
		return nil, UsageError{report.OptionError{Option: "format", Value: format, Valid: formats}}
	}
	reports, err := v.reports(ctx, against)
	if err != nil {
		return nil, err
	}
	if format != drawing {
		err = report.Write(&out, format, reports...)
		return out.Bytes(), err
	}
	set, err := v.set()
	if err != nil {
		return nil, err
	}
	plotted := *reports[0]
	if metric != "" {
		if _, err := v.metric(metric); err != nil {
			return nil, err
		}
		plotted.Picked = []string{metric}
	}
	err = report.Plot(&out, set, &plotted)
	return out.Bytes(), err
}
