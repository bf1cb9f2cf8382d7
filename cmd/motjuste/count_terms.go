package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/counts"
	"github.com/motjuste/motjuste/core/model/lsa"
	"github.com/motjuste/motjuste/core/model/terms"
)

func (a *app) countTermsCommand() *cobra.Command {
	var words int
	var unit string
	cmd := a.counter(&cobra.Command{
		Use:     "terms --corpus PATH... --out FILE",
		Short:   "Count the words of each passage, for similarity.lsa and similarity.esa",
		Example: "  motjuste count terms --corpus books/ --passage 200 --out books.counts",
	}, func(context.Context, *core.Workbench) (counts.Kind, error) {
		kind, err := terms.Kind(words, corpus.Unit(unit))
		if err != nil {
			err = usageError{err}
		}
		return kind, err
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
