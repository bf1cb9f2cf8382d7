package moose

import (
	"math"
	"strings"

	"github.com/motjuste/motjuste/core/lang/concept"
	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/lexicon"
)

// weights are those of the target function's terms.
type weights struct{ brevity, style, salience, specificity, clarity float64 }

// How far a salient node is from the front of the hearer's mind.
const (
	asObject  = 1.0
	asOblique = 2.0
	absorbed  = 3.0 // into another node's word
)

// What makes a word less clear than the graph's own, in the units of -ln probability.
const (
	otherWord   = 1.0 // for one node; a word for several is itself the point
	unseenWord  = 1.0 // falls off with the uses counted in WordNet's tagged texts
	markedWord  = 3.0 // slang, dated or regional, and not asked for
	unsureEntry = 1.5
)

// cost is an option's share of the target function.
func (m *moose) cost(s *situation, w wording, req *request, explain bool) evidence.Sum {
	sum := evidence.Sum{Explain: explain}
	add := func(term string, value, weight float64) {
		if value != 0 {
			sum.Add(term, value, weight)
		}
	}
	add("brevity: words", float64(s.words(w)), m.weights.brevity)
	if w.lemma != "" {
		add("style: log odds against the wishes", -m.fit(w.sense, req), m.weights.style)
	}
	add("salience: how far back a salient node is put", s.demotion(w), m.weights.salience)
	add("specificity: steps up the ontology", w.steps, m.weights.specificity)
	add("clarity: doubt about the sense", m.unclarity(s, w, req), m.weights.clarity)
	if w.own {
		add("repeats the text where a sure word could stand", s.nodes[w.nodes[0]].stale, m.weights.clarity)
	}
	return sum
}

// words counts the word itself and those that its frame brings.
func (s *situation) words(w wording) int {
	words := 1 + strings.Count(w.lemma, " ")
	if w.spellOut {
		words += len(w.entry.Meaning.Parts)
	}
	if w.entry != nil && w.entry.Meaning.Negated {
		words-- // "not"
	}
	if w.passive {
		words += 2 // "was" and "by"
	}
	if w.adverbial() {
		words--
	}
	for i, a := range w.args {
		if place := w.place(w.args, i); w.lemma != "" && a.edge != byParent && needsPreposition(place, s.nodes[a.node]) {
			words++
		}
	}
	return words
}

func needsPreposition(role string, filler node) bool {
	switch role {
	case meaning.Agent, meaning.Patient, meaning.Recipient, meaning.Domain, meaning.Modifier, meaning.Predicate, meaning.Compound, meaning.Quantity, meaning.Apposition:
		return false
	}
	return filler.kind() != quality
}

// demotion is how far an option moves salient nodes from the subject's place. The top, which is what the graph is
// about, is salient too: it loses by a vaguer name.
func (s *situation) demotion(w wording) (total float64) {
	if w.nodes[0] == 0 {
		total = math.Min(w.steps, 1) / absorbed
	}
	for _, at := range w.nodes[1:] {
		if s.nodes[at].salient {
			total += absorbed
		}
	}
	front := meaning.Agent
	if w.passive || s.feature(w.nodes[0], meaning.Voice) == "passive" {
		front = meaning.Patient
	}
	for i, a := range w.args {
		switch place := w.place(w.args, i); {
		case !s.nodes[a.node].salient || place == front || describes(place):
		case place == meaning.Patient || place == meaning.Recipient:
			total += asObject
		default:
			total += asOblique
		}
	}
	return total
}

// unclarity is how much less surely an option is understood than the graph's own word. That of a concept between bars
// is only a label, and has no lead.
func (m *moose) unclarity(s *situation, w wording, req *request) float64 {
	label := w.lemma != "" && concept.Barred(s.graph.Nodes[w.nodes[0]].Concept)
	if w.own && !label || w.vouched() {
		return w.doubt
	}
	doubt := w.doubt + m.misreading(w.sense) + unseenWord/float64(1+m.lex.Count(w.sense))
	if w.entry == nil && !label {
		doubt += otherWord
	} else if w.entry != nil && !w.entry.Sure {
		doubt += unsureEntry
	}
	if m.reader.Marked(&slot.Slot{Request: req.Options}, slot.Option{Known: true, Sense: w.sense}) {
		doubt += markedWord
	}
	return doubt
}

// misreading is the doubt that a sense's word is taken in that sense.
func (m *moose) misreading(sense lexicon.Sense) float64 {
	return m.doubt(sense, m.lex.Senses(m.lex.Lemma(sense), m.ontology.POS(m.lex.Concept(sense))))
}

// fit is the log odds by which the wishes favour a sense over a plain word.
func (m *moose) fit(sense lexicon.Sense, req *request) float64 {
	if m.reader.Style == nil {
		return 0
	}
	return m.reader.Style.Fit(sense, req.Style)
}
