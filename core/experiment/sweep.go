package experiment

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/report"
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/sdk"
)

// The keys of a sweep that belong to no plugin.
const (
	seedKey   = "seed"
	wordsKey  = "words"
	corpusKey = "corpus"
)

func choosesText(key string) bool { return key == wordsKey || key == corpusKey }

// SweptCorpora lists the paths of a sweep over corpora. It is nil for any other request.
func (r Request) SweptCorpora() []string {
	if list, ok := strings.CutPrefix(r.Sweep, corpusKey+"="); ok {
		return strings.FieldsFunc(list, func(r rune) bool { return r == ',' })
	}
	return nil
}

// sweepValues makes the paths of corpora absolute, for a replay from another folder.
func (p *plan) sweepValues() (key string, values []string, err error) {
	key, list, _ := strings.Cut(p.Sweep, "=")
	values = strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' })
	if key == corpusKey {
		values = p.SweptCorpora()
		for i, path := range values {
			if values[i] = absolute(strings.TrimSpace(path)); !exists(values[i]) {
				return "", nil, usagef("there is no corpus %s; give files or folders, with commas between", path)
			}
		}
		p.Sweep = key + "=" + strings.Join(values, ",")
	}
	if p.Sweep != "" && (key == "" || len(values) == 0 || len(values) > MaxSweepValues) {
		return "", nil, usagef("a sweep is KEY=V1,V2,… with 1 to %d values, not %q", MaxSweepValues, p.Sweep)
	}
	return key, values, nil
}

// corpusLabels names each corpus by its file, with as many folders as tell it from the others.
func corpusLabels(paths []string) []string {
	labels, folders := make([]string, len(paths)), slices.Clone(paths)
	distinct := func(names []string) int { return len(slices.Compact(slices.Sorted(slices.Values(names)))) }
	for range 8 {
		for i, folder := range folders {
			labels[i], folders[i] = filepath.Join(filepath.Base(folder), labels[i]), filepath.Dir(folder)
		}
		if distinct(labels) == distinct(paths) {
			break
		}
	}
	return labels
}

func (p *plan) addSweep(ctx context.Context, base system, info host.Info, key string, values []string) error {
	labels := values
	if key == corpusKey {
		labels = corpusLabels(values)
	}
	for i, value := range values {
		s := base
		s.name, s.sweep = fmt.Sprintf("%s %s=%s", base.name, key, labels[i]), &report.Point{Series: base.name, Param: key, Value: labels[i]}
		vary := p.vary
		if strings.Contains(key, ".") && !declares(info.Params, key) {
			vary = p.varyUsed
		}
		if err := vary(ctx, &s, info, key, value); err != nil {
			return UsageError{err}
		}
		p.add(s)
	}
	return nil
}

func (p *plan) vary(ctx context.Context, s *system, info host.Info, key, value string) (err error) {
	s.training = maps.Clone(s.training)
	if declares(info.TrainParams, key) && s.retrains && !choosesText(key) {
		s.training[key] = value
		_, err = p.Host.Settings(info.TrainParams, s.training)
	}
	switch {
	case err != nil:
	case key == corpusKey:
		s.corpus = append(slices.Clip(s.corpus), value)
	case key == wordsKey:
		if s.words, err = strconv.Atoi(value); err != nil || s.words < 1 {
			err = fmt.Errorf("%q is not a number of words", value)
		}
	case key == seedKey:
		if s.seed, err = strconv.ParseInt(value, 10, 64); err != nil {
			err = fmt.Errorf("the seed %q is not a whole number", value)
		}
	case s.kind == eval.Tagger:
		err = fmt.Errorf("a tagger has no parameter %q; only seed, words and corpus can be swept", key)
	case declares(info.Params, key) || !declares(info.TrainParams, key):
		s.strategy, err = p.Host.Vary(ctx, host.Variant{Kind: s.kind, Base: s.strategy, Typed: map[string]string{key: value}})
		s.base = s.strategy
	case !s.retrains:
		err = fmt.Errorf("%s is a training setting of %s; give a corpus to train on, or folds", key, s.base)
	}
	return err
}

// varyUsed takes a key such as "similarity.dimensions": it varies the strategy that a
// parameter names, which is then also the one to be retrained.
func (p *plan) varyUsed(ctx context.Context, s *system, info host.Info, key, value string) error {
	via, key, _ := strings.Cut(key, ".")
	i := slices.IndexFunc(info.Params, func(p sdk.Param) bool { return p.Name == via && p.Type == sdk.Strategy })
	if i < 0 || info.Values.String(via) == "" {
		return fmt.Errorf("%s uses no strategy through a parameter %q; see motjuste plugins describe", s.base, via)
	}
	used, usedInfo, err := p.newSystem(ctx, info.Params[i].Kind, info.Values.String(via))
	if err != nil {
		return err
	}
	if err := p.vary(ctx, &used, usedInfo, key, value); err != nil {
		return err
	}
	s.learner, s.via, s.seed = used.learner, via, used.seed
	s.strategy, err = p.Host.Vary(ctx, host.Variant{Kind: p.task.Kind, Base: s.strategy, Typed: map[string]string{via: used.strategy}})
	return err
}

// addLessons makes a system of each of the task's lessons.
func (p *plan) addLessons(base system) {
	for _, lesson := range p.set.Lessons {
		s, series := base, base.name+" "+lesson.Series
		s.lesson, s.sweep = &lesson, &report.Point{Series: series, Param: wordsKey, Value: strconv.Itoa(lesson.Words)}
		s.training = maps.Clone(s.training)
		for key, value := range lesson.Settings {
			if _, err := p.Host.Settings(s.declared, map[string]string{key: value}); err == nil {
				s.training[key] = value
			}
		}
		s.name = fmt.Sprintf("%s %s=%d", series, wordsKey, lesson.Words)
		p.add(s)
	}
}
