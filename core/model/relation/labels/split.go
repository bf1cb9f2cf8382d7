package labels

import (
	"math"
	"math/rand/v2"

	"github.com/motjuste/motjuste/core/model/relation"
)

// TestPairs is how many pairs of each relation are set aside, where there are that many.
const TestPairs = 800

// Test pairs are drawn from these shares of the words: just enough to give the starter model TestPairs of each relation.
const testShare, antonymTestShare = 0.4, 0.62

// Lots gives each word a number from 0 to 1, by which to divide the words. A word shares
// its lot with its antonym, or too few of those pairs would fall on one side.
func (s *Set) Lots() []float64 {
	keys := make([]string, len(s.words.Words))
	for id := range keys {
		keys[id] = s.words.Lemma(relation.ID(id))
	}
	for _, p := range s.Pairs {
		if p.Kind == relation.Antonym && !p.Loose {
			least := min(keys[p.A], keys[p.B])
			keys[p.A], keys[p.B] = least, least
		}
	}
	lots := make([]float64, len(keys))
	for id, key := range keys {
		lots[id] = float64(hash("lot "+key)) / math.MaxUint64
	}
	return lots
}

// Reserve marks the words of the test pairs as Reserved.
func (s *Set) Reserve() {
	for _, p := range s.first(func(relation.ID) bool { return true }) {
		s.words.Words[p.A].Reserved, s.words.Words[p.B].Reserved = 1, 1
	}
}

// Test returns the pairs that Reserve set aside. Even if the lexicon has changed since, all their words are Reserved.
func (s *Set) Test() []Pair {
	return s.first(func(id relation.ID) bool { return s.words.Words[id].Reserved != 0 })
}

func (s *Set) first(eligible func(relation.ID) bool) (pairs []Pair) {
	lots := s.Lots()
	var taken [relation.Kinds]int
	for _, p := range s.Pairs {
		share := testShare
		if p.Kind == relation.Antonym {
			share = antonymTestShare
		}
		if !p.Loose && taken[p.Kind] < TestPairs && max(lots[p.A], lots[p.B]) < share && eligible(p.A) && eligible(p.B) {
			taken[p.Kind]++
			pairs = append(pairs, p)
		}
	}
	return pairs
}

// Unrelated makes up to n pairs that have no label, from the words of others.
func (s *Set) Unrelated(from []Pair, n int, random *rand.Rand) (pairs []Pair) {
	for try := 0; len(from) > 0 && len(pairs) < n && try < 4*n; try++ {
		a, b := from[random.IntN(len(from))].A, from[random.IntN(len(from))].B
		if a != b && !s.Linked(a, b) {
			pairs = append(pairs, Pair{A: a, B: b, Kind: relation.Unrelated, Salience: 1})
		}
	}
	return pairs
}
