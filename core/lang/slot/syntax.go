package slot

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

// Groups of WordNet's verb frames, by what follows the verb.
const (
	Intransitive     lexicon.Frames = 1<<1 | 1<<2 | 1<<3 | 1<<4 | 1<<12 | 1<<13 | 1<<22 | 1<<23 | 1<<27
	Transitive       lexicon.Frames = 1<<5 | 1<<8 | 1<<9 | 1<<10 | 1<<11 | 1<<14 | 1<<15 | 1<<16 | 1<<17 | 1<<18 | 1<<19 | 1<<20 | 1<<21 | 1<<30 | 1<<31
	TwoObjects       lexicon.Frames = 1 << 14
	ObjectComplement lexicon.Frames = 1 << 5
	Linking          lexicon.Frames = 1<<6 | 1<<7
	ObjectInfinitive lexicon.Frames = 1 << 24
	ObjectVerb       lexicon.Frames = 1 << 25
	Clause           lexicon.Frames = 1<<26 | 1<<34
	Infinitive       lexicon.Frames = 1 << 28
	BareInfinitive   lexicon.Frames = 1<<32 | 1<<35
	Gerund           lexicon.Frames = 1 << 33
)

// Complement returns the frames that suit what follows a verb in the slot, as far as tags tell.
func (s *Slot) Complement() lexicon.Frames {
	if s.Alone() {
		return ^lexicon.Frames(0)
	}
	at := 1
	for s.Token(at).XPOS == "RB" {
		at++
	}
	next, word := s.Token(at), s.Word(at)
	passive := s.XPOS == "VBN" && !s.perfect()
	switch {
	case next.XPOS == "TO" && next.UPOS == "PART" && passive:
		return ObjectInfinitive
	case next.XPOS == "TO" && next.UPOS == "PART":
		return Infinitive
	case word == "that" && next.XPOS == "IN", word == "whether", word == "if" && !passive, word == "how", word == "why":
		return Clause
	case passive && (s.Token(s.nounPhraseEnd(at)).Start == next.Start || s.tellsWhen(at)):
		return Transitive
	case passive:
		return TwoObjects
	case s.tellsWhen(at):
		return Intransitive
	case next.XPOS == "VBG":
		return Gerund
	case next.XPOS == "VB":
		return BareInfinitive
	case next.XPOS == "WP" || next.XPOS == "EX":
		return Clause
	}
	end := s.nounPhraseEnd(at)
	switch after := s.Token(end); {
	case end == at && (strings.HasPrefix(next.XPOS, "JJ") || next.XPOS == "VBN"):
		return Linking
	case end == at && s.quotes():
		return Clause
	case end == at:
		return Intransitive
	case isSubjectPronoun(word) || isFinite(after.XPOS) && !s.inSubordinate():
		return Clause
	case after.XPOS == "TO" && after.UPOS == "PART":
		return ObjectInfinitive
	case after.XPOS == "JJ" && s.Token(end+1).UPOS != "NOUN" && s.Token(end+1).UPOS != "ADP":
		return ObjectComplement
	case after.XPOS == "VB":
		return ObjectVerb
	case s.nounPhraseEnd(end) > end && !s.tellsWhen(end) && (next.XPOS == "PRP" || next.XPOS == "NNP" || after.XPOS == "DT") && after.Lemma != "this" && after.Lemma != "every":
		return TwoObjects
	}
	return Transitive
}

// tellsWhen reports whether the noun phrase at an offset is a time, as in "died last year", and so no object.
func (s *Slot) tellsWhen(at int) bool {
	if word := s.Word(at); word == "last" || word == "next" || word == "every" || word == "this" {
		return slices.Contains(periods, s.Word(at+1)) && s.nounPhraseEnd(at) == at+2
	}
	return slices.Contains(days, s.Word(at)) && s.nounPhraseEnd(at) <= at+1
}

var (
	days    = []string{"yesterday", "today", "tonight", "tomorrow"}
	periods = []string{"morning", "afternoon", "evening", "night", "day", "week", "weekend", "month", "year", "spring", "summer", "autumn", "fall", "winter"}
)

// perfect reports whether a participle follows "have".
func (s *Slot) perfect() bool {
	for at := -1; at >= -4; at-- {
		if token := s.Token(at); token.UPOS == "AUX" || token.UPOS == "VERB" {
			return token.Lemma == "have"
		}
	}
	return false
}

// quotes reports whether a verb with nothing after it introduces or follows speech.
func (s *Slot) quotes() bool {
	return s.Word(1) == ":" || s.Word(1) == `"` || s.Word(2) == `"` && s.Word(1) == "," || s.Word(-2) == `"` || s.Word(-3) == `"`
}

// inSubordinate reports whether a later finite verb may be the main one, as in "People who buy cars pay tax".
func (s *Slot) inSubordinate() bool {
	return !isFinite(s.XPOS) && s.Token(-1).UPOS != "AUX" && s.Word(-1) != "n't" || strings.HasPrefix(s.Token(-1).XPOS, "W")
}

