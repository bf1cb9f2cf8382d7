package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/exchange"
	"github.com/motjuste/motjuste/core/eval/report"
	"github.com/motjuste/motjuste/core/eval/tasks"
	"github.com/motjuste/motjuste/core/experiment"
)

// reportFlags say how to show results, for a new run and for stored ones.
type reportFlags struct {
	report.Options
	format      string
	json        bool
	items, plot string
}

func (f *reportFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.format, "format", report.Formats()[0], "the table's `FORMAT`: "+strings.Join(report.Formats(), ", "))
	flags.BoolVar(&f.json, "json", false, "the same as --format json")
	flags.StringSliceVar(&f.Metrics, "metrics", nil, "show these `METRICS` in the table")
	flags.StringVar(&f.Test, "test", "", "the paired `TEST`: "+strings.Join(report.Tests(), ", ")+" (default "+report.Tests()[0]+")")
	flags.Var(newCount(&f.Resamples, 0), "resamples", "the number of bootstrap resamples (default 1000)")
	flags.StringVar(&f.items, "items", "", "write each item's outputs and scores to this JSON Lines `FILE`")
	flags.StringVar(&f.plot, "plot", "", "draw the results in this SVG `FILE`")
}

func (f *reportFlags) check() error {
	if f.json {
		f.format = "json"
	}
	if err := report.CheckFormat(f.format); err != nil {
		return usageError{err}
	}
	return nil
}

func (f *reportFlags) write(result *experiment.Result, reports ...*report.Report) error {
	if err := toStdout(func(out io.Writer) error { return report.Write(out, f.format, reports...) }); err != nil {
		return err
	}
	if f.items != "" {
		if err := writeTo(f.items, result.WriteItems); err != nil {
			return err
		}
	}
	if f.plot != "" {
		return writeTo(f.plot, result.Plot)
	}
	return nil
}

func (a *app) evalCommand() *cobra.Command {
	cmd := group("eval", "Measure strategies on a task, with intervals and significance")
	cmd.Use = "eval TASK"
	cmd.Example = `  motjuste eval substitution --data swords --with frequency,ngram
  motjuste eval paraphrase --data sentences.txt --export inputs.jsonl
  motjuste eval paraphrase --data sentences.txt --outputs llm.jsonl`
	for _, task := range tasks.All() {
		cmd.AddCommand(a.taskCommand(task))
	}
	return cmd
}

func (a *app) taskCommand(task eval.Task) *cobra.Command {
	req := experiment.Request{Task: task.Name}
	var f reportFlags
	var export, exportCorpus string
	cmd := &cobra.Command{
		Use:     task.Name,
		Short:   task.Summary,
		Long:    taskHelp(task),
		Example: fmt.Sprintf("  motjuste eval %s --with all", task.Name),
		Args:    cobra.NoArgs,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, _ []string) error {
			if err := f.check(); err != nil {
				return err
			}
			inputs := slices.Concat([]string{req.Data}, req.OutputFiles(), req.Corpus, req.SweptCorpora(), a.configFiles, slices.Collect(maps.Values(req.Settings)))
			if err := keepInputs(inputs, export, exportCorpus, f.items, f.plot); err != nil {
				return err
			}
			if export != "" || exportCorpus != "" {
				return exportSet(ctx, bench.Lab(), req, export, exportCorpus)
			}
			req.Resamples, req.Test, req.Metrics = f.Resamples, f.Test, f.Metrics
			result, err := bench.Lab().Run(ctx, req)
			if err != nil {
				return err
			}
			a.progress.finish()
			if err := f.write(result, result.Report); err != nil {
				return err
			}
			return reportFailures("", result.Failures)
		}),
	}
	if task.Teaches {
		cmd.Example = fmt.Sprintf("  motjuste eval %s --corpus books --plot %[1]s.svg", task.Name)
	}
	flags := cmd.Flags()
	flags.StringVar(&req.Data, "data", "", "a set of the catalogue, as `NAME[:SPLIT]`, or your own file")
	flags.StringSliceVar(&req.With, "with", nil, "the strategies, by `NAME`; or all, or none. The rest are tested against the first")
	flags.StringArrayVar(&req.Outputs, "outputs", nil, "score outputs made elsewhere, from `[NAME=]FILE`; may be repeated")
	flags.StringVar(&export, "export", "", "write the inputs with their ids to this .jsonl, .tsv, .csv or .txt `FILE`, and stop")
	flags.StringToStringVar(&req.Settings, "set", nil, "a setting of the task, as `KEY=VALUE`; may be repeated")
	flags.Int64Var(&req.Seed, "seed", 0, "the seed `N` for strategies, samples, folds and resamples")
	flags.Var(newCount(&req.Folds, 0), "folds", "cross-validate: retrain each strategy for each of this many folds")
	flags.Func("sweep", "a row for each value of a parameter, a training setting, seed, words or corpus, as `KEY=V1,V2`", func(sweep string) error {
		if req.Sweep != "" {
			return errors.New("a run sweeps one key; define a strategy for each value of the other")
		}
		req.Sweep = sweep
		return nil
	})
	flags.StringArrayVar(&req.Corpus, "corpus", nil, "retrain each strategy on this file or folder (`PATH`); may be repeated")
	flags.Var(newCount(&req.Words, 0), "words", "retrain on a random sample of the corpus with this many words")
	flags.StringToStringVar(&req.Training, "train", nil, "a setting for retraining, as `KEY=VALUE`; may be repeated")
	if task.Kind == eval.Model {
		flags.Lookup("with").Usage = "the systems, by `NAME`: " + strings.Join(task.Systems, ", ") + "; or none"
		flags.Lookup("corpus").Usage = "learn from this file or folder (`PATH`); may be repeated"
		flags.StringVar(&exportCorpus, "export-corpus", "", "write the corpus that the task makes to this text `FILE`, and stop")
		for _, name := range []string{"folds", "sweep", "words", "train"} {
			flags.Lookup(name).Hidden = true
		}
	}
	f.addTo(cmd)
	return cmd
}

func taskHelp(task eval.Task) string {
	var help strings.Builder
	fmt.Fprintf(&help, "%s\n\nData: %s\n", task.Summary, strings.Join(append(slices.Clip(task.Data), "your own"), ", "))
	(&printer{out: &help}).params("Settings (--set KEY=VALUE)", task.Settings, nil)
	return help.String()
}

// exportSet writes a set's inputs to path and its corpus to corpusPath. Either may be empty.
func exportSet(ctx context.Context, lab *experiment.Lab, req experiment.Request, path, corpusPath string) error {
	set, err := lab.Load(ctx, req)
	if err != nil {
		return err
	}
	if corpusPath != "" {
		if set.Corpus == nil {
			return usagef("%s has no corpus of its own to export", set.Name)
		}
		err := writeTo(corpusPath, func(out io.Writer) error {
			_, err := fmt.Fprintln(out, strings.Join(set.Corpus, "\n"))
			return err
		})
		if err != nil || path == "" {
			return err
		}
	}
	format := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	if format == "" || format == "json" {
		format = "jsonl"
	}
	return writeTo(path, func(out io.Writer) error { return exchange.Export(out, set, format) })
}
