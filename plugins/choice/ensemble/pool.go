package ensemble

import (
	"cmp"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/motjuste/motjuste/core/model/cloze"
	"github.com/motjuste/motjuste/internal/generic"
)

const (
	poolSize      = 56  // leads kept for a word
	shortlistSize = 20  // of those, how many get the costly features in a slot
	unseenWorth   = 1.2 // stands for the likeness and frequency of a phrase or a rare word
)

// pool is all about a word's substitutes that no context changes. It is shared between slots.
type pool struct {
	target   *word
	meanings []meaning
	crowd    float32 // the cosine of the word's last neighbour
	members  []member
	spare    []string // the synonyms in likely senses, some of which are too rare to be members
}

// member is a lead that is kept, with enough to shortlist it cheaply.
type member struct {
	lead
	worth     float32 // of its likeness and frequency, in log promise
	cloze     cloze.Word
	hasCloze  bool
	described atomic.Pointer[candidate] // once it has been shortlisted
}

func (k *sources) pool(e entry) *pool {
	if p, ok := k.pools.Get(e); ok {
		return p
	}
	g := k.gather(k.word(e))
	p := &pool{target: g.target, meanings: g.meanings, crowd: g.crowd}
	var order []ranked
	for i := range g.leads {
		l := &g.leads[i]
		if l.strength[antonym] == 0 && !strings.EqualFold(l.lemma, e.lemma) {
			order = append(order, ranked{i, l.promise})
		}
		if l.strength[synonym] >= fruitful {
			p.spare = append(p.spare, l.lemma)
		}
	}
	order = best(order, 2*poolSize)
	worth := make([]float32, len(g.leads))
	for i, r := range order { // of weak leads, the common and the similar are the best
		worth[r.place] = unseenWorth
		if id, ok := k.space.Find(g.leads[r.place].lemma); ok {
			worth[r.place] = 2.5*float32(g.target.vector.Cosine(k.space.Vector(id))) + 0.15*log(float32(min(k.space.Count(id), 2000)))
		}
		order[i].score = logPromise(r.score) + worth[r.place]
	}
	order = best(order, poolSize)
	p.members = make([]member, len(order))
	for i, r := range order {
		m := &p.members[i]
		m.lead, m.worth = g.leads[r.place], worth[r.place]
		m.cloze, m.hasCloze = k.contexts.Find(m.lemma)
	}
	k.pools.Add(g.target.entry, p)
	return p
}

func logPromise(promise float32) float32 { return log(promise + 0.02) }

// ranked is a place in a list, with a score.
type ranked struct {
	place int
	score float32
}

// best sorts a list, the earlier first among equals, and returns its top.
func best(list []ranked, n int) []ranked {
	slices.SortFunc(list, func(a, b ranked) int {
		if a.score != b.score {
			return cmp.Compare(b.score, a.score)
		}
		return a.place - b.place
	})
	return list[:min(n, len(list))]
}

// candidate describes a member, or recalls its description.
func (k *sources) candidate(p *pool, m *member) *candidate {
	c := m.described.Load()
	if c == nil {
		c = k.describe(p, &m.lead)
		m.described.Store(c)
	}
	return c
}

// widened appends to a shortlist the lemmas that it lacks: those proposed elsewhere, and those that the user gave.
func (k *sources) widened(p *pool, candidates []*candidate, proposed, given []string) []*candidate {
	if len(proposed)+len(given) == 0 {
		return candidates
	}
	seen := map[string]bool{}
	for _, c := range candidates {
		seen[c.lemma] = true
	}
	var g *gatherer
	for i, lemma := range slices.Concat(proposed, given) {
		if seen[lemma] {
			continue
		}
		var c candidate
		if at := p.find(lemma); at >= 0 {
			c = *k.candidate(p, &p.members[at])
		} else {
			if g == nil {
				g = k.gather(p.target)
			}
			l := &lead{lemma: lemma}
			if at, found := g.places[lemma]; found {
				l = &g.leads[at]
			}
			c = *k.describe(p, l)
		}
		c.fixed[atUnproposed] = generic.Flag[float32](i >= len(proposed))
		candidates, seen[lemma] = append(candidates, &c), true
	}
	return candidates
}

func (p *pool) find(lemma string) int {
	for i := range p.members {
		if p.members[i].lemma == lemma {
			return i
		}
	}
	return -1
}
