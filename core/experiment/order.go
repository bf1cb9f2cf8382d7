package experiment

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/exchange"
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/parallel"
	"github.com/motjuste/motjuste/internal/progress"
)

// Limits on an Order.
const (
	MaxSystems = 12
	MaxItems   = 100_000
)

// orderResamples lets a p-value get below Holm's level in a table of six paraphrasers, as 1,000 do not with three.
const orderResamples = 3000

const dataFolder = "data"

// Order is a request from someone who may not name files: no part of it is ever taken as a path.
type Order struct {
	Task      string            `json:"task"`
	Data      string            `json:"data,omitempty"`    // one of the task's Offer; empty for its default
	File      *File             `json:"file,omitempty"`    // the items, in place of Data
	With      []string          `json:"with,omitempty"`    // empty for the default, or None
	Outputs   []File            `json:"outputs,omitempty"` // made elsewhere, each a row under its file's name
	Settings  map[string]string `json:"settings,omitempty"`
	Seed      int64             `json:"seed,omitempty"`
	Test      string            `json:"test,omitempty"`
	Resamples int               `json:"resamples,omitempty"` // 0 for 3,000
}

// File is an upload.
type File struct {
	Name    string `json:"name"` // only a label, whose extension may tell the format
	Content []byte `json:"content"`
}

