// Package train makes a relation model: it gathers evidence from a corpus, and learns from pairs that
// the lexicon labels what the evidence means. The words of the test pairs are in no training pair.
// The same corpus and options give the same bytes.
package train

import (
	"context"
	"fmt"
	"math"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

// The sizes of the starter model.
const (
	DefaultVocabulary = 34_000
	DefaultPairs      = 185_000
)

const (
	minCount  = 3
	maxTokens = math.MaxUint32 / (relation.Reach + 2)
)

// Options are the settings of Model.
type Options struct {
	Vectors    string // the path of a word space, from which the model copies what it needs
	Vocabulary int    // most words kept
	Pairs      int    // most pairs of which evidence is kept
	Seed       uint64
	Lexicon    *lexicon.Lexicon
	Progress   progress.Func
}

// Model writes the relation model of c's training documents to out.
func Model(ctx context.Context, c *corpus.Corpus, out string, opts Options) error {
	vectors, err := space.Open(opts.Vectors)
	if err != nil {
		return err
	}
	defer vectors.Close()
	sources, err := pack.Sources(append(c.Files(), opts.Vectors)...)
	if err != nil {
		return err
	}
	encoded, err := c.Encode(ctx, opts.Progress)
	if err != nil {
		return err
	}
	if len(encoded.IDs) > maxTokens {
		return fmt.Errorf("cannot train a relation model on %d tokens: the limit is %d; use a part of the corpus", len(encoded.IDs), maxTokens)
	}
	model, err := learnModel(ctx, encoded, vectors, opts)
	if err != nil {
		return err
	}
	settings := map[string]string{"vocabulary": fmt.Sprint(opts.Vocabulary), "pairs": fmt.Sprint(opts.Pairs), "seed": fmt.Sprint(opts.Seed)}
	return model.Save(out, pack.Provenance{Sources: sources, Settings: settings})
}

func learnModel(ctx context.Context, encoded *corpus.Encoded, vectors *space.Space, opts Options) (*relation.Model, error) {
	opts.Progress.Step("describing words", 0, 0)
	t := chooseWords(encoded, vectors, inflect.New(opts.Lexicon).Base, opts)
	t.index(encoded)
	if err := t.describeWords(ctx); err != nil {
		return nil, err
	}
	opts.Progress.Step("counting pairs", 0, 0)
	if err := t.choosePairs(ctx, opts.Pairs); err != nil {
		return nil, err
	}
	lessons, err := chooseLessons(t.Tables, opts)
	if err != nil {
		return nil, err
	}
	opts.Progress.Step("finding patterns", 0, 0)
	templates, err := t.describePairs(ctx)
	if err != nil {
		return nil, err
	}
	t.findPartners()
	t.choosePatterns(templates, lessons.pairs)
	if err := t.findPolarity(ctx, vectors); err != nil {
		return nil, err
	}
	opts.Progress.Step("learning relations", 0, 0)
	model := &relation.Model{Tables: *t.Tables}
	return model, lessons.teach(ctx, model, func(a, b relation.ID) float64 { return vectors.Cosine(t.vectorOf[a], t.vectorOf[b]) }, opts.Seed)
}
