package core

import (
	"cmp"
	"context"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/counts"
	"github.com/motjuste/motjuste/core/model/induce"
	"github.com/motjuste/motjuste/core/model/relation"
	relationtrain "github.com/motjuste/motjuste/core/model/relation/train"
	"github.com/motjuste/motjuste/lexicon"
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
	if min(opts.Vocabulary, opts.Pairs) < 0 || opts.Vocabulary > relation.MaxWords {
		return wrongRequest("a relation model keeps 1 to %d words, and 1 or more pairs", relation.MaxWords)
	}
	from, err := w.openWordSources(ctx, t, opts.Vectors, "a relation model learns from the patterns that join words in running text")
	if err != nil {
		return err
	}
	return relationtrain.Model(ctx, from.texts, t.Out, relationtrain.Options{
		Vectors: from.vectors, Seed: opts.Seed, Lexicon: from.lex, Progress: w.report,
		Vocabulary: cmp.Or(opts.Vocabulary, relationtrain.DefaultVocabulary), Pairs: cmp.Or(opts.Pairs, relationtrain.DefaultPairs),
	})
}

// StyleOptions are the settings of TrainStyle. The zero value gives the starter model's.
type StyleOptions struct {
	Vectors string // a word space, as a config file names a model
	Seed    uint64
}

// TrainStyle induces the style of every sense from a corpus's registers, the lexicon and the catalogue's word lists.
func (w *Workbench) TrainStyle(ctx context.Context, t Training, opts StyleOptions) error {
	from, err := w.openWordSources(ctx, t, opts.Vectors, "a style model learns from the registers and patterns of running text")
	if err != nil {
		return err
	}
	return induce.Train(ctx, from.texts, t.Out, induce.Options{Lexicon: from.lex, Vectors: from.vectors, Library: w.Library(), Seed: opts.Seed, Progress: w.report})
}

// wordSources are what a model that builds on word vectors learns from.
type wordSources struct {
	texts   *corpus.Corpus
	lex     *lexicon.Lexicon
	vectors string // a path
}

func (w *Workbench) openWordSources(ctx context.Context, t Training, vectors, whyText string) (s wordSources, err error) {
	if _, err := t.check(); err != nil {
		return s, err
	}
	if s.texts, err = counts.OpenText(whyText, t.Corpus...); err != nil {
		return s, err
	}
	if err := s.texts.CheckOutput(t.Out); err != nil {
		return s, err
	}
	if s.lex, err = w.lexicon.get(ctx); err != nil {
		return s, err
	}
	s.vectors, err = w.modelPath(ctx, cmp.Or(vectors, StarterVectors))
	return s, err
}
