package ensemble

import (
	"math"

	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/internal/generic"
)

// The weights of the evidence for a meaning, in natural log odds.
const (
	topicWeight = 9
	cueWeight   = 2
	voteWeight  = 0.6
)

// chances says how likely each meaning is here: by its prior, the words around, and how well
// its own substitutes fit. Those of each source sum to 1.
func (c *setting) chances(p *pool, fits []float32) []float32 {
	votes, voters := make([]float32, len(p.meanings)), make([]float32, len(p.meanings))
	for i := range p.members {
		for _, l := range p.members[i].links {
			if p.members[i].hasCloze && (l.tie.substitutes() || l.tie == broader || l.tie == similar) {
				votes[l.meaning] += l.strength * fits[i]
				voters[l.meaning] += l.strength
			}
		}
	}
	chances, totals := make([]float32, len(p.meanings)), map[bool]float32{}
	for i, m := range p.meanings {
		score := topicWeight*float32(c.topic.Cosine(m.vector)) + cueWeight*c.cued(m.cues) + voteWeight*votes[i]/(voters[i]+1)
		chances[i] = m.prior * float32(math.Exp(float64(min(max(score, -20), 20))))
		if m.line == nil && !c.Suits(c.slot, m.sense) {
			chances[i] /= 4
		}
		totals[m.line == nil] += chances[i]
	}
	for i, m := range p.meanings {
		chances[i] /= totals[m.line == nil]
	}
	return chances
}

// cued is the squared cosine of the nearest pair of a cue and a word around the slot.
func (c *setting) cued(cues []space.ID) (best float32) {
	for _, cue := range cues[:min(len(cues), 6)] {
		for _, id := range c.around {
			best = max(best, float32(c.space.Cosine(cue, id)))
		}
	}
	return best * best
}

// shortlist returns the members that promise most in this context, and the chances of the meanings.
func (c *setting) shortlist(p *pool) (candidates []*candidate, chances []float32) {
	fits := c.relativeFits(p)
	chances = c.chances(p, fits)
	order := make([]ranked, len(p.members))
	for i := range p.members {
		m := &p.members[i]
		here := m.promise / 4
		for _, l := range m.links {
			here += promise[l.tie] * l.strength * chances[l.meaning]
		}
		order[i] = ranked{i, logPromise(here) + m.worth + 0.1*fits[i]}
	}
	for _, r := range best(order, shortlistSize) {
		candidates = append(candidates, c.candidate(p, &p.members[r.place]))
	}
	return candidates, chances
}

// relativeFits gives each member's fit to the context's vector less their mean, or 0 where it has none.
func (c *setting) relativeFits(p *pool) []float32 {
	fits := make([]float32, len(p.members))
	var sum, known float32
	for i := range p.members {
		if m := &p.members[i]; m.hasCloze && !c.slot.Alone() {
			fits[i] = c.contexts.Fit(m.cloze, c.place)
			sum, known = sum+fits[i], known+1
		}
	}
	for i := range p.members {
		fits[i] -= generic.Flag[float32](p.members[i].hasCloze) * sum / max(known, 1)
	}
	return fits
}
