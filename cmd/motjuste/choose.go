package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/sdk"
)

func (a *app) chooseCommand() *cobra.Command {
	var f batchFlags
	cmd := &cobra.Command{
		Use:   "choose [TEXT]",
		Short: "Rank the words that fit the [bracketed] place in a text",
		Example: `  motjuste choose "They [began] the work."
  motjuste choose --among strong,powerful "I like [] tea."
  motjuste choose --concept movie.n.01 --style formality=2`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			if len(args) == 0 && f.request.Concept != "" && f.in == "" {
				args = []string{"[]"}
			}
			if len(args) > 0 {
				if err := core.CheckSlot(joined(args)[0], f.request); err != nil {
					return err
				}
			}
			return stream[string, core.Choices]{&f, asIs, bench.Choose, printChoices}.run(ctx, joined(args))
		}),
	}
	f.addTo(cmd)
	flags := cmd.Flags()
	flags.VarP(newCount(&f.request.N, 0), "number", "n", "the most words from each strategy (default 10, or all of --among)")
	flags.StringSliceVar(&f.request.Among, "among", nil, "rank these `WORDS` and propose no others")
	flags.StringVar(&f.request.Concept, "concept", "", "find words for this `MEANING`: a sense key, or such as dog.n.01")
	f.addStyle(cmd)
	return cmd
}

func printChoices(p *printer, answer core.Choices) {
	p.linef("%s", answer.Source)
	for _, result := range answer.Results {
		p.heading(result.Outcome, len(result.Candidates), "no word found")
		for _, word := range result.Candidates {
			p.scored(word.Score, withNote(p, word), word.Explanation)
		}
	}
}

func withNote(p *printer, word sdk.Word) string {
	if word.Note == "" {
		return word.Text
	}
	return word.Text + p.faint("  ("+word.Note+")")
}
