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

	"github.com/motjuste/motjuste/core/eval/tasks/attachment"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/ngram/estimate"
	"github.com/motjuste/motjuste/core/sdk"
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

// TrainStarter rebuilds the starter models from t.Corpus, ud-ewt and rrr-ppattach into the home folder,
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

func (w *Workbench) starterSteps(ctx context.Context, paths []string) ([]starterStep, error) {
	texts, err := corpus.Open(paths...)
	if err != nil {
		return nil, err
	}
	sources, err := texts.Sources()
	if err != nil {
		return nil, err
	}
	treebank, err := w.Library().Path(ctx, "ud-ewt", "en_ewt-ud-train.conllu")
	if err != nil {
		return nil, err
	}
	lexicon, err := w.lexiconPath.get(ctx)
	if err != nil {
		return nil, err
	}
	files, err := pack.Sources(lexicon, treebank)
	if err != nil {
		return nil, err
	}
	triples := []string{starter.Override(w.home, allTriples)}
	// byPlugin is a step that a strategy's plugin trains, with its default settings but for those in starterSettings.
	byPlugin := func(name string, kind Kind, strategy string, from []string, inputs []any, uses ...string) starterStep {
		info, _ := w.host.Describe(ctx, kind, strategy) // a failure is reported by training
		for _, setting := range info.TrainParams {
			inputs = append(inputs, setting.Name, setting.Default)
		}
		settings := starterSettings(name)
		return starterStep{name, append(inputs, settings), uses, func(out string) error {
			return w.TrainStrategy(ctx, string(kind)+"."+strategy, Training{from, out}, settings)
		}}
	}
	words := []any{sources, files[0]}
	return []starterStep{
		{"tagger", []any{files}, nil, func(out string) error {
			return w.TrainTagger(ctx, Training{[]string{treebank}, out}, 0)
		}},
		{"ngram", []any{sources, estimate.Starter()}, nil, func(out string) error {
			return w.TrainNgram(ctx, Training{paths, out}, estimate.Starter())
		}},
		byPlugin("ppmi", sdk.Similarity, "ppmi", paths, words),
		byPlugin("lsa", sdk.Similarity, "lsa", paths, words),
		byPlugin("disco", sdk.Similarity, "disco", paths, words),
		byPlugin("cooc", sdk.Choice, "pmi", paths, words),
		byPlugin("contexts", sdk.Choice, "distributional", paths, words),
		{"relation", words, []string{"ppmi"}, func(out string) error {
			return w.TrainRelation(ctx, Training{paths, out}, RelationOptions{})
		}},
		{"parser", []any{files}, []string{"ppmi"}, func(out string) error {
			return w.TrainParser(ctx, Training{[]string{treebank}, out}, ParserOptions{Vectors: StarterVectors})
		}},
		{allTriples, []any{sources}, []string{"tagger", "parser"}, func(out string) error {
			return w.TrainTriples(ctx, Training{paths, out}, TripleLimits{})
		}},
		byPlugin("assoc", sdk.ParseRank, "trigram", triples, nil, allTriples),
		byPlugin("lda", sdk.ParseRank, "lda", triples, nil, allTriples),
		byPlugin("lin", sdk.Similarity, "lin", triples, nil, allTriples),
		{"maxent", []any{files}, []string{"ngram", "ppmi", "assoc", "lda"}, func(out string) error {
			return w.trainStarterRanker(ctx, treebank, out)
		}},
	}, nil
}

// starterSettings keep a model small enough to embed.
func starterSettings(model string) map[string]string {
	if model == "lsa" {
		return map[string]string{"vocabulary": "26000"}
	}
	return nil
}

// trainStarterRanker adds the labelled quadruples of rrr-ppattach to the treebank.
func (w *Workbench) trainStarterRanker(ctx context.Context, treebank, out string) error {
	quadruples, err := w.Library().Path(ctx, "rrr-ppattach", "training")
	if err != nil {
		return err
	}
	lex, err := w.lexicon.get(ctx)
	if err != nil {
		return err
	}
	trees := filepath.Join(filepath.Dir(out), "quadruples.conllu")
	if err := attachment.WriteTreebank(quadruples, trees, lex); err != nil {
		return err
	}
	defer os.Remove(trees)
	return w.TrainStrategy(ctx, "parserank.maxent", Training{[]string{treebank, trees}, out}, nil)
}
