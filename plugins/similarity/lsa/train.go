package lsa

import (
	"context"
	"errors"
	"math"
	"runtime/debug"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/lsa"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

func trainingParams() []sdk.Param {
	d := lsa.Defaults()
	upTo := func(most float64) *sdk.Range { return &sdk.Range{Max: most} }
	return []sdk.Param{
		{Name: "dimensions", Type: sdk.Int, Default: d.Dimensions, Range: upTo(2000), Summary: "length of each vector; 0 fits it to the corpus, up to 300"},
		{Name: "passage", Type: sdk.Int, Default: d.Words, Range: upTo(math.MaxInt32), Summary: "words in a passage, roughly; 0 keeps documents whole"},
		{
			Name: "documents", Type: sdk.String, Default: string(d.Unit), Summary: "what a document is in a plain text file",
			Choices: []string{string(corpus.Guess), string(corpus.Lines), string(corpus.Paragraphs), string(corpus.Files)},
		},
		{Name: "hold_out", Type: sdk.Bool, Default: !d.KeepHeldOut, Summary: "leave one document in fifty for evaluation, if 200 or more have ids"},
		{Name: "lemmas", Type: sdk.Bool, Default: true, Summary: "count all forms of a word as one"},
		{Name: "min_count", Type: sdk.Int, Default: d.MinCount, Range: upTo(math.MaxInt32), Summary: "occurrences that earn a word a vector; 0 means 2, or 1 in a small corpus"},
		{Name: "vocabulary", Type: sdk.Int, Default: d.Vocabulary, Range: &sdk.Range{Min: 10, Max: 1e6}, Summary: "most words kept, or added by an update; the lexicon's words are favoured over names"},
		{Name: "power", Type: sdk.Float, Default: d.Power, Range: upTo(1), Summary: "power of the singular values; 0 weighs all dimensions alike"},
		{Name: "update", Type: sdk.Bool, Default: false, Summary: "add the corpus to the strategy's model instead of starting afresh"},
		{Name: "seed", Type: sdk.Int, Default: int(d.Seed), Summary: "the same seed and corpus give the same model"},
	}
}

func train(ctx context.Context, t *sdk.Training) error {
	debug.SetGCPercent(20) // the heap is large arrays without pointers, so collecting is cheap
	opts := lsa.Options{
		Cutting: corpus.Cutting{
			Words:       t.Settings.Int("passage"),
			Unit:        corpus.Unit(t.Settings.String("documents")),
			KeepHeldOut: !t.Settings.Bool("hold_out"),
		},
		Dimensions: t.Settings.Int("dimensions"),
		MinCount:   t.Settings.Int("min_count"),
		Vocabulary: t.Settings.Int("vocabulary"),
		Power:      t.Settings.Float("power"),
		Seed:       int64(t.Settings.Int("seed")),
		Progress:   t.Progress,
	}
	if t.Settings.Bool("update") {
		if opts.Base = t.Params.String("model"); opts.Base == "" {
			return errors.New("there is no model to update; set the strategy's model in config.toml, or train without update")
		}
	}
	if t.Settings.Bool("lemmas") {
		lex, err := t.Lexicon()
		if err != nil {
			return err
		}
		opts.Lemma, opts.Prefer = inflect.New(lex).Base, cooc.CommonWords(lex)
	}
	c, err := corpus.Open(t.Corpus...)
	if err != nil {
		return err
	}
	return lsa.Train(ctx, c, t.Out, opts)
}
