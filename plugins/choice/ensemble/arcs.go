package ensemble

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/ontology"
)

// arc is a dependency between the slot and another word.
type arc struct {
	relation string
	partner  string // empty if only the construction is known
	heads    bool   // the slot is the head
}

// phraseLength bounds, in tokens, the search for a partner.
const phraseLength = 8

// arcReader guesses a slot's dependencies from the tags around it: parsing would take longer than all the rest.
type arcReader struct {
	*slot.Slot
	arcs []arc
}

func readArcs(s *slot.Slot) []arc {
	r := arcReader{Slot: s}
	if s.XPOS == "" || s.Alone() {
		return nil
	}
	switch s.POS {
	case ontology.Verb:
		r.verb()
	case ontology.Noun:
		r.noun()
	case ontology.Adjective:
		r.adjective()
	case ontology.Adverb:
		r.adverb()
	}
	return r.arcs
}

// add records an arc to the token at an offset; 0 stands for none.
func (r *arcReader) add(relation string, at int, heads bool) {
	a := arc{relation: relation, heads: heads}
	if at > 0 {
		a.partner = assoc.Word(r.Tokens, r.To+at-1)
	} else if at < 0 {
		a.partner = assoc.Word(r.Tokens, r.From+at)
	}
	r.arcs = append(r.arcs, a)
}

func (r *arcReader) is(at int, upos string) bool { return r.Token(at).UPOS == upos }

func isNominal(t text.Token) bool { return strings.HasPrefix(t.XPOS, "NN") || t.XPOS == "PRP" }

func isModifier(t text.Token) bool {
	return t.UPOS == "DET" || t.UPOS == "ADJ" || t.UPOS == "NUM" || t.XPOS == "PRP$" || t.XPOS == "POS" || t.XPOS == "HYPH"
}

// nounFrom returns the offset of the head of the noun phrase that starts at an offset, or 0.
func (r *arcReader) nounFrom(start int) (head int) {
	for at := start; at < start+phraseLength; at++ {
		switch token := r.Token(at); {
		case token.XPOS == "PRP" && at == start:
			return at
		case strings.HasPrefix(token.XPOS, "NN"):
			head = at
		case token.XPOS == "POS" || token.XPOS == "HYPH":
			head = 0
		case head > 0 || !isModifier(token) && (at == start || token.XPOS != "VBN"):
			return head
		}
	}
	return head
}

// skip steps from an offset over auxiliaries and adverbs, and says whether "be" was among them.
func (r *arcReader) skip(at, step int) (end int, be bool) {
	for ; at*step < phraseLength && (r.is(at, "AUX") || strings.HasPrefix(r.Token(at).XPOS, "RB")); at += step {
		be = be || r.Token(at).Lemma == "be"
	}
	return at, be
}

// phraseAfter adds the prepositional phrase that starts at an offset.
func (r *arcReader) phraseAfter(site string, at int) {
	if r.is(at, "ADP") && r.Token(at).XPOS != "RP" {
		r.add(site+r.Word(at), r.nounFrom(at+1), true)
	}
}

func (r *arcReader) verb() {
	before, be := r.skip(-1, -1)
	passive := be && r.XPOS == "VBN"
	switch subject := isNominal(r.Token(before)); {
	case subject && (passive || r.XPOS == "VBN" && before == -1):
		r.add("obj", before, true)
	case subject:
		r.add("nsubj", before, true)
	case r.Word(before) == "to" && r.is(before-1, "VERB"):
		r.add("xcomp", before-1, false)
	}
	if r.is(-1, "ADV") {
		r.add("advmod", -1, true)
	}
	next := 1
	if r.Token(1).XPOS == "RP" {
		r.add("compound:prt", 1, true)
		next++
	} else if r.is(1, "ADV") {
		r.add("advmod", 1, true)
		next++
	}
	switch object := r.nounFrom(next); {
	case r.Complement() == slot.Clause:
		r.add("ccomp", 0, true)
	case r.Complement() == slot.TwoObjects:
		r.add("iobj", 0, true)
		r.add("obj", r.nounFrom(object+1), true)
	case r.Complement() == slot.Infinitive && r.is(next+1, "VERB"):
		r.add("xcomp", next+1, true)
	case r.Complement()&(slot.Gerund|slot.Linking) != 0 && r.Token(next).Text != "":
		r.add("xcomp", next, true)
	case object > 0:
		r.add("obj", object, true)
		if r.Word(object+1) != "of" {
			r.phraseAfter("V:", object+1)
		}
	default:
		r.phraseAfter("V:", next)
	}
}

