package cooc

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

// Phrases finds lemmas of two words or more, such as "put up", however their words are inflected.
type Phrases struct {
	Lemmas []string
	Words  [][]string               // of each, as lemmas
	Base   func(form string) string // the lemma of a folded word

	byStart map[[2]string][]int
}

// PhrasesOf returns the phrases of a lexicon that have synonyms, in order of spelling.
func PhrasesOf(lex *lexicon.Lexicon) *Phrases {
	var lemmas []string
	for _, pos := range ontology.PartsOfSpeech {
		for lemma := range lex.Lemmas(pos) {
			if strings.Contains(strings.TrimSpace(lemma), " ") && HasSynonym(lex, lemma) {
				lemmas = append(lemmas, strings.Clone(lemma))
			}
		}
	}
	slices.Sort(lemmas)
	return NewPhrases(slices.Compact(lemmas), inflect.New(lex).Base)
}

// NewPhrases indexes phrases by what base gives as the lemmas of their folded words.
func NewPhrases(lemmas []string, base func(form string) string) *Phrases {
	p := &Phrases{Lemmas: lemmas, Base: base, byStart: map[[2]string][]int{}}
	for phrase, lemma := range lemmas {
		words := strings.Fields(lemma)
		for i, form := range words {
			words[i] = base(text.Fold(form))
		}
		p.Words, p.byStart[[2]string(words)] = append(p.Words, words), append(p.byStart[[2]string(words)], phrase)
	}
	return p
}

// Find gives visit each phrase that the lemmas of a sentence hold, with its place there.
func (p *Phrases) Find(sentence []string, visit func(phrase, start, end int)) {
	for start := range len(sentence) - 1 {
		for _, phrase := range p.byStart[[2]string(sentence[start:])] {
			if end := start + len(p.Words[phrase]); end <= len(sentence) && slices.Equal(sentence[start:end], p.Words[phrase]) {
				visit(phrase, start, end)
			}
		}
	}
}
