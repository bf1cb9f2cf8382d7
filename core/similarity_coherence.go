package core

import (
	"cmp"
	"context"
	"slices"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/coherence"
	"github.com/motjuste/motjuste/internal/generic"
)

// Coherence is how closely, for every strategy, each part of a text follows on the last.
type Coherence struct {
	Parts   []string          `json:"parts"` // sentences or paragraphs
	Results []CoherenceResult `json:"results"`
}

// Failures lists the distinct errors among the results.
func (c Coherence) Failures() []string { return failures(c.Results) }

// CoherenceResult is one strategy's view of a text.
type CoherenceResult struct {
	Outcome
	Mean      *float64        `json:"mean"`      // of the known links; nil if there are none
	Deviation *float64        `json:"deviation"` // their standard deviation
	Links     []CoherenceLink `json:"links"`     // in the text's order
	Weakest   []CoherenceLink `json:"weakest"`   // the lowest first
}

// CoherenceLink is the similarity of one part to the next.
type CoherenceLink struct {
	From        int              `json:"from"`  // the earlier part, counted from 1
	Score       *float64         `json:"score"` // nil when unknown
	Explanation *sdk.Explanation `json:"explanation,omitempty"`
}

// Coherence compares the successive parts of each text, by "sentence" (the default) or "paragraph".
// Request.N is the number of weakest links, 3 by default.
func (w *Workbench) Coherence(ctx context.Context, texts []string, by string, req Request) ([]Coherence, error) {
	opts, err := req.options(3, MaxWords)
	if err != nil {
		return nil, err
	}
	split := coherence.Sentences
	if by = cmp.Or(by, "sentence"); by == "paragraph" {
		split = coherence.Paragraphs
	} else if by != "sentence" {
		return nil, wrongRequest("a text is cut by sentence or by paragraph, not by %q", by)
	}
	out := make([]Coherence, len(texts))
	results, err := run(ctx, w, batch[[]string, CoherenceResult]{
		kind: sdk.Similarity, request: req, size: len(texts), blank: summariseLinks(nil, 0),
		item: func(i int) ([]string, error) {
			if out[i].Parts = []string{}; len(texts[i]) > MaxCoherenceBytes {
				return nil, wrongRequest("the text has %d bytes and the limit is %d; split it", len(texts[i]), MaxCoherenceBytes)
			}
			if out[i].Parts = orEmpty(split(texts[i])); len(out[i].Parts) < 2 {
				return nil, wrongRequest("coherence needs two %ss or more, and the text has %d", by, len(out[i].Parts))
			}
			return out[i].Parts, CheckSize(out[i].Parts...)
		},
		ask: func(ctx context.Context, name string, texts [][]string) ([]CoherenceResult, error) {
			links, err := coherence.Links(ctx, w.host.Comparer(name), texts, opts)
			return generic.Map(links, func(links []sdk.PairResult) CoherenceResult { return summariseLinks(links, opts.N) }), err
		},
	})
	if err != nil {
		return nil, err
	}
	for i := range out {
		out[i].Results = results[i]
	}
	return out, nil
}

// MaxCoherenceBytes is the length of the longest text whose coherence is measured: a long book.
const MaxCoherenceBytes = 8 << 20

func summariseLinks(links []sdk.PairResult, weakest int) CoherenceResult {
	summary := coherence.Summarise(links)
	result := CoherenceResult{Outcome: Outcome{Error: summary.Error}, Links: []CoherenceLink{}, Weakest: []CoherenceLink{}}
	if summary.Error != "" {
		return result
	} else if summary.Known > 0 {
		result.Mean, result.Deviation = &summary.Mean, &summary.Deviation
	}
	for i, link := range links {
		shown := CoherenceLink{From: i + 1, Explanation: link.Explanation}
		if link.Known {
			shown.Score = new(link.Score)
			result.Weakest = append(result.Weakest, CoherenceLink{From: shown.From, Score: shown.Score})
		}
		result.Links = append(result.Links, shown)
	}
	slices.SortStableFunc(result.Weakest, func(a, b CoherenceLink) int { return cmp.Compare(*a.Score, *b.Score) })
	result.Weakest = firstN(result.Weakest, weakest)
	return result
}
