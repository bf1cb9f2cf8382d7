package blend

import (
	"context"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon/style"
)

// answer is one strategy's single changes to one document.
type answer struct {
	sdk.ParaphraseResult
	nearer []bool // for each candidate, whether it moves toward the wished formality
}

// ask returns a strategy's answer for each document. No strategy moves away from a wish, so
// a change that it withholds when asked for the opposite formality is a step toward the wished one.
func (r *request) ask(ctx context.Context, name string, docs []sdk.Document) []answer {
	answers := make([]answer, len(docs))
	for i, result := range r.singles(ctx, name, docs, r.Style) {
		answers[i] = answer{result, make([]bool, len(result.Candidates))}
	}
	at := slices.IndexFunc(r.Style, func(w style.Wish) bool { return w.Name == style.Formality.String() && w.Value != 0 })
	if at < 0 {
		return answers
	}
	const endOfScale = 3
	opposite := slices.Clone(r.Style)
	opposite[at].Value = math.Copysign(endOfScale, -opposite[at].Value)
	for i, result := range r.singles(ctx, name, docs, opposite) {
		neutral := map[sdk.Edit]bool{}
		for _, c := range result.Candidates {
			for _, edit := range c.Edits {
				neutral[edit] = true
			}
		}
		for j, c := range answers[i].Candidates {
			answers[i].nearer[j] = result.Error == "" && slices.ContainsFunc(c.Edits, func(edit sdk.Edit) bool { return !neutral[edit] })
		}
	}
	return answers
}

// singles returns a strategy's single changes, or for each document why there are none.
func (r *request) singles(ctx context.Context, name string, docs []sdk.Document, wishes style.Wishes) []sdk.ParaphraseResult {
	opts := r.Options
	opts.Single, opts.N, opts.Style = true, 0, wishes
	results, err := r.host.Paraphraser(name).Paraphrase(ctx, docs, opts)
	if err != nil {
		results = make([]sdk.ParaphraseResult, len(docs))
		for i := range results {
			results[i].Error = err.Error()
		}
	}
	return results
}
