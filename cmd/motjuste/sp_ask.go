package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/model/sp/relational"
)

func (a *app) askCommand() *cobra.Command {
	var f batchFlags
	var source core.SPSource
	cmd := &cobra.Command{
		Use:   "ask [QUESTION]",
		Short: "Answer a question from a corpus that has others like it, answered",
		Long: `Fill the slot # of a question; one without a slot gets it at its end. The corpus has one sentence a line,
and among them some questions of the same form with their answers, such as "Who did Hewitt beat? Costa".`,
		Example: `  motjuste sp ask --corpus tennis.txt "Who did Sampras beat? #"
  motjuste sp ask --corpus tennis.txt --json --in questions.txt`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			return bench.WithAsker(ctx, source, func(ask core.Asker) error {
				return stream[string, core.Reply]{&f, asIs, ask, printReply}.run(ctx, joined(args))
			})
		}),
	}
	f.addInput(cmd)
	memoryFlags(cmd, &source)
	cmd.Flags().VarP(newCount(&f.request.N, 5), "number", "n", "the most answers to show")
	return cmd
}

func printReply(p *printer, reply core.Reply) {
	p.linef("%s", reply.Question)
	if reply.Error != "" {
		p.linef("  failed")
		return
	}
	if len(reply.Answers) == 0 {
		p.linef("  %s in %s: %s", p.bold("no answer"), reply.Memory, reply.Reason)
	} else {
		p.linef("  %s %s", p.bold("answers"), p.faint("(from "+reply.Memory+")"))
	}
	for _, answer := range reply.Answers {
		p.scored(answer.Probability, answer.Text, nil)
	}
	printTraces(p, "sequential traces", reply.Sequential)
	if len(reply.Roles) > 0 {
		p.linef("  %s", p.bold("role patterns"))
	}
	printRoles(p, "    ", reply.Roles)
	printTraces(p, "relational traces", reply.Relational)
}

func printTraces(p *printer, heading string, traces []relational.Trace) {
	if len(traces) > 0 {
		p.linef("  %s", p.bold(heading))
	}
	for _, trace := range traces {
		p.scored(trace.Probability, trace.Text, nil)
		if trace.Like != "" {
			p.linef("           %s", p.faint("like: "+trace.Like))
		}
		printRoles(p, "           ", trace.Roles)
	}
}

func printRoles(p *printer, indent string, roles []relational.Role) {
	for _, role := range roles {
		var fillers []string
		for _, filler := range role.Pattern {
			fillers = append(fillers, filler.Text)
		}
		p.linef("%s%s: %s", indent, role.Filler, p.faint("{"+strings.Join(fillers, ", ")+"}"))
	}
}
