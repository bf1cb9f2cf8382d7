package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
)

// trainer gives cmd the flags and body of a command that trains on --corpus and writes --out.
// Its arguments, after so many that are named, are more corpus paths.
func (a *app) trainer(cmd *cobra.Command, named int, train func(ctx context.Context, bench *core.Workbench, t core.Training, args []string) error) *cobra.Command {
	var training core.Training
	cmd.Flags().StringArrayVar(&training.Corpus, "corpus", nil, "a file to learn from, or a folder of text; more of `PATH` may follow")
	cmd.Flags().StringVar(&training.Out, "out", "", outFile)
	_ = cmd.MarkFlagRequired("corpus")
	cmd.Args = cobra.MinimumNArgs(named)
	cmd.RunE = a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
		training.Corpus = append(training.Corpus, args[named:]...)
		return train(ctx, bench, training, args)
	})
	return cmd
}

// modelCommand is a trainer that calls a method of the workbench, for a model that goes under a key of a config's table.
func modelCommand[O any](a *app, cmd *cobra.Command, train func(*core.Workbench, context.Context, core.Training, O) error, opts *O, table, key string) *cobra.Command {
	return a.trainer(cmd, 0, func(ctx context.Context, bench *core.Workbench, t core.Training, _ []string) error {
		return a.trained(train(bench, ctx, t, *opts), t.Out, table, key)
	})
}

func addTrainingSeed(cmd *cobra.Command, seed *uint64) {
	cmd.Flags().Uint64Var(seed, "seed", 0, "the same `N` and corpus give the same model")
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
	cmd := modelCommand(a, &cobra.Command{
		Use:   "ngram --corpus PATH... --out FILE",
		Short: "Estimate a modified Kneser-Ney n-gram model",
		Example: `  motjuste train ngram --corpus books/ --out books.pack
  motjuste train ngram --corpus books/ --order 4 --min-count 1,2 --out books.arpa`,
	}, (*core.Workbench).TrainNgram, &opts, "[choice.ngram]", "model")
	cmd.Flag("out").Usage += ": ARPA if it ends in .arpa, .arpa.gz or .arpa.zst, and otherwise a pack"
	flags := cmd.Flags()
	flags.Var(newCount(&opts.Order, 3), "order", "the length of the longest n-grams")
	flags.Var(newCount(&opts.Vocabulary, 0), "vocabulary", "keep only this many of the commonest words")
	flags.IntSliceVar(&opts.MinCounts, "min-count", nil, "drop n-grams seen fewer times: `N` for bigrams, then for trigrams and so on")
	flags.Var(newCount(&opts.MaxNGrams, 0), "max-ngrams", "prune to this many n-grams, by relative entropy")
	return cmd
}

func (a *app) trainTaggerCommand() *cobra.Command {
	var seed uint64
	cmd := modelCommand(a, &cobra.Command{
		Use:     "tagger --corpus FILE... --out FILE",
		Short:   "Train the tagger and lemmatiser on CoNLL-U",
		Example: "  motjuste train tagger --corpus treebank.conllu --out tagger.pack",
	}, (*core.Workbench).TrainTagger, &seed, "[analysis]", "tagger")
	addTrainingSeed(cmd, &seed)
	return cmd
}

func (a *app) trainParserCommand() *cobra.Command {
	var opts core.ParserOptions
	cmd := modelCommand(a, &cobra.Command{
		Use:     "parser --corpus FILE... --out FILE",
		Short:   "Train the dependency parser on CoNLL-U",
		Example: "  motjuste train parser --corpus treebank.conllu --out parser.pack",
	}, (*core.Workbench).TrainParser, &opts, "[analysis]", "parser")
	flags := cmd.Flags()
	addTrainingSeed(cmd, &opts.Seed)
	flags.Var(newCount(&opts.Epochs, 0), "epochs", "rounds through the treebank, in place of the starter model's")
	flags.StringVar(&opts.Vectors, "vectors", core.StarterVectors, "the word space whose vectors are features, as a `MODEL`; \"\" for none")
	return cmd
}

