package ensemble

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/model/cloze"
	"github.com/motjuste/motjuste/core/model/company"
	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/internal/generic"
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
	arcs      []assoc.Vacancy
	frames    lexicon.Frames
	around    []space.ID
	nearby    []string // the lemmas of this sentence and the one before
	topic     space.Vector
	near, far []company.Word
}

func (k *sources) read(s *slot.Slot) *setting {
	c := &setting{sources: k, slot: s, window: slot.Surround(k.ngram, s), place: k.contexts.Place(s.Tokens, s.From, s.To)}
	for _, a := range readArcs(s) {
		c.arcs = append(c.arcs, k.assoc.Vacancy(a.relation, a.partner, a.heads))
	}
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
	filled := c.window.FillWords(f.text, f.words)
	row[atFit], row[atFormFrequency], row[atAttested] = float32(filled.Log10)-f.frequency, f.frequency, float32(filled.Attested)
	row[atRepeated], row[atTopic] = generic.Flag[float32](slices.Contains(c.nearby, w.lemma)), float32(c.topic.Cosine(w.vector))
	if w.hasCompany {
		row[atCompany] = float32(c.company.SumPMI(company.Window, w.company, c.near, nil))
		row[atFarCompany] = float32(c.company.SumPMI(company.Document, w.company, c.far, nil)) / root(float32(1+len(c.far)))
	}
	row[atLemmaFrequency], row[atNoCloze] = c.contexts.LogCount(w.cloze), generic.Flag[float32](!w.hasCloze)
	if w.hasCloze && !c.slot.Alone() {
		row[atCloze] = c.contexts.Fit(w.cloze, c.place)
	}
	if c.frames != 0 && w.frames != 0 {
		row[atFrames] = 2*generic.Flag[float32](w.frames&c.frames != 0) - 1
	}
	if w.isPhrase() || w.uses == 0 {
		return // a phrase's dependents are not those of its head
	}
	for i := range c.arcs {
		habit, pair, seen := c.associate(&c.arcs[i], w)
		row[atHabit], row[atArcs] = row[atHabit]+habit, row[atArcs]+pair
		row[atWorstArc], row[atSeenArcs] = min(row[atWorstArc], pair), row[atSeenArcs]+log(1+seen)
	}
}

// associate gives the log of how much more than most words a word takes part in a relation,
// the log of how much more than by chance it does so with this partner, and the count of that.
func (c *setting) associate(v *assoc.Vacancy, w *word) (habit, pair, seen float32) {
	const habitSmoothing, pairSmoothing = 2, 0.7
	taken, together := v.Try(w.triples)
	own, total := float32(taken), float32(max(v.Total, 1))
	habit = log((own + habitSmoothing) / (total*float32(w.uses)/float32(max(1, c.assoc.SiteTotal(siteOf(w.pos)))) + habitSmoothing))
	return habit, log((float32(together) + pairSmoothing) / (own*float32(v.Partner)/total + pairSmoothing)), float32(together)
}
