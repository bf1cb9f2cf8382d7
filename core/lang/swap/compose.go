package swap

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/sdk"
)

const (
	defaultCandidates = 5
	reusePenalty      = 0.2  // what each use takes from a swap's appeal, so that candidates differ
	seedSpread        = 0.15 // how far a seed moves a swap's appeal
	minDistance       = 2    // tokens between two edits: each was judged beside unedited neighbours
)

// Composer makes paraphrases of swaps. One scores the sum of its edits' confidences,
// less edit_cost for each edit after the first in a sentence.
type Composer struct {
	editCost      float64
	sentenceEdits int
}

// ComposerParams declares the parameters that NewComposer reads.
func ComposerParams() []sdk.Param {
	return []sdk.Param{
		{Name: "edit_cost", Type: sdk.Float, Range: &sdk.Range{Min: 0, Max: 1}, Default: 0.85, Summary: "the confidence that a second edit in a sentence must pass"},
		{Name: "sentence_edits", Type: sdk.Int, Range: &sdk.Range{Min: 1, Max: 100}, Default: 3, Summary: "the most edits in one sentence"},
	}
}

// NewComposer returns the composer of a plugin that declares ComposerParams.
func NewComposer(params sdk.Params) Composer {
	return Composer{params.Float("edit_cost"), params.Int("sentence_edits")}
}

// Result answers a request for paraphrases of a document.
func (p Composer) Result(doc sdk.Document, found Found, opts sdk.Options) sdk.ParaphraseResult {
	if opts.Single {
		return sdk.ParaphraseResult{Candidates: singles(doc, found), Error: found.Failure}
	}
	return sdk.ParaphraseResult{Candidates: p.compose(doc, found, opts), Error: found.Failure}
}

// compose builds varied paraphrases from good swaps, best first.
func (p Composer) compose(doc sdk.Document, found Found, opts sdk.Options) (candidates []sdk.Candidate) {
	local, swaps, room := found.Dialect, found.Swaps, math.MaxInt
	if opts.MaxEdits > 0 {
		room = opts.MaxEdits - len(local)
	}
	if len(local) > 0 && (len(swaps) == 0 || room == 0) {
		return []sdk.Candidate{p.candidate(doc, local, nil, nil, opts.Explain)}
	}
	appeal := make([]float64, len(swaps))
	// Chance depends on the seed and the text alone, so a text's place in a batch changes nothing.
	chance := rand.New(rand.NewPCG(uint64(opts.Seed), xxhash.Sum64String(doc.Text)))
	for i, s := range swaps {
		if appeal[i] = s.Worth(); opts.Seed != 0 {
			appeal[i] += seedSpread * chance.NormFloat64()
		}
	}
	wanted := cmp.Or(opts.N, defaultCandidates)
	var made [][]int
	for try := 0; len(swaps) > 0 && len(made) < wanted && try < 4*wanted; try++ {
		picked := p.pick(swaps, appeal, room)
		for _, i := range picked {
			appeal[i] -= reusePenalty
		}
		if !slices.ContainsFunc(made, func(other []int) bool { return slices.Equal(other, picked) }) {
			made = append(made, picked)
			candidates = append(candidates, p.candidate(doc, local, swaps, picked, opts.Explain))
		}
	}
	slices.SortStableFunc(candidates, func(a, b sdk.Candidate) int { return cmp.Compare(b.Score, a.Score) })
	return candidates
}

// singles gives each swap as a candidate of its own, best first.
func singles(doc sdk.Document, found Found) (candidates []sdk.Candidate) {
	for _, edit := range found.Dialect {
		candidates = append(candidates, sdk.Candidate{Score: 1, Edits: realize.Replace(doc, []sdk.Edit{edit})})
	}
	for _, s := range found.Swaps {
		candidates = append(candidates, sdk.Candidate{Score: s.Reliability(), Edits: realize.Replace(doc, []sdk.Edit{s.Edit()}), Explanation: s.Explanation})
	}
	slices.SortStableFunc(candidates, func(a, b sdk.Candidate) int { return cmp.Compare(b.Score, a.Score) })
	return candidates
}

// pick takes each sentence's most appealing swap, and others that are worth their cost. It returns them in text order.
func (p Composer) pick(swaps []Swap, appeal []float64, maxEdits int) (picked []int) {
	order := make([]int, len(swaps))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(appeal[b], appeal[a]) })
	inSentence := map[int][]*Swap{}
	for _, i := range order {
		s := &swaps[i]
		others := inSentence[s.Sentence()]
		worthIt := len(others) == 0 || min(appeal[i], s.Worth()) > p.editCost && s.Confidence >= min(p.editCost, EvenOdds) && len(others) < p.sentenceEdits
		if (worthIt || s.Mends() && appeal[i] > p.editCost) && !slices.ContainsFunc(others, func(other *Swap) bool { return clash(s, other) }) {
			inSentence[s.Sentence()] = append(others, s)
			if picked = append(picked, i); len(picked) == maxEdits {
				break
			}
		}
	}
	slices.Sort(picked)
	return picked
}

func clash(s, other *Swap) bool {
	distance := max(s.From-other.To, other.From-s.To)
	return distance < 0 || distance < minDistance && (!s.Mends() || !other.Mends()) || s.NewLemma() == other.NewLemma()
}

func (p Composer) candidate(doc sdk.Document, local []sdk.Edit, swaps []Swap, picked []int, explain bool) (c sdk.Candidate) {
	var reasons []sdk.Explanation
	c.Edits, c.Score = slices.Clone(local), float64(len(local))
	for _, edit := range local {
		if explain {
			reasons = append(reasons, sdk.Explanation{Feature: fmt.Sprintf("%s → %s, for the dialect", doc.Text[edit.Start:edit.End], edit.Text), Value: 1})
		}
	}
	extra := 0
	for n, i := range picked {
		s := &swaps[i]
		c.Edits = append(c.Edits, s.Edit())
		c.Score += s.Worth()
		if n > 0 && swaps[picked[n-1]].Sentence() == s.Sentence() {
			extra++
		}
		if explain {
			reasons = append(reasons, *s.Explanation)
		}
		if explain && s.Worth() > s.Confidence {
			reasons = append(reasons, sdk.Explanation{Feature: fmt.Sprintf("“%s” is nearer to the wished style", s.Edit().Text), Value: s.Worth() - s.Confidence})
		}
	}
	c.Score -= float64(extra) * p.editCost
	slices.SortFunc(c.Edits, func(a, b sdk.Edit) int { return a.Start - b.Start })
	c.Edits = joinArticles(doc.Text, realize.Replace(doc, c.Edits))
	if explain {
		if extra > 0 {
			reasons = append(reasons, sdk.Explanation{Feature: "edits after a sentence's first", Value: float64(extra), Weight: -p.editCost})
		}
		c.Explanation = &sdk.Explanation{Feature: "total confidence of the edits", Value: c.Score, Children: reasons}
	}
	return c
}

// joinArticles makes a changed "a" or "an" part of the edit that caused it.
func joinArticles(source string, edits []sdk.Edit) []sdk.Edit {
	for i := len(edits) - 2; i >= 0; i-- {
		if article, word := edits[i], edits[i+1]; strings.EqualFold(article.Text, "a") || strings.EqualFold(article.Text, "an") {
			edits[i+1] = sdk.Edit{Start: article.Start, End: word.End, Text: article.Text + source[article.End:word.Start] + word.Text}
			edits = slices.Delete(edits, i, i+1)
		}
	}
	return edits
}
