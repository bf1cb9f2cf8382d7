package core

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/motjuste/motjuste/core/lang/markdown"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/internal/progress"
)

// MaxDocumentBytes is the limit on the text that ParaphraseDocument takes.
const MaxDocumentBytes = 32 << 20

const (
	sentencesAtATime = 256
	callsAtATime     = 3 // so that the host and each plugin in a chain have work
)

// ParaphraseDocument rewrites the prose of a Markdown or plain document, and keeps its line
// breaks and markup. The request applies to each sentence, which takes the best of its req.N
// paraphrases that leaves the markup alone. Each strategy gives one candidate, scored by the
// mean over the sentences that changed, or none if none did. A sentence that a strategy fails
// on stays as it is, and the result's Error names the first such line.
func (w *Workbench) ParaphraseDocument(ctx context.Context, source string, req Request) (Paraphrases, error) {
	if len(source) > MaxDocumentBytes {
		return Paraphrases{}, wrongRequest("the document is longer than the limit of %d bytes; split it", MaxDocumentBytes)
	}
	if _, err := req.options(1, MaxParaphrases); err != nil {
		return Paraphrases{}, err
	}
	names, err := w.pick(ctx, sdk.Paraphrase, req.With)
	if err != nil {
		return Paraphrases{}, err
	}
	sentences := markdown.Sentences(source)
	out := Paraphrases{Source: source}
	for _, name := range names {
		req.With = []string{name}
		rewrites, err := w.rewriteSentences(ctx, sentences, req)
		if err != nil {
			return Paraphrases{}, err
		}
		result, err := assemble(source, sentences, rewrites, req.Explain)
		if err != nil {
			return Paraphrases{}, err
		}
		result.Strategy = name
		out.Results = append(out.Results, result)
	}
	return out, nil
}

// rewrite is what became of a sentence. The candidate's edits are on the document.
type rewrite struct {
	sdk.Candidate
	failure string
}

func (w *Workbench) rewriteSentences(ctx context.Context, sentences []markdown.Sentence, req Request) ([]rewrite, error) {
	rewrites := make([]rewrite, len(sentences))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(callsAtATime)
	report := progress.Func(nil).In(ctx) // only to a caller who asks: a command prints the document and nothing else
	var counting sync.Mutex
	done := 0
	ask := func(batch []int, req Request) {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			answers, err := w.Paraphrase(ctx, generic.Map(batch, func(i int) string { return sentences[i].Text }), req)
			for a, answer := range answers {
				rewrites[batch[a]] = bestPlaced(sentences[batch[a]], answer.Results[0], req)
			}
			counting.Lock()
			defer counting.Unlock()
			done += len(batch)
			report.Step("rewording sentences", int64(done), int64(len(sentences)))
			return err
		})
	}
	var unmarked []int
	for i, sentence := range sentences {
		marked := sentence.Marked()
		if len(marked) == 0 || len(marked)+len(req.Keep) > MaxKeep {
			unmarked = append(unmarked, i)
			continue
		}
		// Keep holds for a whole call, and these words are free to change in other sentences.
		alone := req
		alone.Keep = slices.Concat(req.Keep, marked)
		ask([]int{i}, alone)
	}
	for batch := range slices.Chunk(unmarked, sentencesAtATime) {
		ask(batch, req)
	}
	return rewrites, group.Wait()
}

// leastInDocument is the confidence below which a sentence is left alone: a document is
// taken whole, so nobody sees that one of its rewrites was a guess.
const leastInDocument = 0.3

func bestPlaced(sentence markdown.Sentence, result ParaphraseResult, req Request) rewrite {
	wantsChange := req.Style != "" || req.Distance > 0.5
	for _, candidate := range result.Candidates {
		if !wantsChange && 0 < candidate.Score && candidate.Score < leastInDocument {
			continue
		}
		if edits, ok := sentence.Place(candidate.Edits); ok {
			candidate.Edits = edits
			return rewrite{Candidate: candidate}
		}
	}
	return rewrite{failure: result.Error}
}

// assemble makes one candidate of the sentences' rewrites.
func assemble(source string, sentences []markdown.Sentence, rewrites []rewrite, explain bool) (ParaphraseResult, error) {
	result := noParaphrases(firstFailure(source, sentences, rewrites))
	var whole sdk.Candidate
	var reasons []sdk.Explanation
	changed := 0
	for _, r := range rewrites {
		if len(r.Edits) == 0 {
			continue
		}
		changed++
		whole.Score += r.Score
		whole.Edits = append(whole.Edits, r.Edits...)
		if explain {
			reason := sdk.Explanation{Feature: r.Text, Value: r.Score}
			if r.Explanation != nil {
				reason.Children = []sdk.Explanation{*r.Explanation}
			}
			reasons = append(reasons, reason)
		}
	}
	if changed == 0 {
		return result, nil
	}
	whole.Score /= float64(changed)
	if explain {
		whole.Explanation = &sdk.Explanation{Feature: "mean over the changed sentences", Value: whole.Score, Children: reasons}
	}
	var err error
	whole.Text, err = text.Apply(source, whole.Edits)
	result.Candidates = append(result.Candidates, whole)
	return result, err
}

// firstFailure names the first line that the strategy failed on, if there is one.
func firstFailure(source string, sentences []markdown.Sentence, rewrites []rewrite) (failure string) {
	failed := 0
	for i, r := range rewrites {
		if r.failure == "" {
			continue
		}
		if failed++; failed == 1 {
			failure = fmt.Sprintf("line %d: %s", 1+strings.Count(source[:sentences[i].Start], "\n"), r.failure)
		}
	}
	if failed > 1 {
		failure += fmt.Sprintf(" (%d sentences failed in all)", failed)
	}
	return failure
}
