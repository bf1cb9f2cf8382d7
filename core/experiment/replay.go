package experiment

import (
	"context"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/host"
)

// Replay is how a run came out when it was made again.
type Replay struct {
	Run     int64        `json:"run"`
	Same    bool         `json:"same"` // every output and metric is as it was, whatever the setup
	Setup   []Difference `json:"setup"`
	Outputs []Difference `json:"outputs"`
	Metrics []Difference `json:"metrics"`
}

// Difference is one thing that was otherwise. An empty side means that it was absent.
type Difference struct {
	What string `json:"what"`
	Was  string `json:"was"`
	Now  string `json:"now"`
}

// Replay makes a stored run again with today's configuration, and stores nothing.
// Outputs that were made elsewhere come from the store.
func (l *Lab) Replay(ctx context.Context, id int64) (*Replay, error) {
	ctx = host.Bulk(ctx)
	old, err := l.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	if old.Request.Uploaded {
		old.Request.Data = filepath.Join(l.uploadDir(id), dataFolder, old.Request.Data)
	}
	p, err := l.load(ctx, old.Request)
	if err == nil {
		err = p.planStrategies(ctx)
	}
	if err != nil {
		return nil, fmt.Errorf("run %d cannot be made again: %s", id, err.Error()) // no fault in this command line
	}
	for i, r := range old.rows {
		if r.Imported && (i == 0 || old.rows[i-1].System != r.System) {
			p.add(system{name: r.System, fixed: old.outputsFor(r.System, p.set.Items), imported: true})
		}
	}
	now, setup, err := p.rehearse(ctx)
	if err != nil {
		return nil, err
	}

	replay := &Replay{Run: id, Setup: compare(old.Setup, setup), Outputs: []Difference{}, Metrics: compare(old.metrics(), now.metrics())}
	for _, s := range p.systems {
		if d, differs := compareOutputs(s.name, p.set.Items, old.outputsFor(s.name, p.set.Items), now.outputs[s.name]); differs {
			replay.Outputs = append(replay.Outputs, d)
		}
	}
	replay.Same = len(replay.Outputs)+len(replay.Metrics) == 0
	return replay, nil
}

// outputsFor finds a system's outputs by id, as the items may have changed.
func (r *Result) outputsFor(system string, items []eval.Item) []eval.Output {
	byID := map[string]eval.Output{}
	for i, output := range r.outputs[system] {
		byID[r.items[i].ID] = output
	}
	outputs := make([]eval.Output, len(items))
	for i, it := range items {
		outputs[i] = byID[it.ID]
	}
	return outputs
}

func (r *Result) metrics() map[string]string {
	values := map[string]string{}
	for _, result := range r.Report.Results {
		for _, metric := range result.Metrics {
			if !math.IsNaN(float64(metric.Value)) {
				values[result.Strategy+": "+metric.Name] = fmt.Sprintf("%.6g", metric.Value)
			}
		}
	}
	return values
}

func compare(was, now map[string]string) []Difference {
	all := maps.Clone(was)
	maps.Copy(all, now)
	differences := []Difference{}
	for _, what := range slices.Sorted(maps.Keys(all)) {
		if was[what] != now[what] {
			differences = append(differences, Difference{what, was[what], now[what]})
		}
	}
	return differences
}

// compareOutputs counts the outputs that differ, and shows the first.
func compareOutputs(system string, items []eval.Item, was, now []eval.Output) (first Difference, differs bool) {
	count := 0
	for i := range items {
		if before, after := show(was[i]), show(now[i]); before != after {
			if count++; count == 1 {
				first = Difference{items[i].ID, before, after}
			}
		}
	}
	first.What = fmt.Sprintf("%s: %d of %d items, first %s", system, count, len(items), first.What)
	return first, count > 0
}

// show rounds scores, whose last bits differ between processors.
func show(o eval.Output) string {
	var out []byte
	if o.Score != nil {
		out = fmt.Appendf(out, "%.6g ", *o.Score)
	}
	for _, answer := range slices.Concat(o.Answers, o.Ranking) {
		out = fmt.Appendf(out, "%q %.6g, ", answer.Text, answer.Score)
	}
	if o.Error != "" {
		out = append(out, "failed"...)
	}
	return string(out)
}
