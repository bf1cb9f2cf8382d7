package host

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/motjuste/motjuste/core/sdk"
)

// Report is a strategy's Status in finer states, with its record so far.
type Report struct {
	Status
	Version   string   `json:"version,omitempty"` // unknown until a third party's plugin has started
	Calls     int64    `json:"calls"`             // batches sent to it
	MedianMS  float64  `json:"median_ms"`         // of the latest batches that it answered
	P95MS     float64  `json:"p95_ms"`
	LastError string   `json:"last_error,omitempty"`
	Log       []string `json:"log"` // the last lines of its plugin
}

// Report starts nothing and does not wait.
func (h *Host) Report(kind sdk.Kind, name string) (Report, error) {
	s, err := h.strategy(kind, name)
	if err != nil {
		return Report{}, err
	}
	report := s.record.report()
	report.Status, report.Log = s.status(), append([]string{}, s.plugin.journal.last()...)
	if desc := s.plugin.description.Load(); desc != nil {
		report.Version = desc.Version
	}
	switch process := s.plugin.running.state(); {
	case process == Loading:
		if report.State == Loading || s.plugin.builtin == nil {
			report.State = Starting
		}
	case process == Running && s.plugin.attached() && (report.State == Running || report.State == Stopped):
		report.State = Attached
	case process == Failed && s.plugin.builtin == nil:
		report.State = Failed
	}
	return report, nil
}

// Models lists, in order, the model files that the config gives to built-ins and to plugins that have started.
func (h *Host) Models() (paths []string) {
	for conf, s := range h.strategies {
		desc := s.plugin.description.Load()
		if desc == nil {
			continue
		}
		trained, _ := desc.TrainedParam()
		for _, param := range desc.Params {
			set := conf.Params[param.Name]
			if path, _ := set.Value.(string); path != "" && (param.Type == sdk.Model || param.Name == trained) {
				paths = append(paths, set.Path(path))
			}
		}
	}
	slices.Sort(paths)
	return paths
}

// timedBatches is how many of the latest batches the latencies are taken from.
const timedBatches = 1024

// record is what has become of a strategy's calls.
type record struct {
	mu        sync.Mutex
	calls     int64
	answered  int
	times     []time.Duration // a ring
	lastError string
}

// batch notes one batch, whatever came of it.
func (r *record) batch(took time.Duration, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.calls++; err != nil {
		return
	}
	if len(r.times) < timedBatches {
		r.times = append(r.times, took)
	} else {
		r.times[r.answered%timedBatches] = took
	}
	r.answered++
}

// fail notes err and returns it. A caller who gave up is no fault of the strategy's.
func (r *record) fail(err error) error {
	if err != nil && !errors.Is(err, context.Canceled) && !errors.Is(err, context.DeadlineExceeded) {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.lastError = err.Error()
	}
	return err
}

func (r *record) report() Report {
	r.mu.Lock()
	report, times := Report{Calls: r.calls, LastError: r.lastError}, slices.Clone(r.times)
	r.mu.Unlock()
	if len(times) > 0 {
		slices.Sort(times)
		at := func(percent int) float64 { return float64(times[(len(times)*percent-1)/100].Microseconds()) / 1000 }
		report.MedianMS, report.P95MS = at(50), at(95)
	}
	return report
}
