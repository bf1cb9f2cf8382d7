package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/model/cooc/windows"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/counts"
	"github.com/motjuste/motjuste/core/model/lsa"
	"github.com/motjuste/motjuste/core/model/ngram/estimate"
	"github.com/motjuste/motjuste/core/model/terms"
)

// fromFlags takes the failure of a kind that only flags describe for a mistake in them.
func fromFlags(kind counts.Kind, err error) (counts.Kind, error) {
	if err != nil {
		err = usageError{err}
	}
	return kind, err
}

func (a *app) countNgramsCommand() *cobra.Command {
	var order int
	cmd := a.counter(&cobra.Command{
		Use:     "ngrams --corpus PATH... --out FILE",
		Short:   "Count n-grams, for `train ngram`",
		Example: "  motjuste count ngrams --corpus books/ --order 4 --out books.counts",
	}, func(context.Context, *core.Workbench) (counts.Kind, error) {
		return fromFlags(estimate.Kind(order))
	})
	cmd.Flags().Var(newCount(&order, estimate.DefaultOrder), "order", "the length of the longest n-grams")
	return cmd
}

func (a *app) countWindowsCommand() *cobra.Command {
	var window int
	cmd := a.counter(&cobra.Command{
		Use:   "windows --corpus PATH... --out FILE",
		Short: "Count pairs of nearby words, to train ppmi, disco, pmi and edmonds",
		Example: `  motjuste count windows --corpus books/ --out books.counts
  motjuste train similarity.disco --corpus books.counts --out books.pack`,
	}, func(ctx context.Context, bench *core.Workbench) (counts.Kind, error) {
		return bench.Windows(ctx, window)
	})
	cmd.Flags().Var(newCount(&window, windows.DefaultWindow), "window", "how many tokens apart a pair may be")
	return cmd
}

func (a *app) countTermsCommand() *cobra.Command {
	var words int
	var unit string
	cmd := a.counter(&cobra.Command{
		Use:     "terms --corpus PATH... --out FILE",
		Short:   "Count the words of each passage, for similarity.lsa and similarity.esa",
		Example: "  motjuste count terms --corpus books/ --passage 200 --out books.counts",
	}, func(context.Context, *core.Workbench) (counts.Kind, error) {
		return fromFlags(terms.Kind(words, corpus.Unit(unit)))
	})
	cmd.Flags().IntVar(&words, "passage", lsa.Defaults().Words, "words in a passage, roughly; 0 keeps documents whole")
	cmd.Flags().StringVar(&unit, "documents", string(corpus.Files), "what a document is in plain text: files, paragraphs or lines")
	return cmd
}

func (a *app) countTriplesCommand() *cobra.Command {
	return a.counter(&cobra.Command{
		Use:     "triples --corpus PATH... --out FILE",
		Short:   "Count the dependency triples of text or CoNLL-U, for `train triples` and every trainer that reads them",
		Example: "  motjuste count triples --corpus books/ trees.conllu --out books.counts",
	}, func(ctx context.Context, bench *core.Workbench) (counts.Kind, error) { return bench.Triples(ctx) })
}
