package core

import (
	"cmp"
	"context"

	"github.com/motjuste/motjuste/core/model/counts"
	"github.com/motjuste/motjuste/core/model/induce"
)

// StyleOptions are the settings of TrainStyle. The zero value gives the starter model's.
type StyleOptions struct {
	Vectors string // a word space, as a config file names a model
	Seed    uint64
}

// TrainStyle induces the style of every sense from a corpus's registers, the lexicon and the catalogue's word lists.
func (w *Workbench) TrainStyle(ctx context.Context, t Training, opts StyleOptions) error {
	if _, err := t.check(); err != nil {
		return err
	}
	texts, err := counts.OpenText("a style model learns from the registers and patterns of running text", t.Corpus...)
	if err != nil {
		return err
	}
	lex, err := w.lexicon.get(ctx)
	if err != nil {
		return err
	}
	vectors, err := w.modelPath(ctx, cmp.Or(opts.Vectors, StarterVectors))
	if err != nil {
		return err
	}
	return induce.Train(ctx, texts, t.Out, induce.Options{Lexicon: lex, Vectors: vectors, Library: w.Library(), Seed: opts.Seed, Progress: w.report})
}
