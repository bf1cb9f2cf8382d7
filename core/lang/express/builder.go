package express

import (
	"strings"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/lattice"
)

type part = lattice.Part

const (
	none  = lattice.None
	empty = lattice.Empty
)

// builder writes one graph into one lattice.
type builder struct {
	*Expresser
	*lattice.Lattice
	nodes  []*node
	shared []*node            // those that are mentioned again
	worlds []map[*node]string // each gives them their pronouns, and so their numbers

	clauses map[placed]part
	nouns   map[placed][]mention
	texts   map[string]part
}

// scene is what holds throughout a clause and the phrases in it.
type scene struct {
	world           int
	tense           realize.Tense
	speaker, hearer *node // of the quotation that this is in
}

// setting is what a phrase needs to know of where it stands.
type setting struct {
	scene
	form       realize.Form
	role       realize.Case
	understood *node             // a subject that goes unsaid
	agreement  realize.Agreement // of that subject
	main       bool              // a question inverts here
	sentence   bool              // it has its own tense and stop
	raised     bool              // the subject of an infinitive needs no "for"
	verbless   bool              // "made her happy"
}

// placed is the key under which a phrase is built only once.
type placed struct {
	*node
	setting
}

// say is the part with just these words.
func (b *builder) say(text string) part {
	if text == "" {
		return empty
	}
	p, ok := b.texts[text]
	if !ok {
		p = b.Text(text)
		b.texts[text] = p
	}
	return p
}

// at is the parts in sequence at a cost, under the name that explanations give it.
func (b *builder) at(cost float64, name string, parts ...part) part {
	p := b.Seq(parts...)
	if cost == 0 {
		return p
	}
	return b.Weigh(p, cost, name)
}

// oneOf is any of the texts, each dearer by step than the one before.
func (b *builder) oneOf(step float64, texts ...string) part {
	parts := make([]part, len(texts))
	for i, text := range texts {
		parts[i] = b.at(step*float64(i), "function word", b.say(text))
	}
	return b.Alt(parts...)
}

// wordsOf is any of the words, each as form writes it.
func (b *builder) wordsOf(words []Word, form func(lemma string) string) part {
	parts := make([]part, len(words))
	for i, w := range words {
		parts[i] = b.at(-w.Weight, "word", b.say(form(w.Lemma)))
	}
	return b.Alt(parts...)
}

func asIs(lemma string) string { return lemma }

// among is text.Among for concepts and lemmas, whose spaces the list writes as hyphens.
func among(list, word string) bool { return text.Among(list, strings.ReplaceAll(word, " ", "-")) }
