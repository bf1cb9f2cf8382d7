package experiment

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/exchange"
	"github.com/motjuste/motjuste/core/eval/report"
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/sdk"
)

// system is whatever gives one or more rows: a strategy, a tagger, a file of outputs or a baseline.
type system struct {
	name     string
	strategy string // what Set.Answer is given; empty if the outputs are fixed
	seed     int64
	sweep    *report.Point

	thirdParty bool
	retrains   bool
	modelParam string            // which takes the retrained model
	training   map[string]string // settings

	fixed    []eval.Output
	imported bool

	models  []string
	trained bool
}

// planStrategies makes a system of each strategy, or of each of its swept values.
func (p *plan) planStrategies(ctx context.Context) error {
	if p.Folds < 0 || p.Folds == 1 || p.Folds > MaxFolds {
		return usagef("there are %d folds; ask for 2 to %d", p.Folds, MaxFolds)
	}
	key, list, _ := strings.Cut(p.Sweep, "=")
	values := strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' })
	if p.Sweep != "" && (len(values) == 0 || len(values) > MaxSweepValues) {
		return usagef("a sweep is KEY=V1,V2,… with 1 to %d values, not %q", MaxSweepValues, p.Sweep)
	}
	names, err := p.strategies(ctx)
	if err != nil {
		return err
	}
	if p.Sweep != "" && len(names) == 0 {
		return usagef("a sweep needs a strategy")
	}
	for _, name := range names {
		base, desc, err := p.newSystem(ctx, name)
		if err != nil {
			return err
		}
		if p.Sweep == "" {
			p.add(base)
		}
		for _, value := range values {
			varied, err := p.vary(ctx, base, desc, key, value)
			if err != nil {
				return err
			}
			p.add(varied)
		}
	}
	if (p.Folds > 0 || len(p.Corpus) > 0) && !slices.ContainsFunc(p.systems, func(s *system) bool { return s.retrains }) {
		return usagef("folds and a corpus are for retraining, and none of the strategies (%s) can be trained", strings.Join(names, ", "))
	}
	return nil
}

func (p *plan) strategies(ctx context.Context) ([]string, error) {
	switch {
	case slices.Equal(p.With, []string{None}):
		return nil, nil
	case p.task.Kind != eval.Tagger:
		names, err := p.Pick(ctx, p.task.Kind, p.With)
		p.With = names // so that a replay asks the same ones, whatever the default is then
		return names, err
	case len(p.With) == 0:
		p.With = []string{config.DefaultName}
	}
	p.With = slices.Clone(p.With)
	for i, model := range p.With {
		if model == config.DefaultName || model == "all" {
			p.With[i] = p.Config.Analysis.Tagger
		} else if exists(model) {
			p.With[i] = absolute(model)
		} else if !strings.HasPrefix(model, config.StarterPrefix) {
			return nil, usagef("there is no tagger %q; give default, starter:tagger or the file of a model", model)
		}
	}
	return p.With, nil
}

func (p *plan) newSystem(ctx context.Context, name string) (system, sdk.Description, error) {
	s := system{name: name, strategy: name, seed: p.Seed, training: map[string]string{}}
	wanted := p.Folds > 0 || len(p.Corpus) > 0
	if p.task.Kind == eval.Tagger {
		if s.name, s.retrains = filepath.Base(name), wanted; wanted {
			s.name = "tagger"
		}
		return s, sdk.Description{}, nil
	}
	// A plugin that cannot describe itself fails every item, which leaves the other rows intact.
	info, _ := p.Host.Describe(ctx, p.task.Kind, name)
	if param, ok := info.TrainedParam(); ok {
		s.retrains, s.modelParam = wanted, param
	}
	if declares(info.TrainParams, "seed") {
		s.training["seed"] = fmt.Sprint(p.Seed)
	}
	conf, err := p.Config.Strategy(p.task.Kind, name)
	s.thirdParty = err == nil && len(conf.Command) > 0
	return s, info.Description, cmp.Or(err, ctx.Err())
}

func declares(params []sdk.Param, name string) bool {
	return slices.ContainsFunc(params, func(p sdk.Param) bool { return p.Name == name })
}

func (p *plan) vary(ctx context.Context, s system, desc sdk.Description, key, value string) (_ system, err error) {
	s.sweep = &report.Point{Series: s.name, Param: key, Value: value}
	s.name = fmt.Sprintf("%s %s=%s", s.name, key, value)
	s.training = maps.Clone(s.training)
	if declares(desc.TrainParams, key) && s.retrains {
		s.training[key] = value
		_, err = p.Host.Settings(desc.TrainParams, s.training)
	}
	switch {
	case err != nil:
	case key == "seed":
		if s.seed, err = strconv.ParseInt(value, 10, 64); err != nil {
			err = fmt.Errorf("the seed %q is not a whole number", value)
		}
	case p.task.Kind == eval.Tagger:
		err = fmt.Errorf("a tagger has no parameter %q; only seed can be swept", key)
	case declares(desc.Params, key) || !declares(desc.TrainParams, key):
		s.strategy, err = p.Host.Vary(ctx, host.Variant{Kind: p.task.Kind, Base: s.strategy, Typed: map[string]string{key: value}})
	case !s.retrains:
		err = fmt.Errorf("%s is a training setting of %s; give a corpus to train on, or folds", key, s.sweep.Series)
	}
	if err != nil {
		return s, UsageError{err}
	}
	return s, nil
}

// add gives a system a name that no other has.
func (p *plan) add(s system) {
	taken := func() bool {
		isBaselines := p.set.Baseline != nil && s.name == p.set.Baseline.Name && (s.imported || s.strategy != "")
		return isBaselines || slices.ContainsFunc(p.systems, func(other *system) bool { return other.name == s.name })
	}
	for name, n := s.name, 2; taken(); n++ {
		s.name = fmt.Sprintf("%s %d", name, n)
	}
	p.systems = append(p.systems, &s)
}

// planOutputs reads the files of outputs made elsewhere.
func (p *plan) planOutputs() error {
	for _, given := range p.Outputs {
		name, path, named := strings.Cut(given, "=")
		if !named || exists(given) {
			path, name = given, strings.TrimSuffix(filepath.Base(given), filepath.Ext(given))
		}
		outputs, missing, err := exchange.Import(path, p.set)
		if err != nil {
			return err
		}
		if n := len(missing); n > 0 {
			const shown = 10
			if n > shown {
				missing = append(missing[:shown:shown], "…")
			}
			p.Progress().Warn("%s is missing %d of the %d ids, which count as unanswered: %s", path, n, len(outputs), strings.Join(missing, ", "))
		}
		p.add(system{name: name, fixed: outputs, imported: true})
	}
	return nil
}

func (p *plan) planBaseline() error {
	if len(p.systems) == 0 {
		return usagef("there is nothing to evaluate; name a strategy or give a file of outputs")
	}
	if b := p.set.Baseline; b != nil {
		p.add(system{name: b.Name, fixed: b.Outputs})
	}
	return nil
}
