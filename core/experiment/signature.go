package experiment

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

func short(digest string) string { return digest[:min(len(digest), 8)] }

// signature is one line to quote in a paper. Equal signatures mean equal setups.
func (p *plan) signature(setup Setup) string {
	parts := []string{"motjuste:" + p.Version, "task:" + p.task.Name, fmt.Sprintf("data:%s@%s", p.set.Name, short(setup["items"]))}
	var names []string
	for _, s := range p.systems {
		name := s.name
		if s.lesson != nil {
			name = s.base
		} else if s.sweep != nil {
			name = s.sweep.Series
		}
		if (s.strategy != "" || s.imported) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	parts = append(parts, "with:"+strings.Join(names, ","))
	for _, name := range slices.Sorted(maps.Keys(p.Settings)) {
		parts = append(parts, name+":"+filepath.Base(p.Settings[name]))
	}
	if paths := p.SweptCorpora(); paths != nil {
		parts = append(parts, "sweep:"+corpusKey+"="+strings.Join(corpusLabels(paths), ","))
	} else if p.Sweep != "" {
		parts = append(parts, "sweep:"+p.Sweep)
	}
	for _, path := range p.Corpus {
		parts = append(parts, "corpus:"+filepath.Base(path))
	}
	if p.Words > 0 {
		parts = append(parts, "words:"+strconv.Itoa(p.Words))
	}
	for _, name := range slices.Sorted(maps.Keys(p.Training)) {
		parts = append(parts, "train."+name+":"+filepath.Base(p.Training[name]))
	}
	if p.Folds > 0 {
		parts = append(parts, "folds:"+strconv.Itoa(p.Folds))
	}
	statistics := p.reportOptions().WithDefaults()
	parts = append(parts, fmt.Sprintf("seed:%d|test:%s|resamples:%d|setup:%s", p.Seed, statistics.Test, statistics.Resamples, digest(setup)[:12]))
	return strings.Join(strings.Fields(strings.Join(parts, "|")), "_")
}

// Systems returns the names that a signature lists.
func Systems(signature string) string {
	_, rest, _ := strings.Cut(signature, "|with:")
	names, _, _ := strings.Cut(rest, "|")
	return names
}
