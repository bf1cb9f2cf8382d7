package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
)

func (a *app) coherenceCommand() *cobra.Command {
	var f batchFlags
	var by string
	var lines bool
	cmd := &cobra.Command{
		Use:   "coherence [TEXT]",
		Short: "Measure how closely each sentence follows on the last",
		Long:  "Measure how closely each sentence follows on the last, and find the weakest links. The whole input is one text.",
		Example: `  motjuste similarity coherence --in essay.txt
  motjuste similarity coherence --lines --json --in essays.txt`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			given := joined(args)
			if len(given) == 0 && !lines {
				source, err := f.readWhole()
				if err != nil {
					return err
				}
				given, f.in = []string{strings.Join(source.Lines, "\n")}, ""
			}
			measure := func(ctx context.Context, texts []string, req core.Request) ([]core.Coherence, error) {
				return bench.Coherence(ctx, texts, by, req)
			}
			return stream[string, core.Coherence]{&f, asIs, measure, printCoherence}.run(ctx, given)
		}),
	}
	f.addWhole(cmd, "read the text from this `FILE`", "print one JSON object for each text", true)
	cmd.Flags().StringVar(&by, "by", "sentence", "the `PART` to compare: sentence or paragraph")
	cmd.Flags().BoolVar(&lines, "lines", false, "each line of the input is a text of its own")
	cmd.Flags().VarP(newCount(&f.request.N, 3), "number", "n", "how many weakest links to list")
	return cmd
}

func printCoherence(p *printer, answer core.Coherence) {
	const width = 90
	for _, result := range answer.Results {
		summary := "unknown"
		if result.Mean != nil {
			summary = fmt.Sprintf("mean %.3f, standard deviation %.3f", *result.Mean, *result.Deviation)
		}
		if p.heading(result.Outcome, 0, summary); result.Error != "" {
			continue
		}
		digits := len(fmt.Sprint(len(answer.Parts)))
		p.linef("    %6s  %*d %s", "", digits, 1, excerpt(answer.Parts[0], width))
		for _, link := range result.Links {
			score := "?"
			if link.Score != nil {
				score = fmt.Sprintf("%.3f", *link.Score)
			}
			p.linef("    %s  %*d %s", p.faint(fmt.Sprintf("%6s", score)), digits, link.From+1, excerpt(answer.Parts[link.From], width))
			p.explain(link.Explanation, 6)
		}
		var weakest []string
		for _, link := range result.Weakest {
			weakest = append(weakest, fmt.Sprintf("%d to %d (%.3f)", link.From, link.From+1, *link.Score))
		}
		if len(weakest) > 0 {
			p.linef("    weakest: %s", strings.Join(weakest, ", "))
		}
	}
}
