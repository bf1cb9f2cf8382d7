package nuance

import (
	"iter"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/usage"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/cluster"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/ontology"
)

// candidate is an option with the cluster that it comes from.
type candidate struct {
	slot.Option
	core ontology.ID
	from lexicon.Sense // the reading of the slot that leads to it, if Meant is above 0
	most float64       // what that reading adds to Meant
	fit  usage.Fit
}

// The share of a reading that a word of its cluster stands for. A written member has all of it.
const (
	ofSynonym   = 0.7
	ofNeighbour = 0.25 // in a derived cluster, but not in the synset
	ofLeftOut   = 0.2  // a word that the written cluster leaves out
	ofOther     = 0.4  // a written member that is no word for the concept to be named
)

const (
	unlikely     = 0.02 // a reading below this proposes no words, unless it is among the first
	wellAttested = 5    // the count at which a synonym is no oddity, though the written cluster leaves it out
	everyday     = 4    // the odds in favour of a reading that has a written cluster
)

// candidates returns the words of Slot.Among, or else all the near-synonyms that may stand in the slot.
func (c *chooser) candidates(s *slot.Slot, place *usage.Place) []candidate {
	near := c.nearSynonyms(s)
	if len(s.Among) == 0 {
		near = c.withLocal(s, near)
		for i := range near {
			near[i].fit, near[i].Form = place.Fit(near[i].Sense), c.Form(s, near[i].Lemma)
		}
		return slices.DeleteFunc(near, func(w candidate) bool {
			return strings.EqualFold(w.Lemma, s.Lemma) || s.Lemma != "" && strings.EqualFold(w.Form, s.Written) ||
				!w.fit.Allowed() || !c.Offerable(s, w.Sense)
		})
	}
	given, options := make([]candidate, len(s.Among)), c.Options(s)
	for i, option := range options {
		word := candidate{Option: option}
		if option.Known {
			lemma := c.Lexicon.Lemma(option.Sense)
			if j := slices.IndexFunc(near, func(w candidate) bool { return w.Lemma == lemma }); j >= 0 {
				word = near[j]
				word.Lemma, word.Form = option.Lemma, option.Form
			} else {
				word.Sense, word.core = c.senseAmong(option.Sense, options)
				word.Meant = 0
			}
			word.fit = place.Fit(word.Sense)
		}
		given[i] = word
	}
	return given
}

// withLocal makes sure of the wished dialect's own word, which no cluster need hold.
func (c *chooser) withLocal(s *slot.Slot, near []candidate) []candidate {
	if _, wished := s.Request.Style.Named(style.Dialect); !wished || len(s.Readings) == 0 {
		return near
	}
	for _, option := range c.Options(s) {
		if option.Known && option.Meant >= 1 && !option.Related && !slices.ContainsFunc(near, func(w candidate) bool { return w.Lemma == option.Lemma }) {
			near = append(near, candidate{Option: option, core: c.Lexicon.Concept(option.Sense), from: s.Readings[0].Sense, most: 1})
		}
	}
	return near
}

// senseAmong reads a word as a near-synonym of the others in its set, where it can be one.
func (c *chooser) senseAmong(usual lexicon.Sense, options []slot.Option) (lexicon.Sense, ontology.ID) {
	const asked = 8 // bounds the work on a long list
	senses := func(s lexicon.Sense) []lexicon.Sense {
		return c.Lexicon.Senses(c.Lexicon.Lemma(s), c.Lexicon.Ontology().POS(c.Lexicon.Concept(s)))
	}
	var others []lexicon.Sense
	for _, other := range options[:min(asked, len(options))] {
		if other.Known && other.Sense != usual {
			others = append(others, senses(other.Sense)...)
		}
	}
	if meeting, ok := cluster.Meet(c.Lexicon, senses(usual), others); ok {
		return meeting.A, meeting.Core
	}
	return usual, cluster.Of(c.Lexicon, usual).Core
}

func (c *chooser) nearSynonyms(s *slot.Slot) []candidate {
	var words []candidate
	index := map[string]int{}
	for i, reading := range c.readings(s) {
		if reading.Chance < unlikely && i >= 3 {
			continue
		}
		own := cluster.Of(c.Lexicon, reading.Sense)
		for sense, share := range c.shares(s, reading.Sense, own) {
			lemma := c.Lexicon.Lemma(sense)
			j, known := index[lemma]
			if !known {
				j, index[lemma] = len(words), len(words)
				words = append(words, candidate{Option: slot.Option{Lemma: lemma, Known: true}})
			} else if words[j].from == reading.Sense {
				continue
			}
			word, meant := &words[j], share*reading.Chance
			if word.Meant += meant; meant > word.most {
				word.Sense, word.core, word.from, word.most = sense, own.Core, reading.Sense, meant
			}
		}
	}
	return words
}

// readings favours the senses in written clusters: they are everyday ones, which WordNet's few counts often miss.
func (c *chooser) readings(s *slot.Slot) []slot.Reading {
	readings, total := slices.Clone(s.Readings), 0.0
	for i := range readings {
		if c.Lexicon.Nuance(readings[i].Sense) != nil {
			readings[i].Chance *= everyday
		}
		total += readings[i].Chance
	}
	for i := range readings {
		readings[i].Chance /= total
	}
	return readings
}

// shares yields the near-synonyms of a sense, with the share of it that each stands for.
func (c *chooser) shares(s *slot.Slot, meant lexicon.Sense, own cluster.Cluster) iter.Seq2[lexicon.Sense, float64] {
	concept := c.Lexicon.Concept(meant)
	synonyms := c.Lexicon.Members(concept)
	written := own
	for _, synonym := range synonyms {
		if !written.Written && c.Lexicon.Nuance(synonym) != nil {
			written = cluster.Of(c.Lexicon, synonym)
		}
	}
	var shades []lexicon.Sense
	if _, wished := s.Request.Style.Named(style.Imply); wished { // the word for a notion may be a rare one
		shades = cluster.Shades(c.Lexicon, own.Core)
	}
	return func(yield func(lexicon.Sense, float64) bool) {
		for _, sense := range slices.Concat(written.Members, own.Members, synonyms, shades) {
			share := ofNeighbour
			switch member, synonym := written.Written && slices.Contains(written.Members, sense), c.Lexicon.Concept(sense) == concept; {
			case member && s.HasConcept && !synonym:
				share = ofOther
			case member:
				share = 1
			case synonym && own.Written && c.Lexicon.Count(sense) < wellAttested:
				share = ofLeftOut
			case synonym:
				share = ofSynonym
			case own.Written:
				share = ofLeftOut / 2
			}
			if !yield(sense, share) {
				return
			}
		}
	}
}