func (a *app) trainTriplesCommand() *cobra.Command {
	var limits core.TripleLimits
	cmd := modelCommand(a, &cobra.Command{
		Use:   "triples --corpus PATH... --out FILE",
		Short: "Parse a corpus and count its dependency triples",
		Long: "Count the dependency triples of text, of CoNLL-U trees, or of earlier counts. The parse rankers'\n" +
			"trainers take the result as their corpus, so text need be parsed only once.",
		Example: `  motjuste train triples --corpus books/ --out triples.pack
  motjuste train parserank.lda --corpus triples.pack --out lda.pack --set topics=50`,
	}, (*core.Workbench).TrainTriples, &limits, "[parserank.trigram]", "model")
	flags := cmd.Flags()
	flags.Var(newCount(&limits.MinCount, 1), "min-count", "drop triples seen fewer times")
	flags.Var(newCount(&limits.MaxTriples, 0), "max-triples", "keep only this many of the commonest triples")
	flags.Var(newCount(&limits.Vocabulary, 0), "vocabulary", "keep only this many of the commonest words")
	return cmd
}

func (a *app) trainStarterCommand() *cobra.Command {
	var opts core.StarterOptions
	cmd := a.trainer(&cobra.Command{
		Use:   "starter --corpus PATH...",
		Short: "Rebuild every starter model",
		Long: "Rebuild every starter model from a corpus and public data sets. They go to the folder starter in\n" +
			"MOTJUSTE_HOME, and are used in place of the embedded ones until you delete it. An interrupted run resumes.",
		Example: "  motjuste train starter --corpus corpus/ --out core/starter/models",
	}, 0, func(ctx context.Context, bench *core.Workbench, t core.Training, _ []string) error {
		return bench.TrainStarter(ctx, t, opts)
	})
	cmd.Flag("out").Usage = "also write compressed copies, for embedding, to this `FOLDER`"
	cmd.Flags().StringSliceVar(&opts.Only, "only", nil, "rebuild only these models, by `NAME`")
	cmd.Flags().BoolVar(&opts.Force, "force", false, "train even the models whose inputs have not changed")
	return cmd
}

func (a *app) trainRelationCommand() *cobra.Command {
	var opts core.RelationOptions
	cmd := modelCommand(a, &cobra.Command{
		Use:     "relation --corpus PATH... --out FILE",
		Short:   "Learn to tell synonyms from antonyms and other related words",
		Example: "  motjuste train relation --corpus books/ --vectors books.pack --out relations.pack",
	}, (*core.Workbench).TrainRelation, &opts, "[analysis]", "relations")
	flags := cmd.Flags()
	flags.StringVar(&opts.Vectors, "vectors", core.StarterVectors, "the word space whose words and vectors are copied, as a `MODEL`")
	flags.Var(newCount(&opts.Vocabulary, 0), "vocabulary", "keep this many of the commonest words, in place of the starter model's number")
	flags.Var(newCount(&opts.Pairs, 0), "pairs", "keep evidence about this many pairs, in place of the starter model's number")
	addTrainingSeed(cmd, &opts.Seed)
	return cmd
}

func (a *app) trainStyleCommand() *cobra.Command {
	var opts core.StyleOptions
	cmd := modelCommand(a, &cobra.Command{
		Use:   "style --corpus PATH... --out FILE",
		Short: "Induce the style, genre and offensiveness of every sense",
		Long: `Induce the style, genre and offensiveness of every sense.

The name of a file, or of its folder, says what sort of text it is: conversation,
fiction, journalism, academic, simple or reference. The more sorts, the better.`,
		Example: "  motjuste train style --corpus fiction/ academic/ conversation.txt --out style.pack",
	}, (*core.Workbench).TrainStyle, &opts, "[analysis]", "style")
	cmd.Flags().StringVar(&opts.Vectors, "vectors", core.StarterVectors, "the word space to learn from, as a `MODEL`")
	addTrainingSeed(cmd, &opts.Seed)
	return cmd
}
