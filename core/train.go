package core

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/motjuste/motjuste/core/experiment"
	"github.com/motjuste/motjuste/core/host"
	tagtrain "github.com/motjuste/motjuste/core/lang/tag/train"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/ngram/estimate"
)

// Training names what a model learns from and where it goes.
type Training struct {
	Corpus []string // files and folders
	Out    string
}

// check makes the paths absolute, and refuses to write a model over its own training text.
func (t Training) check() (Training, error) {
	if len(t.Corpus) == 0 || t.Out == "" {
		return t, wrongRequest("training needs a corpus and a file to write")
	}
	out, err := filepath.Abs(t.Out)
	if err != nil {
		return t, err
	}
	existing, _ := os.Stat(out)
	if existing != nil && existing.IsDir() {
		return t, wrongRequest("%s is a folder; name the file to write", t.Out)
	}
	checked := Training{Out: out}
	for _, path := range t.Corpus {
		info, err := os.Stat(path)
		if err != nil {
			return t, err
		}
		if os.SameFile(info, existing) {
			return t, wrongRequest("%s is the training text; write the model to another file", t.Out)
		}
		if path, err = filepath.Abs(path); err != nil {
			return t, err
		}
		checked.Corpus = append(checked.Corpus, path)
	}
	return checked, nil
}

// NgramOptions are the settings of TrainNgram.
type NgramOptions = estimate.Options

// TrainNgram estimates a Kneser-Ney model. It writes ARPA if the file's name says so, and otherwise a pack.
func (w *Workbench) TrainNgram(ctx context.Context, t Training, opts NgramOptions) error {
	if _, err := t.check(); err != nil {
		return err
	}
	if err := opts.Check(); err != nil {
		return RequestError{err}
	}
	texts, err := corpus.Open(t.Corpus...)
	if err != nil {
		return err
	}
	opts.Progress = w.report.In(ctx)
	return estimate.Train(ctx, texts, t.Out, opts)
}

// TrainTagger learns tags and lemmas from CoNLL-U files.
func (w *Workbench) TrainTagger(ctx context.Context, t Training, seed uint64) error {
	if _, err := t.check(); err != nil {
		return err
	}
	lex, err := w.lexicon.get(ctx)
	if err != nil {
		return err
	}
	return tagtrain.Tagger(ctx, t.Corpus, t.Out, lex, tagtrain.Options{Seed: seed, Progress: w.report.In(ctx)})
}

// TrainStrategy has the plugin of the strategy called [KIND.]NAME train a model. Its description lists the settings.
func (w *Workbench) TrainStrategy(ctx context.Context, name string, t Training, settings map[string]string) error {
	kind, name, err := w.find(name)
	if err != nil {
		return err
	}
	if t, err = t.check(); err != nil {
		return err
	}
	err = w.host.Train(ctx, kind, name, t.Corpus, t.Out, w.inheritSettings(ctx, kind, name, settings), w.report.In(ctx))
	if _, wrong := errors.AsType[host.SettingError](err); wrong {
		return RequestError{err}
	} else if err != nil {
		return err
	}
	return experiment.RecordSources(t.Out, t.Corpus)
}
