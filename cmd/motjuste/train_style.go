package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
)

func (a *app) trainStyleCommand() *cobra.Command {
	var opts core.StyleOptions
	cmd := a.command(&trainer{
		Command: cobra.Command{
			Use:   "style --corpus PATH... --out FILE",
			Short: "Induce the style, genre and offensiveness of every sense",
			Long: `Induce the style, genre and offensiveness of every sense.

The name of a file, or of its folder, says what sort of text it is: conversation,
fiction, journalism, academic, simple or reference. The more sorts, the better.`,
			Example: "  motjuste train style --corpus fiction/ academic/ conversation.txt --out style.pack",
		},
		train: func(ctx context.Context, bench *core.Workbench, t core.Training, _ []string) error {
			return a.trained(bench.TrainStyle(ctx, t, opts), t.Out, "[analysis]", "style")
		},
	}, outFile)
	cmd.Flags().StringVar(&opts.Vectors, "vectors", core.StarterVectors, "the word space to learn from, as a `MODEL`")
	cmd.Flags().Uint64Var(&opts.Seed, "seed", 0, "the same `N` and corpus give the same model")
	return cmd
}
