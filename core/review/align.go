package review

import (
	"hash/fnv"
	"math/bits"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
)

// Match is a sentence of one version with what it became in another: two sentences if it was split, and
// the reverse if two were joined. One side is empty for a sentence that was added or removed.
// Every run of white space is one space.
type Match struct{ A, B string }

// The gain of a match is the Dice overlap of its words, less its cost.
var shapes = [...]struct {
	a, b int
	cost float32
}{{0, 1, 0}, {1, 0, 0}, {1, 1, 0.1}, {1, 2, 0.11}, {2, 1, 0.11}}

// Align matches the sentences of two versions in order, for the greatest total gain, by dynamic programming as in
// Gale and Church (1993), "A Program for Aligning Sentences in Bilingual Corpora". It takes a byte and
// a few nanoseconds for each pair of sentences between the first difference and the last.
func Align(a, b string) []Match {
	from, to := sentencesOf(a), sentencesOf(b)
	var head, tail []Match
	for ; len(from) > 0 && len(to) > 0 && from[0].text == to[0].text; from, to = from[1:], to[1:] {
		head = append(head, Match{from[0].text, to[0].text})
	}
	i, j := len(from), len(to)
	for ; i > 0 && j > 0 && from[i-1].text == to[j-1].text; i, j = i-1, j-1 {
		tail = append(tail, Match{from[i-1].text, to[j-1].text})
	}
	last := bestShapes(from[:i], to[:j])
	for i > 0 || j > 0 {
		shape := shapes[last[i][j]]
		tail = append(tail, Match{join(from[i-shape.a : i]), join(to[j-shape.b : j])})
		i, j = i-shape.a, j-shape.b
	}
	slices.Reverse(tail)
	return append(head, tail...)
}

// bestShapes gives, for the first i and j sentences, the shape that ends their best alignment.
func bestShapes(from, to []sentence) [][]uint8 {
	last := make([][]uint8, len(from)+1)
	var gains [3][]float32 // of this row and the two before
	for i := range last {
		last[i] = make([]uint8, len(to)+1)
		gains = [3][]float32{slices.Grow(gains[2][:0], len(to)+1)[:len(to)+1], gains[0], gains[1]}
		for j := range last[i] {
			best := float32(-1)
			for s, shape := range &shapes {
				if shape.a > i || shape.b > j {
					continue
				}
				gain := gains[shape.a][j-shape.b] - shape.cost
				if shape.a > 0 && shape.b > 0 && gain+1 > best {
					gain += from[i-1].words[shape.a-1].overlap(&to[j-1].words[shape.b-1])
				}
				if gain > best {
					best, last[i][j] = gain, uint8(s)
				}
			}
			gains[0][j] = max(best, 0)
		}
	}
	return last
}

type sentence struct {
	text  string
	words [2]wordSet // its own, and with those of the sentence before
}

func sentencesOf(source string) []sentence {
	var all []sentence
	var before []text.Token
	for _, s := range text.Split(source).Sentences {
		whole := source[s.Tokens[0].Start:s.Tokens[len(s.Tokens)-1].End]
		all = append(all, sentence{strings.Join(strings.Fields(whole), " "), [2]wordSet{wordsOf(s.Tokens), wordsOf(slices.Concat(before, s.Tokens))}})
		before = s.Tokens
	}
	return all
}

func join(sentences []sentence) string {
	texts := make([]string, len(sentences))
	for i, s := range sentences {
		texts[i] = s.text
	}
	return strings.Join(texts, " ")
}

// wordSet has a bit for the hash of each word.
type wordSet struct {
	bits [8]uint64
	size int
}

func wordsOf(tokens []text.Token) (set wordSet) {
	hasWords := slices.ContainsFunc(tokens, isWord)
	for _, token := range tokens {
		if hasWords && !isWord(token) {
			continue
		}
		hash := fnv.New32a()
		hash.Write([]byte(text.Fold(token.Text)))
		bit := hash.Sum32() % 509 // the greatest prime that fits
		set.bits[bit/64] |= 1 << (bit % 64)
	}
	for _, part := range set.bits {
		set.size += bits.OnesCount64(part)
	}
	return set
}

func isWord(token text.Token) bool { return strings.ContainsFunc(token.Text, text.IsAlphanumeric) }

func (s *wordSet) overlap(other *wordSet) float32 {
	shared := 0
	for i := range s.bits {
		shared += bits.OnesCount64(s.bits[i] & other.bits[i])
	}
	return float32(2*shared) / float32(s.size+other.size)
}
