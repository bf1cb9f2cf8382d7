package acquire

import (
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/phrase"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/thesaurus"
	"github.com/motjuste/motjuste/ontology"
)

// lemmasOf returns a side's words without their tags.
func lemmasOf(side string) (lemmas []string) {
	for _, word := range phrase.Words(side) {
		lemmas = append(lemmas, word.Text)
	}
	return lemmas
}

func lemmaOf(side string) string { return strings.Join(lemmasOf(side), " ") }

// senseShare is the share of a's uses in which it has a sense of b's, and in which it has one next to a sense of b's.
func senseShare(lex *lexicon.Lexicon, a, b string, pos ontology.POS) (same, near float64) {
	var concepts []ontology.ID
	for _, sense := range lex.Senses(b, pos) {
		concepts = append(concepts, lex.Concept(sense))
	}
	var total float64
	for rank, sense := range lex.Senses(a, pos) {
		weight := float64(lex.Count(sense)) + 1/float64(rank+1)
		total += weight
		if concept := lex.Concept(sense); slices.Contains(concepts, concept) {
			same += weight
		} else if slices.ContainsFunc(lex.Ontology().Links(concept), func(l ontology.Link) bool {
			return (l.Relation == ontology.Hypernym || l.Relation == ontology.SimilarTo) && slices.Contains(concepts, l.Target)
		}) {
			near += weight
		}
	}
	if total == 0 {
		return 0, 0
	}
	return same / total, near / total
}

// classify says how the relation model sees two words. Unless it knows both, every probability is 0.
func (m *miner) classify(a, b string) (p relation.Probabilities, cosine float64) {
	x, knowsA := m.Relations.Lookup(a, m.inflector.Base)
	y, knowsB := m.Relations.Lookup(b, m.inflector.Base)
	if !knowsA || !knowsB {
		return p, 0
	}
	return m.Relations.Classify(m.Relations.Pair(x, y)), m.Relations.Cosine(x, y)
}

// opposed reports whether a word that only one side has is an antonym of one that only the other has.
// The lexicon decides if it can, and else the relation model.
func (m *miner) opposed(from, to string) bool {
	a, b := lemmasOf(from), lemmasOf(to)
	if synonyms, antonyms := m.listedAs(lemmaOf(from), lemmaOf(to)); synonyms || antonyms {
		return antonyms
	}
	for _, x := range a {
		for _, y := range b {
			if slices.Contains(b, x) || slices.Contains(a, y) {
				continue
			}
			synonyms, antonyms := m.listedAs(x, y)
			if p, _ := m.classify(x, y); antonyms || !synonyms && p[relation.Antonym] > 0 && p.Best() == relation.Antonym {
				return true
			}
		}
	}
	return false
}

func (m *miner) listedAs(a, b string) (synonyms, antonyms bool) {
	ofA, ofB := m.Lexicon.AllSenses(a), m.Lexicon.AllSenses(b)
	for _, sense := range ofA {
		for antonym := range m.Lexicon.Antonyms(sense) {
			antonyms = antonyms || slices.Contains(ofB, antonym)
		}
	}
	return m.Lexicon.Synonymous(ofA, ofB), antonyms
}

// isUnfit reports whether the lexicon marks a side's commonest sense as offensive or out of use.
func (m *miner) isUnfit(side string, pos ontology.POS) bool {
	senses := m.Lexicon.Senses(lemmaOf(side), pos)
	return len(senses) > 0 && m.Lexicon.Labels(senses[0])&(lexicon.Offensive|lexicon.Archaic) != 0
}

// listing is the share of a's uses in which the thesaurus offers b, a looser substitute counting a third.
func listing(a, b string, pos ontology.POS) (share float64) {
	var total float64
	for _, sense := range thesaurus.Of(pos).Senses(a) {
		weight := math.Pow(float64(sense.Number+1), -1.5)
		total += weight
		if rank := slices.Index(sense.Substitutes, b); rank >= sense.Close {
			share += weight / 3
		} else if rank >= 0 {
			share += weight * max(0.6, 1-0.1*float64(rank))
		}
	}
	return share / max(total, 1)
}

// defines reports whether a clause of the gloss of b's first sense is just a.
func (m *miner) defines(a, b string, pos ontology.POS) bool {
	senses := m.Lexicon.Senses(b, pos)
	return len(senses) > 0 && strings.Contains("; "+m.Lexicon.Ontology().Gloss(m.Lexicon.Concept(senses[0]))+";", "; "+a+";")
}

// closeTo returns a phrase's close substitutes, and its synonyms in its first sense.
func (m *miner) closeTo(lemma string) []string {
	near, known := m.near[lemma]
	if known {
		return near
	}
	for _, pos := range ontology.PartsOfSpeech {
		for _, sense := range thesaurus.Of(pos).Senses(lemma) {
			near = append(near, sense.Substitutes[:sense.Close]...)
		}
		if senses := m.Lexicon.Senses(lemma, pos); len(senses) > 0 {
			for _, member := range m.Lexicon.Members(m.Lexicon.Concept(senses[0])) {
				near = append(near, m.Lexicon.Lemma(member))
			}
		}
	}
	m.near[lemma] = near
	return near
}
