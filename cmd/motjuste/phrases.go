package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/model/phrase"
)

func (a *app) phrasesCommand() *cobra.Command {
	return group("phrases", "List, export and import tables of paraphrase rules", a.listPhrasesCommand(), a.exportPhrasesCommand(), importPhrasesCommand())
}

const minScoreUsage = "leave out the rules that score below this `NUMBER`"

func phraseFlags(cmd *cobra.Command, req *core.PhraseRequest) {
	cmd.Flags().StringVar(&req.Table, "table", "starter:phrases", "the table to read: a `FILE`, or "+phrase.Everyday+" for the model-labelled one")
	cmd.Flags().StringVar(&req.Method, "method", "", "only the rules that this `METHOD` found")
	cmd.Flags().Float64Var(&req.MinScore, "min-score", 0, minScoreUsage)
}

func (a *app) listPhrasesCommand() *cobra.Command {
	var req core.PhraseRequest
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "list [WORDS]",
		Short: "Show a table's rules, or those that have some words",
		Example: `  motjuste phrases list --method dirt
  motjuste phrases list --table everyday "a number of"`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			req.Words = strings.TrimSpace(strings.Join(args, " "))
			rules, err := bench.Phrases(ctx, req)
			if err != nil {
				return err
			}
			return showEach(rules, asJSON, printPhrases)
		}),
	}
	phraseFlags(cmd, &req)
	cmd.Flags().VarP(newCount(&req.N, 50), "number", "n", "the most rules to show")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object for each rule")
	return cmd
}

func printPhrases(p *printer, rules []phrase.Rule) {
	if len(rules) == 0 {
		p.linef("no such rule")
	}
	for _, r := range rules {
		arrow := "→"
		if r.Score < r.Reverse {
			r = r.Reversed()
		}
		if r.Reverse > 0 {
			arrow = "↔"
		}
		p.linef("%.2f  %s %s %s  %s", r.Score, r.From, arrow, r.To, p.faint(strings.TrimSpace(r.Method+"  "+r.Constraints)))
		if r.Example != "" {
			p.linef("      %s", p.faint(r.Example))
		}
	}
}

func (a *app) exportPhrasesCommand() *cobra.Command {
	var req core.PhraseRequest
	var out string
	cmd := &cobra.Command{
		Use:     "export [--table FILE] --out FILE",
		Short:   "Write a table's rules as TSV",
		Example: "  motjuste phrases export --min-score 0.8 --out rules.tsv",
		Args:    cobra.NoArgs,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, _ []string) error {
			if out == "" || out == "-" {
				return usagef("give --out the name of a file")
			}
			written, err := bench.ExportPhrases(ctx, req, out)
			if err == nil {
				fmt.Fprintf(os.Stderr, "Wrote %s. Rules: %d.\n", out, written)
			}
			return err
		}),
	}
	phraseFlags(cmd, &req)
	cmd.Flags().StringVar(&out, "out", "", outFile)
	return cmd
}

func importPhrasesCommand() *cobra.Command {
	var minScore float64
	var out string
	cmd := &cobra.Command{
		Use:   "import FILE... --out FILE",
		Short: "Index TSV or PPDB files as one table",
		Long: "Index TSV or PPDB files, compressed or not, as one table that opens at once.\n" +
			"Name it as the parameter \"table\" of a strategy of the plugin phrasal.",
		Example: "  motjuste phrases import ppdb-2.0-s-phrasal.gz mine.tsv --min-score 0.7 --out rules.pack",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if out == "" || out == "-" {
				return usagef("give --out the name of a file")
			}
			written, skipped, err := core.ImportPhrases(cmd.Context(), args, minScore, out)
			if err == nil {
				fmt.Fprintf(os.Stderr, "Wrote %s. Rules: %d. Left out as too weak or unusable: %d.\n", out, written, skipped)
			}
			return err
		},
	}
	cmd.Flags().Float64Var(&minScore, "min-score", 0, minScoreUsage)
	cmd.Flags().StringVar(&out, "out", "", outFile)
	return cmd
}
