package core

import (
	"cmp"
	"context"

	"github.com/motjuste/motjuste/core/model/counts"
	"github.com/motjuste/motjuste/core/model/relation"
	relationtrain "github.com/motjuste/motjuste/core/model/relation/train"
)

// RelationOptions are the settings of TrainRelation. The zero value gives the starter model's.
type RelationOptions struct {
	Vectors    string // a word space, as a config file names a model
	Vocabulary int    // most words kept
	Pairs      int    // most pairs of which evidence is kept
	Seed       uint64
}

// TrainRelation gathers a corpus's evidence about pairs of words, and learns from the lexicon what it means.
func (w *Workbench) TrainRelation(ctx context.Context, t Training, opts RelationOptions) error {
	if _, err := t.check(); err != nil {
		return err
	}
	if min(opts.Vocabulary, opts.Pairs) < 0 || opts.Vocabulary > relation.MaxWords {
		return wrongRequest("a relation model keeps 1 to %d words, and 1 or more pairs", relation.MaxWords)
	}
	texts, err := counts.OpenText("a relation model learns from the patterns that join words in running text", t.Corpus...)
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
	return relationtrain.Model(ctx, texts, t.Out, relationtrain.Options{
		Vectors: vectors, Seed: opts.Seed, Lexicon: lex, Progress: w.report,
		Vocabulary: cmp.Or(opts.Vocabulary, relationtrain.DefaultVocabulary), Pairs: cmp.Or(opts.Pairs, relationtrain.DefaultPairs),
	})
}
