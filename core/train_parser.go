package core

import (
	"context"

	parsetrain "github.com/motjuste/motjuste/core/lang/parse/train"
	"github.com/motjuste/motjuste/core/model/assoc/count"
	"github.com/motjuste/motjuste/core/model/counts"
)

// ParserOptions are the settings of TrainParser.
type ParserOptions struct {
	Seed    uint64
	Epochs  int    // 0 for the default
	Vectors string // a word space, as a config file names a model; "" for none
}

// StarterVectors is the word space that the starter parser reads.
const StarterVectors = "starter:ppmi"

// TrainParser learns to parse from the trees of CoNLL-U files.
func (w *Workbench) TrainParser(ctx context.Context, t Training, opts ParserOptions) error {
	if _, err := t.check(); err != nil {
		return err
	}
	tagger, err := w.tagger(ctx)
	if err != nil {
		return err
	}
	lex, err := w.lexicon.get(ctx)
	if err != nil {
		return err
	}
	vectors, err := w.modelPath(ctx, opts.Vectors)
	if err != nil {
		return err
	}
	return parsetrain.Parser(ctx, t.Corpus, t.Out, parsetrain.Options{
		Seed: opts.Seed, Epochs: opts.Epochs, Vectors: vectors, Lexicon: lex, Tagger: tagger, Progress: w.report,
	})
}

// TripleLimits say which triples TrainTriples keeps. A limit of 0 is no limit.
type TripleLimits struct {
	MinCount   int // occurrences that earn a triple its place
	MaxTriples int
	Vocabulary int
}

// TrainTriples counts the dependency triples of text, of CoNLL-U trees, or of earlier counts.
func (w *Workbench) TrainTriples(ctx context.Context, t Training, limits TripleLimits) error {
	if _, err := t.check(); err != nil {
		return err
	}
	opts, err := w.tripleOptions(ctx)
	if err != nil {
		return err
	}
	opts.MinCount, opts.MaxTriples, opts.Vocabulary = limits.MinCount, limits.MaxTriples, limits.Vocabulary
	return count.Train(ctx, t.Corpus, t.Out, opts)
}

// Triples is the kind for [Workbench.Count] that counts dependency triples, with this workbench's tagger and parser.
func (w *Workbench) Triples(ctx context.Context) (counts.Kind, error) {
	opts, err := w.tripleOptions(ctx)
	if err != nil {
		return counts.Kind{}, err
	}
	return count.Kind(ctx, opts), nil
}

func (w *Workbench) tripleOptions(ctx context.Context) (count.Options, error) {
	tagger, err := w.tagger(ctx)
	if err != nil {
		return count.Options{}, err
	}
	parser, err := w.parser.get(ctx)
	return count.Options{Tagger: tagger, Parser: parser, Progress: w.report}, err
}
