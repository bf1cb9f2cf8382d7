package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/sdk"
)

func (a *app) paraphraseCommand() *cobra.Command {
	var f batchFlags
	cmd := &cobra.Command{
		Use:   "paraphrase [TEXT]",
		Short: "Say a text in other words",
		Example: `  motjuste paraphrase "She bought two cars."
  motjuste paraphrase --with all --keep cars --explain "She bought two cars."
  motjuste paraphrase --json --in sentences.txt`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			return stream[string, core.Paraphrases]{&f, asIs, bench.Paraphrase, printParaphrases}.run(ctx, joined(args))
		}),
	}
	f.addTo(cmd)
	flags := cmd.Flags()
	flags.VarP(newCount(&f.request.N, 5), "number", "n", "the most paraphrases from each strategy")
	flags.Func("keep", "leave these `WORDS` or phrases, separated by commas, as they are; may be repeated", func(list string) error {
		f.request.Keep = append(append(f.request.Keep, list), strings.Split(list, ",")...) // the comma may be the phrase's own
		return nil
	})
	flags.Var(newCount(&f.request.MaxEdits, 0), "max-edits", "the most edits in one paraphrase")
	flags.Int64Var(&f.request.Seed, "seed", 0, "vary which acceptable edits are made; the same `N` gives the same output")
	flags.Float64Var(&f.request.Distance, "distance", 0, "how far to move from the source, as a `NUMBER` from 0.1 (hardly) to 1 (far)")
	f.addStyle(cmd)
	return cmd
}

func printParaphrases(p *printer, answer core.Paraphrases) {
	p.linef("%s", answer.Source)
	for _, result := range answer.Results {
		p.heading(result.Outcome, len(result.Candidates), "no paraphrase found")
		for _, candidate := range result.Candidates {
			p.scored(candidate.Score, p.highlight(answer.Source, candidate.Edits), candidate.Explanation)
		}
		for _, rejection := range result.Rejected {
			p.linef("    %s", p.faint("rejected: "+rejection.Text+" ("+rejection.Reason+")"))
		}
	}
}

func (p *printer) highlight(source string, edits []sdk.Edit) string {
	var out strings.Builder
	at := 0
	for _, edit := range edits {
		out.WriteString(source[at:edit.Start] + p.styled("4;32", edit.Text))
		at = edit.End
	}
	return out.String() + source[at:]
}
