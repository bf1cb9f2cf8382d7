package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
)

func (a *app) diffCommand() *cobra.Command {
	var f batchFlags
	cmd := &cobra.Command{
		Use:   "diff [A B]",
		Short: "Say whether B is a paraphrase of A, and what changed",
		Long:  "Say whether B is a paraphrase of A, and what changed. A line of input holds A, a tab and B.",
		Example: `  motjuste diff "Mary loves John." "John loves Mary."
  motjuste diff --json --in pairs.tsv`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			given, err := givenPair(args)
			if err != nil {
				return err
			}
			return stream[core.Pair, core.Diff]{&f, perLine(parsePair), bench.Diff, printDifference}.run(ctx, given)
		}),
	}
	f.addInput(cmd)
	cmd.Flags().BoolVar(&f.request.Explain, "explain", false, "say why words were taken to be alike or not")
	return cmd
}

func printDifference(p *printer, d core.Diff) {
	p.linef("A: %s\nB: %s", d.A, d.B)
	switch {
	case d.Error != "":
		p.linef("  failed")
	case d.A == d.B:
		p.linef("  %s", p.bold("the same text"))
	case d.Paraphrase:
		p.linef("  %s", p.bold("a paraphrase"))
	default:
		p.linef("  %s", p.bold("not a paraphrase"))
	}
	for _, change := range d.Changes {
		mark := "!"
		if change.Harmless {
			mark = "="
		}
		p.linef("    %s %s %s", mark, change.Description, p.faint("("+change.Kind+")"))
		if change.Why != "" {
			p.linef("        %s", p.faint(change.Why))
		}
	}
}