// safeName is a name that every file system takes, and that leads into no other folder.
func (f File) safeName() string {
	const longest = 60
	name := []rune(strings.Trim(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("-. ", r) {
			return r
		}
		return '_'
	}, f.Name[strings.LastIndexAny(f.Name, `/\`)+1:]), ". "))
	if safe := string(name[max(0, len(name)-longest):]); filepath.IsLocal(safe) {
		return safe
	}
	return "upload"
}

// settable reports whether no value of a setting can be a path. Free text can.
func settable(param sdk.Param) bool {
	return !param.ConfigOnly && (param.Choices != nil || slices.Contains([]sdk.ParamType{sdk.Bool, sdk.Int, sdk.Float, sdk.Strategy}, param.Type))
}

// Check refuses what can be told to be wrong without reading any data.
func (l *Lab) Check(ctx context.Context, o Order) error {
	task, err := FindTask(o.Task)
	if err != nil {
		return err
	}
	if task.Teaches {
		return usagef("%s trains on a corpus; run it with motjuste eval", task.Name)
	}
	if n := len(o.With) + len(o.Outputs); n > MaxSystems {
		return usagef("there are %d strategies and files of outputs; the limit is %d", n, MaxSystems)
	}
	if err := l.checkData(task, o); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(o.Settings)) {
		if slices.ContainsFunc(task.Settings, func(p sdk.Param) bool { return p.Name == name && !settable(p) }) {
			return usagef("the setting %s can be given only on the command line", name)
		}
	}
	_, err = l.Host.Settings(task.Settings, o.Settings)
	if err = cmp.Or(err, Request{Test: o.Test, Resamples: o.Resamples}.reportOptions().Check()); err != nil {
		return UsageError{err}
	}
	if slices.Equal(o.With, []string{None}) {
		if len(o.Outputs) == 0 {
			return usagef("there is nothing to evaluate; pick a strategy or give a file of outputs")
		}
		return nil
	}
	own := systemsOf(task)
	if own == nil {
		_, err = l.Pick(ctx, task.Kind, o.With, "")
		return err
	}
	if slices.ContainsFunc(o.With, func(name string) bool { return !slices.Contains(own, name) }) {
		return usagef("the systems of %s are %s", task.Name, strings.Join(own, ", "))
	}
	return nil
}

// systemsOf is nil for a task that takes strategies. Any tagger but the default is a path.
func systemsOf(task eval.Task) []string {
	if task.Kind == eval.Tagger {
		return []string{config.DefaultName}
	}
	return task.OwnSystems()
}

func (l *Lab) checkData(task eval.Task, o Order) error {
	if o.Data == "" {
		return nil
	}
	if o.File != nil {
		return usagef("give a data set or a file, not both")
	}
	var names []string
	for _, set := range l.setsOf(task) {
		names = append(names, set.Name)
	}
	if !slices.Contains(names, o.Data) && !slices.Contains(task.Data, o.Data) {
		return &data.UnknownError{What: "data set of " + task.Name, Name: o.Data, Valid: names}
	}
	return nil
}

func (l *Lab) uploadDir(run int64) string {
	return filepath.Join(l.Home, "runs", "uploads", fmt.Sprint(run))
}

// write puts the order's files in a folder, and returns the request that reads them there.
func (o Order) write(dir string) (req Request, err error) {
	save := func(folder string, f File) string {
		path := filepath.Join(dir, folder, f.safeName())
		err = cmp.Or(err, os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, f.Content, 0o600))
		return path
	}
	req = Request{Task: o.Task, Data: o.Data, With: o.With, Settings: o.Settings, Seed: o.Seed, Test: o.Test, Resamples: cmp.Or(o.Resamples, orderResamples)}
	if o.File != nil {
		req.Data = save(dataFolder, *o.File)
	} else if o.Data == ExampleData {
		req.Data = save(dataFolder, File{ExampleData + ".tsv", exampleItems})
	}
	for i, f := range o.Outputs {
		req.Outputs = append(req.Outputs, save(fmt.Sprint("outputs-", i+1), f))
	}
	return req, err
}

// staged checks an order, and lends work its request. Errors and warnings name its files as the user does.
func (l *Lab) staged(ctx context.Context, o Order, work func(context.Context, Request) error) (warnings []string, err error) {
	if err := l.Check(ctx, o); err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "motjuste-upload-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	req, err := o.write(dir)
	if err != nil {
		return nil, err
	}
	var pairs []string
	for _, path := range append([]string{req.Data}, req.Outputs...) {
		if filepath.IsAbs(path) {
			pairs = append(pairs, path, filepath.Base(path))
		}
	}
	plain, report := strings.NewReplacer(pairs...), l.Progress().In(ctx)
	var mu sync.Mutex
	err = work(progress.With(ctx, func(event progress.Event) {
		mu.Lock()
		defer mu.Unlock()
		if event.Warning == "" {
			report.Step(event.Stage, event.Done, event.Total)
		} else {
			warnings = append(warnings, plain.Replace(event.Warning))
		}
	}), req)
	if err != nil && plain.Replace(err.Error()) != err.Error() {
		err = UsageError{errors.New(plain.Replace(err.Error()))}
	}
	return warnings, err
}

// Receipt is what became of an order.
type Receipt struct {
	Run      int64    `json:"run"`
	Warnings []string `json:"warnings"`
}

// Submit runs an order on all cores but one, and keeps its files with the run.
func (l *Lab) Submit(ctx context.Context, o Order) (receipt Receipt, err error) {
	var failures []string
	receipt.Warnings, err = l.staged(parallel.Sparing(host.Bulk(ctx)), o, func(ctx context.Context, req Request) error {
		p, err := l.plan(ctx, req)
		if err != nil {
			return err
		}
		if len(p.set.Items) > MaxItems {
			return usagef("%s has %d items; the limit is %d, and motjuste eval has none", p.set.Name, len(p.set.Items), MaxItems)
		}
		p.forgetFolders(req)
		result, err := p.run(ctx, func(id int64) error {
			receipt.Run = id
			_, err := o.write(l.uploadDir(id))
			return err
		})
		if err == nil {
			failures = result.Failures
		}
		return err
	})
	receipt.Warnings = append(receipt.Warnings, failures...)
	return receipt, err
}

// forgetFolders leaves only the names of uploads in the request that is stored.
func (p *plan) forgetFolders(staged Request) {
	if p.Uploaded = filepath.IsAbs(staged.Data); p.Uploaded {
		p.Data = filepath.Base(p.Data)
	}
	for i, path := range p.Outputs {
		p.Outputs[i] = filepath.Base(path)
	}
}

// WriteInputs writes what a system may see of an order's items, in one of exchange.Formats.
func (l *Lab) WriteInputs(ctx context.Context, w io.Writer, o Order, format string) error {
	if !slices.Contains(exchange.Formats(), format) {
		return usagef("%q is no format; use %s", format, strings.Join(exchange.Formats(), ", "))
	}
	_, err := l.staged(ctx, o, func(ctx context.Context, req Request) error {
		set, err := l.Load(ctx, req)
		if err != nil {
			return err
		}
		return exchange.Export(w, set, format)
	})
	return err
}
