// Package experiment runs evaluations and keeps them: it plans the systems of a
// request, asks them in stored batches so that a killed run resumes, retrains
// them by fold, and records all that is needed to tell why a replay differs.
package experiment

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/report"
	"github.com/motjuste/motjuste/core/eval/tasks"
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/store"
	"github.com/motjuste/motjuste/internal/progress"
)

// Limits on one request.
const (
	MaxFolds       = 100
	MaxSweepValues = 100
)

// None stands in Request.With for no strategy, to score outputs alone.
const None = "none"

// Request is an evaluation as a user asks for it. It is stored with its run, and names no program.
type Request struct {
	Task      string            `json:"task"`
	Data      string            `json:"data,omitempty"`     // NAME[:SPLIT] or a path; empty for the task's default
	With      []string          `json:"with,omitempty"`     // strategies, "all" or None; empty for the default
	Outputs   []string          `json:"outputs,omitempty"`  // files of outputs made elsewhere, each FILE or NAME=FILE
	Settings  map[string]string `json:"settings,omitempty"` // of the task
	Seed      int64             `json:"seed,omitempty"`
	Folds     int               `json:"folds,omitempty"`    // retrain each strategy that can on all folds but one
	Sweep     string            `json:"sweep,omitempty"`    // KEY=V1,V2,…: a parameter, a training setting, PARAM.KEY of a used strategy, "seed", "words" or "corpus"
	Corpus    []string          `json:"corpus,omitempty"`   // what retraining learns from, besides the other folds
	Words     int               `json:"words,omitempty"`    // retrain on a sample of the corpus of this size; 0 for all
	Training  map[string]string `json:"training,omitempty"` // settings for retraining
	Resamples int               `json:"resamples,omitempty"`
	Test      string            `json:"test,omitempty"`
	Metrics   []string          `json:"metrics,omitempty"`  // to show to people
	Uploaded  bool              `json:"uploaded,omitempty"` // Data names a file that is kept with the run
}

func (r Request) reportOptions() report.Options {
	return report.Options{Resamples: r.Resamples, Seed: r.Seed, Test: r.Test, Metrics: r.Metrics}
}

// UsageError is a fault in the request.
type UsageError struct{ error }

func (e UsageError) Unwrap() error { return e.error }

func usagef(format string, args ...any) error { return UsageError{fmt.Errorf(format, args...)} }

// Lab is what experiments need of the workbench.
type Lab struct {
	eval.Env
	Host    *host.Host
	Config  *config.Config
	Home    string
	Version string

	Store       func(ctx context.Context) (*store.Store, error)
	Pick        func(ctx context.Context, kind sdk.Kind, with []string, input sdk.Input) ([]string, error)
	ModelPath   func(ctx context.Context, model string) (string, error)
	LexiconPath func(ctx context.Context) (string, error)
	TrainTagger func(ctx context.Context, corpus []string, out string, seed uint64) error
}

// reportingEnv sends a task's progress, and that of its downloads, to one listener.
type reportingEnv struct {
	eval.Env
	report progress.Func
}

func (e reportingEnv) Progress() progress.Func { return e.report }

func (e reportingEnv) Library() data.Library {
	library := e.Env.Library()
	library.Progress = e.report
	return library
}

// Result is a run with all that it found.
type Result struct {
	Report   *report.Report
	Failures []string // the first of each system that had any

	run     report.Run
	items   []item
	outputs map[string][]eval.Output
	rows    []row
}

// item is an eval.Item as it is stored.
type item struct {
	ID    string          `json:"id"`
	Input json.RawMessage `json:"input"`
	Gold  json.RawMessage `json:"gold"`
}

// row is one row of results as it is stored.
type row struct {
	Name      string        `json:"name"`
	System    string        `json:"system"`
	Imported  bool          `json:"imported,omitempty"`
	Seconds   float64       `json:"seconds"`
	Trained   bool          `json:"trained,omitempty"`
	Retrained string        `json:"retrained,omitempty"`
	Failures  int           `json:"failures,omitempty"`
	Models    []string      `json:"models,omitempty"`
	Sweep     *report.Point `json:"sweep,omitempty"`
	Table     eval.Table    `json:"table"`
	Shown     []string      `json:"shown,omitempty"`
}

func reportRows(rows []row) []report.Row {
	out := make([]report.Row, len(rows))
	for i, r := range rows {
		out[i] = report.Row{Name: r.Name, Table: r.Table, Seconds: r.Seconds, Trained: r.Trained, Retrained: r.Retrained, Failures: r.Failures, Models: r.Models, Sweep: r.Sweep}
	}
	return out
}

// FindTask returns a task by its name.
func FindTask(name string) (eval.Task, error) {
	var names []string
	for _, task := range tasks.All() {
		if names = append(names, task.Name); task.Name == name {
			return task, nil
		}
	}
	return eval.Task{}, usagef("there is no task %q; the tasks are %s", name, strings.Join(names, ", "))
}

// plan is a request that has been checked, with its data.
type plan struct {
	*Lab
	Request
	task     eval.Task
	settings sdk.Params
	set      *eval.Set
	systems  []*system
}

// load reads a request's data. It makes the request's paths absolute, for a replay from another folder.
func (l *Lab) load(ctx context.Context, req Request) (p *plan, err error) {
	reporting := *l
	reporting.Env = reportingEnv{l.Env, l.Progress().In(ctx)}
	l = &reporting
	p = &plan{Lab: l, Request: req}
	if p.task, err = FindTask(req.Task); err != nil {
		return nil, err
	}
	if p.settings, err = l.Host.Settings(p.task.Settings, req.Settings); err != nil {
		return nil, UsageError{err}
	}
	if err := p.reportOptions().Check(); err != nil {
		return nil, UsageError{err}
	}
	p.Settings = map[string]string{}
	for _, param := range p.task.Settings {
		if typed, ok := req.Settings[param.Name]; ok && (param.Type == sdk.Path || param.Type == sdk.Model) {
			p.Settings[param.Name] = p.settings.String(param.Name)
		} else if ok {
			p.Settings[param.Name] = typed
		}
	}
	if p.Data == "" && len(p.task.Data) > 0 {
		p.Data = p.task.Data[0]
	}
	if ref, err := l.Library().Resolve(ctx, p.Data); err == nil && ref.Path != "" && !slices.Contains(p.task.Data, p.Data) {
		p.Data = absolute(ref.Path)
	}
	p.Corpus = slices.Clone(p.Corpus)
	for i, path := range p.Corpus {
		p.Corpus[i] = absolute(path)
	}
	if p.task.Teaches && (len(p.Corpus) == 0 || p.Folds != 0 || p.Sweep != "") {
		return nil, usagef("%s trains each strategy on parts of a corpus; give one, and no folds or sweep", p.task.Name)
	}
	if p.Words < 0 {
		return nil, usagef("a sample cannot have %d words", p.Words)
	}
	source := eval.Source{Data: p.Data, Settings: p.settings, Seed: req.Seed, Corpus: p.Corpus, Words: p.Words}
	if p.set, err = p.task.Load(ctx, l.Env, source); err != nil {
		return nil, err
	}
	if len(p.set.Items) == 0 {
		return nil, fmt.Errorf("%s has no items for the task %s", p.set.Name, p.task.Name)
	}
	return p, nil
}

func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Load returns a task's items, for export.
func (l *Lab) Load(ctx context.Context, req Request) (*eval.Set, error) {
	p, err := l.load(ctx, req)
	if err != nil {
		return nil, err
	}
	return p.set, nil
}
