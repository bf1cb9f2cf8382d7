package express

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/concept"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

const (
	maxSynonyms = 5
	maxDerived  = 3
	// synonymCost keeps the word by which a WordNet sense is named the usual one.
	// A Sensus name is only a label, so its word has less of a lead.
	synonymCost, sensusSynonymCost = -1.5, -0.2

	unusual = lexicon.Offensive | lexicon.Slang | lexicon.Archaic | lexicon.Rare | lexicon.Abbreviation | lexicon.Foreign | lexicon.CombiningForm
)

// conceptWords returns the words for a concept, best first and never none. Only
// a concept that names a sense has synonyms: those of a guessed sense would
// change the meaning. A word has one entry for each of its parts of speech.
func (e *Expresser) conceptWords(label string) []Word {
	if sense, ok := concept.Sense(e.lex, label); ok {
		if concept.Barred(label) {
			return e.synonyms(sense, sensusSynonymCost)
		}
		return e.synonyms(sense, synonymCost)
	}
	word := concept.Word(label)
	_, frame := concept.Frame(label)
	var words []Word
	for _, pos := range ontology.PartsOfSpeech {
		if lemma, ok := concept.Lemma(e.lex, word, pos); ok {
			words = append(words, Word{Lemma: e.spelling(lemma, pos), POS: pos, Weight: math.Log10(e.uses(lemma, pos))})
		} else if closed := strings.ReplaceAll(word, "-", ""); !frame && e.lex.Has(closed, pos) { // "grown-up"
			words = append(words, Word{Lemma: word, POS: pos, Weight: math.Log10(e.uses(closed, pos))})
		}
	}
	if frame && len(words) == 0 && !strings.Contains(word, "-") && label[len(word)+1] != '0' {
		return []Word{{Lemma: label, POS: ontology.Noun}} // "covid-19"
	}
	if frame {
		return e.frameWords(word, ranked(words), strings.HasSuffix(label, "-01"))
	}
	if len(words) == 0 {
		return []Word{e.unknownWord(word)}
	}
	return ranked(words)
}

// frameWords picks among the words of a frame's name. Most frames are verbs,
// but a later frame of "clear" or "free" may be the adjective.
func (e *Expresser) frameWords(name string, words []Word, first bool) []Word {
	verb := slices.IndexFunc(words, func(w Word) bool { return w.POS == ontology.Verb })
	head, _, phrasal := strings.Cut(name, "-")
	if len(words) == 0 || verb < 0 && phrasal && e.lex.Has(head, ontology.Verb) {
		if phrasal && e.lex.Has(head, ontology.Verb) {
			name = strings.ReplaceAll(name, "-", " ")
		}
		return []Word{{Lemma: name, POS: ontology.Verb}}
	}
	adjective := slices.IndexFunc(words, func(w Word) bool { return w.POS == ontology.Adjective })
	switch {
	case verb < 0 && adjective < 0:
		return words[:1]
	case verb < 0:
		return ranked(words[adjective : adjective+1])
	case adjective < 0 || words[adjective].Weight < words[verb].Weight-0.5:
		return ranked(words[verb : verb+1])
	}
	if first {
		words[verb].Weight, words[adjective].Weight = 0, -1
	}
	return ranked([]Word{words[verb], words[adjective]})
}

// unknownWord guesses the part of speech of a word that the lexicon lacks.
func (e *Expresser) unknownWord(word string) Word {
	parts := strings.Split(word, "-")
	small := func(part string) bool {
		return text.Among(" a all and as at by even for if in no of on over so the to up ", part)
	}
	switch {
	case len(parts) > 1 && slices.ContainsFunc(parts, small):
		return Word{Lemma: strings.Join(parts, " "), POS: ontology.Adverb}
	case strings.HasSuffix(word, "ly") && e.lex.Has(strings.TrimSuffix(word, "ly"), ontology.Adjective):
		return Word{Lemma: word, POS: ontology.Adverb}
	case len(parts) == 2 && e.lex.Has(parts[0], ontology.Noun) && e.lex.Has(parts[1], ontology.Noun) && len(parts[0]) > 3:
		word = strings.Join(parts, " ")
	}
	return Word{Lemma: word, POS: ontology.Noun}
}

// spelling gives a word the capitals that it has in every sense: "Thursday".
func (e *Expresser) spelling(lemma string, pos ontology.POS) string {
	senses := e.lex.Senses(lemma, pos)
	if lemma != strings.ToLower(lemma) || len(lemma) < 4 || slices.ContainsFunc(senses, func(s lexicon.Sense) bool { return e.lex.Lemma(s) == lemma }) {
		return lemma
	}
	return strings.Clone(e.lex.Lemma(senses[0]))
}

// uses is how often a word occurs, with a little for each sense never seen.
func (e *Expresser) uses(lemma string, pos ontology.POS) float64 {
	return e.lex.TotalUses(e.lex.Senses(lemma, pos))
}

// synonyms weighs each word of a concept by log P(concept | word), which is how
// surely a reader gets the concept back from it.
func (e *Expresser) synonyms(named lexicon.Sense, cost float64) []Word {
	id := e.lex.Concept(named)
	pos := e.lex.Ontology().POS(id)
	clarity := func(s lexicon.Sense) float64 { return math.Log10(e.lex.Uses(s) / e.uses(e.lex.Lemma(s), pos)) }
	words := []Word{{Lemma: e.lex.Lemma(named), POS: pos}}
	if cost == sensusSynonymCost {
		words[0].Weight = clarity(named)
	}
	for _, s := range e.lex.Members(id) {
		if s != named && !e.lex.Labels(s).Has(unusual) {
			words = append(words, Word{Lemma: e.lex.Lemma(s), POS: pos, Weight: cost + clarity(s)})
		}
	}
	words = ranked(words)
	return words[:min(len(words), maxSynonyms)]
}

// ranked sorts words, best first, and shifts their weights so that the best has 0.
func ranked(words []Word) []Word {
	slices.SortStableFunc(words, func(a, b Word) int { return cmp.Compare(b.Weight, a.Weight) })
	for i := len(words) - 1; i >= 0; i-- {
		words[i].Weight -= words[0].Weight
	}
	return words
}
