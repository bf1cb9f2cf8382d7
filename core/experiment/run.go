package experiment

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/report"
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/store"
)

// Run evaluates and stores the result. It resumes an interrupted run of the same setup.
func (l *Lab) Run(ctx context.Context, req Request) (*Result, error) {
	ctx = host.Bulk(ctx)
	p, err := l.plan(ctx, req)
	if err != nil {
		return nil, err
	}
	return p.run(ctx, func(int64) error { return nil })
}

func (l *Lab) plan(ctx context.Context, req Request) (*plan, error) {
	p, err := l.load(ctx, req)
	if err != nil {
		return nil, err
	}
	if err := p.planStrategies(ctx); err != nil {
		return nil, err
	}
	return p, p.planOutputs()
}

// run calls begun once the run has its id.
func (p *plan) run(ctx context.Context, begun func(id int64) error) (*Result, error) {
	result, setup, err := p.prepare(ctx)
	if err != nil {
		return nil, err
	}
	runs, err := p.Store(ctx)
	if err != nil {
		return nil, err
	}
	record := store.Run{Summary: store.Summary{Task: p.task.Name, Data: p.set.Name, Signature: result.run.Signature}}
	if err := errors.Join(encode(&record.Request, p.Request), encode(&record.Setup, setup), encode(&record.Items, result.items)); err != nil {
		return nil, err
	}
	w, err := runs.Begin(ctx, record, resumeKey(setup))
	if err != nil {
		return nil, err
	}
	defer w.Close()
	if result.run.ID = w.ID; w.Resumed {
		p.Progress().Step(fmt.Sprintf("resuming run %d", w.ID), 0, 0)
	}
	if err := begun(w.ID); err != nil {
		return nil, err
	}

	err = p.execute(ctx, result, p.workDir(w.ID), func(system string, a *answers) error {
		a.save = func(outputs []store.Output) error { return w.Save(ctx, system, outputs) }
		stored, err := runs.Outputs(ctx, w.ID, system)
		return errors.Join(err, a.restore(stored))
	})
	if _, wrong := errors.AsType[UsageError](err); wrong && !w.Resumed {
		return nil, errors.Join(err, w.Close(), p.Delete(ctx, w.ID))
	}
	if err == nil {
		err = errors.Join(encode(&record.Rows, result.rows), encode(&record.Report, result.Report))
	}
	if err != nil {
		return nil, err
	}
	return result, w.Finish(ctx, record.Rows, record.Report)
}

// rehearse evaluates, and stores nothing.
func (p *plan) rehearse(ctx context.Context) (*Result, Setup, error) {
	result, setup, err := p.prepare(ctx)
	if err != nil {
		return nil, nil, err
	}
	workDir, err := os.MkdirTemp("", "motjuste-replay-")
	if err != nil {
		return nil, nil, err
	}
	return result, setup, p.execute(ctx, result, workDir, func(string, *answers) error { return nil })
}

func encode(into *json.RawMessage, value any) (err error) {
	*into, err = json.Marshal(value)
	return err
}

func (l *Lab) workDir(run int64) string { return filepath.Join(l.Home, "work", fmt.Sprint(run)) }

// resumeKey also tells one build of the program from another, which its version may not.
func resumeKey(setup Setup) string {
	var build string
	if path, err := os.Executable(); err == nil {
		if info, err := os.Stat(path); err == nil {
			build = fmt.Sprint(info.Size())
		}
	}
	return digest([]any{setup, build})
}

// prepare completes the plan, and starts the result with what is known before any system is asked.
func (p *plan) prepare(ctx context.Context) (*Result, Setup, error) {
	if err := p.planBaseline(); err != nil {
		return nil, nil, err
	}
	result := &Result{items: make([]item, len(p.set.Items)), outputs: map[string][]eval.Output{}}
	for i, it := range p.set.Items {
		result.items[i].ID = it.ID
		if err := errors.Join(encode(&result.items[i].Input, it.Input), encode(&result.items[i].Gold, it.Gold)); err != nil {
			return nil, nil, err
		}
	}
	setup, err := p.setup(ctx, result.items)
	if err != nil {
		return nil, nil, err
	}
	result.run = report.Run{Task: p.task, Data: p.set.Name, DataHash: setup.scoring(), Signature: p.signature(setup)}
	return result, setup, nil
}

// execute asks and scores every system. Attach connects a system's answers to the store.
func (p *plan) execute(ctx context.Context, result *Result, workDir string, attach func(system string, a *answers) error) (err error) {
	if err := os.MkdirAll(workDir, 0o700); err != nil {
		return err
	}
	defer os.RemoveAll(workDir)
	for _, s := range p.systems {
		a := newAnswers(len(p.set.Items))
		if err := attach(s.name, a); err != nil {
			return err
		}
		if err := p.answer(ctx, s, a, workDir); err != nil {
			return err
		}
		p.Progress().Step("scoring "+s.name, 0, 0)
		if err := p.score(ctx, s, a, result); err != nil {
			return err
		}
	}
	p.Progress().Step("resampling", 0, 0)
	result.run.Rows = reportRows(result.rows)
	result.Report, err = report.New(ctx, result.run, p.reportOptions())
	return asUsage(err)
}

func (p *plan) score(ctx context.Context, s *system, a *answers, result *Result) error {
	failures := 0
	for i, output := range a.outputs {
		if output.Error == "" {
			continue
		}
		if failures++; failures == 1 {
			result.Failures = append(result.Failures, fmt.Sprintf("item %s: %s", p.set.Items[i].ID, output.Error))
		}
	}
	scores, err := p.set.Score(ctx, a.outputs, s.imported)
	result.outputs[s.name] = a.outputs
	for _, scored := range scores {
		r := row{s.name, s.name, s.imported, a.seconds, s.trained, "", failures, s.models, s.sweep, scored.Table, scored.Shown}
		if s.retrains {
			r.Retrained = p.retraining(s)
		}
		if scored.Variant != "" {
			r.Name += " (" + scored.Variant + ")"
			if s.sweep != nil {
				r.Sweep = &report.Point{Series: s.sweep.Series + " (" + scored.Variant + ")", Param: s.sweep.Param, Value: s.sweep.Value}
			}
		}
		result.rows = append(result.rows, r)
		if s.strategy == "" && !s.imported {
			break // a baseline has one row
		}
	}
	return err
}
