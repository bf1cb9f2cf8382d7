package experiment

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/internal/atomicfile"
)

// retraining says what a retrained model learnt from.
func (p *plan) retraining(s *system) string {
	text := "the given corpus"
	if s.lesson != nil {
		text = "passages of the given corpus"
	} else if s.words > 0 {
		text = fmt.Sprintf("%d words of the given corpus", s.words)
	}
	switch {
	case p.Folds == 0:
		return "on " + text
	case len(s.corpus) == 0:
		return fmt.Sprintf("by %d-fold cross-validation", p.Folds)
	}
	return fmt.Sprintf("by %d-fold cross-validation, with %s", p.Folds, text)
}

// assignFolds deals the groups of items out by the seed. With no folds, all are in fold 0.
func (p *plan) assignFolds() ([]int, error) {
	folds, groups, count := make([]int, len(p.set.Items)), map[string]int{}, 0
	if p.Folds == 0 {
		return folds, nil
	}
	for i, item := range p.set.Items {
		group, seen := groups[item.Group]
		if !seen || item.Group == "" {
			group, groups[item.Group] = count, count
			count++
		}
		folds[i] = group
	}
	if count < p.Folds {
		return nil, usagef("%s has only %d independent items, too few for %d folds", p.set.Name, count, p.Folds)
	}
	order := rand.New(rand.NewPCG(uint64(p.Seed), 0)).Perm(count)
	for i, group := range folds {
		folds[i] = order[group] % p.Folds
	}
	return folds, nil
}

// answerRetrained answers each fold with a model that has not seen it.
func (p *plan) answerRetrained(ctx context.Context, s *system, a *answers, workDir string) error {
	folds, err := p.assignFolds()
	if err != nil {
		return err
	}
	for fold := range max(p.Folds, 1) {
		positions := a.left(func(i int) bool { return folds[i] == fold })
		if len(positions) == 0 {
			continue
		}
		// Plugins remember a model by its path, so each has a folder of its own.
		dir, err := os.MkdirTemp(workDir, "")
		if err != nil {
			return err
		}
		corpus, err := s.writeCorpus(ctx, dir)
		if err != nil {
			return err
		}
		if p.Folds > 0 {
			p.Progress().Step(fmt.Sprintf("training %s for fold %d of %d", s.name, fold+1, p.Folds), 0, 0)
			others, err := p.writeTraining(dir, newAnswers(len(folds)).left(func(i int) bool { return folds[i] != fold }))
			if err != nil {
				return err
			}
			corpus = append(corpus, others)
		}
		strategy, err := p.retrain(ctx, s, corpus, filepath.Join(dir, "model"))
		if err != nil {
			return err
		}
		if err := p.ask(ctx, s, strategy, a, positions); err != nil {
			return err
		}
	}
	return nil
}

func (p *plan) retrain(ctx context.Context, s *system, corpus []string, model string) (strategy string, err error) {
	if p.task.Kind == eval.Tagger {
		return model, p.TrainTagger(ctx, corpus, model, uint64(s.seed))
	}
	if err := p.Host.Train(ctx, s.kind, s.base, corpus, model, s.training, p.Progress()); err != nil {
		return "", err
	}
	strategy, err = p.Host.Vary(ctx, host.Variant{Kind: s.kind, Base: s.base, Models: map[string]string{s.modelParam: model}})
	if err != nil || s.via == "" {
		return strategy, err
	}
	return p.Host.Vary(ctx, host.Variant{Kind: p.task.Kind, Base: s.strategy, Typed: map[string]string{s.via: strategy}})
}

// writeTraining writes JSON Lines that any trainer of running text can read, and a supervised one learn from.
func (p *plan) writeTraining(dir string, positions []int) (string, error) {
	if p.set.Training != nil {
		return p.set.Training(dir, positions)
	}
	path := filepath.Join(dir, "training.jsonl")
	return path, atomicfile.Write(path, func(out io.Writer) error {
		for _, i := range positions {
			item := p.set.Items[i]
			record := data.Fields{{Name: "text", Value: item.Text}, {Name: "input", Value: item.Input}, {Name: "gold", Value: item.Gold}}
			if err := json.NewEncoder(out).Encode(record); err != nil {
				return err
			}
		}
		return nil
	})
}
