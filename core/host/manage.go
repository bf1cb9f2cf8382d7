package host

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/progress"
)

// Info is a strategy's plugin, and the value that each parameter has for it.
type Info struct {
	sdk.Description
	Values sdk.Params `json:"values"` // a starter model is still "starter:NAME"
}

// Model names what the strategy's answers rest on: the models and files that it is given, or else its own knowledge.
func (info Info) Model() string {
	var names []string
	for _, param := range info.Params {
		if value, _ := info.Values[param.Name].(string); value != "" && (param.Type == sdk.Model || param.Type == sdk.Path) {
			names = append(names, filepath.Base(value))
		}
	}
	if trained, ok := info.TrainedParam(); ok && info.Values[trained] == "" && info.Knowledge != "" {
		names = append([]string{info.Knowledge}, names...) // it stands in for that model, whatever else is given
	}
	return cmp.Or(strings.Join(names, ", "), info.Knowledge)
}

// Describe starts no process for a built-in, and loads no model for any plugin.
func (h *Host) Describe(ctx context.Context, kind sdk.Kind, name string) (Info, error) {
	s, err := h.strategy(kind, name)
	if err != nil {
		return Info{}, err
	}
	info, err := s.describe(ctx)
	return info, s.blame(err)
}

// Params returns a strategy's parameters as its plugin sees them, with the path of each starter model.
func (h *Host) Params(ctx context.Context, kind sdk.Kind, name string) (sdk.Params, error) {
	info, err := h.Describe(ctx, kind, name)
	if err != nil {
		return nil, err
	}
	return h.withStarters(ctx, info.Params, info.Values)
}

// Warm starts and opens a strategy, and those that its parameters name, all at once.
// It returns the first failure, which a request would report too.
func (h *Host) Warm(ctx context.Context, kind sdk.Kind, name string) error {
	return h.warm(ctx, kind, name, nil)
}

func (h *Host) warm(ctx context.Context, kind sdk.Kind, name string, callers []*strategy) error {
	s, err := h.strategy(kind, name)
	if err != nil || slices.Contains(callers, s) {
		return err
	}
	info, err := s.describe(ctx)
	if err != nil {
		return s.blame(err)
	}
	var group errgroup.Group
	group.Go(func() error {
		_, err := s.ready(ctx, afterBackoff)
		return s.blame(err)
	})
	for _, param := range info.Params {
		for _, used := range param.Uses(info.Values) {
			group.Go(func() error {
				return h.warm(ctx, param.Kind, used, append(slices.Clip(callers), s))
			})
		}
	}
	return group.Wait()
}

// State is how far a strategy is from answering.
type State string

// The states of a strategy.
const (
	Stopped  State = "stopped"  // not yet used, or idle; the next request starts it
	Starting State = "starting" // only in a Report: its plugin has not yet described itself
	Loading  State = "loading"
	Running  State = "ready"
	Attached State = "attached" // only in a Report: its plugin runs under its author's debugger
	Failed   State = "failed"   // it crashed or did not load; a later request tries again
)

// Status is a strategy's state at one moment.
type Status struct {
	State    State `json:"state"`
	PID      int   `json:"pid,omitempty"` // of its plugin, which other strategies may share
	Restarts int   `json:"restarts"`      // starts of its plugin that followed a failure
}

// Status starts nothing and does not wait.
func (h *Host) Status(kind sdk.Kind, name string) (Status, error) {
	s, err := h.strategy(kind, name)
	if err != nil {
		return Status{}, err
	}
	return s.status(), nil
}

func (s *strategy) status() Status {
	status := Status{State: s.opened.state(), Restarts: int(s.plugin.restarts.Load())}
	if proc, ok := s.plugin.running.current(); ok {
		status.PID = proc.pid
	} else if status.State == Stopped && s.plugin.crashes.Load() > 0 {
		status.State = Failed
	}
	return status
}

// Train has a strategy's plugin train a model from corpus and write it to out. It
// runs in a process of its own, with no deadline. Settings are those of the
// plugin's TrainParams, as typed on a command line.
func (h *Host) Train(ctx context.Context, kind sdk.Kind, name string, corpus []string, out string, settings map[string]string, report progress.Func) error {
	s, err := h.strategy(kind, name)
	if err != nil {
		return err
	}
	return s.blame(s.train(ctx, corpus, out, settings, report))
}

// SettingError reports a wrong setting, or a plugin that cannot train.
type SettingError struct{ error }

func (s *strategy) train(ctx context.Context, corpus []string, out string, typed map[string]string, report progress.Func) error {
	info, err := s.describe(ctx)
	if err != nil {
		return err
	}
	if !info.Trains {
		return SettingError{errors.New("its plugin offers no training")}
	}
	settings, err := s.host.Settings(info.TrainParams, typed)
	if err != nil {
		return SettingError{err}
	}
	if settings, err = s.host.withStarters(ctx, info.TrainParams, settings); err != nil {
		return err
	}
	// The strategy's own model may be the very one that is about to be trained.
	params, _ := s.host.withStarters(ctx, info.Params, info.Values)
	paths := append([]string{out}, corpus...)
	for i := range paths {
		if paths[i], err = filepath.Abs(paths[i]); err != nil {
			return err
		}
	}

	proc, err := s.plugin.launch(ctx, s.StartTimeout)
	if err != nil {
		return err
	}
	defer proc.stop()
	return s.call(ctx, proc, training, func(ctx context.Context) error {
		return sdk.NewClient(proc.conn, s.Name, params).Train(ctx, paths[1:], paths[0], settings, report)
	})
}

// Settings checks values as typed on a command line, and fills in the defaults.
func (h *Host) Settings(declared []sdk.Param, typed map[string]string) (sdk.Params, error) {
	for _, name := range slices.Sorted(maps.Keys(typed)) {
		if !slices.Contains(paramNames(declared), name) {
			return nil, fmt.Errorf("unknown setting %q; valid settings: %s", name, listOrNone(paramNames(declared)))
		}
	}
	settings := sdk.Params{}
	for _, param := range declared {
		value := param.Default
		if text, ok := typed[param.Name]; ok {
			value = parseValue(param.Type, text)
		}
		checked, err := h.checkValue(param, value, absolute)
		if err != nil {
			return nil, fmt.Errorf("setting %s: %w", param.Name, err)
		}
		settings[param.Name] = checked
	}
	return settings, nil
}

func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil && path != "" {
		return whole
	}
	return path
}
