package core

import (
	"context"
	"os"

	"github.com/motjuste/motjuste/core/conform"
	"github.com/motjuste/motjuste/core/lang/text"
)

// Check runs the suite of package conform on the strategy called [KIND.]NAME, and hands on its report.
// For "all" it takes each strategy in turn, but passes over those that are remote or not set up.
// The corpus, which may be empty, is for the plugin's trainer.
func (w *Workbench) Check(ctx context.Context, name string, corpus []string, emit func(conform.Report) error) error {
	for _, path := range corpus {
		if _, err := os.Stat(path); err != nil {
			return err
		}
	}
	if name != "all" {
		s, err := w.Describe(ctx, name)
		if err != nil {
			return err
		}
		return w.check(ctx, s, corpus, emit)
	}
	if len(corpus) > 0 {
		return wrongRequest("a corpus is for one strategy's trainer; name the strategy")
	}
	for _, s := range w.Strategies(ctx) {
		var err error
		if !s.runsUnnamed("") {
			why := "it is not set up"
			if s.Remote {
				why = "it sends text to another machine; name it to check it"
			}
			err = emit(conform.Report{Strategy: string(s.Kind) + "." + s.Strategy, Checks: []conform.Check{{Name: "all", Status: conform.Skipped, Detail: why}}})
		} else {
			err = w.check(ctx, s, nil, emit)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *Workbench) check(ctx context.Context, s Strategy, corpus []string, emit func(conform.Report) error) error {
	report, err := conform.Run(ctx, conform.Subject{
		Host: w.host, Kind: s.Kind, Name: s.Strategy, Remote: s.Remote, Corpus: corpus,
		Analyse: func(ctx context.Context, docs []text.Document, level text.Level) error {
			if level == text.OneParse {
				return w.annotate(ctx, docs, level, 1)
			}
			return w.annotate(ctx, docs, level, max(w.analysis.Parses, 2))
		},
	})
	if err != nil {
		return err
	}
	return emit(report)
}
