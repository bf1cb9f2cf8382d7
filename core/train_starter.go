package core

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/starter"
	"github.com/motjuste/motjuste/internal/atomicfile"
	"github.com/motjuste/motjuste/internal/pack"
)

// StarterOptions are the settings of TrainStarter.
type StarterOptions struct {
	Only  []string // the models to rebuild; empty for all
	Force bool     // train even those whose inputs have not changed
}

// starterStep trains one starter model.
type starterStep struct {
	name   string
	inputs []any    // all that decides the model, apart from the trainer's code and
	uses   []string // these earlier steps' models
	train  func(out string) error
}

// allTriples is the step that parses the corpus for later ones. Its result is too large to embed.
const allTriples = "triples"

// TrainStarter rebuilds the starter models from t.Corpus and the catalogue's data sets into the home folder,
// where they override the embedded ones. If t.Out names a folder, compressed copies for embedding go there.
func (w *Workbench) TrainStarter(ctx context.Context, t Training, opts StarterOptions) error {
	for _, name := range opts.Only {
		if !slices.Contains(starter.Names(), name) {
			return wrongRequest("there is no starter model %q; they are %s", name, strings.Join(starter.Names(), ", "))
		}
	}
	steps, err := w.starterSteps(ctx, t.Corpus)
	if err != nil {
		return err
	}
	wanted := func(step starterStep) bool { return len(opts.Only) == 0 || slices.Contains(opts.Only, step.name) }
	needsTriples := slices.ContainsFunc(steps, func(step starterStep) bool { return wanted(step) && slices.Contains(step.uses, allTriples) })
	for _, step := range steps {
		if !wanted(step) && (step.name != allTriples || !needsTriples) {
			continue
		}
		path := starter.Override(w.home, step.name)
		if err := w.runStep(ctx, step, path, opts.Force); err != nil {
			return err
		}
		if t.Out != "" && step.name != allTriples {
			if err := pack.Compress(path, filepath.Join(t.Out, step.name+starter.Extension)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *Workbench) runStep(ctx context.Context, step starterStep, path string, force bool) error {
	key, err := w.stepKey(ctx, step)
	if err != nil {
		return err
	}
	_, damage := pack.Check(path)
	if stamp, _ := os.ReadFile(path + ".inputs"); !force && damage == nil && string(stamp) == key {
		w.report.Step("the starter "+step.name+" is up to date", 0, 0)
		return nil
	}
	w.report.Step("training the starter "+step.name, 0, 0)
	_ = os.Remove(path + ".inputs") // an interrupted step must not pass for the one before it
	if err := step.train(path); err != nil {
		return err
	}
	w.starters.Delete(step.name)
	return atomicfile.Write(path+".inputs", func(out io.Writer) error {
		_, err := io.WriteString(out, key)
		return err
	})
}

func (w *Workbench) stepKey(ctx context.Context, step starterStep) (string, error) {
	key := sha256.New()
	fmt.Fprintf(key, "%+v", step.inputs)
	for _, name := range step.uses {
		path, err := w.starterPath(ctx, name)
		if err != nil {
			return "", err
		}
		model, err := pack.Sources(path)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(key, "%+v", model)
	}
	return fmt.Sprintf("%x\n", key.Sum(nil)), nil
}
