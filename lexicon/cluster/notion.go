package cluster

import (
	"math"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// How much of a word's meaning is left after one step to another word.
const (
	viaDerivation = 0.9
	viaSynonym    = 0.75
	viaNeighbour  = 0.6
	viaRarerSense = 0.85
	leastKinship  = 0.55
	sensesAsked   = 3
)

// kin holds the words that stand for a word's notion, up to 1, or for its opposite, down to -1.
type kin map[string]float64

// kinOf finds, for "stupid", such words as stupidity, dumb and, negatively, intelligence.
func (j *Judge) kinOf(word string) kin { return j.kin.Get(word, j.findKin) }

func (j *Judge) findKin(word string) kin {
	found := kin{}
	var visit func(s lexicon.Sense, kinship float64)
	seen := map[lexicon.Sense]float64{}
	visit = func(s lexicon.Sense, kinship float64) {
		if size := math.Abs(kinship); size < leastKinship || size <= seen[s] {
			return
		}
		seen[s] = math.Abs(kinship)
		if lemma := lexicon.Fold(j.lex.Lemma(s)); j.lex.Number(s) <= sensesAsked && seen[s] > math.Abs(found[lemma]) {
			found[lemma] = kinship
		}
		for _, link := range j.lex.SenseLinks(s) {
			switch link.Relation {
			case ontology.Derivation, ontology.Pertainym:
				visit(link.Target, kinship*viaDerivation)
			case ontology.Antonym:
				visit(link.Target, -kinship*viaDerivation)
			}
		}
		for _, synonym := range j.lex.Members(j.lex.Concept(s)) {
			visit(synonym, kinship*viaSynonym)
		}
		for _, link := range j.lex.Ontology().Links(j.lex.Concept(s)) {
			if link.Relation == ontology.Hyponym || link.Relation == ontology.SimilarTo {
				for _, narrower := range j.lex.Members(link.Target) {
					visit(narrower, kinship*viaNeighbour)
				}
			}
		}
	}
	for _, pos := range ontology.PartsOfSpeech {
		for _, lemma := range j.inflector.Lemmas(word, pos) {
			kinship := 1.0
			for _, s := range j.lex.Senses(lemma, pos) {
				visit(s, kinship)
				kinship *= viaRarerSense
			}
		}
	}
	if len(found) > 0 {
		found[word] = 1
	}
	return found
}

func wordsOf(phrase string) []string {
	return strings.FieldsFunc(phrase, func(r rune) bool { return !unicode.IsLetter(r) && r != '-' })
}

// kinship is how far a phrase speaks of a notion, or, below 0, of its opposite or its absence.
func (j *Judge) kinship(notion, phrase string) float64 {
	if notion == phrase {
		return 1
	}
	var sum, count float64
	for _, asked := range wordsOf(notion) {
		if isLittle(asked) {
			continue
		}
		related, best, sign := j.kinOf(asked), 0.0, 1.0
		for _, word := range wordsOf(phrase) {
			kinship := 1.0
			if word != asked {
				kinship = j.lookUp(related, word)
			}
			if math.Abs(kinship) > math.Abs(best) {
				best = sign * kinship
			}
			if word == "lack" || word == "loss" || word == "no" || word == "never" {
				sign = -1
			}
		}
		sum, count = sum+best, count+1
	}
	return sum / max(count, 1)
}

// lookUp also tries the word without the ending of a plural or an adverb.
func (j *Judge) lookUp(related kin, word string) float64 {
	if kinship, ok := related[word]; ok || isLittle(word) {
		return kinship
	}
	if stem, ok := strings.CutSuffix(word, "s"); ok {
		return related[stem]
	}
	if strings.HasSuffix(word, "ly") {
		for _, s := range j.lex.Senses(word, ontology.Adverb) {
			for _, link := range j.lex.SenseLinks(s) {
				if link.Relation == ontology.Pertainym {
					return related[j.lex.Lemma(link.Target)]
				}
			}
		}
	}
	return 0
}

// salience is how surely a distinction reaches a reader, up to 1. It is below 0 for what is denied.
func salience(d lexicon.Distinction) float64 {
	switch {
	case d.Manner == lexicon.Degree:
		return (d.Low + d.High) / 6
	case d.Frequency == 0:
		return -1
	case d.Manner == lexicon.Suggests:
		return 0.75 * d.Frequency * d.Strength
	case d.Manner == lexicon.Emphasizes || d.Manner == lexicon.Denotes:
		return d.Frequency * max(d.Strength, 0.9)
	}
	return d.Frequency * d.Strength
}

// Conveys is how surely a word conveys a notion, up to 1, or its opposite, down
// to -1. Where no distinction speaks of the notion, the definition is asked.
func (j *Judge) Conveys(p *Portrait, notion string) (float64, lexicon.Distinction) {
	const ofDefinition = 0.7
	if sureness, by := j.strongest(p.Distinctions, notion); sureness != 0 {
		return sureness, by
	}
	sureness, by := j.strongest(readGloss(j.lex, j.lex.Concept(p.Sense), j.lex.Members(p.Core)), notion)
	return ofDefinition * sureness, by
}

func (j *Judge) strongest(distinctions []lexicon.Distinction, notion string) (sureness float64, by lexicon.Distinction) {
	for _, d := range distinctions {
		if d.Manner == lexicon.Attitude {
			continue
		}
		if value := salience(d) * j.kinship(notion, d.What); math.Abs(value) > math.Abs(sureness) {
			sureness, by = value, d
		}
	}
	return sureness, by
}
