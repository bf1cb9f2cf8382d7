package conform

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/motjuste/motjuste/core/host"
)

// cheapTraining is how long a trainer may spend on the sample text.
const cheapTraining = 10 * time.Second

// trains has the plugin train a model, and then answer with it.
func (s *suite) trains(ctx context.Context) error {
	dir, err := os.MkdirTemp("", "motjuste-check-")
	if err != nil {
		return skip(err.Error())
	}
	defer os.RemoveAll(dir)
	model := filepath.Join(dir, "model")
	if err := s.train(ctx, model); err != nil {
		return err
	}
	param, ok := s.info.TrainedParam()
	if !ok {
		return nil
	}
	name, err := s.Host.Vary(ctx, host.Variant{Kind: s.Kind, Base: s.Name, Models: map[string]string{param: model}})
	if err != nil {
		return err
	}
	trained := *s
	if trained.probe, err = s.Host.Probe(s.Kind, name); err != nil {
		return err
	}
	defer trained.probe.Stop() //nolint:errcheck // the check of shutdown has judged that
	for _, m := range trained.methods() {
		if err := (&trial{suite: &trained, method: m}).answers(ctx); err != nil {
			return fmt.Errorf("with the model that it has just trained: %w", err)
		}
	}
	return nil
}

// train skips a trainer that is slow on the sample text, or refuses it: it may need another format, or more.
func (s *suite) train(ctx context.Context, model string) error {
	corpus := s.Corpus
	if len(corpus) == 0 {
		corpus = []string{filepath.Join(filepath.Dir(model), "sample.txt")}
		if err := os.WriteFile(corpus[0], []byte(trainingText()), 0o600); err != nil {
			return skip(err.Error())
		}
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, cheapTraining)
		defer cancel()
	}
	err := s.Host.Train(ctx, s.Kind, s.Name, corpus, model, nil, nil)
	_, missing := os.Stat(model)
	switch {
	case err == nil && missing != nil:
		return errors.New("the trainer reported success, but wrote no model")
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return skip(fmt.Sprintf("it takes more than %s; with --corpus it has no limit", cheapTraining))
	case missing == nil:
		return fmt.Errorf("the trainer failed, and left a model behind: %w", err)
	case len(s.Corpus) > 0, strings.Contains(err.Error(), "panic"), strings.Contains(err.Error(), "crashed"):
		return err
	}
	reason := strings.NewReplacer(s.report.Strategy+": ", "", corpus[0], "sample.txt").Replace(err.Error())
	return skip(fmt.Sprintf("the trainer refused a small sample of plain text (%s); give it your own with --corpus", reason))
}
