package moose

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/express"
	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
	"github.com/motjuste/motjuste/plugins/paraphrase/moose/entries"
)

// framed returns a word in each frame that it can have here. Only verbs have any.
func (m *moose) framed(s *situation, word wording, req *request) (options []wording) {
	n := s.nodes[word.nodes[0]]
	if n.pos != ontology.Verb {
		return []wording{word}
	}
	frames := m.book.Frames(word.sense)
	if word.own || word.vouched() {
		frames = nil
		for _, r := range n.readings {
			frames = append(frames, m.book.Frames(r.sense)...)
		}
	}
	if word.vouched() {
		if m.losesPreposition(word, frames) {
			return nil
		}
		return []wording{word}
	}
	l, saturated := link(frames, word.args)
	switch listed := m.listedFrame(s, word.nodes[0]); {
	case word.own && len(listed) > 0 && (!saturated || !l.agrees(listed, word.args)):
		return []wording{word}
	case word.own && (s.fromText || s.needsGeneralRules(word, l, saturated)):
	case !saturated || s.fromText && l.places(word.args) != word.places(word.args):
		return nil
	case !s.fromText:
		word.linking = l
	}
	options = []wording{word}
	if req.onlyDialect || s.fromText && (len(req.Style) > 0 || !word.own) {
		return options
	}
	for _, word.linking = range m.alternants(s, word, frames) {
		options = append(options, word)
	}
	for _, w := range options {
		if w.passive = true; !s.fromText && m.canBePassive(s, w) {
			options = append(options, w)
		}
	}
	return options
}

// losesPreposition reports whether a chooser's verb lacks the preposition that the old one's frame has after its object:
// one provides a school with books, but does not offer it with them.
func (m *moose) losesPreposition(word wording, old []entries.Frame) bool {
	governs := func(frames []entries.Frame) bool {
		l, _ := link(frames, word.args)
		return l.has(entries.Object) && l.has(entries.Oblique)
	}
	return governs(old) && !slices.ContainsFunc(m.lex.Senses(word.lemma, ontology.Verb), func(sense lexicon.Sense) bool { return governs(m.book.Frames(sense)) })
}

// needsGeneralRules reports whether the graph's own verb has arguments that its frames do not provide for, such as a
// clause. A main verb that only lacks its object is not saturated, and so is no option.
func (s *situation) needsGeneralRules(word wording, l linking, saturated bool) bool {
	if !saturated {
		return word.nodes[0] > 0 || len(word.args) == 0 || slices.ContainsFunc(word.args, func(a argument) bool { return a.role != meaning.Agent })
	}
	for i, a := range word.args {
		if l.slots[i] != nil && s.nodes[a.node].kind() != thing {
			return true
		}
	}
	return false
}

// listedFrame returns the places that express knows for the numbered roles of a graph's own word, as PropBank has them.
func (m *moose) listedFrame(s *situation, at int) express.Frame {
	if n := s.nodes[at]; !s.fromText {
		for _, known := range m.expresser.Words(s.graph.Nodes[at].Concept) {
			if known.Lemma == n.word && known.POS == n.pos {
				return known.Frame
			}
		}
	}
	return nil
}

// agrees reports whether a linking puts each role in a place that is listed for it, if any is.
func (l linking) agrees(listed express.Frame, args []argument) bool {
	own := l.expressed(args)
	for i, a := range args {
		if places := listed[a.role]; places != "" && !slices.Contains(strings.Split(places, "/"), own[l.place(args, i)]) {
			return false
		}
	}
	return true
}

// expressed gives a linking as express takes it, for the roles of the SemSpec.
func (l linking) expressed(args []argument) express.Frame {
	frame := express.Frame{}
	for i, slot := range l.slots {
		switch place := l.place(args, i); {
		case slot == nil:
		case slot.As == entries.Subject:
			frame[place] = express.Subject
		case slot.As == entries.Object:
			frame[place] = express.Object
		case slot.As == entries.Indirect:
			frame[place] = express.IndirectObject
		default:
			frame[place] = slot.Preposition
		}
	}
	return frame
}
