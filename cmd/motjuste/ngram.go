package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
)

func (a *app) ngramCommand() *cobra.Command {
	return group("ngram", "Score text with an n-gram model, or convert one", a.scoreCommand(), a.convertCommand())
}

func (a *app) scoreCommand() *cobra.Command {
	var f batchFlags
	var model string
	cmd := &cobra.Command{
		Use:     "score [TEXT]",
		Short:   "Give the probability and perplexity of a sentence",
		Example: `  motjuste ngram score "The boat left the harbour."`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			score := func(ctx context.Context, texts []string, _ core.Request) ([]core.Fluency, error) {
				return bench.Fluency(ctx, model, texts)
			}
			return stream[string, core.Fluency]{&f, asIs, score, printFluency}.run(ctx, joined(args))
		}),
	}
	f.addInput(cmd)
	cmd.Flags().StringVar(&model, "model", "starter:ngram", "a pack or an ARPA `FILE`")
	return cmd
}

func printFluency(p *printer, f core.Fluency) {
	p.linef("%s\n  perplexity %.1f, log%d probability %.3f, %d tokens, %d unknown", f.Source, f.Perplexity, f.LogBase, f.LogProb, f.Tokens, f.Unknown)
}

func (a *app) convertCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "convert FROM TO",
		Short: "Import or export ARPA",
		Long:  "Copy an n-gram model. It is written as ARPA if TO ends in .arpa, .arpa.gz or .arpa.zst, and otherwise as a pack.",
		Example: `  motjuste ngram convert news.arpa.gz news.pack
  motjuste ngram convert starter:ngram starter.arpa`,
		Args: cobra.ExactArgs(2),
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			return bench.ConvertNgram(ctx, args[0], args[1])
		}),
	}
}
