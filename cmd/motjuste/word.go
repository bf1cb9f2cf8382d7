package main

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
)

func (a *app) wordCommand() *cobra.Command {
	var f batchFlags
	var versus string
	var lexical bool
	cmd := &cobra.Command{
		Use:   "word [WORD]",
		Short: "Show a word's senses, hierarchies, style and near-synonyms",
		Example: `  motjuste word spaniel
  motjuste word error --versus blunder
  motjuste word --entries gallop
  motjuste word --json "putting off"`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			if lexical {
				return listEntries(ctx, bench, &f, args)
			}
			if versus != "" {
				against := func(ctx context.Context, words []string, req core.Request) ([]core.Contrast, error) {
					pairs := make([]core.Pair, len(words))
					for i, word := range words {
						pairs[i] = core.Pair{A: word, B: versus}
					}
					return bench.Contrasts(ctx, pairs, req)
				}
				return stream[string, core.Contrast]{&f, asIs, against, printContrast}.run(ctx, joined(args))
			}
			return stream[string, core.Word]{&f, asIs, bench.Words, printWord}.run(ctx, joined(args))
		}),
	}
	f.addInput(cmd)
	cmd.Flags().StringVar(&versus, "versus", "", "say how the word differs from this near-synonymous `WORD`")
	cmd.Flags().BoolVar(&lexical, "entries", false, "show the entries and verb frames by which moose words a graph")
	cmd.MarkFlagsMutuallyExclusive("entries", "versus")
	return cmd
}

func printWord(p *printer, word core.Word) {
	if len(word.Entries) == 0 {
		p.linef("%s: not in the lexicon", word.Word)
	}
	for _, entry := range word.Entries {
		var forms strings.Builder
		for _, tag := range slices.Sorted(maps.Keys(entry.Forms)) {
			fmt.Fprintf(&forms, "  %s %s", p.faint(tag), entry.Forms[tag])
		}
		p.linef("%s (%s)%s", p.bold(entry.Lemma), entry.POS, forms.String())
		for i, sense := range entry.Senses {
			p.linef("%3d. %s", i+1, sense.Gloss)
			p.linef("     %s", p.faint(fmt.Sprintf("%s, count %d", sense.Key, sense.Count)))
			p.detail("synonyms", sense.Synonyms, ", ")
			p.detail("labels", sense.Labels, ", ")
			p.detail("examples", sense.Examples, "; ")
			p.detail("frames", sense.Frames, "; ")
			p.detail("hypernyms", sense.Hypernyms, " < ")
			printTaxonomy(p, sense)
			printStyle(p, sense)
			for _, relation := range slices.Sorted(maps.Keys(sense.Relations)) {
				if relation != "hypernym" {
					p.detail(strings.ReplaceAll(relation, "_", " "), sense.Relations[relation], ", ")
				}
			}
			printCluster(p, sense.Cluster)
		}
	}
}

func (p *printer) detail(name string, values []string, separator string) {
	const shown = 16
	if more := len(values) - shown; more > 0 {
		values = append(values[:shown:shown], fmt.Sprintf("and %d more", more))
	}
	if len(values) > 0 {
		p.linef("     %s %s", p.faint(name+":"), strings.Join(values, separator))
	}
}
