package express

import (
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// derived returns words of another part of speech for the same idea, best
// first: "decision" for "decide", but not "decider".
func (e *Expresser) derived(w Word, to ontology.POS) []Word {
	switch {
	case w.POS == to:
		return []Word{w}
	case to == ontology.Adverb:
		return e.adverbs(w)
	}
	if lemma := e.unlinked(w, to); lemma != "" {
		return []Word{{Lemma: lemma, POS: to, Weight: w.Weight}}
	}
	words := e.linked(w, func(s lexicon.Sense) bool {
		id, lemma := e.lex.Concept(s), e.lex.Lemma(s)
		if e.lex.Ontology().POS(id) != to {
			return false
		}
		if to == ontology.Noun {
			class := e.lex.Ontology().Class(id)
			return class != "noun.person" && (lemma == w.Lemma || class != "noun.artifact" && !agentEnding(lemma))
		}
		// "Readable" says more than "read".
		return w.POS != ontology.Verb || !strings.HasSuffix(lemma, "ble")
	})
	for i := range words {
		words[i].Weight += w.Weight
	}
	return words
}

// The usual nouns for verbs and adjectives, where WordNet links a rarer one or none.
const (
	verbNouns      = "ask:question choose:choice fly:flight know:knowledge live:life lose:loss see:sight sell:sale"
	adjectiveNouns = "beautiful:beauty dead:death deep:depth high:height hot:heat long:length proud:pride strong:strength true:truth wide:width young:youth"
)

// unlinked finds the derivations that WordNet lacks.
func (e *Expresser) unlinked(w Word, to ontology.POS) string {
	pairs := adjectiveNouns
	if w.POS == ontology.Verb || to == ontology.Verb {
		pairs = verbNouns
	}
	for pair := range strings.FieldsSeq(pairs) {
		switch other, noun, _ := strings.Cut(pair, ":"); {
		case to == ontology.Noun && w.Lemma == other:
			return noun
		case w.POS == ontology.Noun && w.Lemma == noun:
			return other
		}
	}
	if w.POS == ontology.Noun && to == ontology.Adjective && e.uses(w.Lemma+"ful", to) > 3 {
		return w.Lemma + "ful"
	}
	return ""
}

// agentNouns returns the words for one who does something: "teacher", but not
// "arriver" or "liver", which no one would take so.
func (e *Expresser) agentNouns(verb string) []Word {
	return e.linked(Word{Lemma: verb, POS: ontology.Verb}, func(s lexicon.Sense) bool {
		lemma := e.lex.Lemma(s)
		person := func(s lexicon.Sense) bool { return e.lex.Ontology().Class(e.lex.Concept(s)) == "noun.person" }
		if lemma == verb { // "a cook", but not "a love"
			return person(s) && e.lex.Number(s) == 1
		}
		inUse := e.lex.Count(s) > 0 || e.lex.Number(s) == 1 && len(e.lex.Ontology().Links(e.lex.Concept(s))) > 2
		return person(s) && agentEnding(lemma) && inUse
	})
}

func agentEnding(noun string) bool {
	return slices.ContainsFunc([]string{"er", "or", "ar", "ist", "ant", "dent", "ian"}, func(ending string) bool {
		return strings.HasSuffix(noun, ending) && noun != "behavior" && noun != "laughter" && noun != "prayer"
	})
}

// linked follows the derivations of all senses of a word, and weighs each word
// found by the use of the senses at both ends.
func (e *Expresser) linked(w Word, wanted func(lexicon.Sense) bool) []Word {
	var words []Word
	for _, from := range e.lex.Senses(w.Lemma, w.POS) {
		for _, link := range e.lex.SenseLinks(from) {
			derives := link.Relation == ontology.Derivation || link.Relation == ontology.Pertainym
			if !derives || e.lex.Labels(link.Target).Has(unusual) || !wanted(link.Target) {
				continue
			}
			lemma := e.lex.Lemma(link.Target)
			i := slices.IndexFunc(words, func(w Word) bool { return w.Lemma == lemma })
			if i < 0 {
				i = len(words)
				words = append(words, Word{Lemma: lemma, POS: e.lex.Ontology().POS(e.lex.Concept(link.Target))})
			}
			words[i].Weight += math.Sqrt(e.lex.Uses(from) * e.lex.Uses(link.Target))
		}
	}
	for i := range words {
		words[i].Weight = math.Log10(words[i].Weight)
	}
	words = slices.DeleteFunc(ranked(words), func(w Word) bool { return w.Weight < -1 })
	return words[:min(len(words), maxDerived)]
}

// adverbs goes by spelling, since WordNet links only from the adverb.
func (e *Expresser) adverbs(w Word) (words []Word) {
	for _, adjective := range e.derived(w, ontology.Adjective) {
		a := adjective.Lemma
		stem := a[:max(len(a)-1, 0)]
		spellings := []string{a + "ly", a + "ally", stem + "ily", stem + "y", stem + "ly", a + "y", a}
		switch a {
		case "good":
			spellings = []string{"well"}
		case "hard", "late", "near", "high", "short", "just", "low", "early", "daily": // with -ly these mean something else
			spellings = []string{a}
		}
		if i := slices.IndexFunc(spellings, func(s string) bool { return e.lex.Has(s, ontology.Adverb) }); i >= 0 {
			words = append(words, Word{Lemma: spellings[i], POS: ontology.Adverb, Weight: adjective.Weight})
		}
	}
	return words
}