func (r *arcReader) noun() {
	if r.is(1, "NOUN") {
		r.add("compound", 1, false)
		return
	}
	before := -1
	for ; before > -phraseLength && (isModifier(r.Token(before)) || r.is(before, "NOUN") && before == -1); before-- {
		if r.is(before, "ADJ") {
			r.add("amod", before, true)
		} else if r.is(before, "NOUN") {
			r.add("compound", before, true)
		}
	}
	after, be := r.skip(1, 1)
	switch {
	case r.is(before, "VERB"):
		r.add("obj", before, false)
	case r.is(before, "ADP") && r.is(before-1, "VERB"):
		r.add("V:"+r.Word(before), before-1, false)
	case r.is(before, "ADP") && r.is(before-1, "NOUN"):
		r.add("N:"+r.Word(before), before-1, false)
	case r.is(before, "CCONJ") && r.is(before-1, "NOUN"):
		r.add("conj", before-1, false)
	case r.is(before, "ADP"):
	case r.is(after, "VERB") && be && r.Token(after).XPOS == "VBN":
		r.add("obj", after, false)
	case r.is(after, "VERB"):
		r.add("nsubj", after, false)
	case r.is(after, "ADJ") && be:
		r.add("amod", after, true)
	}
	if other := r.nounFrom(2); r.is(1, "CCONJ") && other > 0 {
		r.add("conj", other, true)
	}
	r.phraseAfter("N:", 1)
}

func (r *arcReader) adjective() {
	before, be := r.skip(-1, -1)
	next := 1
	if (r.is(1, "CCONJ") || r.Word(1) == ",") && r.is(2, "ADJ") {
		r.add("conj/A", 2, true)
		next = 2
	}
	if head := r.nounFrom(next); head > 0 && !r.is(next, "DET") && !r.is(next, "PRON") {
		r.add("amod", head, false)
	} else if be && r.is(before, "NOUN") {
		r.add("amod", before, false)
	} else if be {
		r.add("nsubj/A", 0, true)
	}
	if r.is(-1, "ADV") {
		r.add("advmod/A", -1, true)
	}
	r.phraseAfter("A:", 1)
}

func (r *arcReader) adverb() {
	switch after, _ := r.skip(1, 1); {
	case r.is(1, "ADJ"):
		r.add("advmod/A", 1, false)
	case r.is(1, "ADV"):
		r.add("advmod/R", 1, false)
	case r.is(after, "VERB"):
		r.add("advmod", after, false)
	default:
		for at := -1; at > -phraseLength && !r.is(at, "PUNCT"); at-- {
			if r.is(at, "VERB") {
				r.add("advmod", at, false)
				return
			}
		}
	}
}

// phrase is the rest of a lexicon's entry of which the slot's word is part:
// a compound such as "hot dog", or a verb with its particle, as in "pick it up".
type phrase struct {
	before, after string
	pos           ontology.POS
}

func (k *sources) phrases(s *slot.Slot) (found []phrase) {
	switch s.POS {
	case ontology.Noun, ontology.Adjective:
		found = []phrase{{s.Word(-1) + " ", "", ontology.Noun}, {"", " " + text.Fold(s.Token(1).Lemma), ontology.Noun}}
	case ontology.Verb:
		r := arcReader{Slot: s}
		// The tagger often takes a particle after an object for an adverb.
		if at := r.nounFrom(1) + 1; s.Token(at).XPOS == "RP" || at > 1 && r.nounFrom(at+1) == 0 && (r.is(at, "ADV") || r.is(at, "ADP")) {
			found = []phrase{{"", " " + s.Word(at), ontology.Verb}}
		}
	}
	return slices.DeleteFunc(found, func(p phrase) bool { return !k.Lexicon.Has(p.before+s.Lemma+p.after, p.pos) })
}
