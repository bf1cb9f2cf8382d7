// Package lexical paraphrases by replacing content words, with any chooser.
//
// Package swap finds the replacements and gives each a confidence. A paraphrase scores
// the sum of its edits' confidences, less edit_cost for each edit after the first in a sentence.
//
// With wishes for a style, it makes no edit that moves away from them, and prefers those that move toward them.
// A wished dialect's changes are in every paraphrase; wished alone, they are the only ones.
//
// See Bolshakov and Gelbukh (2004), "Synonymous Paraphrasing Using WordNet and Internet".
package lexical

import (
	"context"
	"math"

	"github.com/motjuste/motjuste/core/lang/swap"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/parallel"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	unit := &sdk.Range{Min: 0, Max: 1}
	return sdk.ParaphrasePlugin(sdk.Description{
		Name:     "lexical",
		Version:  "1.0.0",
		Summary:  "Replaces content words with synonyms in the right sense and form",
		Citation: "Bolshakov and Gelbukh 2004, Synonymous Paraphrasing Using WordNet and Internet",
		Inputs:   []sdk.Input{sdk.InputText},
		Needs:    sdk.NeedsTags,
		Params: append(swap.Params(), []sdk.Param{
			{Name: "edit_cost", Type: sdk.Float, Range: unit, Default: 0.85, Summary: "the confidence that a second edit in a sentence must pass"},
			{Name: "sentence_edits", Type: sdk.Int, Range: &sdk.Range{Min: 1, Max: 100}, Default: 3, Summary: "the most edits in one sentence"},
		}...),
	}, open)
}

type paraphraser struct {
	finder        *swap.Finder
	editCost      float64
	sentenceEdits int
}

func open(_ context.Context, setup *sdk.Setup) (sdk.Paraphraser, error) {
	finder, err := swap.Open(setup)
	return &paraphraser{finder, setup.Params.Float("edit_cost"), setup.Params.Int("sentence_edits")}, err
}

func (p *paraphraser) Paraphrase(ctx context.Context, docs []sdk.Document, opts sdk.Options) ([]sdk.ParaphraseResult, error) {
	found, err := p.finder.Find(ctx, docs, opts, math.MaxInt)
	if err != nil {
		return nil, err
	}
	return parallel.Times(ctx, len(docs), func(i int) sdk.ParaphraseResult {
		if opts.Single {
			return sdk.ParaphraseResult{Candidates: singles(docs[i], found[i]), Error: found[i].Failure}
		}
		return sdk.ParaphraseResult{Candidates: p.compose(docs[i], found[i], opts), Error: found[i].Failure}
	})
}
