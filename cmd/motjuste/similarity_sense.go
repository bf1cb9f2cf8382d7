package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
)

func (a *app) senseCommand() *cobra.Command {
	var f batchFlags
	var descriptions []string
	cmd := &cobra.Command{
		Use:   "sense [PASSAGE]",
		Short: "Tell which meaning the [bracketed] word has in its passage",
		Example: `  motjuste similarity sense "The boat drifted to the [bank] of the stream."
  motjuste similarity sense --among money,river "She paid the cheque into her [bank]."`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			for _, passage := range joined(args) {
				if err := core.CheckHomograph(passage); err != nil {
					return err
				}
			}
			f.request.Among = append(f.request.Among, descriptions...)
			return stream[string, core.Meanings]{&f, asIs, bench.Sense, printMeanings}.run(ctx, joined(args))
		}),
	}
	f.addTo(cmd)
	flags := cmd.Flags()
	flags.VarP(newCount(&f.request.N, 0), "number", "n", "the most meanings from each strategy (default 5, or all that are given)")
	flags.StringSliceVar(&f.request.Among, "among", nil, "choose among these `WORDS`, not the lexicon's senses")
	flags.StringArrayVar(&descriptions, "meaning", nil, "a meaning to choose among, as a `TEXT` that may have commas; repeat it")
	return cmd
}

func printMeanings(p *printer, answer core.Meanings) {
	p.linef("%s", answer.Source)
	for _, result := range answer.Results {
		p.heading(result.Outcome, len(result.Meanings), "not in the lexicon; give its meanings with --among")
		for _, meaning := range result.Meanings {
			if meaning.Key != "" {
				meaning.Text += "  " + p.faint(meaning.Key)
			}
			if meaning.Score == nil {
				p.linef("    %s  %s", p.faint("unknown"), meaning.Text)
			} else {
				p.scored(*meaning.Score, meaning.Text, meaning.Explanation)
			}
		}
	}
}
