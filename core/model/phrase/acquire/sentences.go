package acquire

import (
	"math"
	"slices"
)

const (
	maxTokens   = 120 // in what is aligned word by word
	minCosine   = 0.4
	maxPostings = 200 // a word in more sentences than this says little, and would make the search quadratic
)

// align returns the sentences that several versions have.
func (p passage) align() (groups [][]sentence) {
	if len(p.versions) < 2 {
		return nil
	}
	if p.aligned {
		var whole []sentence
		for _, version := range p.versions {
			whole = append(whole, slices.Concat(version...))
		}
		if !slices.ContainsFunc(whole, func(s sentence) bool { return len(s) > maxTokens }) {
			return [][]sentence{whole}
		}
	}
	// Each version in turn gathers, from the later ones, sentences that are in no group yet.
	taken := map[[2]int]bool{}
	for v, version := range p.versions[:len(p.versions)-1] {
		gathered := make([][]sentence, len(version))
		for w := v + 1; w < len(p.versions); w++ {
			for i, j := range matchSentences(version, p.versions[w]) {
				if j >= 0 && !taken[[2]int{v, i}] && !taken[[2]int{w, j}] {
					taken[[2]int{w, j}] = true
					gathered[i] = append(gathered[i], p.versions[w][j])
				}
			}
		}
		for i, others := range gathered {
			if len(others) > 0 {
				groups = append(groups, append(others, version[i]))
			}
		}
	}
	return groups
}

// matchSentences gives each sentence of a the one of b that is nearest to it by the cosine of their
// lemmas, weighted by rarity, if it is in turn the nearest to that one; otherwise -1. Order plays no part.
func matchSentences(a, b []sentence) []int {
	bags, frequency := make([][]int32, 0, len(a)+len(b)), map[int32]int{}
	for _, s := range slices.Concat(a, b) {
		bag := s.bag()
		for _, id := range bag {
			frequency[id]++
		}
		bags = append(bags, bag)
	}
	weight := func(id int32) float64 { return math.Log(2 + float64(len(bags))/float64(frequency[id])) }
	norms, postings := make([]float64, len(bags)), map[int32][]int{}
	for i, bag := range bags {
		for _, id := range bag {
			if frequency[id] > maxPostings {
				continue
			}
			norms[i] += weight(id)
			if i >= len(a) {
				postings[id] = append(postings[id], i)
			}
		}
	}
	nearest, best, shared := slices.Repeat([]int{-1}, len(bags)), make([]float64, len(bags)), make([]float64, len(bags))
	var met []int
	for i := range a {
		met = met[:0]
		for _, id := range bags[i] {
			w := weight(id)
			for _, j := range postings[id] {
				if shared[j] == 0 {
					met = append(met, j)
				}
				shared[j] += w
			}
		}
		for _, j := range met {
			cosine := shared[j] / math.Sqrt(norms[i]*norms[j])
			if shared[j] = 0; cosine > best[i] {
				nearest[i], best[i] = j, cosine
			}
			if cosine > best[j] {
				nearest[j], best[j] = i, cosine
			}
		}
	}
	matches := slices.Repeat([]int{-1}, len(a))
	for i, j := range nearest[:len(a)] {
		if best[i] >= minCosine && nearest[j] == i {
			matches[i] = j - len(a)
		}
	}
	return matches
}

// bag is a sentence's different lemmas; none if it is too long to align.
func (s sentence) bag() (ids []int32) {
	if len(s) > maxTokens {
		return nil
	}
	for _, w := range s {
		if w.upos != "PUNCT" {
			ids = append(ids, w.id)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
