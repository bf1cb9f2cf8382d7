package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/lang/notation"
	"github.com/motjuste/motjuste/core/sdk"
)

func (a *app) generateCommand() *cobra.Command {
	var f batchFlags
	var diagram string
	cmd := &cobra.Command{
		Use:   "generate [GRAPH]",
		Short: "Say a meaning graph (PENMAN) or an unordered tree (CoNLL-U) in English",
		Example: `  motjuste generate "(w / want-01 :ARG0 (b / boy) :ARG1 (g / go-02 :ARG0 b))"
  motjuste generate --with nitrogen,moose --in graphs.amr
  motjuste generate --in trees.conllu --json
  motjuste generate --diagram dot "(s / sleep-01 :ARG0 (c / cat))" > lattice.dot`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			show, err := withDiagram(&f, diagram, printSentences)
			if err != nil {
				return err
			}
			var given []notation.Structure
			for _, source := range joined(args) {
				s, err := notation.Parse(source)
				if err = cmp.Or(core.CheckSize(source), err); err != nil {
					return err // a failure, as in a file, and not wrong usage
				}
				given = append(given, s)
			}
			return stream[notation.Structure, core.Paraphrases]{&f, structures, bench.GenerateFrom, show}.run(ctx, given)
		}),
	}
	f.addTo(cmd)
	cmd.Flag("in").Usage = "read graphs or trees from this `FILE` (default: standard input)"
	cmd.Flags().VarP(newCount(&f.request.N, 5), "number", "n", "the most sentences from each strategy")
	cmd.Flags().Int64Var(&f.request.Seed, "seed", 0, "the same `N` gives the same output")
	f.addKeep(cmd)
	addDiagram(cmd, &diagram)
	f.addStyle(cmd)
	return cmd
}

func structures(input io.Reader, name string) iter.Seq[entry[notation.Structure]] {
	return func(yield func(entry[notation.Structure]) bool) {
		for s, err := range notation.Read(input, name) {
			e := entry[notation.Structure]{item: s, bytes: len(s.Source), err: err}
			if err == nil {
				e.place = fmt.Sprintf("%s: in the %s that starts on line %d: ", name, s.Input, s.Line)
				e.err = core.CheckSize(s.Source)
			}
			if !yield(e) {
				return
			}
		}
	}
}

func addDiagram(cmd *cobra.Command, format *string) {
	cmd.Flags().StringVar(format, "diagram", "", "print each strategy's lattice or cover in this `FORMAT`: dot (Graphviz) or json")
}

// withDiagram asks for diagrams if a format is given, and returns how to print an answer.
func withDiagram(f *batchFlags, format string, plain func(*printer, core.Paraphrases)) (func(*printer, core.Paraphrases), error) {
	if !slices.Contains([]string{"", "dot", "json"}, format) {
		return nil, usagef("there is no diagram format %q; give dot or json", format)
	}
	if format == "dot" && f.json {
		return nil, usagef("give --json or --diagram dot, not both")
	}
	f.request.Draw, f.json = format != "", f.json || format == "json"
	if format != "dot" {
		return plain, nil
	}
	return func(p *printer, answer core.Paraphrases) {
		for _, result := range answer.Results {
			title := result.Strategy
			if result.Diagram == nil {
				title += " has no diagram"
			} else if len(result.Candidates) > 0 {
				title += ": " + result.Candidates[0].Text
			}
			fmt.Fprint(p.out, core.Graphviz(title, *cmp.Or(result.Diagram, &sdk.Diagram{})))
		}
	}, nil
}

func printSentences(p *printer, answer core.Paraphrases) {
	p.linef("%s", p.faint(strings.TrimRight(answer.Source, "\r\n")))
	printCandidates(p, answer, "no sentence found", func(c sdk.Candidate) string { return c.Text })
}
