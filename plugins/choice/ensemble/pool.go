package ensemble

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/model/sparse"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/ontology"
)

// poolSize is how many candidates get the costly features.
const poolSize = 32

// unseenWorth stands for the likeness and frequency of a phrase or a rare word, in pruning.
const unseenWorth = 1.2

// pool is all about a word's substitutes that no context changes. It is shared, and so never changed.
type pool struct {
	target     *word
	meanings   []meaning
	candidates []candidate // most promising first
	spare      []string    // the synonyms in likely senses, some of which are pruned from those
}

// candidate is a word that might replace another.
type candidate struct {
	*word
	links []link
	fixed [fixedFeatures]float32
}

func (k *sources) pool(e entry) *pool {
	if p, ok := k.pools.Get(e); ok {
		return p
	}
	g := k.gather(k.word(e))
	order := make([]*lead, 0, len(g.leads))
	for i := range g.leads {
		if l := &g.leads[i]; l.strength[antonym] == 0 && !strings.EqualFold(l.lemma, e.lemma) {
			order = append(order, l)
		}
	}
	byPromise := func(a, b *lead) int { return cmp.Or(cmp.Compare(b.promise, a.promise), cmp.Compare(a.lemma, b.lemma)) }
	slices.SortFunc(order, byPromise)
	order = order[:min(len(order), 3*poolSize)]
	worth := make(map[*lead]float32, len(order))
	for _, l := range order { // of weak leads, the common and the similar are the best
		worth[l] = log(l.promise + 0.02)
		if id, ok := k.space.Find(l.lemma); ok {
			worth[l] += 2.5*float32(g.target.vector.Cosine(k.space.Vector(id))) + 0.15*log(float32(min(k.space.Count(id), 2000)))
		} else {
			worth[l] += unseenWorth
		}
	}
	slices.SortStableFunc(order, func(a, b *lead) int { return cmp.Compare(worth[b], worth[a]) })
	p := &pool{target: g.target, meanings: g.meanings, candidates: g.describe(order[:min(len(order), poolSize)])}
	for _, l := range g.leads {
		if l.strength[synonym] >= fruitful {
			p.spare = append(p.spare, l.lemma)
		}
	}
	k.pools.Add(g.target.entry, p)
	return p
}

// widened returns a pool's candidates, followed by any others that are proposed, or given by the user.
func (k *sources) widened(p *pool, proposed, given []string) []candidate {
	lemmas := slices.Concat(proposed, given)
	if len(lemmas) == 0 {
		return p.candidates
	}
	seen := make(map[string]bool, len(p.candidates)+len(lemmas))
	for i := range p.candidates {
		seen[p.candidates[i].lemma] = true
	}
	var g *gatherer
	var others []*lead
	for _, lemma := range lemmas {
		if seen[lemma] {
			continue
		}
		if seen[lemma] = true; g == nil {
			g = k.gather(p.target)
		}
		l := &lead{lemma: lemma}
		if i, found := g.places[lemma]; found {
			l = &g.leads[i]
		}
		others = append(others, l)
	}
	if g == nil {
		return p.candidates
	}
	added := g.describe(others)
	for i := range added {
		added[i].fixed[atUnproposed] = flag(!slices.Contains(proposed, added[i].lemma))
	}
	return slices.Concat(p.candidates, added)
}

const marked = lexicon.Informal | lexicon.Slang | lexicon.Literary | lexicon.Archaic | lexicon.Rare | lexicon.Humorous |
	lexicon.TradeName | lexicon.Abbreviation | lexicon.Foreign | lexicon.OtherRegion

