// Package labels lists pairs of words by their relation in the lexicon, and sets some aside for testing
// so that no word is in both training and test.
package labels

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// Pair says that B is the Kind of A. The kind is never Hyponym or Meronym.
type Pair struct {
	A, B relation.ID
	Kind relation.Kind
	// Loose marks an indirect link, which is learnt from and never tested: similar adjectives,
	// the synonyms of an antonym, a hypernym's hypernym, or a part's parts and kinds.
	Loose bool
	// Salience, from 0 to 1, is how usual the linked senses are among those of the two words.
	Salience float64
}

// Set is the labelled pairs among a model's words. Two words have one label at most.
type Set struct {
	Pairs []Pair // in an order that is arbitrary, but the same for any vocabulary
	words *relation.Tables
	index map[[2]relation.ID]Pair
}

// Linked reports whether two words are labelled, in either order.
func (s *Set) Linked(a, b relation.ID) bool {
	_, ok := s.index[[2]relation.ID{min(a, b), max(a, b)}]
	return ok
}

// precedence settles a pair that has several relations: most antonyms are co-hyponyms too.
func (p Pair) precedence() int {
	rank := slices.Index([]relation.Kind{relation.Antonym, relation.Synonym, relation.Holonym, relation.Hypernym, relation.CoHyponym}, p.Kind)
	if p.Loose {
		rank += relation.Kinds
	}
	return rank
}

// member is a known word in one of its senses.
type member struct {
	word  relation.ID
	share float64 // of the word's uses
}

func (s *Set) link(from, to []member, kind relation.Kind, loose bool) {
	for _, a := range from {
		for _, b := range to {
			p, key := Pair{a.word, b.word, kind, loose, a.share * b.share}, [2]relation.ID{min(a.word, b.word), max(a.word, b.word)}
			old, ok := s.index[key]
			if a.word != b.word && (!ok || cmp.Or(p.precedence()-old.precedence(), cmp.Compare(old.Salience, p.Salience)) < 0) {
				s.index[key] = p
			}
		}
	}
}

// New labels the pairs of words that any of their senses link.
func New(lex *lexicon.Lexicon, words *relation.Tables) *Set {
	s := &Set{words: words, index: map[[2]relation.ID]Pair{}}
	onto := lex.Ontology()
	senses, members := known(lex, words)
	for i, own := range members {
		if len(own) == 0 {
			continue
		}
		concept := ontology.ID(i)
		s.link(own, own, relation.Synonym, false)
		for _, link := range onto.Links(concept) {
			switch link.Relation {
			case ontology.Hypernym:
				s.link(own, members[link.Target], relation.Hypernym, false)
				for above := range onto.Related(link.Target, ontology.Hypernym) {
					s.link(own, members[above], relation.Hypernym, true)
				}
				for sister := range onto.Related(link.Target, ontology.Hyponym) {
					if sister > concept {
						s.link(own, members[sister], relation.CoHyponym, false)
					}
				}
			case ontology.PartHolonym, ontology.MemberHolonym, ontology.SubstanceHolonym:
				s.link(own, members[link.Target], relation.Holonym, false)
				for whole := range onto.Related(link.Target, ontology.PartHolonym) {
					s.link(own, members[whole], relation.Holonym, true)
				}
				for kind := range onto.Related(concept, ontology.Hyponym) {
					s.link(members[kind], members[link.Target], relation.Holonym, true)
				}
			case ontology.SimilarTo:
				s.link(own, members[link.Target], relation.Synonym, true)
			}
		}
	}
	for sense := range lexicon.Sense(lex.Len()) {
		for antonym := range lex.Antonyms(sense) {
			s.link(senses[sense], senses[antonym], relation.Antonym, false)
			opposite := lex.Concept(antonym)
			s.link(members[lex.Concept(sense)], members[opposite], relation.Antonym, true)
			for similar := range onto.Related(opposite, ontology.SimilarTo) {
				s.link(senses[sense], members[similar], relation.Antonym, true)
			}
		}
	}
	s.shuffle()
	return s
}

// known returns the member, if any, that each sense is, and the members of each concept.
func known(lex *lexicon.Lexicon, words *relation.Tables) (senses, members [][]member) {
	senses, members = make([][]member, lex.Len()), make([][]member, lex.Ontology().Len())
	for id := range relation.ID(len(words.Words)) {
		all, total := lex.AllSenses(words.Lemma(id)), 0.0
		for _, sense := range all {
			total += lex.Uses(sense)
		}
		for _, sense := range all {
			if len(words.Lemma(id)) > 2 || lex.Lemma(sense) == words.Lemma(id) { // "in" is not Indiana
				senses[sense] = []member{{id, lex.Uses(sense) / total}}
				members[lex.Concept(sense)] = append(members[lex.Concept(sense)], senses[sense]...)
			}
		}
	}
	return senses, members
}

func hash(word string) uint64 {
	sum := sha256.Sum256([]byte(word))
	return binary.LittleEndian.Uint64(sum[:])
}

func (s *Set) shuffle() {
	hashes := make([]uint64, len(s.words.Words))
	for id := range hashes {
		hashes[id] = hash(s.words.Lemma(relation.ID(id)))
	}
	for _, p := range s.index {
		if p.Kind == p.Kind.Reverse() && hashes[p.A] > hashes[p.B] {
			p.A, p.B = p.B, p.A
		}
		s.Pairs = append(s.Pairs, p)
	}
	slices.SortFunc(s.Pairs, func(p, q Pair) int {
		return cmp.Or(cmp.Compare(hashes[p.A]*hashes[p.B], hashes[q.A]*hashes[q.B]), cmp.Compare(p.A, q.A), cmp.Compare(p.B, q.B))
	})
}
