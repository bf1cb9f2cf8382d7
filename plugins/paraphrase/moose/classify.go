package moose

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/lang/concept"
	"github.com/motjuste/motjuste/core/lang/express"
	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/penman"
	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// classify finds what a node's concept is to the lexicon.
func (m *moose) classify(s *situation, at int) {
	n, written := &s.nodes[at], s.graph.Nodes[at]
	_, hasName := written.Child("name")
	n.status = closed
	if written.Concept == meaning.Literal {
		n.status = literal
		return
	}
	if hasName || coversItself(written) && s.feature(at, meaning.POS) == "" {
		return
	}
	senses := concept.Senses(m.lex, written.Concept)
	if len(senses) == 0 {
		if !written.Constant() && !coversItself(written) && (s.fromText || !m.isEnglish(concept.Word(written.Concept))) {
			n.status = unknown
		}
		return
	}
	_, n.named = concept.Sense(m.lex, written.Concept)
	n.status, n.pos = lexical, m.partOfSpeech(s, at, senses)
	if !n.named && !s.fromText && n.role == "manner" && (n.pos == ontology.Adjective || n.pos == ontology.Adverb) {
		if adverb := m.adverbOf(concept.Word(written.Concept)); len(adverb) > 0 {
			senses, n.pos = adverb, ontology.Adverb
		}
	}
	if n.named && n.pos == ontology.Adjective && s.ofAnEvent(at) {
		n.status = closed // it may be a modal, which the grammar says
		return
	}
	senses = slices.DeleteFunc(slices.Clone(senses), func(sense lexicon.Sense) bool { return m.ontology.POS(m.lex.Concept(sense)) != n.pos })
	if len(senses) == 0 {
		n.status = unknown
		return
	}
	if n.pos == ontology.Verb && s.has(at, meaning.Agent) && s.has(at, meaning.Patient) {
		intransitive := func(sense lexicon.Sense) bool { return m.lex.Frames(sense)&^slot.Intransitive == 0 }
		if rest := slices.DeleteFunc(slices.Clone(senses), intransitive); len(rest) > 0 {
			senses = rest
		}
	}
	if n.word = m.lex.Lemma(senses[0]); slices.ContainsFunc(senses, func(sense lexicon.Sense) bool { return m.lex.Lemma(sense) == lexicon.Fold(n.word) }) {
		n.word = lexicon.Fold(n.word)
	}
	for _, sense := range senses {
		n.readings = append(n.readings, reading{sense, m.lex.Concept(sense), m.doubt(sense, senses)})
	}
}

// isEnglish reports whether the n-gram model has met each part of a word, as with "ah", "claws" and "even-if".
func (m *moose) isEnglish(word string) bool {
	return !slices.ContainsFunc(strings.Fields(strings.ReplaceAll(word, "-", " ")), func(part string) bool { return m.finder.Model().Word(part) == ngram.Unknown })
}

// adverbOf returns the senses of the adverb that is made from an adjective, which AMR writes in its place.
func (m *moose) adverbOf(adjective string) []lexicon.Sense {
	for _, adverb := range []string{adjective + "ly", adjective + "ally", strings.TrimSuffix(adjective, "y") + "ily", strings.TrimSuffix(adjective, "e") + "y"} {
		senses := m.lex.Senses(adverb, ontology.Adverb)
		if len(senses) > 0 && slices.ContainsFunc(m.lex.SenseLinks(senses[0]), func(l lexicon.SenseLink) bool {
			return l.Relation == ontology.Pertainym && m.lex.Lemma(l.Target) == adjective
		}) {
			return senses
		}
	}
	return nil
}

// coversItself reports whether a node is a name, a number, or a word that is the grammar's.
func coversItself(n penman.Node) bool {
	const grammar = " this that these those all both each either neither every any some no none such another other more most less least much many few " +
		"something anything nothing everything someone anyone no-one everyone somebody anybody nobody everybody who what which self oneself " +
		"here there now then so too yet again ever never always how when where why because although though while if unless until since " +
		"before after above below over under about around at-least at-most more-than less-than between among amid beside besides behind beyond " +
		"into onto upon against toward towards through throughout during without within except despite near next-to in-front-of instead-of " +
		"relative-position date-interval value-interval slash multiple sum-of product-of et-cetera truth-value "
	if n.Kind == penman.Quoted || n.Constant() && strings.ContainsFunc(n.Concept, func(r rune) bool { return !unicode.IsLower(r) }) && !strings.ContainsAny(n.Concept, "|%.") {
		return true
	}
	return express.Structural(n.Concept) || text.Among(grammar, strings.ToLower(n.Concept)) || !strings.ContainsFunc(n.Concept, unicode.IsLetter)
}

// ofAnEvent reports whether a quality is said of what a verb names.
func (s *situation) ofAnEvent(at int) bool {
	of, ok := s.graph.Nodes[at].Child(meaning.Domain)
	return ok && (s.has(of, meaning.Agent) || s.has(of, meaning.Patient))
}

// partOfSpeech returns the one that the graph gives, or else the first that suits the node's roles.
func (m *moose) partOfSpeech(s *situation, at int, senses []lexicon.Sense) ontology.POS {
	const noun, verb, adjective, adverb = ontology.Noun, ontology.Verb, ontology.Adjective, ontology.Adverb
	var uses [len(ontology.PartsOfSpeech)]int
	for _, sense := range senses {
		uses[m.ontology.POS(m.lex.Concept(sense))] += 1 + m.lex.Count(sense)
	}
	for _, pos := range ontology.PartsOfSpeech {
		if s.graph.Value(at, meaning.POS) == pos.String() {
			return pos
		}
	}
	n := s.nodes[at]
	governs := slices.ContainsFunc(s.graph.Nodes[at].Edges, func(e penman.Edge) bool { return meaning.IsCore(roleOf(e.Role)) })
	inverted, inverse := inverseOf(n)
	acts := s.has(at, meaning.Agent)
	order := []ontology.POS{noun, verb, adjective, adverb}
	switch {
	case acts || governs || inverse && meaning.IsCore(inverted):
		if order = []ontology.POS{verb, adjective, noun, adverb}; !acts && uses[adjective] > uses[verb] {
			return adjective
		}
	case s.has(at, meaning.Domain):
		if order = []ontology.POS{adjective, noun, verb, adverb}; uses[noun] > 2*uses[adjective] {
			return noun
		}
	case n.role == meaning.Predicate && uses[verb] > uses[noun]+uses[adjective] || s.has(at, meaning.Tense) || s.has(at, meaning.Mode) || s.has(at, meaning.Modal):
		order = []ontology.POS{verb, adjective, noun, adverb}
	case meaning.IsCore(n.role) && uses[adjective] > 3*uses[noun] && !s.has(at, meaning.Determiner):
		return adjective
	case n.parent < 0 && uses[verb] > uses[noun]:
		return verb
	case n.parent >= 0 && !meaning.IsCore(n.role) && meaning.Marker(n.role) == "" && 4*(uses[adjective]+uses[adverb]) > uses[noun]:
		if order = []ontology.POS{adjective, adverb, noun, verb}; s.nodes[n.parent].pos != noun {
			order = []ontology.POS{adverb, adjective, noun, verb}
		}
	}
	return order[slices.IndexFunc(order, func(pos ontology.POS) bool { return uses[pos] > 0 })]
}

// doubt is -ln of the probability that, of some senses, one is meant.
func (m *moose) doubt(sense lexicon.Sense, among []lexicon.Sense) float64 {
	return math.Log(m.lex.TotalUses(among) / m.lex.Uses(sense))
}
