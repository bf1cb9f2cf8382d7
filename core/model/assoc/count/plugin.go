package count

import (
	"context"
	"math"

	"github.com/motjuste/motjuste/core/lang/parse"
	"github.com/motjuste/motjuste/core/lang/tag"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/sdk"
)

// AnalysisParams declares the training settings that [ReadTraining] reads.
func AnalysisParams() []sdk.Param {
	return []sdk.Param{
		{Name: "tagger", Type: sdk.Model, Default: "starter:tagger", Optional: true, Summary: "tags a corpus that is plain text"},
		{Name: "parser", Type: sdk.Model, Default: "starter:parser", Optional: true, Summary: "parses a corpus that is plain text"},
	}
}

// Params declares the training settings that [ForPlugin] reads, with the limits of d as defaults.
func Params(d Options) []sdk.Param {
	limit := &sdk.Range{Max: math.MaxInt32}
	return append(AnalysisParams(), []sdk.Param{
		{Name: "min_count", Type: sdk.Int, Default: d.MinCount, Range: limit, Summary: "occurrences that earn a triple its place"},
		{Name: "max_triples", Type: sdk.Int, Default: d.MaxTriples, Range: limit, Summary: "most distinct triples kept; 0 keeps all"},
		{Name: "vocabulary", Type: sdk.Int, Default: d.Vocabulary, Range: limit, Summary: "most words kept; other names are counted together; 0 keeps all"},
	}...)
}

// ForPlugin is [Read] for a plugin's trainer.
func ForPlugin(ctx context.Context, t *sdk.Training) (*assoc.Counts, error) {
	return ReadTraining(ctx, t, Options{
		MinCount:   t.Settings.Int("min_count"),
		MaxTriples: t.Settings.Int("max_triples"),
		Vocabulary: t.Settings.Int("vocabulary"),
	})
}

// ReadTraining is [ForPlugin] for a trainer that sets the limits itself.
func ReadTraining(ctx context.Context, t *sdk.Training, opts Options) (*assoc.Counts, error) {
	opts.Progress = t.Progress
	if path := t.Settings.String("tagger"); path != "" {
		lex, err := t.Lexicon()
		if err != nil {
			return nil, err
		}
		if opts.Tagger, err = tag.Open(path, lex); err != nil {
			return nil, err
		}
		defer opts.Tagger.Close()
	}
	if path := t.Settings.String("parser"); path != "" {
		var err error
		if opts.Parser, err = parse.Open(path); err != nil {
			return nil, err
		}
		defer opts.Parser.Close()
	}
	return Read(ctx, t.Corpus, t.Out, opts)
}

// TrainPlugin is the trainer of a plugin whose model is the counts themselves.
func TrainPlugin(ctx context.Context, t *sdk.Training) error {
	counts, err := ForPlugin(ctx, t)
	if err != nil {
		return err
	}
	return counts.Save(t.Out)
}
