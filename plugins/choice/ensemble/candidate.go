package ensemble

import (
	"math"
	"strings"

	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/ontology"
)

const marked = lexicon.Informal | lexicon.Slang | lexicon.Literary | lexicon.Archaic | lexicon.Rare | lexicon.Humorous |
	lexicon.TradeName | lexicon.Abbreviation | lexicon.Foreign | lexicon.OtherRegion

// candidate is a word that might replace another.
type candidate struct {
	*word
	links []link
	fixed [fixedFeatures]float32
}

// describe looks up what the models say of a lead as a substitute for a pool's word.
func (k *sources) describe(p *pool, l *lead) *candidate {
	target, book := p.target, k.thesaurus(p.target.pos)
	c := &candidate{word: k.word(entry{l.lemma, target.pos}), links: l.links}
	f := &c.fixed
	for t, strength := range l.strength {
		f[atTies+t] = root(strength)
	}
	f[atPromise] = logPromise(l.promise)
	k.describeSenses(p, c)
	k.describeLikeness(p, c)
	f[atFrequency], f[atTargetFrequency], f[atPurity] = max(c.frequency, -8), max(target.frequency, -8), c.purity
	f[atTagged], f[atUnlisted] = log(float32(1+c.tagged)), generic.Flag[float32](len(c.senses) == 0)
	f[atPolysemy], f[atTargetPolysemy] = log(float32(1+len(c.senses))), log(float32(1+len(target.senses)))
	f[atHasLines], f[atTargetLines] = log(float32(1+len(book.Mentions(c.lemma)))), root(float32(len(book.Senses(target.lemma))))
	change := func(scale style.Scale) float32 { return c.scales[scale] - target.scales[scale] }
	gap := func(scale style.Scale) float32 { return max(change(scale), -change(scale)) }
	f[atFormalityChange], f[atFormalityGap], f[atSlantGap] = change(style.Formality), gap(style.Formality), gap(style.Slant)
	f[atForceChange], f[atAbstractnessGap], f[atBasicLevel] = change(style.Force), gap(style.Abstractness), generic.Flag[float32](c.basic)-generic.Flag[float32](target.basic)
	f[atPhrase], f[atSameStem], f[atLength] = generic.Flag[float32](c.isPhrase()), generic.Flag[float32](sameStem(c.lemma, target.lemma)), float32(min(len(c.lemma), 16))
	f[atVerb], f[atAdjective], f[atAdverb] = generic.Flag[float32](c.pos == ontology.Verb), generic.Flag[float32](c.pos == ontology.Adjective), generic.Flag[float32](c.pos == ontology.Adverb)
	return c
}

func (k *sources) describeSenses(p *pool, c *candidate) {
	var most float32
	for _, l := range c.links {
		if l.tie > sibling || c.total == 0 {
			continue
		}
		understood := k.senseWeight(l.as) / c.total
		if weight := promise[l.tie] * p.meanings[l.meaning].prior * understood; weight > most {
			most, c.fixed[atUnderstood] = weight, root(understood)
			c.fixed[atSenseCount], c.fixed[atMarked] = log(float32(1+k.Lexicon.Count(l.as))), generic.Flag[float32](k.Lexicon.Labels(l.as).Has(marked))
		}
	}
}

func (k *sources) describeLikeness(p *pool, c *candidate) {
	f, target := &c.fixed, p.target
	if c.vector.IsZero() || target.vector.IsZero() {
		f[atNoVector] = 1
	} else {
		f[atCosine] = float32(target.vector.Cosine(c.vector))
		f[atBeyondCrowd] = f[atCosine] - p.crowd
	}
	if !c.roles.IsZero() && !target.roles.IsZero() {
		roles := k.lin.Scorer()
		f[atLin] = root(float32(roles.Score(target.roles, c.roles)))
		roles.Release()
	}
	// Classifying is slow, and matters only for a word that looks alike but that nobody lists as a substitute.
	listed := f[atTies+closeSubstitute]+f[atTies+looseSubstitute]+f[atTies+synonym] > 0
	if c.hasRelation && target.hasRelation && !listed && f[atCosine] > 0.35 {
		kinds := k.relations.Classify(k.relations.Pair(target.relation, c.relation))
		f[atSynonymy], f[atAntonymy] = float32(kinds[relation.Synonym]), float32(kinds[relation.Antonym])
		f[atCoHyponymy], f[atUnrelated] = float32(kinds[relation.CoHyponym]), float32(kinds[relation.Unrelated])
	}
}

// sameStem reports whether one word holds the other, or both begin alike.
func sameStem(a, b string) bool {
	const stem = 5
	return min(len(a), len(b)) > 2 && (strings.Contains(a, b) || strings.Contains(b, a)) || min(len(a), len(b)) >= stem && a[:stem] == b[:stem]
}

func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }
