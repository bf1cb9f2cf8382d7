package blend

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/sdk"
)

// Weights in natural log odds, set by reading output.
const (
	prior           = 1.1
	meaningWeight   = 2.0
	fluencyWeight   = 0.06
	styleWeight     = 1.0
	noveltyWeight   = 1.5   // at no distance
	boldness        = 8.0   // what a distance of 1 adds to that
	overshootWeight = -0.3  // of the share of words changed beyond the distance
	wordinessWeight = -0.25 // of each word that a change adds after the first, which novelty would reward
	changeCost      = -0.03

	rarityShare  = 0.5 // how much of a word's rarity is forgiven: a rarer word is not a worse fit
	doubtfulLoss = 2.5 // log10; a doubtful change that loses more fluency is not offered
	mostFluency  = 1.0 // log10; a greater gain comes of a cliché rather than of better English
)

// leastConfidence is that of the most doubtful change worth offering beside a number of better ones.
func (r *request) leastConfidence(better int) float64 {
	if better == 0 {
		return 0.22 - 0.1*r.Distance
	}
	return 0.5 - 0.3*r.Distance
}

// fluencyOf is the mean log10 probability of the words, with part of their rarity forgiven.
func (p *passage) fluencyOf(words []word) float64 {
	state, total := p.model.BeginState(), float32(0)
	for _, w := range words {
		var step ngram.Step
		state, step = p.model.Next(state, w.id)
		if w.id != ngram.Unknown {
			total += step.Log10 - rarityShare*p.model.Frequency(w.id)
		} else {
			total += (1 - rarityShare) * step.Log10
		}
	}
	return float64(total) / float64(len(words))
}

// fluencyGain is how much likelier, in log10, the words are than the source, were they as many.
func (p *passage) fluencyGain(words []word) float64 {
	return (p.fluencyOf(words) - p.fluency) * float64(len(p.words))
}

func (p *passage) share(words int) float64 { return min(1, float64(words)/float64(max(1, p.length))) }

// weigh adds up the log odds of a draft.
func (p *passage) weigh(d *draft, explain bool) evidence.Sum {
	meaning, gain, moved, reworded, padding := 0.0, 0.0, 0, 0, 0
	for _, c := range d.changes {
		meaning, gain, moved = meaning+math.Log(c.confidence), gain+c.style, moved+c.moved
		reworded, padding = reworded+c.reworded, padding+c.padding
	}
	// Order and wording count apart, so that one long move does not make every new word needless.
	share, novelty := p.share(moved), min(p.share(moved-reworded), p.Distance)+min(p.share(reworded), p.Distance)
	sum := evidence.Sum{Explain: explain}
	sum.Add("meaning: log probability that every change is right", meaning, meaningWeight)
	if explain {
		sum.Detail(p.reasons(d)...)
	}
	sum.Add("fluency: log10 gain by the n-gram model", min(mostFluency, p.fluencyGain(d.words)), fluencyWeight)
	eagerness := (noveltyWeight + boldness*p.Distance) * float64(len(p.doc.Sentences))
	sum.Add("novelty: share of words changed or moved, above half the distance", novelty-p.Distance/2, eagerness)
	if share > p.Distance {
		sum.Add("share beyond the wished distance", share-p.Distance, overshootWeight)
	}
	if padding > 0 {
		sum.Add("wordiness: words added", float64(padding), wordinessWeight)
	}
	if gain > 0 {
		sum.Add("style: nearer to the wished style", gain, styleWeight)
	}
	sum.Add("changes", float64(len(d.changes)), changeCost)
	sum.Add("prior", 1, prior)
	return sum
}

// reasons names each change, with the evidence of whatever proposed it.
func (p *passage) reasons(d *draft) (reasons []sdk.Explanation) {
	for _, c := range slices.Concat(p.required, d.changes) {
		old, replacement := strings.TrimSpace(spell(p.words[c.from:c.to])), strings.TrimSpace(spell(c.words))
		reason := sdk.Explanation{Feature: fmt.Sprintf("%s: %s → %s", c.origin, old, replacement), Value: math.Log(c.confidence)}
		if c.explanation != nil {
			reason.Children = []sdk.Explanation{*c.explanation}
		}
		reasons = append(reasons, reason)
	}
	return reasons
}

// version scores a finished draft, whose edits are on the passage.
func (p *passage) version(d *draft, edits []sdk.Edit) version {
	sum := p.weigh(d, p.Explain)
	v := version{edits: shifted(edits, p.offset), required: len(p.required), score: evidence.Logistic(sum.Total)}
	v.doubtful = slices.ContainsFunc(d.changes, (*change).doubtful)
	if p.Explain {
		v.explanation = sum.Explanation("logistic of the sum", v.score)
	}
	return v
}
