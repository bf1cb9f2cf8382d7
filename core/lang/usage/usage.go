// Package usage says whether a word's selectional restrictions, collocations
// and subcategorisation allow it in a slot. It needs tags, but no parse.
//
//	place := usage.Read(lex, s)
//	if fit := place.Fit(sense); !fit.Allowed() { ... }
package usage

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/cluster"
	"github.com/motjuste/motjuste/ontology"
)

// Fit holds three verdicts. Each is 1 where the word is at home, 0 where
// nothing is known, -0.5 where it is doubtful, and -1 where it is ruled out.
type Fit struct {
	Selection   float64 // of its subject, object or modified noun
	Collocation float64
	Frame       float64
}

// RuledOut is the verdict on a word that cannot stand in the slot.
const RuledOut = -1

const (
	atHome   = 1
	doubtful = -0.5
	// leastShare of a noun's uses must meet a restriction: "plant" can mean a person, but hardly ever does.
	leastShare = 0.1
	reach      = 3 // the farthest that a collocate stands, unless it fills a role
)

// Allowed reports whether nothing rules the word out.
func (f Fit) Allowed() bool { return min(f.Selection, f.Collocation, f.Frame) > RuledOut }

// Place is what surrounds a slot. It is not safe for concurrent use.
type Place struct {
	lex     *lexicon.Lexicon
	slot    *slot.Slot
	near    []string
	fillers []filler
	frames  lexicon.Frames // those that suit, or 0 if it is not clear
}

// Read looks around a slot, once for all the words that might fill it.
func Read(lex *lexicon.Lexicon, s *slot.Slot) *Place {
	p := &Place{lex: lex, slot: s}
	if s.Alone() {
		return p
	}
	for _, step := range [...]int{-1, 1} {
		for at := step; at*step <= reach && s.Token(at).Text != "" && s.Token(at).UPOS != "PUNCT"; at += step {
			p.near = append(p.near, lexicon.Fold(s.Token(at).Lemma))
		}
	}
	// Tags mislead, as in "died Tuesday", so a frame that the slot's own word lacks is not believed.
	p.frames = s.Complement()
	if own := lex.Senses(s.Lemma, ontology.Verb); len(own) > 0 && !slices.ContainsFunc(own, func(sense lexicon.Sense) bool { return p.frame(sense) >= 0 }) {
		p.frames = 0
	}
	p.fillers = fillers(s)
	return p
}

// Fit judges a word in one sense.
func (p *Place) Fit(sense lexicon.Sense) Fit {
	var fit Fit
	pos := p.lex.Ontology().POS(p.lex.Concept(sense))
	if pos == ontology.Verb {
		fit.Frame = p.frame(sense)
	}
	nuance := p.lex.Nuance(sense)
	collocate := func(lemma string) {
		if nuance != nil && slices.Contains(nuance.Shuns, lemma) {
			fit.Collocation = RuledOut
		} else if nuance != nil && fit.Collocation == 0 && slices.Contains(nuance.Collocates, lemma) {
			fit.Collocation = atHome
		}
	}
	for _, lemma := range p.near {
		collocate(lemma)
	}
	for _, f := range p.fillers {
		if pos != ontology.Verb && f.role != lexicon.Modified || pos != ontology.Adjective && f.role == lexicon.Modified {
			continue
		}
		collocate(f.lemma)
		if verdict := p.selection(sense, f); verdict != 0 && fit.Selection >= 0 {
			fit.Selection = verdict
		}
	}
	return fit
}

// FitWord judges a lemma whose sense is not known: in the sense that shares a
// written cluster with a meaning of the slot, or else in its commonest.
func (p *Place) FitWord(lemma string, pos ontology.POS) Fit {
	senses := p.lex.Senses(lemma, pos)
	if len(senses) == 0 {
		return Fit{}
	}
	for _, reading := range p.slot.Readings {
		if meant := p.lex.Nuance(reading.Sense); meant != nil {
			for _, sense := range senses {
				if nuance := p.lex.Nuance(sense); nuance != nil && nuance.Core == meant.Core {
					return p.Fit(sense)
				}
			}
		}
	}
	fit := p.Fit(senses[0])
	if pos == ontology.Verb {
		for _, sense := range senses[1:] {
			fit.Frame = max(fit.Frame, p.frame(sense))
		}
	}
	return fit
}

// frame trusts WordNet's frames fully only on double objects, as it omits many others.
func (p *Place) frame(sense lexicon.Sense) float64 {
	frames, written := cluster.Frames(p.lex, sense)
	switch {
	case frames == 0 || p.frames == 0:
		return 0
	case frames&p.frames != 0:
		return atHome
	case p.frames == slot.TwoObjects, written && p.frames == slot.Transitive,
		written && p.frames == slot.ObjectInfinitive && p.slot.Token(1).XPOS == "PRP" && p.slot.Word(1) != "it": // not "gave money to help"
		return RuledOut
	}
	return doubtful
}

func (p *Place) selection(sense lexicon.Sense, f filler) float64 {
	wanted, written := cluster.Selects(p.lex, sense, f.role)
	if len(wanted) == 0 {
		return 0
	}
	senses := p.lex.Senses(f.noun, ontology.Noun)
	if f.pronoun {
		senses = senses[:min(1, len(senses))]
	}
	var met, all float64
	for _, s := range senses {
		weight := p.lex.Uses(s)
		all += weight
		if slices.ContainsFunc(wanted, func(id ontology.ID) bool { return p.lex.Ontology().Subsumes(id, p.lex.Concept(s)) }) {
			met += weight
		}
	}
	switch {
	case all == 0:
		return 0
	case met >= leastShare*all:
		return atHome
	case written:
		return RuledOut
	}
	return doubtful
}
