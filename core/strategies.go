package core

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/sdk"
)

// Kind is the question that a strategy answers, such as "paraphrase".
type Kind = sdk.Kind

// Strategy is a configured strategy with what its plugin says about itself.
type Strategy struct {
	Strategy string `json:"strategy"`
	sdk.Description
	Default  bool           `json:"default"`
	NotSetUp bool           `json:"not_set_up,omitempty"` // it needs a parameter from the user, which Error names
	Saved    bool           `json:"saved,omitempty"`      // by SaveStrategy
	Command  []string       `json:"command,omitempty"`    // a third party's program
	Values   map[string]any `json:"values"`               // of Params, as configured
	Error    string         `json:"error,omitempty"`      // why the plugin could not describe itself
}

// Strategies lists the strategies of the given kinds, or of all, each kind's default first.
// It starts third parties' plugins to ask them.
func (w *Workbench) Strategies(ctx context.Context, kinds ...Kind) []Strategy {
	if len(kinds) == 0 {
		kinds = sdk.Kinds()
	}
	strategies := []Strategy{}
	for _, kind := range kinds {
		for _, s := range w.config.Strategies(kind) {
			strategies = append(strategies, Strategy{Strategy: s.Name, Description: sdk.Description{Kind: kind}})
		}
	}
	var asking sync.WaitGroup
	for i, s := range strategies {
		asking.Go(func() { strategies[i] = w.describe(ctx, s.Kind, s.Strategy) })
	}
	asking.Wait()
	return strategies
}

// Describe returns the strategy called KIND.NAME, or NAME if only one kind has it.
func (w *Workbench) Describe(ctx context.Context, name string) (Strategy, error) {
	kind, name, err := w.find(name)
	if err != nil {
		return Strategy{}, err
	}
	return w.describe(ctx, kind, name), nil
}

func (w *Workbench) describe(ctx context.Context, kind Kind, name string) Strategy {
	configured, _ := w.config.Strategy(kind, name)
	info, err := w.host.Describe(ctx, kind, name)
	info.Kind, info.Remote = kind, info.Remote || err == nil && w.reachesRemote(ctx, kind, name, map[string]bool{})
	info.Inputs, info.Params = orEmpty(info.Inputs), orEmpty(info.Params)
	return Strategy{name, info.Description, name == w.config.Default(kind), errors.Is(err, host.ErrNotSetUp), configured.Saved, configured.Command, info.Values, message(err)}
}

// reachesRemote reports whether text given to a strategy can leave the machine, through it or through those that it uses.
func (w *Workbench) reachesRemote(ctx context.Context, kind Kind, name string, seen map[string]bool) bool {
	key := string(kind) + "." + name
	if name == "" || seen[key] {
		return false
	}
	seen[key] = true
	info, err := w.host.Describe(ctx, kind, name)
	if err != nil {
		return false // it cannot be called either
	}
	if info.Remote || kind != sdk.ParseRank && info.Needs >= sdk.NeedsParse && w.reachesRemote(ctx, sdk.ParseRank, w.config.Default(sdk.ParseRank), seen) {
		return true
	}
	return w.usesRemote(ctx, info, seen)
}

func (w *Workbench) usesRemote(ctx context.Context, info host.Info, seen map[string]bool) bool {
	return slices.ContainsFunc(info.Params, func(param sdk.Param) bool {
		return slices.ContainsFunc(param.Uses(info.Values), func(used string) bool { return w.reachesRemote(ctx, param.Kind, used, seen) })
	})
}

func (w *Workbench) find(name string) (Kind, string, error) {
	var all, matches []string
	for _, kind := range sdk.Kinds() {
		for _, s := range w.config.Strategies(kind) {
			full := string(kind) + "." + s.Name
			if all = append(all, full); name == full || name == s.Name {
				matches = append(matches, full)
			}
		}
	}
	switch len(matches) {
	case 0:
		return "", "", wrongRequest("there is no strategy %q; the strategies are %s", name, strings.Join(all, ", "))
	case 1:
		kind, name, _ := strings.Cut(matches[0], ".")
		return Kind(kind), name, nil
	}
	return "", "", wrongRequest("%q could be %s; give its kind too", name, strings.Join(matches, " or "))
}

// Warm installs the lexicon and models and starts the built-in strategies of a
// kind, so that the first request does not wait. It does not wait for a third
// party's plugin that one of them uses, which may load for minutes.
func (w *Workbench) Warm(ctx context.Context, kind Kind) error {
	if _, err := w.guards.get(ctx); err != nil {
		return err
	}
	var starts []<-chan struct{}
	for _, s := range w.config.Strategies(kind) {
		starts = append(starts, w.startEarly(kind, s.Name))
	}
	for len(starts) > 0 {
		select {
		case <-starts[0]:
			starts = starts[1:]
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Second):
			if w.awaitsThirdParty() {
				return nil
			}
		}
	}
	return nil
}

func (w *Workbench) awaitsThirdParty() bool {
	return slices.ContainsFunc(w.Status().Strategies, func(s StrategyStatus) bool {
		configured, _ := w.config.Strategy(s.Kind, s.Strategy)
		return configured.Command != nil && (s.State == host.Starting || s.State == host.Loading)
	})
}

// startEarly launches a built-in strategy and those that it uses, once, in the
// background. One that fails says so again when it is called.
func (w *Workbench) startEarly(kind Kind, name string) (done <-chan struct{}) {
	s, _ := w.config.Strategy(kind, name)
	entry, started := w.started.LoadOrStore(s, make(chan struct{}))
	finished := entry.(chan struct{})
	if !started {
		w.starting.Go(func() {
			defer close(finished)
			if len(s.Command) == 0 {
				_ = w.host.Warm(w.lifetime, kind, name)
			}
		})
	}
	return finished
}
