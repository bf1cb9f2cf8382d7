package specificity

import (
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/taxonomy"
	"github.com/motjuste/motjuste/ontology"
)

// referent is what a slot speaks of, and how the text has spoken of it.
type referent struct {
	*slot.Slot
	sense    lexicon.Sense // its most specific name
	chance   float64       // that this is the sense meant
	concept  ontology.ID
	level    taxonomy.Level
	setting  string
	justUsed string  // the lemma of its last mention, if that is recent
	bareName bool    // a name with no determiner, which no common noun can replace
	rivals   []rival // the other things in the text
}

// rival is one reading of a mention of something else.
type rival struct {
	lemma   string
	concept ontology.ID
}

// refer works out what a slot speaks of. It is not ok if the lexicon does not know.
func (c *chooser) refer(s *slot.Slot, near []mention) (_ *referent, ok bool) {
	ref, opens := &referent{Slot: s}, openingOf(s.Tokens[:s.From])
	if ref.sense, ref.chance = c.meant(s, near); ref.chance == 0 {
		return nil, false
	}
	if opens == definite && !s.HasConcept {
		ref.sense = c.antecedent(ref.sense, near)
	}
	ref.concept = c.lex.Concept(ref.sense)
	ref.level, ref.setting = c.taxonomy.Level(ref.concept), c.settingOf(s, opens)

	ref.bareName = opens == bare && !s.Alone() && len(slices.Collect(c.onto.Related(ref.concept, ontology.InstanceHypernym))) > 0

	known := opens == definite || opens == bare && (s.POS != ontology.Noun || s.XPOS == "NN")
	for _, m := range near {
		if c.corefers(ref, m, near) {
			if known && m.before && s.Sentence-m.sentence <= c.memory && c.memory > 0 {
				ref.justUsed = m.lemma
			}
			continue
		}
		for _, sense := range m.senses {
			if c.plausible(sense, ref.concept) {
				ref.rivals = append(ref.rivals, rival{m.lemma, c.lex.Concept(sense)})
			}
		}
	}
	return ref, true
}

// meant is the likeliest sense of the slot. In a gap, it is that of the most specific given word.
func (c *chooser) meant(s *slot.Slot, near []mention) (best lexicon.Sense, share float64) {
	readings := s.Readings
	if s.Lemma == "" && !s.HasConcept {
		for _, o := range c.reader.Options(s) {
			if !o.Known {
				continue
			}
			for _, sense := range c.lex.Senses(c.lex.Lemma(o.Sense), c.onto.POS(c.lex.Concept(o.Sense))) {
				readings = append(readings, slot.Reading{Sense: sense, Chance: c.reader.Understood(s, sense)})
			}
		}
	}
	const coveredWeight, kinWeight = 30, 5
	var most, total float64
	for _, reading := range readings {
		concept, chance := c.lex.Concept(reading.Sense), reading.Chance
		kinds := len(slices.Collect(c.onto.Related(concept, ontology.Hyponym)))
		chance *= 1 + math.Log1p(float64(kinds)) // most words have no counts, and a common sense has many kinds
		for _, word := range s.Among {
			if sense, covers := c.covering(word, concept); covers && c.lex.Concept(sense) != concept {
				chance *= coveredWeight
			}
		}
		if len(readings) > 1 && slices.ContainsFunc(near, func(m mention) bool { return c.akin(reading.Sense, m) }) {
			chance *= kinWeight
		}
		if total += chance; chance > most {
			best, most = reading.Sense, chance
		}
	}
	if s.Lemma == "" && total > 0 {
		return best, 1
	}
	return best, most / max(total, math.SmallestNonzeroFloat64)
}

// akin reports whether another word of the text is in the same basic category as a sense: a crane beside a stork.
func (c *chooser) akin(sense lexicon.Sense, m mention) bool {
	level := c.taxonomy.Level(c.lex.Concept(sense))
	return level.Position == taxonomy.Below && c.onto.POS(level.Basic) == ontology.Noun && !c.isTop(level.Basic) &&
		m.lemma != lexicon.Fold(c.lex.Lemma(sense)) && c.taxonomy.Covers(level.Basic, c.lex.Concept(m.senses[0]))
}

// antecedent takes "the dog" for the collie, when that is the only dog that the text has named.
func (c *chooser) antecedent(sense lexicon.Sense, near []mention) lexicon.Sense {
	general, found := c.lex.Concept(sense), sense
	for _, m := range near {
		first := c.lex.Concept(m.senses[0])
		switch {
		case !m.before || !c.taxonomy.Covers(general, first):
		case first == general && m.opening != definite, first != general && found != sense && found != m.senses[0]:
			return sense
		case first != general:
			found = m.senses[0]
		}
	}
	return found
}

// corefers reports whether a mention is of the referent. One by a broader word is, unless it
// brings in something new or stands beside a more specific mention: "The dog bit a collie."
func (c *chooser) corefers(ref *referent, m mention, near []mention) bool {
	same := func(m mention) bool {
		return slices.ContainsFunc(m.senses, func(s lexicon.Sense) bool { return c.lex.Concept(s) == ref.concept })
	}
	if same(m) {
		return m.opening != further
	}
	if !slices.ContainsFunc(m.senses, func(s lexicon.Sense) bool {
		return c.plausible(s, ref.concept) && c.taxonomy.Covers(c.lex.Concept(s), ref.concept)
	}) {
		return false
	}
	switch {
	case m.opening == predicated || ref.POS == ontology.Verb:
		return true
	case m.opening == further || m.sentence == ref.Sentence && (m.opening != definite || !m.before):
		return false
	}
	return !slices.ContainsFunc(near, func(n mention) bool {
		return n.opening != predicated && same(n) && (n.sentence == m.sentence || n.sentence < m.sentence && m.opening != definite)
	})
}

// plausible reports whether a reader may take a word in a sense, with a concept in mind.
func (c *chooser) plausible(sense lexicon.Sense, inMind ontology.ID) bool {
	concept, number := c.lex.Concept(sense), c.lex.Number(sense)
	return c.onto.POS(concept) == c.onto.POS(inMind) && (number == 1 || number <= 3 && c.onto.Class(concept) == c.onto.Class(inMind))
}

// covering finds the sense in which a word, perhaps inflected, is true of a concept.
func (c *chooser) covering(word string, concept ontology.ID) (lexicon.Sense, bool) {
	pos := c.onto.POS(concept)
	for _, lemma := range c.reader.Inflector.Lemmas(lexicon.Fold(word), pos) {
		for _, sense := range c.lex.Senses(lemma, pos) {
			if c.taxonomy.Covers(c.lex.Concept(sense), concept) {
				return sense, true
			}
		}
	}
	return 0, false
}

// confusable returns something else in the text that a word would fit, and the most specific term would not.
func (c *chooser) confusable(ref *referent, t term) (other string) {
	if t.sense == ref.sense {
		return ""
	}
	readings := []ontology.ID{t.stands}
	for _, sense := range c.lex.Senses(c.lex.Lemma(t.sense), c.onto.POS(ref.concept)) {
		if c.plausible(sense, ref.concept) {
			readings = append(readings, c.lex.Concept(sense))
		}
	}
	for _, r := range ref.rivals {
		if slices.ContainsFunc(readings, func(id ontology.ID) bool { return c.taxonomy.Covers(id, r.concept) }) {
			return r.lemma
		}
	}
	return ""
}

func (c *chooser) isTop(id ontology.ID) bool { return c.onto.Class(id) == "noun.Tops" }
