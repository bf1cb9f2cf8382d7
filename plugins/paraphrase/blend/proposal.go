package blend

import (
	"slices"
	"sort"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/swap"
	"github.com/motjuste/motjuste/core/sdk"
)

// proposal is one independent change to a document.
type proposal struct {
	origin      string // the strategy, or what else proposed it
	edits       []sdk.Edit
	first, last int // the sentences that it touches
	confidence  float64
	style       float64 // its gain toward the wished style
	required    bool    // by the wished dialect
	swap        *swap.Swap
	explanation *sdk.Explanation
}

// doubtful reports whether a proposal is likelier wrong than right.
func (p *proposal) doubtful() bool { return p.confidence < swap.EvenOdds }

// mostStyle is the most log odds of style that one change can gain: a fine style must not make up for the wrong sense.
const mostStyle = 1.3

// swaps proposes the dialect's edits and the word swaps.
func swaps(doc sdk.Document, found swap.Found) (proposals []proposal) {
	for _, edit := range found.Dialect {
		at := sentenceAt(doc, edit.Start)
		proposals = append(proposals, proposal{origin: "dialect", edits: recased(doc, edit), first: at, last: at, confidence: 1, required: true})
	}
	for i := range found.Swaps {
		s := &found.Swaps[i]
		proposals = append(proposals, proposal{
			origin: "word swap", edits: recased(doc, s.Edit()), first: s.Sentence(), last: s.Sentence(),
			confidence: s.Reliability(), style: s.Reliability() * min(mostStyle, s.Worth()/s.Confidence-1), swap: s, explanation: s.Explanation,
		})
	}
	return proposals
}

// recased gives new words the capitals of the old. Articles are mended once the words have their final places.
func recased(doc sdk.Document, edit sdk.Edit) []sdk.Edit {
	edits := realize.Replace(doc, []sdk.Edit{edit})
	return edits[len(edits)-1:]
}

// A strategy whose scores are not probabilities is trusted by rank.
const (
	unscoredConfidence = 0.9
	rankDecay          = 0.97
)

// proposed reads a strategy's candidates as proposals. One that rewrites
// several sentences is taken apart, but for sentences that it joins.
func proposed(doc sdk.Document, strategy string, a answer, dialect []sdk.Edit) (proposals []proposal) {
	if len(doc.Sentences) == 0 {
		return nil
	}
	candidates := a.Candidates
	scored := !slices.ContainsFunc(candidates, func(c sdk.Candidate) bool { return c.Score < 0 || c.Score > 1 }) &&
		slices.ContainsFunc(candidates, func(c sdk.Candidate) bool { return c.Score > 0 })
	byRank := unscoredConfidence
	for rank, c := range candidates {
		if !scored {
			c.Score, byRank = byRank, byRank*rankDecay
		}
		own, gain := len(proposals), 0.0
		if a.nearer[rank] {
			gain = mostStyle * c.Score
		}
		for _, edit := range c.Edits {
			if i, found := slices.BinarySearchFunc(dialect, edit, func(x, y sdk.Edit) int { return x.Start - y.Start }); found && dialect[i].End == edit.End && dialect[i].Text == edit.Text {
				continue
			}
			first, last := sentenceAt(doc, edit.Start), sentenceAt(doc, edit.End)
			if last+1 < len(doc.Sentences) && edit.End > end(doc.Sentences[last]) {
				last++
			}
			if n := len(proposals) - 1; n >= own && proposals[n].reaches(doc, first) {
				proposals[n].edits, proposals[n].last = append(proposals[n].edits, edit), last
				continue
			}
			proposals = append(proposals, proposal{origin: strategy, edits: []sdk.Edit{edit}, first: first, last: last, confidence: c.Score, style: gain, explanation: c.Explanation})
		}
	}
	return proposals
}

// reaches reports whether the next edit, in some sentence, is part of the same change:
// the sentence is the same, or the full stop before it has gone.
func (p *proposal) reaches(doc sdk.Document, sentence int) bool {
	last := p.edits[len(p.edits)-1]
	return sentence == p.last || sentence == p.last+1 && last.End == end(doc.Sentences[p.last]) && !endsSentence(last.Text)
}

// sentenceAt returns the last sentence that starts at or before an offset, or the first.
func sentenceAt(doc sdk.Document, offset int) int {
	return max(0, sort.Search(len(doc.Sentences), func(i int) bool { return start(doc.Sentences[i]) > offset })-1)
}

func start(s sdk.Sentence) int { return s.Tokens[0].Start }
func end(s sdk.Sentence) int   { return s.Tokens[len(s.Tokens)-1].End }
