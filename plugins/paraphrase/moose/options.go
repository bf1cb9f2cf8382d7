package moose

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/concept"
	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/dialect"
	"github.com/motjuste/motjuste/ontology"
	"github.com/motjuste/motjuste/plugins/paraphrase/moose/cover"
	"github.com/motjuste/motjuste/plugins/paraphrase/moose/entries"
)

// The kinds of phrase that an option makes.
const (
	thing cover.Kinds = 1 << iota
	event
	quality
	kinds = thing | event | quality
)

// swapped shifts a kind to that of a chooser's word. Two of those must not depend on each other, unless a style is
// wished, since each was judged beside the other's old word.
const swapped = 3

// The limits on a broader word.
const (
	vaguest    = 4 // steps up the ontology
	familiar   = 3 // uses in WordNet's tagged texts: "animal", but not "canine"
	shallowest = 6 // depth of a noun: "animal", but not "organism"
)

// wording is a verbalisation option: a word, the nodes that it covers and, for a verb, its frame.
type wording struct {
	match
	lemma    string // empty for a node that covers itself
	sense    lexicon.Sense
	own      bool           // it is the word that the graph has
	proposal *proposal      // for a word that a chooser has found to fit the sentence
	entry    *entries.Entry // for a word of several nodes, and for the phrase that spells one out
	spellOut bool
	args     []argument
	linking
}

func (w wording) vouched() bool { return w.proposal != nil }

// changes reports whether an option says its nodes otherwise than the graph does.
func (w wording) changes() bool { return !w.own || w.recast || w.passive }

// adverbial reports whether a word says its head's preposition too: "carefully" for "in a careful way".
func (w wording) adverbial() bool { return w.entry != nil && w.entry.Meaning.Preposition != "" }

// wordings returns every verbalisation option of a situation.
func (m *moose) wordings(s *situation, req *request) (all []wording) {
	for at, n := range s.nodes {
		switch {
		case n.status == owned, n.status == unknown && !s.lenient, n.status == literal && s.fromText && !s.lenient:
		case n.status != lexical:
			all = append(all, wording{match: match{nodes: []int{at}}, own: true, args: s.arguments([]int{at})})
			all = append(all, s.proposed(at)...)
		default:
			all = append(all, m.headedBy(s, at, req)...)
		}
	}
	return all
}

// headedBy returns the options whose word names a node. Of those that would read alike, it keeps the cheapest.
func (m *moose) headedBy(s *situation, at int, req *request) (options []wording) {
	n := s.nodes[at]
	own := wording{match: match{nodes: []int{at}}, lemma: n.word, sense: n.readings[0].sense, own: true}
	words := []wording{own}
	if !n.kept && !req.onlyDialect {
		others := slices.Concat(m.several(s, at), m.single(s, at), s.proposed(at), m.spelledOut(s, at))
		words = append(words, slices.DeleteFunc(others, func(w wording) bool { return !w.vouched() && !m.welcome(s, w, own, req) })...)
	}
	for _, word := range words {
		if word.args = s.arguments(word.nodes); word.entry != nil && !word.spellOut && !m.takesOpen(s, &word) {
			continue
		}
		for _, w := range m.framed(s, word, req) {
			i := slices.IndexFunc(options, func(o wording) bool {
				return o.lemma == w.lemma && o.passive == w.passive && slices.Equal(slices.Sorted(slices.Values(o.nodes)), slices.Sorted(slices.Values(w.nodes))) &&
					o.spellOut == w.spellOut && (!o.spellOut || o.entry == w.entry) && o.places(o.args) == w.places(w.args)
			})
			if i < 0 {
				options = append(options, w)
			} else if m.cost(s, w, req, false).Total < m.cost(s, options[i], req, false).Total {
				options[i] = w
			}
		}
	}
	return options
}

// single returns the other words for one node of a graph: those of its concept and of the ones above it.
func (m *moose) single(s *situation, at int) (words []wording) {
	n := s.nodes[at]
	// A pronoun may follow from a shared node's word, and AMR's "person" and "thing" are placeholders.
	if s.fromText || n.shared && n.pos == ontology.Noun || n.word == "person" || n.word == "thing" || n.role == "unit" {
		return nil
	}
	for _, r := range n.readings {
		if r.doubt > likelySense {
			continue
		}
		for _, sense := range m.lex.Members(r.concept) {
			words = append(words, wording{match: match{[]int{at}, 0, r.doubt}, lemma: m.lex.Lemma(sense), sense: sense})
		}
		for _, above := range m.taxonomy.Broader(r.concept) {
			if sense, ok := m.taxonomy.Name(above); ok && m.namesAKind(sense, m.steps(r.concept, above)) {
				words = append(words, wording{match: match{[]int{at}, m.steps(r.concept, above), r.doubt}, lemma: m.lex.Lemma(sense), sense: sense})
			}
		}
	}
	return slices.DeleteFunc(words, func(w wording) bool { return strings.EqualFold(w.lemma, n.word) })
}

// namesAKind reports whether a broader word still tells a reader what sort of thing or act is meant.
func (m *moose) namesAKind(sense lexicon.Sense, steps float64) bool {
	id := m.lex.Concept(sense)
	return m.lex.Count(sense) >= familiar && steps <= vaguest && (steps == 1 || m.ontology.POS(id) == ontology.Verb || m.ontology.Depth(id) >= shallowest)
}

