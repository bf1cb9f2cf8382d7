package ensemble

import (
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
