package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/rivo/uniseg"
	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
)

func (a *app) alignCommand() *cobra.Command {
	var f batchFlags
	var source core.SPSource
	cmd := &cobra.Command{
		Use:   "align [A B]",
		Short: "Show the likeliest ways to edit one sentence into another",
		Long:  "Show the likeliest ways to edit one sentence into another; - is the empty word. A line of input holds A, a tab and B.",
		Example: `  motjuste sp align "Little John loves Mary" "Bert loves Ellen"
  motjuste sp align -n 1 --explain --corpus reports.txt --in pairs.tsv`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			given, err := givenPair(args)
			if err != nil {
				return err
			}
			align := func(ctx context.Context, pairs []core.Pair, req core.Request) ([]core.Alignments, error) {
				return bench.Align(ctx, pairs, req, source)
			}
			return stream[core.Pair, core.Alignments]{&f, perLine(parsePair), align, printAlignments}.run(ctx, given)
		}),
	}
	f.addInput(cmd)
	memoryFlags(cmd, &source)
	cmd.Flags().VarP(newCount(&f.request.N, 3), "number", "n", "the most alignments to show")
	cmd.Flags().BoolVar(&f.request.Explain, "explain", false, "give the probability of each substitution, over all alignments")
	return cmd
}

func printAlignments(p *printer, answer core.Alignments) {
	p.linef("%s ~ %s", answer.A, answer.B)
	if answer.Error != "" {
		p.linef("  failed")
		return
	}
	count := answer.Count + " alignments"
	if digits := len(answer.Count); digits > 15 {
		count = fmt.Sprintf("%s.%se%d alignments", answer.Count[:1], answer.Count[1:3], digits-1)
	} else if answer.Count == "1" {
		count = "1 alignment"
	}
	p.linef("  %s  %s", p.bold(count), p.faint(fmt.Sprintf("log odds %.2f, by the edits learned from %s", answer.LogOdds, answer.Memory)))
	for _, rows := range answer.Alignments {
		var upper, lower strings.Builder
		for i := range rows.A {
			a, b := shownWord(rows.A[i]), shownWord(rows.B[i])
			wider := uniseg.StringWidth(a) - uniseg.StringWidth(b)
			upper.WriteString(a + strings.Repeat(" ", 2+max(0, -wider)))
			lower.WriteString(b + strings.Repeat(" ", 2+max(0, wider)))
		}
		p.linef("\n  %-8.3g  %s\n  %8s  %s", rows.Probability, strings.TrimSpace(upper.String()), "", strings.TrimSpace(lower.String()))
	}
	if len(answer.Substitutions) > 0 {
		p.linef("\n  %s", p.bold("substitutions"))
	}
	for _, row := range substitutionLines(answer.Substitutions) {
		p.linef("    %s", row)
	}
}

// shownWord quotes a real hyphen, to tell it from the empty word.
func shownWord(word string) string {
	if word == "-" {
		return `"-"`
	}
	return cmp.Or(word, "-")
}

// substitutionLines writes a line for each word of A.
func substitutionLines(substitutions []core.Substitution) (lines []string) {
	for i, s := range substitutions {
		if i == 0 || s.PlaceA != substitutions[i-1].PlaceA {
			lines = append(lines, fmt.Sprintf("%-12s", shownWord(s.A)))
		}
		lines[len(lines)-1] += fmt.Sprintf("  %s %.2f", shownWord(s.B), s.Probability)
	}
	return lines
}
