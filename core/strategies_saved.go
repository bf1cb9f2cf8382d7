package core

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/generic"
)

// MaxSaved is the most saved strategies.
const MaxSaved = 200

// SavedStrategy is a clone of another strategy, kept under a name for every workbench with the same home.
type SavedStrategy struct {
	Kind    Kind              `json:"kind"`
	Name    string            `json:"name"`
	Base    string            `json:"base"`
	Params  Params            `json:"params,omitempty"`
	Models  map[string]string `json:"-"` // by parameter, the absolute paths of models that this program made in its home
	Replace bool              `json:"-"` // it may take the place of a saved strategy of the same name
}

// SavedStrategies is what was saved when the workbench opened, with what no longer fits the config.
type SavedStrategies struct {
	Strategies []SavedState `json:"strategies"`
	Error      string       `json:"error,omitempty"` // why their file cannot be read
}

// SavedState is a saved strategy, and whether it is in use.
type SavedState struct {
	SavedStrategy
	Problem string `json:"problem,omitempty"` // why it is left out of the config
}

func savedFile(home string) string { return filepath.Join(home, "strategies.toml") }

// SavedClones returns what is saved in the default home, as far as it can be read.
func SavedClones() (clones []config.Clone) {
	if home, err := findHome(""); err == nil {
		clones, _ = config.ReadClones(savedFile(home))
	}
	return clones
}

// SaveStrategy keeps a clone for the workbenches that are opened from now on. It never changes a strategy of a config file.
func (w *Workbench) SaveStrategy(ctx context.Context, s SavedStrategy) error {
	base, info, err := w.checkClone(ctx, s)
	if err != nil {
		return err
	}
	return config.EditClones(ctx, savedFile(w.configFiles.home), func(clones []config.Clone) ([]config.Clone, error) {
		clone := config.Clone{Kind: s.Kind, Name: s.Name, Base: base.Name, Params: map[string]any{}, Models: map[string]string{}}
		if i := slices.IndexFunc(clones, cloneCalled(s.Kind, base.Name)); base.Saved && i >= 0 { // so that either can be deleted
			clone.Base = clones[i].Base
			maps.Copy(clone.Params, clones[i].Params)
			maps.Copy(clone.Models, clones[i].Models)
		}
		for name := range s.Params {
			clone.Params[name] = info.Values[name]
		}
		for name, path := range s.Models {
			inHome, err := filepath.Rel(w.configFiles.home, path)
			isModel := slices.ContainsFunc(info.Params, func(p sdk.Param) bool { return p.Name == name && (p.Type == sdk.Model || p.Type == sdk.Path) })
			if err != nil || !filepath.IsLocal(inHome) || !isModel {
				return nil, fmt.Errorf("%s = %q is not a model of %s under MOTJUSTE_HOME", name, path, base)
			}
			clone.Models[name] = filepath.ToSlash(inHome)
		}
		if !s.Replace && slices.ContainsFunc(clones, cloneCalled(s.Kind, s.Name)) {
			return nil, wrongRequest("%s is saved already; choose another name, or delete that one first", clone)
		}
		if clones = append(slices.DeleteFunc(clones, cloneCalled(s.Kind, s.Name)), clone); len(clones) > MaxSaved {
			return nil, wrongRequest("the limit is %d saved strategies; delete one first", MaxSaved)
		}
		return clones, nil
	})
}

// DeleteStrategy forgets a saved strategy, unless a config file names it. Other saved ones that use it are left out from then on.
func (w *Workbench) DeleteStrategy(ctx context.Context, kind Kind, name string) error {
	return config.EditClones(ctx, savedFile(w.configFiles.home), func(clones []config.Clone) ([]config.Clone, error) {
		rest := slices.DeleteFunc(slices.Clone(clones), cloneCalled(kind, name))
		if len(rest) == len(clones) {
			return nil, fmt.Errorf("the saved strategy %s.%s: %w", kind, name, ErrNotFound)
		}
		if err := w.wouldOpen(rest); err != nil && w.wouldOpen(clones) == nil {
			return nil, wrongRequest("a config file still uses %s.%s; without it, %w", kind, name, err)
		}
		return rest, nil
	})
}

func (w *Workbench) wouldOpen(clones []config.Clone) error {
	files := w.configFiles.now()
	files.clones = func() ([]config.Clone, error) { return clones, nil }
	bench, err := w.reopen(files)
	if err != nil {
		return err
	}
	return bench.Close()
}

func cloneCalled(kind Kind, name string) func(config.Clone) bool {
	return func(c config.Clone) bool { return c.Kind == kind && c.Name == name }
}

// openWithSaved calls open with fewer and fewer clones, until none is at fault: what the console saved must not stop the program.
func openWithSaved(files configFiles, open func([]config.Clone) (*Workbench, error)) (*Workbench, error) {
	all, unread := files.clones()
	clones, problems := slices.Clone(all), map[string]string{}
	for {
		w, err := open(clones)
		var culprit string
		if unfit, ok := errors.AsType[config.CloneError](err); ok {
			culprit = unfit.Clone.String()
		} else if wrong, ok := errors.AsType[host.TableError](err); ok && wrong.Strategy.Saved {
			culprit = wrong.Strategy.String()
		} else if err != nil {
			return nil, err
		} else {
			w.saved = SavedStrategies{Error: message(unread), Strategies: generic.Map(all, func(c config.Clone) SavedState {
				return SavedState{SavedStrategy{Kind: c.Kind, Name: c.Name, Base: c.Base, Params: c.Params}, problems[c.String()]}
			})}
			return w, nil
		}
		problems[culprit] = err.Error()
		clones = slices.DeleteFunc(clones, func(c config.Clone) bool { return c.String() == culprit })
	}
}