// describe looks up what the models say of each lead as a substitute for the target.
func (g *gatherer) describe(leads []*lead) []candidate {
	candidates, target, book := make([]candidate, len(leads)), g.target, g.thesaurus(g.target.pos)
	roles := g.lin.Scorer()
	defer roles.Release()
	for i, l := range leads {
		c := &candidates[i]
		c.word, c.links = g.word(entry{l.lemma, target.pos}), l.links
		f := &c.fixed
		for t, strength := range l.strength {
			f[atTies+t] = root(strength)
		}
		f[atPromise] = log(l.promise + 0.02)
		g.describeSenses(c)
		g.describeLikeness(c, roles)
		f[atFrequency], f[atTargetFrequency], f[atPurity] = max(c.frequency, -8), max(target.frequency, -8), c.purity
		f[atTagged], f[atUnlisted] = log(float32(1+c.tagged)), flag(len(c.senses) == 0)
		f[atPolysemy], f[atTargetPolysemy] = log(float32(1+len(c.senses))), log(float32(1+len(target.senses)))
		f[atHasLines], f[atTargetLines] = log(float32(1+len(book.Mentions(c.lemma)))), root(float32(len(book.Senses(target.lemma))))
		change := func(scale style.Scale) float32 { return c.scales[scale] - target.scales[scale] }
		gap := func(scale style.Scale) float32 { return max(change(scale), -change(scale)) }
		f[atFormalityChange], f[atFormalityGap], f[atSlantGap] = change(style.Formality), gap(style.Formality), gap(style.Slant)
		f[atForceChange], f[atAbstractnessGap], f[atBasicLevel] = change(style.Force), gap(style.Abstractness), flag(c.basic)-flag(target.basic)
		f[atPhrase], f[atSameStem], f[atLength] = flag(c.isPhrase()), flag(sameStem(c.lemma, target.lemma)), float32(min(len(c.lemma), 16))
		f[atVerb], f[atAdjective], f[atAdverb] = flag(c.pos == ontology.Verb), flag(c.pos == ontology.Adjective), flag(c.pos == ontology.Adverb)
	}
	return candidates
}

func (g *gatherer) describeSenses(c *candidate) {
	var most float32
	for _, l := range c.links {
		if l.tie > sibling || c.total == 0 {
			continue
		}
		understood := g.senseWeight(l.as) / c.total
		if weight := promise[l.tie] * g.meanings[l.meaning].prior * understood; weight > most {
			most, c.fixed[atUnderstood] = weight, root(understood)
			c.fixed[atSenseCount], c.fixed[atMarked] = log(float32(1+g.Lexicon.Count(l.as))), flag(g.Lexicon.Labels(l.as).Has(marked))
		}
	}
}

func (g *gatherer) describeLikeness(c *candidate, roles *sparse.Scorer) {
	f, target := &c.fixed, g.target
	if c.vector.IsZero() || target.vector.IsZero() {
		f[atNoVector] = 1
	} else {
		f[atCosine] = float32(target.vector.Cosine(c.vector))
		f[atBeyondCrowd] = f[atCosine] - g.crowd
	}
	if !c.roles.IsZero() && !target.roles.IsZero() {
		f[atLin] = root(float32(roles.Score(target.roles, c.roles)))
	}
	// Classifying is slow, and matters only for a word that looks alike but that nobody lists as a substitute.
	listed := f[atTies+closeSubstitute]+f[atTies+looseSubstitute]+f[atTies+synonym] > 0
	if c.hasRelation && target.hasRelation && !listed && f[atCosine] > 0.35 {
		p := g.relations.Classify(g.relations.Pair(target.relation, c.relation))
		f[atSynonymy], f[atAntonymy] = float32(p[relation.Synonym]), float32(p[relation.Antonym])
		f[atCoHyponymy], f[atUnrelated] = float32(p[relation.CoHyponym]), float32(p[relation.Unrelated])
	}
}

// sameStem reports whether one word holds the other, or both begin alike.
func sameStem(a, b string) bool {
	const stem = 5
	return min(len(a), len(b)) > 2 && (strings.Contains(a, b) || strings.Contains(b, a)) || min(len(a), len(b)) >= stem && a[:stem] == b[:stem]
}

func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }
