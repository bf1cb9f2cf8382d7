package ensemble

import (
	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/internal/generic"
)

// likeliest is how many candidates stand for the meaning in this context.
const likeliest = 5

// field is the candidates for one slot.
type field struct {
	*pool
	chances     []float32 // of the pool's meanings
	candidates  []*candidate
	shortlisted int // the first so many; the rest were proposed elsewhere or given
	rows        []row
}

// field describes the substitutes for the word in a slot, and any further lemmas.
func (k *sources) field(s *slot.Slot, proposed, given []string) *field {
	c, f := k.read(s), &field{pool: k.pool(entry{s.Lemma, s.POS})}
	f.candidates, f.chances = c.shortlist(f.pool)
	f.shortlisted = len(f.candidates)
	f.candidates = k.widened(f.pool, f.candidates, proposed, given)
	f.rows = c.rows(f.pool, f.candidates, f.chances)
	f.compareWithPeers()
	return f
}

func (c *setting) rows(p *pool, candidates []*candidate, chances []float32) []row {
	rows := make([]row, len(candidates))
	var own row
	c.fit(&own, p.target)
	for i := range candidates {
		copy(rows[i][:], candidates[i].fixed[:])
		c.fit(&rows[i], candidates[i].word)
	}
	for i := range candidates {
		r, all, before := &rows[i], float32(0), float32(0)
		for _, l := range candidates[i].links {
			r[atMeant+int(l.tie)] += l.strength * chances[l.meaning]
			all += promise[l.tie] * l.strength * chances[l.meaning]
			before += promise[l.tie] * l.strength * p.meanings[l.meaning].prior
			if l.tie.substitutes() {
				r[atLikeliestMeaning] = max(r[atLikeliestMeaning], chances[l.meaning])
			}
		}
		r[atMeaningShift] = logPromise(all) - logPromise(before)
		for t := range int(meaningTies) {
			r[atMeant+t] = root(r[atMeant+t])
		}
		r[atMeantAll] = logPromise(all)
		r[atFitChange], r[atTargetAttested] = r[atFit]-own[atFit], own[atAttested]
		r[atArcChange], r[atTargetArc], r[atHabitChange] = r[atArcs]-own[atArcs], own[atArcs], r[atHabit]-own[atHabit]
		r[atMissingPair] = generic.Flag[float32](r[atSeenArcs] == 0) * own[atSeenArcs]
		r[atTopicChange] = r[atTopic] - own[atTopic]
		if candidates[i].hasCloze && p.target.hasCloze {
			r[atClozeChange] = r[atCloze] - own[atCloze]
		}
	}
	return rows
}

// compareWithPeers measures each candidate against the shortlist, since raw fits differ more by context than by word.
func (f *field) compareWithPeers() {
	var fit, clozeFit, known float32
	var peers []space.Vector
	for i, c := range f.candidates[:f.shortlisted] {
		r := &f.rows[i]
		fit, clozeFit, known = fit+r[atFit], clozeFit+r[atCloze], known+1-r[atNoCloze]
		if len(peers) < likeliest && !c.vector.IsZero() {
			peers = append(peers, c.vector)
		}
	}
	for i, c := range f.candidates {
		r := &f.rows[i]
		r[atFit] -= fit / float32(max(1, f.shortlisted))
		r[atCloze] -= (1 - r[atNoCloze]) * clozeFit / max(1, known)
		for _, peer := range peers {
			r[atNearLikely] += min(float32(peer.Cosine(c.vector)), 0.7) / likeliest
		}
	}
}
