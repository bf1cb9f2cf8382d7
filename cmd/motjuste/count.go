package main

import (
	"bufio"
	"context"
	"fmt"
	"maps"
	"os"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/model/counts"
	"github.com/motjuste/motjuste/internal/textfile"
)

const (
	leastMemory   = 100_000_000 // beside the models of a kind
	programMemory = 45_000_000  // the pages of the program itself
	mostMemory    = 1 << 50
	countsOut     = "the `FILE` to write, or - for standard output"
)

func (a *app) countCommand() *cobra.Command {
	cmd := group("count", "Count a corpus of any size into files that merge, for the trainers",
		a.countNgramsCommand(),
		a.countTermsCommand(),
		a.countTriplesCommand(),
		a.countWindowsCommand(),
		a.mergeCountsCommand(),
		a.showCountsCommand(),
	)
	cmd.Example = `  motjuste count ngrams --corpus books/ --out books.counts --memory 2GB
  motjuste train ngram --corpus books.counts --out books.pack`
	return cmd
}

// counter gives cmd the flags and body of a command that counts one kind.
func (a *app) counter(cmd *cobra.Command, kind func(context.Context, *core.Workbench) (counts.Kind, error)) *cobra.Command {
	var job core.Counting
	cmd.Flags().StringArrayVar(&job.Corpus, "corpus", nil, "a file to count, a folder of text, or - for standard input; more of `PATH` may follow")
	cmd.Flags().StringVar(&job.Out, "out", "", countsOut)
	memory := cmd.Flags().String("memory", "2GB", "stay within this `SIZE`, and keep the rest on disk")
	_, _ = cmd.MarkFlagRequired("corpus"), cmd.MarkFlagRequired("out")
	cmd.RunE = a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
		size, err := humanize.ParseBytes(*memory)
		if err != nil || size > mostMemory {
			return usagef("--memory is %q; give a size such as 2GB", *memory)
		}
		if err := refuseTerminal(job.Out); err != nil {
			return err
		}
		counted, err := kind(ctx, bench)
		if err != nil {
			return err
		}
		if least := leastMemory + counted.Mapped + counted.Held; int64(size) < least {
			return usagef("--memory is %q; counting %s needs %dMB or more", *memory, counted.Name, least/humanize.MByte)
		}
		heap := int64(size) - programMemory - counted.Mapped
		debug.SetMemoryLimit(heap / 10 * 9) // the limit is soft
		job.Corpus, job.Memory = append(job.Corpus, args...), heap-counted.Held
		return bench.Count(ctx, counted, job)
	})
	return cmd
}

func refuseTerminal(out string) error {
	if out == counts.Stream && isTerminal(os.Stdout) {
		return usagef("counts are not text; send them to a file, and read that with `motjuste count show`")
	}
	return nil
}

func (a *app) mergeCountsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "merge FILE... --out FILE",
		Short:   "Add up counts of one kind",
		Example: "  motjuste count merge books.counts news.counts --out all.counts",
		Args:    cobra.MinimumNArgs(1),
	}
	out := cmd.Flags().String("out", "", countsOut)
	_ = cmd.MarkFlagRequired("out")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if err := refuseTerminal(*out); err != nil {
			return err
		}
		file, err := counts.Open("", paths...)
		if err != nil {
			return err
		}
		return file.Save(cmd.Context(), *out)
	}
	return cmd
}

func (a *app) showCountsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "show FILE...",
		Short: "Print counts as TSV: the words of each key, and then its count",
		Example: `  motjuste count show books.counts
  motjuste count show --header books.counts`,
		Args: cobra.MinimumNArgs(1),
	}
	header := cmd.Flags().Bool("header", false, "print the kind, options, totals and sources instead")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		file, err := counts.Open("", paths...)
		if err != nil {
			return err
		}
		out := bufio.NewWriter(os.Stdout)
		if *header {
			printCountsHeader(out, file.Header)
		} else if err := printCounts(cmd.Context(), out, file); err != nil {
			return err
		}
		return out.Flush()
	}
	return cmd
}

func printCountsHeader(out *bufio.Writer, header counts.Header) {
	fmt.Fprintf(out, "kind\t%s\n", header.Kind)
	for _, name := range slices.Sorted(maps.Keys(header.Options)) {
		fmt.Fprintf(out, "%s\t%s\n", name, header.Options[name])
	}
	for _, name := range slices.Sorted(maps.Keys(header.Totals)) {
		fmt.Fprintf(out, "%s\t%d\n", name, header.Totals[name])
	}
	for _, source := range header.Sources {
		fmt.Fprintf(out, "source\t%s\t%s\n", source.Name, source.SHA256)
	}
}

func printCounts(ctx context.Context, out *bufio.Writer, file *counts.File) error {
	var words [][]byte
	for entry, err := range file.Entries(ctx) {
		if err != nil {
			return err
		}
		line := out.AvailableBuffer()
		words = entry.Key.Words(words[:0])
		for _, word := range words {
			line = append(append(line, countsCell(word)...), '\t')
		}
		if _, err := out.Write(append(strconv.AppendInt(line, entry.Count, 10), '\n')); err != nil {
			return err
		}
	}
	return nil
}

// countsCell keeps a word in one cell, and as text in a spreadsheet.
func countsCell(word []byte) string {
	cell := textfile.Inert(string(word))
	if strings.ContainsAny(cell, "\"\t\r\n") {
		return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	}
	return cell
}