// spelledOut returns the phrases that say a node's word by its denotation, in two commoner words: "young dog" for "puppy".
func (m *moose) spelledOut(s *situation, at int) (phrases []wording) {
	n := s.nodes[at]
	r := n.readings[0]
	if r.doubt > likelySense/2 || n.role == meaning.Compound || s.has(at, meaning.Compound) || s.has(at, meaning.Degree) || s.has(at, meaning.Modifier) {
		return nil
	}
	// An abstract word's definition seldom fits the sentence that the word is in.
	concrete := []string{"noun.animal", "noun.person", "noun.artifact", "noun.plant", "noun.food", "noun.object"}
	if s.fromText && n.pos != ontology.Verb && !slices.Contains(concrete, m.ontology.Class(r.concept)) {
		return nil
	}
	commoner := func(word string) bool {
		return slot.Frequency(m.finder.Model(), word) > slot.Frequency(m.finder.Model(), n.word)
	}
	for _, entry := range m.book.Of(r.sense) {
		head := entry.Meaning
		plain := !head.Negated && len(head.Parts) == 1 && commoner(head.Word) && !slices.ContainsFunc(head.Parts, func(p entries.Node) bool {
			return !commoner(p.Word) || len(p.Parts) > 0 || p.Negated || p.Preposition != "" || !describes(p.Role) || m.ontology.POS(p.Concept) < ontology.Adjective
		})
		members := m.lex.Members(head.Concept)
		i := slices.IndexFunc(members, func(sense lexicon.Sense) bool { return m.lex.Lemma(sense) == head.Word })
		if entry.Sure && plain && len(entry.Open) == 0 && i >= 0 && m.ontology.POS(head.Concept) == n.pos {
			phrases = append(phrases, wording{match: match{[]int{at}, 0, r.doubt}, lemma: head.Word, sense: members[i], entry: &entry, spellOut: true})
		}
	}
	return phrases
}

// welcome reports whether a word may take the place of the graph's own: it gives no offence and is no further from the
// wishes. Unless it is nearer to them, a word for one node must also be in use, and mostly in that sense.
func (m *moose) welcome(s *situation, w, own wording, req *request) bool {
	place := &slot.Slot{Request: req.Options}
	if !m.reader.Offerable(place, w.sense) || m.reader.Foreign(place, slot.Option{Known: true, Sense: w.sense}) ||
		w.lemma != strings.ToLower(w.lemma) && own.lemma == strings.ToLower(own.lemma) {
		return false
	}
	if respell := m.reader.Dialects.Respell; w.entry == nil && strings.Contains(respell(w.lemma, dialect.US), respell(own.lemma, dialect.US)) {
		return false // "greyish" is not "gray", nor does anyone say "domestic dog"
	}
	gain := m.fit(w.sense, req) - m.fit(own.sense, req)
	understood := w.entry != nil && (w.entry.Source == entries.Overlay || m.isEnglish(w.lemma)) || m.lex.Count(w.sense) > 0 && (s.nodes[w.nodes[0]].named || m.isUsual(w.sense, own.lemma))
	if s.fromText {
		understood = m.lex.Count(w.sense) > 0 && m.misreading(w.sense) <= likelySense && !m.reader.Marked(place, slot.Option{Known: true, Sense: w.sense})
	}
	return gain > 0 || gain == 0 && understood
}

// kind returns the phrase that a node's own word makes. A coordination, like a name, can stand wherever a thing can.
func (n node) kind() cover.Kinds {
	switch {
	case n.status != lexical || n.pos == ontology.Noun:
		return thing
	case n.pos == ontology.Verb:
		return event
	}
	return quality
}

// rarest is the log10 of how much rarer than the graph's own word a synonym may be.
const rarest = 2

// isUsual reports whether a sense is the one that its word mostly has, in any part of speech, and the word is not far
// rarer than another: "miss" is not for "girl", nor "yr" for "year".
func (m *moose) isUsual(sense lexicon.Sense, beside string) bool {
	lemma, model := m.lex.Lemma(sense), m.finder.Model()
	return m.doubt(sense, concept.Senses(m.lex, lemma)) <= likelySense && slot.Frequency(model, beside)-slot.Frequency(model, lemma) <= rarest
}

// option gives a wording the form that the search takes.
func (m *moose) option(s *situation, w wording, req *request) cover.Option {
	o := cover.Option{Nodes: w.nodes, Kind: s.nodes[w.nodes[0]].kind(), Cost: m.cost(s, w, req, false).Total}
	if w.adverbial() {
		o.Kind = quality
	}
	if w.vouched() {
		o.Kind <<= swapped
	}
	for i, a := range w.args {
		if a.reference {
			continue
		}
		takes := kinds
		if w.slots != nil && w.slots[i] != nil {
			if takes = thing; w.slots[i].As == entries.Object && m.lex.Frames(w.sense)&(slot.Clause|slot.Infinitive) != 0 {
				takes |= event
			}
		}
		if !w.vouched() || len(req.Style) > 0 {
			takes |= takes << swapped
		}
		o.Slots = append(o.Slots, cover.Slot{Node: a.node, Takes: takes})
	}
	return o
}
