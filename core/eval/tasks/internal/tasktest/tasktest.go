// Package tasktest runs tasks in tests.
package tasktest

import (
	"maps"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

// Bench is a task with a workbench to run in.
type Bench struct {
	testing.TB
	Task eval.Task
	Env  eval.Env
	Seed int64
}

// New opens a workbench, such as motjuste.Open gives, for the length of a test.
func New[W interface {
	Env() eval.Env
	Close() error
}, O any](t testing.TB, task eval.Task, open func(O) (W, error)) Bench {
	t.Helper()
	wordnettest.Path(t)
	var defaults O
	bench, err := open(defaults)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = bench.Close() })
	return Bench{TB: t, Task: task, Env: bench.Env()}
}

// File writes a file and returns its path.
func File(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// Try is Load for data that may be refused.
func (b Bench) Try(data string, settings sdk.Params) (*eval.Set, error) {
	all := sdk.Params{}
	for _, setting := range b.Task.Settings {
		all[setting.Name] = setting.Default
	}
	maps.Copy(all, settings)
	return b.Task.Load(b.Context(), b.Env, eval.Source{Data: data, Settings: all, Seed: b.Seed})
}

// Load loads a set with some settings over the defaults.
func (b Bench) Load(data string, settings sdk.Params) *eval.Set {
	b.Helper()
	set, err := b.Try(data, settings)
	if err != nil {
		b.Fatal(err)
	}
	return set
}

// Refuses checks that loading fails with a message that holds want.
func (b Bench) Refuses(data string, settings sdk.Params, want string) {
	b.Helper()
	if _, err := b.Try(data, settings); err == nil || !strings.Contains(err.Error(), want) {
		b.Errorf("%s: got the error %v, want %q", data, err, want)
	}
}

// Answer asks a system about every item, none of which may fail.
func (b Bench) Answer(set *eval.Set, system string) []eval.Output {
	b.Helper()
	positions := make([]int, len(set.Items))
	for i := range positions {
		positions[i] = i
	}
	outputs, err := set.Answer(b.Context(), system, b.Seed, positions)
	if err != nil {
		b.Fatal(err)
	}
	for _, output := range outputs {
		if output.Error != "" {
			b.Fatal(output.Error)
		}
	}
	return outputs
}

// Table scores outputs.
func (b Bench) Table(set *eval.Set, outputs []eval.Output, imported bool) eval.Table {
	b.Helper()
	scores, err := set.Score(b.Context(), outputs, imported)
	if err != nil {
		b.Fatal(err)
	}
	return scores[0].Table
}

// Run returns the metrics of a system.
func (b Bench) Run(set *eval.Set, system string) map[string]float64 {
	b.Helper()
	metrics := Metrics(b.Task, b.Table(set, b.Answer(set, system), false))
	b.Logf("%s, %d items, %s: %v", set.Name, len(set.Items), system, metrics)
	return metrics
}

// Imported returns the metrics of outputs made elsewhere, each a list with "|" between its answers.
func (b Bench) Imported(set *eval.Set, lists ...string) map[string]float64 {
	b.Helper()
	outputs := make([]eval.Output, len(lists))
	for i, list := range lists {
		for _, answer := range strings.FieldsFunc(list, func(r rune) bool { return r == '|' }) {
			outputs[i].Answers = append(outputs[i].Answers, eval.Answer{Text: answer})
		}
	}
	return Metrics(b.Task, b.Table(set, outputs, true))
}

// Metrics measures a whole table, and adds its "coverage".
func Metrics(task eval.Task, table eval.Table) map[string]float64 {
	measure := task.Measure(table)
	metrics := map[string]float64{"coverage": table.Sums(table.Whole())[0] / float64(len(table.Rows))}
	for i, value := range measure.Of(table.Whole()) {
		metrics[measure.Metrics[i].Name] = value
	}
	return metrics
}

// Want checks some metrics to four decimal places.
func Want(t testing.TB, got, want map[string]float64) {
	t.Helper()
	for name, value := range want {
		if found, ok := got[name]; !ok || math.IsNaN(found) || math.Abs(found-value) > 0.00005 {
			t.Errorf("%s is %.5f, want %.5f", name, found, value)
		}
	}
}
