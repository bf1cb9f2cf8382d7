package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/conform"
)

func (a *app) checkPluginCommand() *cobra.Command {
	var asJSON bool
	var corpus []string
	cmd := &cobra.Command{
		Use:     "check [KIND.]NAME|all",
		Short:   "Test that a plugin keeps the protocol's promises, and say how to mend it",
		Example: "  motjuste plugins check choice.ngram\n  motjuste plugins check all --json",
		Args:    cobra.ExactArgs(1),
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			failed := false
			err := bench.Check(ctx, args[0], corpus, func(report conform.Report) error {
				failed = failed || len(report.With(conform.Failed)) > 0
				return show(report, asJSON, func(p *printer, report conform.Report) { printChecks(p, report, args[0] != "all") })
			})
			if err == nil && failed {
				return errReported
			}
			return err
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object for each strategy")
	cmd.Flags().StringArrayVar(&corpus, "corpus", nil, "check training on this `FILE` or folder, not on a small sample of text; may be repeated")
	return cmd
}

// printChecks gives the failures, and if asked every other check too.
func printChecks(p *printer, report conform.Report, every bool) {
	if only := report.Checks[0]; len(report.Checks) == 1 && only.Status == conform.Skipped {
		p.linef("%s: skipped: %s", p.bold(report.Strategy), only.Detail)
		return
	}
	p.linef("%s: %d passed, %d failed, %d skipped", p.bold(report.Strategy),
		len(report.With(conform.Passed)), len(report.With(conform.Failed)), len(report.With(conform.Skipped)))
	const indent = "\n           "
	for _, check := range report.Checks {
		switch {
		case check.Status == conform.Failed:
			p.linef("  %s   %s", p.bold("FAILED"), strings.ReplaceAll(check.Name+"\n"+check.Detail+"\nTo mend it: "+check.Remedy, "\n", indent))
		case every && check.Status == conform.Skipped:
			p.linef("  skipped  %s: %s", check.Name, check.Detail)
		case every:
			p.linef("  passed   %s", check.Name)
		}
	}
}
