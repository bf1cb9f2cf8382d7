package ngram

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// gramWords holds the words of an n-gram, and zeros after them.
type gramWords [MaxOrder]Word

// gram is one line of an ARPA file.
type gram struct {
	words          gramWords
	log10, backoff float32
}

func compareGrams(a, b gram) int { return slices.Compare(a.words[:], b.words[:]) }

// history drops the last word of an n-gram.
func (g gram) history(n int) gramWords {
	g.words[n-1] = 0
	return g.words
}

// compile builds the trie of n-grams that come in any order; grams[k] are those of k+1 words.
func compile(words []string, grams [][]gram, traits Traits) (*Model, error) {
	words = renumber(words, grams)
	for k, list := range grams {
		slices.SortFunc(list, compareGrams)
		for i := 1; i < len(list); i++ {
			if list[i].words == list[i-1].words {
				var spelled []string
				for _, w := range list[i].words[:k+1] {
					spelled = append(spelled, words[w])
				}
				return nil, fmt.Errorf("the %d-gram %q is listed twice above; remove one", k+1, strings.Join(spelled, " "))
			}
		}
	}
	levels := make([]Level, len(grams))
	for k := len(grams) - 1; k >= 0; k-- {
		level := &levels[k]
		if k+1 < len(grams) {
			grams[k] = withHistories(grams[k], grams[k+1], k+2)
			level.Children = children(grams[k], grams[k+1], k+2)
		}
		for _, g := range grams[k] {
			level.Log10 = append(level.Log10, g.log10)
			if k > 0 {
				level.Words = append(level.Words, g.words[k])
			}
			if level.Children != nil {
				level.Backoff = append(level.Backoff, g.backoff)
			}
		}
	}
	m := New(words, levels, traits)
	m.Hash()
	return m, nil
}

// renumber gives the likeliest words the lowest numbers, which Level.candidates rewards.
func renumber(words []string, grams [][]gram) []string {
	slices.SortStableFunc(grams[0], func(a, b gram) int { return cmp.Compare(b.log10, a.log10) })
	ranked := Markers()
	numbers := make([]Word, len(words))
	for _, g := range grams[0] {
		if w := g.words[0]; w < FirstWord {
			numbers[w] = w
		} else {
			numbers[w] = Word(len(ranked))
			ranked = append(ranked, words[w])
		}
	}
	for k, list := range grams {
		for i := range list {
			for j, w := range list[i].words[:k+1] {
				list[i].words[j] = numbers[w]
			}
		}
	}
	return ranked
}

// withHistories adds to shorter each history of the n-grams in longer that it
// lacks, as it may after another toolkit's pruning. Both lists are sorted.
func withHistories(shorter, longer []gram, n int) []gram {
	listed, at := len(shorter), 0
	for i, g := range longer {
		history := gram{words: g.history(n), log10: unlisted}
		if i > 0 && longer[i-1].history(n) == history.words {
			continue
		}
		for at < listed && compareGrams(shorter[at], history) < 0 {
			at++
		}
		if at == listed || shorter[at].words != history.words {
			shorter = append(shorter, history)
		}
	}
	if len(shorter) > listed {
		slices.SortFunc(shorter, compareGrams)
	}
	return shorter
}

// children finds where the extensions of each of shorter start among the n-grams in longer.
func children(shorter, longer []gram, n int) []uint32 {
	starts := make([]uint32, len(shorter)+1)
	at := 0
	for i, parent := range shorter {
		for at < len(longer) && longer[at].history(n) == parent.words {
			at++
		}
		starts[i+1] = uint32(at)
	}
	return starts
}
