package retell

import (
	"cmp"
	"context"
	"fmt"

	"github.com/motjuste/motjuste/core/lang/swap"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/parallel"
)

// Sentence is one of a document's, to be said anew.
type Sentence struct {
	Doc   sdk.Document
	Index int
	Swaps []*swap.Swap // a chooser's words for it, in text order
	Draw  bool         // a diagram is wanted
}

// Drafter returns the drafts of a sentence, best first. An error fails its whole document.
type Drafter func(Sentence) ([]Draft, *sdk.Diagram, error)

// Paraphrase composes what a generator drafts for each document, given the swaps that were found in it.
// A document's diagram is that of its first sentence that has one.
func (r *Reteller) Paraphrase(ctx context.Context, docs []sdk.Document, found []swap.Found, opts sdk.Options, draft Drafter) ([]sdk.ParaphraseResult, error) {
	return parallel.Times(ctx, len(docs), func(i int) (result sdk.ParaphraseResult) {
		if found[i].Failure != "" {
			return sdk.ParaphraseResult{Error: found[i].Failure}
		}
		swaps := make([][]*swap.Swap, len(docs[i].Sentences))
		for j := range found[i].Swaps {
			s := &found[i].Swaps[j]
			swaps[s.Sentence()] = append(swaps[s.Sentence()], s)
		}
		drafts := make([][]Draft, len(swaps))
		for n := range drafts {
			own, diagram, err := draft(Sentence{docs[i], n, swaps[n], opts.Draw && result.Diagram == nil})
			if err != nil {
				return sdk.ParaphraseResult{Error: fmt.Sprintf("sentence %d: %v", n+1, err)}
			}
			drafts[n], result.Diagram = own, cmp.Or(result.Diagram, diagram)
		}
		result.Candidates = r.Compose(docs[i], drafts, opts)
		return result
	})
}
