package experiment

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/report"
	"github.com/motjuste/motjuste/core/store"
)

// Stored is a finished run, read back.
type Stored struct {
	*Result
	Started string
	Request Request
	Setup   Setup
}

// List returns every run, oldest first.
func (l *Lab) List(ctx context.Context) ([]store.Summary, error) {
	runs, err := l.Store(ctx)
	if err != nil {
		return nil, err
	}
	return runs.List(ctx)
}

// Delete removes runs: all of them, or none.
func (l *Lab) Delete(ctx context.Context, ids ...int64) error {
	runs, err := l.Store(ctx)
	if err != nil {
		return err
	}
	if err := runs.Delete(ctx, ids...); err != nil {
		return asUsage(err)
	}
	for _, id := range ids {
		err = errors.Join(err, os.RemoveAll(l.workDir(id)), os.RemoveAll(l.uploadDir(id)))
	}
	return err
}

func asUsage(err error) error {
	if _, wrongOption := errors.AsType[report.OptionError](err); wrongOption || errors.Is(err, store.ErrNoRun) {
		return UsageError{err}
	}
	return err
}

// Get reads a finished run. It needs neither its data nor its strategies.
func (l *Lab) Get(ctx context.Context, id int64) (*Stored, error) {
	runs, err := l.Store(ctx)
	if err != nil {
		return nil, err
	}
	run, err := runs.Get(ctx, id)
	if err != nil {
		return nil, asUsage(err)
	}
	if run.State != store.Finished {
		return nil, fmt.Errorf("run %d is %s; the command that began it finishes it", id, run.State)
	}
	s := &Stored{Result: &Result{outputs: map[string][]eval.Output{}}, Started: run.Started}
	task, err := FindTask(run.Task)
	err = errors.Join(err, json.Unmarshal(run.Request, &s.Request), json.Unmarshal(run.Setup, &s.Setup),
		json.Unmarshal(run.Items, &s.items), json.Unmarshal(run.Rows, &s.rows), json.Unmarshal(run.Report, &s.Report))
	if err != nil {
		return nil, fmt.Errorf("run %d: %w", id, err)
	}
	s.run = report.Run{ID: id, Task: task, Data: run.Data, DataHash: s.Setup.scoring(), Signature: run.Signature, Rows: reportRows(s.rows)}
	for _, r := range s.rows {
		if s.outputs[r.System] != nil {
			continue
		}
		a := newAnswers(len(s.items))
		stored, err := runs.Outputs(ctx, id, r.System)
		if err := errors.Join(err, a.restore(stored)); err != nil {
			return nil, err
		}
		s.outputs[r.System] = a.outputs
	}
	return s, nil
}

// GetAll reads finished runs.
func (l *Lab) GetAll(ctx context.Context, ids []int64) (runs []*Stored, err error) {
	runs = make([]*Stored, len(ids))
	for i, id := range ids {
		if runs[i], err = l.Get(ctx, id); err != nil {
			return nil, err
		}
	}
	return runs, nil
}

// Join reports on stored runs together, corrected for all of their comparisons.
// With one run and no options, it is that run's own report.
func Join(ctx context.Context, runs []*Stored, opts report.Options) ([]*report.Report, error) {
	if len(runs) == 1 && opts.Test == "" && opts.Resamples == 0 && len(opts.Metrics) == 0 {
		return []*report.Report{runs[0].Report}, nil
	}
	joined := make([]report.Run, len(runs))
	for i, run := range runs {
		joined[i] = run.run
	}
	first := runs[0].Request
	opts.Seed, opts.Test, opts.Resamples = first.Seed, cmp.Or(opts.Test, first.Test), cmp.Or(opts.Resamples, first.Resamples)
	reports, err := report.Join(ctx, joined, opts)
	return reports, asUsage(err)
}

// Plot draws the run as SVG.
func (r *Result) Plot(w io.Writer) error { return report.Plot(w, r.run, r.Report) }

type itemResult struct {
	Strategy string `json:"strategy"`
	eval.Output
	Scored *string     `json:"scored,omitempty"` // the answer that counted
	Values data.Fields `json:"values"`
}

// WriteItems writes one line of JSON for each item: what was asked, what is right, and what each row answered and earned.
func (r *Result) WriteItems(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	for i, it := range r.items {
		line := struct {
			item
			Results []itemResult `json:"results"`
		}{item: it}
		for _, row := range r.rows {
			result := itemResult{Strategy: row.Name, Output: r.outputs[row.System][i]}
			if row.Shown != nil {
				result.Scored = &row.Shown[i]
			}
			for j, column := range row.Table.Columns {
				result.Values = append(result.Values, data.Field{Name: column, Value: row.Table.Rows[i][j]})
			}
			line.Results = append(line.Results, result)
		}
		if err := encoder.Encode(line); err != nil {
			return err
		}
	}
	return nil
}

// Export writes the whole run as JSON Lines: its request, setup and report, and then its items.
func (s *Stored) Export(w io.Writer) error {
	head := data.Fields{{Name: "run", Value: s.run.ID}, {Name: "started", Value: s.Started}, {Name: "request", Value: s.Request},
		{Name: "setup", Value: s.Setup}, {Name: "report", Value: s.Report}}
	if err := json.NewEncoder(w).Encode(head); err != nil {
		return err
	}
	return s.WriteItems(w)
}
