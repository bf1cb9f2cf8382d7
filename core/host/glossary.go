package host

import (
	"context"
	"slices"

	"github.com/motjuste/motjuste/core/glossary"
	"github.com/motjuste/motjuste/core/sdk"
)

// The glossary is applied here so that it also holds when one strategy calls another.

func (h *Host) glossary(ctx context.Context) (*glossary.Rules, error) {
	if load := h.opts.Glossary; load != nil {
		return load(ctx)
	}
	return nil, nil
}

func (n named) Choose(ctx context.Context, items []sdk.ChoiceItem, opts sdk.Options) ([]sdk.ChoiceResult, error) {
	rules, err := n.host.serving(ctx).glossary(ctx)
	if err != nil {
		return nil, err
	}
	results, err := n.choose(ctx, items, rules.Spare(opts))
	if err != nil || rules == nil {
		return results, err
	}
	for i, result := range results {
		for j, words := range result.Slots {
			result.Slots[j] = rules.Arrange(items[i].Document, items[i].Slots[j], words, opts)
		}
	}
	return results, nil
}

func (n named) Paraphrase(ctx context.Context, items []sdk.Document, opts sdk.Options) ([]sdk.ParaphraseResult, error) {
	results, err := n.paraphrase(ctx, items, opts)
	if err != nil || !opts.Single {
		return results, err
	}
	// A banned change would spoil every combination that the caller made with it.
	rules, err := n.host.serving(ctx).glossary(ctx)
	for i := range results {
		results[i].Candidates = slices.DeleteFunc(results[i].Candidates, func(c sdk.Candidate) bool { return rules.BroughtIn(items[i].Text, c.Text) != "" })
	}
	return results, err
}
