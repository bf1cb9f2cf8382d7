// Package concept reads the concepts of a meaning graph against the lexicon:
// words, PropBank frames (want-01), WordNet names (dog.n.01, dog%1:05:00::) and
// the names of the Sensus ontology (|sell<cozen|, |trust,reliance|).
package concept

import (
	"slices"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// Barred reports whether a concept is a Sensus name, written between bars.
func Barred(concept string) bool {
	return len(concept) > 2 && concept[0] == '|' && concept[len(concept)-1] == '|'
}

// Frame returns the name of a PropBank frame without its number, "give-up" for
// give-up-07, and whether the concept is one.
func Frame(concept string) (string, bool) {
	n := len(concept) - len("-01")
	if n < 2 || concept[n] != '-' || !digits(concept[n+1:]) || !unicode.IsLower(rune(concept[n-1])) {
		return concept, false
	}
	return concept[:n], true
}

func digits(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

// Word returns the word by which a concept is named, whether or not the lexicon
// has it: "sell" for |sell<cozen|, "hot dog" for hot_dog.n.01. Hyphens stay.
func Word(concept string) string {
	word := concept
	if Barred(concept) {
		word = concept[1 : len(concept)-1]
		if i := strings.IndexAny(word, ",<>"); i > 0 {
			word = word[:i]
		}
	} else if lemma, key, _ := strings.Cut(concept, "%"); lemma != "" && strings.Count(key, ":") == 4 {
		word = lemma
	} else if parts := strings.Split(concept, "."); len(parts) > 2 && parts[0] != "" && digits(parts[len(parts)-1]) && isPOS(parts[len(parts)-2]) {
		word = strings.Join(parts[:len(parts)-2], ".")
	} else {
		word, _ = Frame(concept)
		return word
	}
	return strings.TrimSpace(strings.ReplaceAll(word, "_", " "))
}

func isPOS(letter string) bool {
	return len(letter) == 1 && strings.Contains(lexicon.POSLetters+"s", letter)
}

// Lemma returns the lexicon's spelling of a word whose parts are joined by
// hyphens, as "give up" for give-up and "well-known" for itself.
func Lemma(lex *lexicon.Lexicon, word string, pos ontology.POS) (string, bool) {
	for _, lemma := range []string{word, strings.ReplaceAll(word, "-", " "), strings.ReplaceAll(word, "_", " ")} {
		if lex.Has(lemma, pos) {
			return lemma, true
		}
	}
	return word, false
}

// Sense returns the one sense that a WordNet or Sensus name stands for. It is
// not ok for a word or a frame, which leave the sense open, or for a name that
// the lexicon lacks. Where a Sensus name fits several, the commonest is meant.
func Sense(lex *lexicon.Lexicon, concept string) (sense lexicon.Sense, ok bool) {
	if !Barred(concept) {
		senses, err := lex.NamedSenses(concept)
		if err != nil || len(senses) == 0 {
			return 0, false
		}
		return senses[0], true
	}
	word, name := Word(concept), strings.ReplaceAll(concept[1:len(concept)-1], "_", " ")
	for _, pos := range ontology.PartsOfSpeech {
		lemma, _ := Lemma(lex, word, pos)
		senses := lex.Senses(lemma, pos)
		i := slices.IndexFunc(senses, func(s lexicon.Sense) bool { return fits(lex, lex.Concept(s), name) })
		if i >= 0 && (!ok || lex.Count(senses[i]) > lex.Count(sense)) {
			sense, ok = senses[i], true
		}
	}
	return sense, ok
}

// fits reads a Sensus name: after "," comes a synonym, after "<" a word for
// something more general, and after ">" one for something more specific.
func fits(lex *lexicon.Lexicon, id ontology.ID, name string) bool {
	marks := func(r rune) bool { return r == ',' || r == '<' || r == '>' }
	o := lex.Ontology()
	for i := strings.IndexFunc(name, marks); i >= 0; i = strings.IndexFunc(name, marks) {
		mark := name[i]
		name = name[i+1:]
		word := name
		if end := strings.IndexFunc(name, marks); end >= 0 {
			word = name[:end]
		}
		related := func(s lexicon.Sense) bool {
			other := lex.Concept(s)
			if mark == ',' || other == id {
				return mark == ',' && other == id
			}
			similar := slices.Contains(o.Links(id), ontology.Link{Relation: ontology.SimilarTo, Target: other})
			return similar || mark == '<' && o.Subsumes(other, id) || mark == '>' && o.Subsumes(id, other)
		}
		lemma, _ := Lemma(lex, strings.TrimSpace(word), o.POS(id))
		if !slices.ContainsFunc(lex.Senses(lemma, o.POS(id)), related) {
			return false
		}
	}
	return true
}

// Senses returns what a concept may mean: the one sense that it names, or else
// every sense of its word, nouns first. It finds none for an unknown word.
func Senses(lex *lexicon.Lexicon, concept string) (senses []lexicon.Sense) {
	if sense, ok := Sense(lex, concept); ok {
		return []lexicon.Sense{sense}
	}
	for _, pos := range ontology.PartsOfSpeech {
		lemma, _ := Lemma(lex, Word(concept), pos)
		senses = append(senses, lex.Senses(lemma, pos)...)
	}
	return senses
}

// Pertains reports whether a sense is the adjective for something with the
// name, or for something that shares a name with it: "British" for "Britain".
func Pertains(lex *lexicon.Lexicon, adjective lexicon.Sense, name string) bool {
	return slices.ContainsFunc(lex.SenseLinks(adjective), func(link lexicon.SenseLink) bool {
		return link.Relation == ontology.Pertainym &&
			lex.Synonymous(lex.Senses(name, ontology.Noun), lex.Senses(lex.Lemma(link.Target), ontology.Noun))
	})
}
