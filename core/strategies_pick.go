package core

import (
	"context"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/sdk"
)

// pick resolves Request.With to distinct, configured names.
func (w *Workbench) pick(ctx context.Context, kind Kind, with []string) ([]string, error) {
	return w.pickReaders(ctx, kind, with, "")
}

// pickOne is pick for something that takes a single strategy.
func (w *Workbench) pickOne(ctx context.Context, kind Kind, with []string, what string) (string, error) {
	names, err := w.pick(ctx, kind, with)
	if err != nil {
		return "", err
	}
	if len(names) != 1 {
		return "", wrongRequest("%s takes one strategy, not %d", what, len(names))
	}
	return names[0], nil
}

// pickReaders is pick among the strategies that read a graph or a tree, or among all for no input.
// One that is named is left to say itself that it cannot.
func (w *Workbench) pickReaders(ctx context.Context, kind Kind, with []string, input sdk.Input) ([]string, error) {
	if len(with) == 0 && input != "" {
		// Describing them one by one starts no third party's plugin if an earlier strategy will do.
		for _, s := range w.config.Strategies(kind) {
			if w.describe(ctx, kind, s.Name).runsUnnamed(input) {
				return []string{s.Name}, nil
			}
		}
		with = []string{All}
	}
	if len(with) == 0 {
		with = []string{w.config.Default(kind)}
	}
	var names []string
	for _, name := range with {
		name = strings.TrimPrefix(strings.TrimSpace(name), string(kind)+".")
		if name != All {
			if _, err := w.config.Strategy(kind, name); err != nil {
				return nil, RequestError{err}
			}
			names = append(names, name)
			continue
		}
		for _, s := range w.Strategies(ctx, kind) {
			if s.runsUnnamed(input) {
				names = append(names, s.Strategy)
			}
		}
	}
	if len(names) == 0 && input != "" {
		return nil, wrongRequest("no configured strategy reads a %s", input)
	}
	return distinctWords(names), nil
}

// runsUnnamed reports whether All takes in the strategy, for an input or for any.
func (s Strategy) runsUnnamed(input sdk.Input) bool {
	return !s.Remote && !s.NotSetUp && (input == "" || slices.Contains(s.Inputs, input))
}
