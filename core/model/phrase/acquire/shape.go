package acquire

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/motjuste/motjuste/core/model/phrase"
	"github.com/motjuste/motjuste/ontology"
)

const maxWords = 4 // in a side

// The classes of word, in the order of classLetters.
const (
	noun = iota
	verb
	adjective
	adverb
	preposition
	determiner
	copula
	mark
	other
	classes
)

const classLetters = "nvarpdb.x"

func classOf(w *word) uint8 {
	switch {
	case w.lemma == "be":
		return copula
	case w.xpos == "TO":
		return preposition
	case w.upos == "DET" && slices.Contains([]string{"a", "an", "the", "all", "this", "that", "every", "each"}, strings.ToLower(w.form)):
		return determiner
	case w.upos == "SCONJ":
		return preposition
	case w.upos == "PUNCT":
		return mark
	}
	if class := slices.Index([]string{"NOUN", "VERB", "ADJ", "ADV", "ADP"}, w.upos); class >= 0 {
		return uint8(class)
	}
	return other
}

func (w *word) isContent() bool { return w.class <= adverb }

// shape is a kind of phrase. The two sides of a rule have one in common.
type shape struct {
	pattern *regexp.Regexp // of classLetters
	pos     ontology.POS
	head    string // the constraint on a side, where the tags that inflect do not say it
}

var shapes = sync.OnceValue(func() []shape {
	return []shape{
		{regexp.MustCompile(`^(v(r|p|a|d?a?n|pd?n)?p?|bap?)$`), ontology.Verb, ""},
		{regexp.MustCompile(`^[an]?n$`), ontology.Noun, ""},
		{regexp.MustCompile(`^r?a$`), ontology.Adjective, "head=ADJ"},
		{regexp.MustCompile(`^(rr?|pd?a?n|pd?[ar]|da?n|rp[rn])$`), ontology.Adverb, "role=advmod|obl|obl:tmod|obl:unmarked"},
		{regexp.MustCompile(`^([rap]?p|pd?[nar]p)$`), ontology.Adverb, "after!=EDGE"},
	}
})

// letters spells a span's classes, or gives "" if it holds a word that no rule may.
func (s span) letters() string {
	var letters [maxWords]byte
	for i, w := range s.words() {
		if i == maxWords || w.fixed || w.class >= mark || w.lemma == "never" || w.lemma == "not" || w.lemma == "no" {
			return ""
		}
		letters[i] = classLetters[w.class]
	}
	return string(letters[:s.to-s.from])
}

// shapeOf returns the shape of both spans, if they have one, stand in the same form and differ by more than inflection.
func shapeOf(a, b span) (*shape, bool) {
	x, y := a.letters(), b.letters()
	if x == "" || y == "" || !strings.ContainsAny(x+y, "nvar") && len(x+y) == 2 {
		return nil, false
	}
	if isTrivial(a.words(), b.words()) || a.hasStrayParticle() || b.hasStrayParticle() {
		return nil, false
	}
	for i := range shapes() {
		if s := &shapes()[i]; s.pattern.MatchString(x) && s.pattern.MatchString(y) {
			v, w := a.in[a.head(s)], b.in[b.head(s)]
			return s, s.pos == ontology.Adverb || v.xpos == w.xpos || s.pos == ontology.Verb && !slices.Contains([]string{v.xpos, w.xpos}, "VBN")
		}
	}
	return nil, false
}

// isTrivial reports whether two phrases differ only in inflection, in words that one adds, or in one word
// that is better a rule of its own. A verb keeps the words after it, which may show its sense.
func isTrivial(a, b sentence) bool {
	own := func(s, other sentence) int {
		return len(slices.DeleteFunc(slices.Clone(s), func(w *word) bool {
			return slices.ContainsFunc(other, func(v *word) bool { return v.id == w.id || v.form == w.form })
		}))
	}
	x, y := own(a, b), own(b, a)
	newVerb := a[0].class == verb && a[0].id != b[0].id
	return x == 0 || y == 0 || x == 1 && len(a) > 1 && len(a) == len(b) && !newVerb || a[0].class == determiner && b[0].class == determiner
}

// isRespelling reports whether two sides are the same but for two letters together, as "centre" and "center" are.
func isRespelling(a, b string) bool {
	own := func(side, other string) string {
		shared := lemmasOf(other)
		words := slices.DeleteFunc(lemmasOf(side), func(word string) bool { return slices.Contains(shared, word) })
		return strings.ReplaceAll(strings.Join(words, " "), "-", " ")
	}
	a, b = own(a, b), own(b, a)
	same := 0
	for ; a != "" && b != "" && a[0] == b[0]; same++ {
		a, b = a[1:], b[1:]
	}
	for ; a != "" && b != "" && a[len(a)-1] == b[len(b)-1]; same++ {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return same >= 3 && max(len(a), len(b)) <= 2 || same == 2 && len(a+b) == 1
}

// hasStrayParticle reports whether a span is the end of a verb and the start of its complement, as "up on" is.
func (s span) hasStrayParticle() bool {
	first := s.in[s.from]
	return s.to-s.from == 2 && s.in[s.from+1].class == preposition &&
		slices.Contains([]string{"up", "out", "down", "back", "off", "on", "in", "over", "away", "forth", "together", "there", "then"}, first.form)
}

func (s span) head(of *shape) int {
	if of.pos == ontology.Verb {
		return s.from
	}
	return s.to - 1
}

// side writes a span as a rule has it.
func (s span) side(of *shape) string {
	forms := s.forms()
	switch head := s.head(of); of.pos {
	case ontology.Verb:
		forms[head-s.from] = s.in[head].lemma + "/" + phrase.Verb
	case ontology.Noun:
		forms[head-s.from] = s.in[head].lemma + "/" + phrase.Noun
	default:
	}
	return strings.Join(forms, " ")
}

func (s span) forms() []string {
	forms := make([]string, 0, s.to-s.from)
	for _, w := range s.words() {
		forms = append(forms, w.form)
	}
	return forms
}

// quote is a span with a word on each side: enough to show its use, and no one's sentence.
func (s span) quote() string {
	return strings.Join(span{s.in, max(s.from-1, 0), min(s.to+1, len(s.in))}.forms(), " ")
}
