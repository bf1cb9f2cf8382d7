package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
)

func (a *app) exportVectorsCommand() *cobra.Command {
	var export core.Export
	cmd := &cobra.Command{
		Use:   "export [--with NAME] --out FILE",
		Short: "Write a dense word space as a word2vec file",
		Long:  "Write the vectors of a ppmi, lsa or vectors strategy as a word2vec file, which gensim loads.",
		Example: `  motjuste similarity export --with ppmi-retrofit --out words.txt
  motjuste similarity export --with lsa --out words.bin`,
		Args: cobra.NoArgs,
	}
	cmd.RunE = a.withWorkbench(func(ctx context.Context, bench *core.Workbench, _ []string) error {
		switch extension := strings.ToLower(filepath.Ext(export.Out)); {
		case export.Out == "" || export.Out == "-":
			return usagef("give --out the name of a file")
		case extension == ".gz" || extension == ".zst" || extension == ".bz2":
			return usagef("the file is not compressed; leave %s off its name", extension)
		case !cmd.Flags().Changed("binary"):
			export.Binary = extension == ".bin"
		}
		done, err := bench.ExportVectors(ctx, export)
		if err != nil {
			return err
		}
		a.progress.finish()
		fmt.Fprintf(os.Stderr, "Wrote %s: %d words in %d dimensions, from %s (%s).\n", export.Out, done.Words, done.Dimensions, done.Strategy, done.Model)
		return nil
	})
	cmd.Flags().StringVar(&export.With, "with", "", "the strategy whose space to write, by `NAME`")
	cmd.Flags().StringVar(&export.Out, "out", "", outFile)
	cmd.Flags().BoolVar(&export.Binary, "binary", false, "write the binary format; the default for a file that ends in .bin")
	_ = cmd.MarkFlagRequired("out")
	return cmd
}
