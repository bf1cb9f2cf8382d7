package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
)

// trainer is a command that trains on --corpus and writes --out.
type trainer struct {
	cobra.Command
	named int // arguments before those that are more corpus paths
	train func(ctx context.Context, bench *core.Workbench, t core.Training, args []string) error
}

func (a *app) command(t *trainer, out string) *cobra.Command {
	var training core.Training
	t.Flags().StringArrayVar(&training.Corpus, "corpus", nil, "a file to learn from, or a folder of text; more of `PATH` may follow")
	t.Flags().StringVar(&training.Out, "out", "", out)
	_ = t.MarkFlagRequired("corpus")
	t.Args = cobra.MinimumNArgs(t.named)
	t.RunE = a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
		training.Corpus = append(training.Corpus, args[t.named:]...)
		return t.train(ctx, bench, training, args)
	})
	return &t.Command
}

const outFile = "the `FILE` to write"

// trained tells the user how to put a new model to use.
func (a *app) trained(err error, out, table, key string) error {
	if err != nil {
		return err
	}
	a.progress.finish()
	path, err := filepath.Abs(out)
	fmt.Fprintf(os.Stderr, "Wrote %s. To use it, add to config.toml:\n", out)
	fmt.Printf("%s\n%s = %q\n", table, key, path)
	return err
}

func (a *app) trainNgramCommand() *cobra.Command {
	var opts core.NgramOptions
	cmd := a.command(&trainer{
		Command: cobra.Command{
			Use:   "ngram --corpus PATH... --out FILE",
			Short: "Estimate a modified Kneser-Ney n-gram model",
			Example: `  motjuste train ngram --corpus books/ --out books.pack
  motjuste train ngram --corpus books/ --order 4 --min-count 1,2 --out books.arpa`,
		},
		train: func(ctx context.Context, bench *core.Workbench, t core.Training, _ []string) error {
			return a.trained(bench.TrainNgram(ctx, t, opts), t.Out, "[choice.ngram]", "model")
		},
	}, outFile+": ARPA if it ends in .arpa, .arpa.gz or .arpa.zst, and otherwise a pack")
	flags := cmd.Flags()
	flags.Var(newCount(&opts.Order, 3), "order", "the length of the longest n-grams")
	flags.Var(newCount(&opts.Vocabulary, 0), "vocabulary", "keep only this many of the commonest words")
	flags.IntSliceVar(&opts.MinCounts, "min-count", nil, "drop n-grams seen fewer times: `N` for bigrams, then for trigrams and so on")
	flags.Var(newCount(&opts.MaxNGrams, 0), "max-ngrams", "prune to this many n-grams, by relative entropy")
	return cmd
}

func (a *app) trainTaggerCommand() *cobra.Command {
	var seed uint64
	cmd := a.command(&trainer{
		Command: cobra.Command{
			Use:     "tagger --corpus FILE... --out FILE",
			Short:   "Train the tagger and lemmatiser on CoNLL-U",
			Example: "  motjuste train tagger --corpus treebank.conllu --out tagger.pack",
		},
		train: func(ctx context.Context, bench *core.Workbench, t core.Training, _ []string) error {
			return a.trained(bench.TrainTagger(ctx, t, seed), t.Out, "[analysis]", "tagger")
		},
	}, outFile)
	cmd.Flags().Uint64Var(&seed, "seed", 0, "the same `N` and corpus give the same model")
	return cmd
}

func (a *app) trainParserCommand() *cobra.Command {
	var opts core.ParserOptions
	cmd := a.command(&trainer{
		Command: cobra.Command{
			Use:     "parser --corpus FILE... --out FILE",
			Short:   "Train the dependency parser on CoNLL-U",
			Example: "  motjuste train parser --corpus treebank.conllu --out parser.pack",
		},
		train: func(ctx context.Context, bench *core.Workbench, t core.Training, _ []string) error {
			return a.trained(bench.TrainParser(ctx, t, opts), t.Out, "[analysis]", "parser")
		},
	}, outFile)
	flags := cmd.Flags()
	flags.Uint64Var(&opts.Seed, "seed", 0, "the same `N` and corpus give the same model")
	flags.Var(newCount(&opts.Epochs, 0), "epochs", "rounds through the treebank, in place of the starter model's")
	flags.StringVar(&opts.Vectors, "vectors", core.StarterVectors, "the word space whose vectors are features, as a `MODEL`; \"\" for none")
	return cmd
}

func (a *app) trainTriplesCommand() *cobra.Command {
	var limits core.TripleLimits
	cmd := a.command(&trainer{
		Command: cobra.Command{
			Use:   "triples --corpus PATH... --out FILE",
			Short: "Parse a corpus and count its dependency triples",
			Long: "Count the dependency triples of text, of CoNLL-U trees, or of earlier counts. The parse rankers'\n" +
				"trainers take the result as their corpus, so text need be parsed only once.",
			Example: `  motjuste train triples --corpus books/ --out triples.pack
  motjuste train parserank.lda --corpus triples.pack --out lda.pack --set topics=50`,
		},
		train: func(ctx context.Context, bench *core.Workbench, t core.Training, _ []string) error {
			return a.trained(bench.TrainTriples(ctx, t, limits), t.Out, "[parserank.trigram]", "model")
		},
	}, outFile)
	flags := cmd.Flags()
	flags.Var(newCount(&limits.MinCount, 1), "min-count", "drop triples seen fewer times")
	flags.Var(newCount(&limits.MaxTriples, 0), "max-triples", "keep only this many of the commonest triples")
	flags.Var(newCount(&limits.Vocabulary, 0), "vocabulary", "keep only this many of the commonest words")
	return cmd
}

func (a *app) trainStarterCommand() *cobra.Command {
	var opts core.StarterOptions
	cmd := a.command(&trainer{
		Command: cobra.Command{
			Use:   "starter --corpus PATH...",
			Short: "Rebuild every starter model",
			Long: "Rebuild every starter model from a corpus and public data sets. They go to the folder starter in\n" +
				"MOTJUSTE_HOME, and are used in place of the embedded ones until you delete it. An interrupted run resumes.",
			Example: "  motjuste train starter --corpus corpus/ --out core/starter/models",
		},
		train: func(ctx context.Context, bench *core.Workbench, t core.Training, _ []string) error {
			return bench.TrainStarter(ctx, t, opts)
		},
	}, "also write compressed copies, for embedding, to this `FOLDER`")
	cmd.Flags().StringSliceVar(&opts.Only, "only", nil, "rebuild only these models, by `NAME`")
	cmd.Flags().BoolVar(&opts.Force, "force", false, "train even the models whose inputs have not changed")
	return cmd
}
