package ensemble

import (
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/cloze"
	"github.com/motjuste/motjuste/core/model/company"
	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// How far, in tokens, each kind of context reaches.
const (
	windowReach = 2
	topicReach  = 12
	repeatReach = 40
	// The commonest words say nothing of a topic.
	functionRank = 60
)

// setting is all that the models make of a slot's surroundings.
type setting struct {
	*sources
	slot      *slot.Slot
	window    *slot.Window
	place     *cloze.Place
	arcs      []arc
	frames    lexicon.Frames
	around    []space.ID
	nearby    []string // the lemmas of this sentence and the one before
	topic     space.Vector
	near, far []company.Word
}

func (k *sources) read(s *slot.Slot) *setting {
	c := &setting{sources: k, slot: s, window: slot.Surround(k.ngram, s), place: k.contexts.Place(s.Tokens, s.From, s.To), arcs: k.count(readArcs(s))}
	if s.POS == ontology.Verb && !s.Alone() {
		c.frames = s.Complement()
	}
	c.near = k.company.Around(s.Tokens, s.From, s.To, windowReach)
	for at := -topicReach; at <= topicReach; at++ {
		lemma := text.Fold(s.Token(at).Lemma)
		if id, ok := k.space.Find(lemma); ok && at != 0 && id >= functionRank && lemma != s.Lemma {
			c.around = append(c.around, id)
			if w, ok := k.company.Find(lemma); ok && s.Lemma == "" {
				c.far = append(c.far, w)
			}
		}
	}
	for _, token := range slices.Concat(earlier(s), s.Tokens[max(0, s.From-repeatReach):s.From], s.Tokens[s.To:min(len(s.Tokens), s.To+repeatReach)]) {
		c.nearby = append(c.nearby, token.Lemma)
	}
	c.topic = k.space.Mean(c.around)
	return c
}

// earlier returns the end of the sentence before a slot's.
func earlier(s *slot.Slot) []text.Token {
	if s.Sentence == 0 {
		return nil
	}
	tokens := s.Document.Sentences[s.Sentence-1].Tokens
	return tokens[max(0, len(tokens)-repeatReach):]
}

// fit sets the features that say how well a word suits the context, whatever it replaces.
func (c *setting) fit(row *row, w *word) {
	f := c.form(c.slot, w)
	filled := c.window.Fill(f.text)
	row[atFit], row[atFormFrequency], row[atAttested] = float32(filled.Log10)-f.frequency, f.frequency, float32(filled.Attested)
	row[atRepeated], row[atTopic] = flag(slices.Contains(c.nearby, w.lemma)), float32(c.topic.Cosine(w.vector))
	if w.hasCompany {
		row[atCompany] = float32(c.company.SumPMI(company.Window, w.company, c.near, nil))
		row[atFarCompany] = float32(c.company.SumPMI(company.Document, w.company, c.far, nil)) / root(float32(1+len(c.far)))
	}
	row[atLemmaFrequency], row[atNoCloze] = c.contexts.LogCount(w.cloze), flag(!w.hasCloze)
	if w.hasCloze && !c.slot.Alone() {
		row[atCloze] = c.contexts.Fit(w.cloze, c.place)
	}
	if c.frames != 0 && w.frames != 0 {
		row[atFrames] = 2*flag(w.frames&c.frames != 0) - 1
	}
	if w.isPhrase() {
		return // its head's dependents are not its own
	}
	for _, a := range c.arcs {
		habit, pair, seen := c.associate(a, w)
		row[atHabit], row[atArcs] = row[atHabit]+habit, row[atArcs]+pair
		row[atWorstArc], row[atSeenArcs] = min(row[atWorstArc], pair), row[atSeenArcs]+log(1+seen)
	}
}

// associate gives the log of how much more than most words a word takes part in an arc's relation,
// the log of how much more than by chance it does so with this partner, and the count of that.
func (c *setting) associate(a arc, w *word) (habit, pair, seen float32) {
	head, dependent, taken := w.head, a.partner, c.assoc.HeadCount
	if !a.heads {
		head, dependent, taken = dependent, head, c.assoc.DependentCount
	}
	const habitSmoothing, pairSmoothing = 2, 0.7
	own := float32(taken(a.relation, w.head))
	habit = log((own + habitSmoothing) / (a.total*float32(w.uses)/float32(max(1, c.assoc.SiteTotal(siteOf(w.pos)))) + habitSmoothing))
	if a.partnerShare == 0 || own == 0 {
		return habit, 0, 0
	}
	seen = float32(c.assoc.Count(a.relation, head, dependent))
	return habit, log((seen + pairSmoothing) / (own*a.partnerShare + pairSmoothing)), seen
}

// count looks up what every candidate needs of the arcs.
func (k *sources) count(arcs []arc) []arc {
	for i := range arcs {
		a, taken := &arcs[i], k.assoc.DependentCount
		if !a.heads {
			taken = k.assoc.HeadCount
		}
		if a.total = float32(k.assoc.Total(a.relation)); a.total > 0 && a.partner != "" {
			a.partnerShare = float32(taken(a.relation, a.partner)) / a.total
		}
	}
	return arcs
}

// The weights of the evidence for a meaning, in natural log odds.
const (
	topicWeight = 9
	cueWeight   = 2
	voteWeight  = 0.7
)

// chances says how likely each meaning is here: by its prior, the words around, and how well its
// own substitutes fit, which rows already say. Those of each source sum to 1.
func (c *setting) chances(p *pool, rows []row) []float32 {
	votes, voters, mean := make([]float32, len(p.meanings)), make([]float32, len(p.meanings)), float32(0)
	vote := func(r *row) float32 { return r[atFit]/2 + r[atCloze]/2 + r[atArcs]/2 }
	for i := range p.candidates {
		mean += vote(&rows[i]) / float32(len(p.candidates))
	}
	for i := range p.candidates {
		for _, l := range p.candidates[i].links {
			if l.tie == synonym || l.tie == broader || l.tie == similar || l.tie == closeSubstitute || l.tie == looseSubstitute {
				votes[l.meaning] += l.strength * (vote(&rows[i]) - mean)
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

// phrase is the rest of a compound noun of which the slot's word is part, as "hot" is of "hot dog".
type phrase struct{ before, after string }

func (c *setting) phrases() (found []phrase) {
	s := c.slot
	for _, p := range []phrase{{before: s.Word(-1) + " "}, {after: " " + text.Fold(s.Token(1).Lemma)}} {
		if (s.POS == ontology.Noun || s.POS == ontology.Adjective) && c.Lexicon.Has(p.before+s.Lemma+p.after, ontology.Noun) {
			found = append(found, p)
		}
	}
	return found
}

// likeliest is how many candidates stand for the meaning in this context.
const likeliest = 5

// rows gives the features of candidates, which start with the pool's own.
func (c *setting) rows(p *pool, candidates []candidate) (rows []row, chances []float32) {
	rows = make([]row, len(candidates))
	var own row
	c.fit(&own, p.target)
	for i := range candidates {
		copy(rows[i][:], candidates[i].fixed[:])
		c.fit(&rows[i], candidates[i].word)
	}
	chances = c.chances(p, rows)
	phrases := c.phrases()
	for i := range candidates {
		r, all, before := &rows[i], float32(0), float32(0)
		for _, l := range candidates[i].links {
			r[atMeant+int(l.tie)] += l.strength * chances[l.meaning]
			all += promise[l.tie] * l.strength * chances[l.meaning]
			before += promise[l.tie] * l.strength * p.meanings[l.meaning].prior
			if l.tie == synonym || l.tie == closeSubstitute || l.tie == looseSubstitute {
				r[atLikeliestMeaning] = max(r[atLikeliestMeaning], chances[l.meaning])
			}
		}
		r[atMeaningShift] = log((all + 0.02) / (before + 0.02))
		r[atBreaksPhrase] = flag(slices.ContainsFunc(phrases, func(p phrase) bool { return !c.Lexicon.Has(p.before+candidates[i].lemma+p.after, ontology.Noun) }))
		for t := range int(meaningTies) {
			r[atMeant+t] = root(r[atMeant+t])
		}
		r[atMeantAll] = log(all + 0.02)
		r[atFitChange], r[atTargetAttested] = r[atFit]-own[atFit], own[atAttested]
		r[atArcChange], r[atTargetArc], r[atHabitChange] = r[atArcs]-own[atArcs], own[atArcs], r[atHabit]-own[atHabit]
		r[atMissingPair] = flag(r[atSeenArcs] == 0) * own[atSeenArcs]
		r[atTopicChange] = r[atTopic] - own[atTopic]
		if candidates[i].hasCloze && p.target.hasCloze {
			r[atClozeChange] = r[atCloze] - own[atCloze]
		}
	}
	c.compareWithPeers(p, candidates, rows)
	return rows, chances
}

// compareWithPeers measures each candidate against the pool's, since raw fits differ more by context than by word.
func (c *setting) compareWithPeers(p *pool, candidates []candidate, rows []row) {
	var fit, clozeFit, known float32
	var best [likeliest]struct {
		worth  float32
		vector space.Vector
	}
	for i := range p.candidates {
		r := &rows[i]
		fit, clozeFit, known = fit+r[atFit], clozeFit+r[atCloze], known+1-r[atNoCloze]
		worth, least := r[atMeantAll]+r[atCosine]+100, 0
		for j := range best {
			if best[j].worth < best[least].worth {
				least = j
			}
		}
		if worth > best[least].worth && !candidates[i].vector.IsZero() {
			best[least].worth, best[least].vector = worth, candidates[i].vector
		}
	}
	for i := range rows {
		r := &rows[i]
		r[atFit] -= fit / float32(max(1, len(p.candidates)))
		r[atCloze] -= (1 - r[atNoCloze]) * clozeFit / max(1, known)
		for _, peer := range best {
			r[atNearLikely] += min(float32(peer.vector.Cosine(candidates[i].vector)), 0.7) / likeliest
		}
	}
}
