package space

import (
	"math"
	"slices"
)

// halfWeightShare is the share of the corpus at which a word weighs one half.
const halfWeightShare = 1e-3

// Weight is the importance in a text of a word that it has so many times. For one
// occurrence that is the length of its vector, if the space keeps Lengths, and
// otherwise a/(a+p), where p is its share of the corpus and a is 0.001 (smooth
// inverse frequency: Arora, Liang and Ma 2017).
func (s *Space) Weight(id ID, times int) float64 {
	local := float64(times)
	if s.LogCounts {
		local = math.Log2(1 + local)
	}
	if s.Lengths {
		return local * float64(s.lengths[id])
	}
	return local * halfWeightShare / (halfWeightShare + float64(s.counts[id])/float64(s.Tokens))
}

// Mean returns the vector of a text: the mean of its words' unit vectors, by
// Weight. It is zero for no words.
func (s *Space) Mean(words []ID) Vector {
	words = slices.Clone(words)
	slices.Sort(words)
	if len(words) > 0 && words[0] == words[len(words)-1] {
		return s.Vector(words[0])
	}
	sum := make([]float32, s.Stride())
	for len(words) > 0 {
		times, _ := slices.BinarySearch(words, words[0]+1)
		s.Vector(words[0]).addTo(sum, float32(s.Weight(words[0], times)))
		words = words[times:]
	}
	if s.Exact {
		return exactVector(make([]int8, len(sum)), sum, sum)
	}
	return finestVector(make([]int8, len(sum)), sum)
}
