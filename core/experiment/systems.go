package experiment

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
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

	learner
	via string // the parameter through which the strategy uses its learner; empty if it is its own

	fixed    []eval.Output
	imported bool

	models  []string
	trained bool
}

// learner is a strategy with the way in which it is retrained, if it is.
type learner struct {
	kind       sdk.Kind
	base       string // its name before retraining
	thirdParty bool
	retrains   bool
	modelParam string            // which takes the retrained model
	declared   []sdk.Param       // its training settings
	training   map[string]string // their values
	corpus     []string
	words      int          // to sample from corpus; 0 for all
	lesson     *eval.Lesson // takes the place of corpus
}

// planStrategies makes a system of each strategy, or of each of its swept values.
func (p *plan) planStrategies(ctx context.Context) error {
	if p.Folds < 0 || p.Folds == 1 || p.Folds > MaxFolds {
		return usagef("there are %d folds; ask for 2 to %d", p.Folds, MaxFolds)
	}
	key, values, err := p.sweepValues()
	if err != nil {
		return err
	}
	names, err := p.strategies(ctx)
	if err != nil {
		return err
	}
	if p.Sweep != "" && len(names) == 0 {
		return usagef("a sweep needs a strategy")
	}
	for _, name := range names {
		base, info, err := p.newSystem(ctx, p.task.Kind, name)
		if err != nil {
			return err
		}
		switch {
		case p.set.Lessons != nil && base.retrains:
			p.addLessons(base)
		case key == "", choosesText(key) && !base.retrains: // a yardstick for those that learn
			p.add(base)
		default:
			if err := p.addSweep(ctx, base, info, key, values); err != nil {
				return err
			}
		}
	}
	return p.checkRetraining(names)
}

func (p *plan) wantsRetraining() bool {
	return p.Folds > 0 || len(p.Corpus) > 0 || strings.HasPrefix(p.Sweep, corpusKey+"=")
}

// checkRetraining refuses a wish that no system takes up, and gives each the settings that it knows.
func (p *plan) checkRetraining(names []string) error {
	if p.task.Kind == eval.Model {
		if p.Folds > 0 || p.Words > 0 || len(p.Training) > 0 {
			return usagef("%s learns from a whole corpus, and takes no folds, words or training settings", p.task.Name)
		}
		return nil
	}
	if p.wantsRetraining() && !slices.ContainsFunc(p.systems, func(s *system) bool { return s.retrains }) {
		return usagef("folds and a corpus are for retraining, and none of the strategies (%s) can be trained", strings.Join(names, ", "))
	}
	if (p.Words > 0 || strings.HasPrefix(p.Sweep, wordsKey+"=")) && !slices.ContainsFunc(p.systems, func(s *system) bool { return len(s.corpus) > 0 }) {
		return usagef("words is the size of a sample of the corpus; give a corpus")
	}
	for _, key := range slices.Sorted(maps.Keys(p.Training)) {
		if strings.HasPrefix(p.Sweep, key+"=") {
			return usagef("%s is both swept and set; give it once", key)
		}
		taken := false
		for _, s := range p.systems {
			if s.retrains && declares(s.declared, key) {
				s.training[key], taken = p.Training[key], true
				if _, err := p.Host.Settings(s.declared, s.training); err != nil {
					return UsageError{err}
				}
			}
		}
		if !taken {
			return usagef("no strategy that is retrained has the training setting %q; give a corpus or folds, and see motjuste plugins describe", key)
		}
	}
	return nil
}

func (p *plan) strategies(ctx context.Context) ([]string, error) {
	switch {
	case slices.Equal(p.With, []string{None}):
		return nil, nil
	case p.task.OwnSystems() != nil:
		return p.ownSystems()
	case p.task.Kind != eval.Tagger:
		names, err := p.Pick(ctx, p.task.Kind, p.With, p.set.Input)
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

// ownSystems picks among the systems of a task that has no strategies.
func (p *plan) ownSystems() ([]string, error) {
	own, picked := p.task.OwnSystems(), p.With
	if len(picked) == 0 || slices.Equal(picked, []string{"all"}) {
		picked = own
	}
	switch {
	case p.Sweep == "" && !slices.ContainsFunc(picked, func(name string) bool { return !slices.Contains(own, name) }):
		return picked, nil
	case p.task.Kind == eval.Lexicon:
		return nil, usagef("%s measures the lexicon, and has no strategies to pick or sweep", p.task.Name)
	}
	return nil, usagef("%s has no strategies to pick or sweep; give --with %s or none, and its baselines are always shown", p.task.Name, strings.Join(own, ", "))
}

func (p *plan) newSystem(ctx context.Context, kind sdk.Kind, name string) (system, host.Info, error) {
	s := system{name: name, strategy: name, seed: p.Seed}
	s.learner = learner{kind: kind, base: name, training: map[string]string{}, corpus: p.Corpus, words: p.Words}
	if kind == eval.Lexicon || kind == eval.Model {
		return s, host.Info{}, nil
	}
	if kind == eval.Tagger {
		if s.name, s.retrains = filepath.Base(name), p.wantsRetraining(); s.retrains {
			s.name = "tagger"
		}
		return s, host.Info{}, nil
	}
	// A plugin that cannot describe itself fails every item, which leaves the other rows intact.
	info, _ := p.Host.Describe(ctx, kind, name)
	if param, ok := info.TrainedParam(); ok {
		s.retrains, s.modelParam, s.declared = p.wantsRetraining(), param, info.TrainParams
	}
	if declares(s.declared, seedKey) {
		s.training[seedKey] = fmt.Sprint(p.Seed)
	}
	conf, err := p.Config.Strategy(kind, name)
	s.thirdParty = err == nil && len(conf.Command) > 0
	return s, info, cmp.Or(err, ctx.Err())
}

func declares(params []sdk.Param, name string) bool {
	return slices.ContainsFunc(params, func(p sdk.Param) bool { return p.Name == name })
}

// add gives a system a name that no other has.
func (p *plan) add(s system) {
	taken := func() bool {
		isBaselines := (s.imported || s.strategy != "") && slices.ContainsFunc(p.set.AllBaselines(), func(b eval.Baseline) bool { return b.Name == s.name })
		return isBaselines || slices.ContainsFunc(p.systems, func(other *system) bool { return other.name == s.name })
	}
	for name, n := s.name, 2; taken(); n++ {
		s.name = fmt.Sprintf("%s %d", name, n)
	}
	p.systems = append(p.systems, &s)
}

// namedOutputs reads FILE or NAME=FILE.
func namedOutputs(given string) (name, path string) {
	if name, path, named := strings.Cut(given, "="); named && !exists(given) {
		return name, path
	}
	return strings.TrimSuffix(filepath.Base(given), filepath.Ext(given)), given
}

// OutputFiles lists the paths of the outputs that were made elsewhere.
func (r Request) OutputFiles() (paths []string) {
	for _, given := range r.Outputs {
		_, path := namedOutputs(given)
		paths = append(paths, path)
	}
	return paths
}

// planOutputs reads the files of outputs made elsewhere.
func (p *plan) planOutputs() error {
	for _, given := range p.Outputs {
		name, path := namedOutputs(given)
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
	if len(p.systems) == 0 && len(p.set.Baselines) == 0 {
		return usagef("there is nothing to evaluate; name a strategy or give a file of outputs")
	}
	for _, b := range p.set.AllBaselines() {
		p.add(system{name: b.Name, fixed: b.Outputs})
	}
	return nil
}
