package express

import (
	"cmp"
	_ "embed"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/motjuste/motjuste/core/lang/concept"
	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/ontology"
)

//go:embed frames.txt
var frameTable string

// entries reads frames.txt, whose head gives its format.
var entries = sync.OnceValue(func() map[string][]Word {
	table := map[string][]Word{}
	for line := range strings.Lines(frameTable) {
		keys, alternatives, ok := strings.Cut(line, "=")
		if !ok || strings.HasPrefix(line, "#") {
			continue
		}
		for alternative := range strings.SplitSeq(alternatives, "|") {
			w := readEntry(alternative)
			for key := range strings.FieldsSeq(keys) {
				table[key] = append(table[key], w)
			}
		}
	}
	return table
})

func readEntry(entry string) Word {
	w := Word{POS: ontology.Verb, Frame: Frame{}}
	for field := range strings.FieldsSeq(entry) {
		field = strings.ReplaceAll(field, "_", " ")
		if number, place, ok := strings.Cut(field, ":"); ok {
			w.Frame["arg"+number] = place
		} else if weight, err := strconv.ParseFloat(field, 64); err == nil {
			w.Weight = weight
		} else {
			lemma, letter, _ := strings.Cut(field, ".")
			w.Lemma = lemma
			w.POS, _ = partOfSpeech(cmp.Or(letter, "v"))
		}
	}
	return w
}

func partOfSpeech(name string) (ontology.POS, bool) {
	switch name {
	case "noun", "n":
		return ontology.Noun, true
	case "verb", "v":
		return ontology.Verb, true
	case "adjective", "a":
		return ontology.Adjective, true
	case "adverb", "r":
		return ontology.Adverb, true
	}
	return ontology.Noun, false
}

// Words returns the words for a concept, the best first and never none.
func (e *Expresser) Words(label string) []Word {
	var words []Word
	listed := e.entries[strings.ToLower(label)]
	for _, w := range listed {
		w.Lemma = cmp.Or(w.Lemma, spelling(label))
		words = append(words, w)
	}
	if len(words) > 0 {
		return words
	}
	for _, w := range e.conceptWords(label) {
		for _, entry := range e.entries[strings.ReplaceAll(w.Lemma, " ", "-")] {
			if entry.Lemma == "" && entry.POS == w.POS {
				w.Frame = entry.Frame
			}
		}
		words = append(words, w)
	}
	return words
}

// Structural reports whether a concept is said by the grammar, and has no word of its own to choose.
func Structural(label string) bool {
	label = strings.ToLower(label)
	n := node{concept: label}
	return n.isPronoun() || modalsOf(label) != nil || strings.HasSuffix(label, "-91") || strings.HasSuffix(label, "-entity") ||
		strings.HasSuffix(label, "-quantity") || among(" and or but nor name multi-sentence amr-unknown amr-choice contrast-01 cause-01 ", label)
}

func isFrame(label string) bool {
	_, ok := concept.Frame(label)
	return ok
}

// spelling is a plain concept or a frame as a word.
func spelling(label string) string { return strings.ReplaceAll(concept.Word(label), "-", " ") }

// feelingVerbs are adjectives when they have only one role: "is amusing", "is amused".
const feelingVerbs = " surprise amaze astonish puzzle frighten tire satisfy please embarrass disappoint discourage bore excite interest amuse" +
	" entertain annoy confuse shock worry humiliate fascinate depress terrify exhaust bewilder "

