package main

import (
	"context"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/sdk"
)

func (a *app) paraphraseCommand() *cobra.Command {
	var f batchFlags
	var diagram string
	var document *bool // nil leaves it to the input
	cmd := &cobra.Command{
		Use:   "paraphrase [TEXT]",
		Short: "Say a text in other words",
		Example: `  motjuste paraphrase "She bought two cars."
  motjuste paraphrase --with all --keep cars --explain "She bought two cars."
  motjuste paraphrase --json --in sentences.txt
  motjuste paraphrase --in guide.md > reworded.md`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			if document != nil && *document || document == nil && looksLikeDocument(f.in, args) {
				if diagram != "" {
					return usagef("--diagram draws single sentences, not a document; add --document=false")
				}
				return paraphraseDocument(ctx, bench, &f, args)
			}
			show, err := withDiagram(&f, diagram, printParaphrases)
			if err != nil {
				return err
			}
			return stream[string, core.Paraphrases]{&f, asIs, bench.Paraphrase, show}.run(ctx, joined(args))
		}),
	}
	f.addTo(cmd)
	flags := cmd.Flags()
	flags.VarP(newCount(&f.request.N, 5), "number", "n", "the most paraphrases from each strategy")
	f.addKeep(cmd)
	flags.Var(newCount(&f.request.MaxEdits, 0), "max-edits", "the most edits in one paraphrase")
	flags.Int64Var(&f.request.Seed, "seed", 0, "vary which acceptable edits are made; the same `N` gives the same output")
	flags.Float64Var(&f.request.Distance, "distance", 0, "how far to move from the source, as a `NUMBER` from 0.1 (hardly) to 1 (far)")
	flags.BoolFunc("document", "rewrite the input as one document and keep its layout (default for a .md file or a text with line breaks)", func(value string) error {
		whole, err := strconv.ParseBool(value)
		document = &whole
		return err
	})
	addDiagram(cmd, &diagram)
	f.addStyle(cmd)
	return cmd
}

func printParaphrases(p *printer, answer core.Paraphrases) {
	p.linef("%s", answer.Source)
	printCandidates(p, answer, "no paraphrase found", func(c sdk.Candidate) string { return p.highlight(answer.Source, c.Edits) })
}

func printCandidates(p *printer, answer core.Paraphrases, nothing string, shown func(sdk.Candidate) string) {
	for _, result := range answer.Results {
		p.heading(result.Outcome, len(result.Candidates), nothing)
		for _, candidate := range result.Candidates {
			p.scored(candidate.Score, shown(candidate), candidate.Explanation)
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