// nounPhraseEnd returns the offset after a simple noun phrase that starts at an offset, or that offset if none does.
func (s *Slot) nounPhraseEnd(start int) int {
	end := start
	for at := start; at < start+12; at++ {
		switch xpos := s.Token(at).XPOS; {
		case xpos == "PRP" && at == start:
			return at + 1
		case strings.HasPrefix(xpos, "NN"), xpos == "CD", xpos == "$":
			end = at + 1
		case xpos == "DT" || xpos == "PRP$" || xpos == "PDT":
			if at > start && s.Token(at-1).XPOS != "PDT" {
				return end
			}
			end = at + 1
		case xpos == "POS", xpos == "HYPH":
			end = at + 1
		case strings.HasPrefix(xpos, "JJ"), xpos == "VBN", xpos == "``":
			if at > start && end == at && strings.HasPrefix(s.Token(at-1).XPOS, "NN") {
				return end
			}
		default:
			return end
		}
	}
	return end
}

func isFinite(xpos string) bool {
	return xpos == "VBZ" || xpos == "VBP" || xpos == "VBD" || xpos == "MD"
}

func isSubjectPronoun(word string) bool {
	return word == "i" || word == "he" || word == "she" || word == "we" || word == "they"
}

// Attributive reports whether an adjective in the slot stands before its noun.
func (s *Slot) Attributive() bool {
	next := s.Token(1)
	return next.UPOS == "NOUN" || next.UPOS == "PROPN" || next.UPOS == "ADJ" || s.Token(-1).UPOS == "DET"
}

// Suits reports whether a sense may stand in the slot, by its frames, position or number.
func (r *Reader) Suits(s *Slot, sense lexicon.Sense) bool {
	switch {
	case s.POS == ontology.Verb:
		frames := r.Lexicon.Frames(sense)
		return frames&s.frames != 0 || frames == 0
	case s.POS == ontology.Adjective && !s.Alone():
		position := r.Lexicon.Position(sense)
		return position == lexicon.Anywhere || (position == lexicon.Attributive) == s.Attributive()
	}
	return s.XPOS != "NN" || s.Alone() && s.HasConcept || !r.Lexicon.Labels(sense).Has(lexicon.PluralOnly)
}

// gapForm guesses the form that a word takes in a gap, from the words before it.
func (s *Slot) gapForm(pos ontology.POS) string {
	at := -1
	for at > -4 && (s.Token(at).UPOS == "ADJ" && pos == ontology.Noun || s.Token(at).XPOS == "RB") {
		at--
	}
	before, word := s.Token(at), s.Word(at)
	switch {
	case pos == ontology.Noun && (before.XPOS == "CD" && word != "one" && word != "1" || slices.Contains(pluralMarkers, word)):
		return "NNS"
	case pos != ontology.Verb:
	case before.Lemma == "have":
		return "VBN"
	case before.Lemma == "be" && s.Word(1) == "by":
		return "VBN"
	case before.Lemma == "be" || before.XPOS == "IN" && word != "to":
		return "VBG"
	case before.XPOS == "PRP" || strings.HasPrefix(before.XPOS, "NN"):
		if s.isPast() {
			return "VBD"
		} else if word == "he" || word == "she" || word == "it" || before.XPOS == "NN" || before.XPOS == "NNP" {
			return "VBZ"
		}
	}
	return inflect.Tags(pos)[0]
}

// isPast reports whether the sentence has a past tense or a past time.
func (s *Slot) isPast() bool {
	for at := -s.From; at <= len(s.Tokens)-s.To; at++ {
		if word := s.Word(at); s.Token(at).XPOS == "VBD" || word == "yesterday" || word == "ago" || word == "last" && slices.Contains(periods, s.Word(at+1)) {
			return true
		}
	}
	return false
}

// phraseFits rules out "gave notice the workers", "most good enough" and WordNet's "give-up the ghost".
func (s *Slot) phraseFits(lemma string) bool {
	last := strings.LastIndexByte(lemma, ' ')
	switch {
	case last < 0 || s.POS == ontology.Noun:
		return true
	case s.POS != ontology.Verb:
		return s.XPOS == "JJ" || s.XPOS == "RB"
	}
	hasObject := s.frames == Transitive && s.nounPhraseEnd(1) > 1 && !s.tellsWhen(1)
	return !strings.Contains(lemma, "-") && (!hasObject || slices.Contains(particles, lemma[last+1:]))
}

var particles = []string{"about", "across", "after", "against", "ahead", "along", "apart", "around", "aside", "at", "away", "back", "by", "down", "for",
	"forth", "forward", "from", "in", "into", "of", "off", "on", "out", "over", "round", "through", "to", "together", "up", "upon", "with"}

var pluralMarkers = []string{"these", "those", "many", "several", "few", "both"}