// choose finds the words of a node, with those first whose part of speech suits its roles.
func (b *builder) choose(n *node, label string) []Word {
	pos, closed := partOfSpeech(n.features[meaning.POS])
	if n.text != "" {
		return []Word{{Lemma: n.text, POS: pos}}
	}
	plain := !isFrame(label) && !strings.ContainsAny(label, "|%.")
	if plain && !closed && n.has(arg0, arg1) && n.concept != unknown {
		pos, closed = ontology.Verb, slices.ContainsFunc(b.conceptWords(label), func(w Word) bool { return w.POS == ontology.Verb })
	}
	words := b.Words(label)
	if named, ok := concept.Sense(b.lex, label); ok {
		for i := range words { // once against the model's liking for common words, and once for the reader
			words[i].Weight *= 2
		}
		for _, sense := range b.lex.Members(b.lex.Concept(named)) {
			if i := slices.IndexFunc(words, func(w Word) bool { return w.Lemma == b.lex.Lemma(sense) }); i >= 0 && b.taste.Weigh != nil {
				words[i].Weight += b.taste.Weigh(sense)
			}
		}
		words = ranked(words)
	}
	switch adjectives := only(words, ontology.Adjective); {
	case closed:
		if suited := only(words, pos); len(suited) > 0 {
			for i := range suited {
				suited[i].Frame = generic.If(n.closed(), nil, suited[i].Frame) // its roles are those of the grammar
			}
			return ranked(suited)
		}
		return []Word{{Lemma: words[0].Lemma, POS: pos}}
	case plain && n.features[meaning.Tense] == "" && !n.is(meaning.Mode, "imperative"):
		if others := slices.DeleteFunc(slices.Clone(words), func(w Word) bool { return w.POS == ontology.Verb }); len(others) > 0 {
			return ranked(others)
		}
		return []Word{{Lemma: words[0].Lemma, POS: ontology.Noun}} // AMR would have given a verb its frame
	case strings.HasSuffix(label, "-00") && len(n.roles) == 0 || isFrame(label) && among(" oh ah hum ", spelling(label)): // a set phrase
		return []Word{{Lemma: spelling(label), POS: ontology.Adverb}}
	case among(feelingVerbs, words[0].Lemma) && n.has(arg0) != (n.has(arg1) || n.has(arg2)) && n.features[meaning.Tense] == "":
		lemma := b.realiser.Form(words[0].Lemma, generic.If(n.has(arg0), "VBG", "VBN"), realize.Agreement{})
		return []Word{{Lemma: lemma, POS: ontology.Adjective, Frame: words[0].Frame}}
	case len(adjectives) > 0 && (n.has("compared-to") || !n.has(arg0) && b.uses(adjectives[0].Lemma, ontology.Adjective) > b.uses(adjectives[0].Lemma, ontology.Verb)):
		return ranked(adjectives)
	case n.has(arg0) && n.has(arg1) && len(only(words, ontology.Verb)) > 0:
		return ranked(only(words, ontology.Verb))
	}
	return only(words, words[0].POS)
}

func only(words []Word, pos ontology.POS) []Word {
	return slices.DeleteFunc(slices.Clone(words), func(w Word) bool { return w.POS != pos })
}

// as returns a node's words of one part of speech: its own, or else those derived from its first.
func (b *builder) as(n *node, pos ontology.POS) []Word {
	if pos == ontology.Adverb && n.kind(ontology.Adjective) && !n.pinned && !n.closed() { // "sharply", though "sharp" is an adverb too
		if words := b.derived(n.words[0], pos); len(words) > 0 {
			return words
		}
	}
	if own := only(n.words, pos); len(own) > 0 || len(n.words) == 0 || n.pinned || n.closed() {
		return ranked(own)
	}
	words := b.derived(append(only(n.words, ontology.Adjective), n.words[0])[0], pos)
	return words[:min(len(words), 2)]
}

// common keeps the nouns that are in everyday use.
func (b *builder) common(nouns []Word, least int) []Word {
	return slices.DeleteFunc(slices.Clone(nouns), func(w Word) bool {
		return b.triples != nil && b.triples.Frequency(w.Lemma, assoc.Noun) < least
	})
}

// human reports whether a node is a person or people.
func (b *builder) human(n *node) bool {
	return n.referent().anyPart(func(m *node) bool {
		if m.entity != nil {
			return m.entity.Human
		}
		if m.isPronoun() || among(" person people someone somebody anyone anybody everyone everybody nobody no-one ", m.concept) {
			return m.concept != "it"
		}
		return b.class(m) == "noun.person"
	})
}

// class is WordNet's for a noun in its commonest sense, or "".
func (b *builder) class(n *node) string {
	return generic.If(n.kind(ontology.Noun), b.lex.NounClass(n.lemma()), "")
}

// made adds a node that the graph did not have.
func made(lemma string, pos ontology.POS) *node {
	return &node{concept: lemma, words: []Word{{Lemma: lemma, POS: pos}}}
}

// absorb gives a node the roles and features that another still has.
func (n *node) absorb(other *node) {
	n.roles = append(n.roles, other.roles...)
	n.connective = generic.If(other.connective != nil, other.connective, n.connective)
	if n.features == nil {
		n.features = map[string]string{}
	}
	maps.Copy(n.features, other.features)
	other.roles = nil
}
