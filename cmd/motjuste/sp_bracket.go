package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/model/sp/gap"
)

func (a *app) bracketCommand() *cobra.Command {
	var f batchFlags
	var source core.SPSource
	cmd := &cobra.Command{
		Use:   "bracket [TEXT]",
		Short: "Find the phrases of each sentence, with no grammar or tags",
		Long:  fmt.Sprintf("Print the best binary tree of each sentence, without its punctuation. A sentence may have up to %d words.", gap.MaxWords),
		Example: `  motjuste sp bracket --explain "The old man opened the door."
  motjuste sp bracket --corpus reports.txt --in sentences.txt`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			find := func(ctx context.Context, texts []string, req core.Request) ([]core.Bracketing, error) {
				return bench.Bracket(ctx, texts, req, source)
			}
			write := func(p *printer, answer core.Bracketing) { printBracketing(p, answer, f.request.Explain) }
			return stream[string, core.Bracketing]{&f, asIs, find, write}.run(ctx, joined(args))
		}),
	}
	f.addInput(cmd)
	memoryFlags(cmd, &source)
	cmd.Flags().BoolVar(&f.request.Explain, "explain", false, "give the probability of each span, and the exemplars")
	return cmd
}

func printBracketing(p *printer, answer core.Bracketing, explain bool) {
	if answer.Error != "" {
		p.linef("failed")
	} else if len(answer.Sentences) == 0 {
		p.linef("no words")
	}
	for _, sentence := range answer.Sentences {
		p.linef("%s", sentence.Brackets)
		if len(sentence.Unknown) > 0 {
			p.linef("  %s", p.faint("unknown or rare, so judged by their endings: "+strings.Join(sentence.Unknown, ", ")))
		}
		if !explain {
			continue
		}
		p.linef("  %s  %s", p.bold("spans"), p.faint("probability, and exemplars with one word in its place; * is in the tree"))
		for _, span := range sentence.Spans {
			mark := " "
			if span.InTree {
				mark = "*"
			}
			p.linef("    %s %.2f %4d  %s", mark, span.Probability, span.Count, span.Text)
		}
		p.linef("  %s  %s", p.bold("exemplars"), p.faint("from "+answer.Memory+"; each part of the sentence, between bars, stands for the word below"))
		for _, e := range sentence.Exemplars {
			p.linef("    %.2f  %s\n          %s", e.Probability, strings.Join(e.Phrases, " | "), strings.Join(e.Words, " | "))
		}
	}
}
