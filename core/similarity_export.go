package core

import (
	"context"
	"io"
	"os"

	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/core/model/space/source"
	"github.com/motjuste/motjuste/core/model/space/word2vec"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/atomicfile"
	"github.com/motjuste/motjuste/lexicon"
)

// Export asks for a strategy's word vectors as a word2vec file.
type Export struct {
	With   string // a similarity strategy with a dense space; empty for the default
	Out    string // the file to write
	Binary bool   // word2vec's binary format, and not its text format
}

// Exported says what was written.
type Exported struct {
	Outcome
	Words      int `json:"words"`
	Dimensions int `json:"dimensions"`
}

// ExportVectors writes the vectors that a strategy compares, so retrofitted or
// cut to fewer dimensions if its parameters say so.
func (w *Workbench) ExportVectors(ctx context.Context, e Export) (Exported, error) {
	var with []string
	if e.With != "" {
		with = []string{e.With}
	}
	name, err := w.pickOne(ctx, sdk.Similarity, with, "a file of vectors")
	if err != nil {
		return Exported{}, err
	}
	params, err := w.host.Params(ctx, sdk.Similarity, name)
	if err != nil {
		return Exported{}, err
	}
	input, ok := source.Input(params)
	if !ok {
		return Exported{}, wrongRequest("similarity.%s has no dense word space; export a strategy of the plugin ppmi, lsa or vectors", name)
	}
	if sameFile(input, e.Out) {
		return Exported{}, wrongRequest("%s is what similarity.%s reads; write to another file", e.Out, name)
	}
	path, err := source.Path(ctx, params, spaceResources{ctx, w})
	if err != nil {
		return Exported{}, err
	}
	s, err := space.Open(path)
	if err != nil {
		return Exported{}, err
	}
	defer s.Close()
	if err := s.Cut(params.Int("dimensions")); err != nil {
		return Exported{}, err
	}
	err = atomicfile.Write(e.Out, func(out io.Writer) error { return word2vec.Write(ctx, out, s, e.Binary) })
	return Exported{w.outcome(ctx, sdk.Similarity, name), s.Len(), s.Dimensions}, err
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, other := os.Stat(b)
	return err == nil && other == nil && os.SameFile(first, second)
}

// spaceResources gives the workbench what a plugin has in its Setup.
type spaceResources struct {
	ctx context.Context
	w   *Workbench
}

func (r spaceResources) Lexicon() (*lexicon.Lexicon, error) { return r.w.lexicon.get(r.ctx) }
func (r spaceResources) CacheDir() (string, error)          { return r.w.host.CacheDir() }
