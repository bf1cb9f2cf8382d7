package main

import (
	"context"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/similarity/cluster"
	"github.com/motjuste/motjuste/internal/atomicfile"
)

func (a *app) sortCommand() *cobra.Command {
	var f batchFlags
	var settings core.SortSettings
	var picture, column string
	cmd := &cobra.Command{
		Use:   "sort [WORD...]",
		Short: "Cluster words, with a dendrogram",
		Long:  "Cluster words, with a dendrogram. A file has words between line breaks, commas, semicolons or tabs,\nor is a table with a column named word or text, or by --column.",
		Example: `  motjuste similarity sort dog cat horse bus car train apple pear plum
  motjuste similarity sort --in words.txt -k 5 --svg tree.svg`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			if picture != "" && !strings.EqualFold(filepath.Ext(picture), ".svg") {
				return usagef("the picture's name must end in .svg, and %s does not", picture)
			}
			words, err := f.list(args, column, listedWords)
			if err != nil {
				return err
			}
			sorting, err := bench.Sort(ctx, words, settings, f.request)
			if err == nil && picture != "" {
				err = saveDendrograms(picture, sorting)
			}
			if err != nil {
				return err
			}
			return showWhole(sorting, f.json, printSorting)
		}),
	}
	f.addWhole(cmd, "read the words from this `FILE`", "print one JSON object", false)
	addColumnFlag(cmd, &column)
	cmd.Flags().VarP(newCount(&settings.K, 0), "clusters", "k", "make this many clusters (default: the number that parts them best)")
	cmd.Flags().StringVar(&settings.Linkage, "linkage", "", "how clusters are compared: "+strings.Join(cluster.Linkages(), ", ")+" (default: average, or ward with -k)")
	cmd.Flags().StringVar(&picture, "svg", "", "also draw the dendrogram in this `FILE`")
	return cmd
}

func listedWords(lines []string) (words []string) {
	for _, cell := range strings.FieldsFunc(strings.Join(lines, "\n"), func(r rune) bool { return strings.ContainsRune("\n,;\t", r) }) {
		words = append(words, strings.Trim(cell, ` "`))
	}
	return filledLines(words)
}

func saveDendrograms(path string, sorting core.Sorting) error {
	var panels []cluster.Panel
	for _, result := range sorting.Results {
		if result.Error == "" {
			panels = append(panels, cluster.Panel{Title: result.Strategy + " (" + result.Model + "), " + sorting.Linkage + " linkage", Tree: result.Tree})
		}
	}
	if len(panels) == 0 {
		return nil // the failures are reported, and an older picture is kept
	}
	return atomicfile.Write(path, func(w io.Writer) error { return cluster.WriteSVG(w, panels) })
}

func printSorting(p *printer, sorting core.Sorting) {
	for _, result := range sorting.Results {
		p.nextItem()
		p.heading(result.Outcome, len(result.Clusters), "no word is known")
		for i, members := range result.Clusters {
			p.linef("    %d: %s", i+1, strings.Join(members, ", "))
		}
		if len(result.Unknown) > 0 {
			p.linef("    unknown: %s", strings.Join(result.Unknown, ", "))
		}
		if lines := result.Lines(); len(lines) > 0 {
			p.linef("\n    %s  %s", strings.Join(lines, "\n    "), p.faint("("+sorting.Linkage+" linkage)"))
		}
	}
}
