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
	return sdk.ParaphrasePlugin(sdk.Description{
		Name:     "lexical",
		Version:  "1.0.0",
		Summary:  "Replaces content words with synonyms in the right sense and form",
		Citation: "Bolshakov and Gelbukh 2004, Synonymous Paraphrasing Using WordNet and Internet",
		Inputs:   []sdk.Input{sdk.InputText},
		Needs:    sdk.NeedsTags,
		Params:   append(swap.Params(), swap.ComposerParams()...),
	}, open)
}

type paraphraser struct {
	finder   *swap.Finder
	composer swap.Composer
}

func open(_ context.Context, setup *sdk.Setup) (sdk.Paraphraser, error) {
	finder, err := swap.Open(setup)
	return &paraphraser{finder, swap.NewComposer(setup.Params)}, err
}

func (p *paraphraser) Paraphrase(ctx context.Context, docs []sdk.Document, opts sdk.Options) ([]sdk.ParaphraseResult, error) {
	found, err := p.finder.Find(ctx, docs, opts, math.MaxInt)
	if err != nil {
		return nil, err
	}
	return parallel.Times(ctx, len(docs), func(i int) sdk.ParaphraseResult {
		return p.composer.Result(docs[i], found[i], opts)
	})
}
