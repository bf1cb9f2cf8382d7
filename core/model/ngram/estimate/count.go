package estimate

import (
	"context"
	"slices"

	"github.com/motjuste/motjuste/core/model/ngram"
)

// trie holds every n-gram of the corpus; trie[k] those of k+1 words.
type trie []*level

// level has one entry in each array for each n-gram, sorted by its words.
type level struct {
	count    []uint32
	suffix   []uint32 // position in the level below of the n-gram without its first word
	children []uint32 // as in ngram.Level
	starts   []uint32 // the n-grams that begin with word w are those from starts[w] up to starts[w+1]

	adjusted  []uint32 // the count that Kneser-Ney smoothing uses
	discounts [4]float64
	prob      []float32 // of the last word after the others, by backing off if dropped
	backoff   []float32
	dropped   []bool
}

// count sorts the positions of the corpus by the n-gram that starts at each. From
// that order, one stable counting pass on the word before gives the order for
// n+1, so time is linear and nothing is hashed or compared.
func count(ctx context.Context, tokens []ngram.Word, words int, opts Options) (trie, error) {
	unigrams := &level{count: make([]uint32, words), starts: make([]uint32, words+1), dropped: make([]bool, words)}
	for _, w := range tokens {
		unigrams.count[w]++
	}
	buckets := make([]uint32, words) // where the positions that hold each word start
	for w := range words {
		unigrams.starts[w+1] = uint32(w + 1)
		if w > 0 {
			buckets[w] = buckets[w-1] + unigrams.count[w-1]
		}
	}
	s := sorter{tokens: tokens, buckets: buckets, ends: slices.Clone(buckets)}
	s.positions, s.spare, s.suffixes = make([]uint32, len(tokens)), make([]uint32, len(tokens)), make([]uint32, len(tokens))
	for position, w := range tokens {
		s.positions[s.ends[w]] = uint32(position)
		s.ends[w]++
	}
	t := trie{unigrams}
	for len(t) < opts.Order {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		shorter := t[len(t)-1]
		s.extendLeft(shorter)
		t = append(t, s.collect())
		t.link(func(node uint32) bool { return t.lastWord(len(t)-2, node) == ngram.End })
		opts.Progress.Step("counting n-grams", int64(len(t)), int64(opts.Order))
	}
	return t, nil
}

// sorter keeps the occurrences of the longest n-grams so far, in order. Those
// that begin with word w lie from buckets[w] up to ends[w].
type sorter struct {
	tokens           []ngram.Word
	buckets, ends    []uint32
	positions, spare []uint32
	suffixes         []uint32 // beside positions
}

// extendLeft moves each occurrence of the n-grams in shorter one word back.
func (s *sorter) extendLeft(shorter *level) {
	copy(s.ends, s.buckets)
	for first, at := range s.buckets {
		if ngram.Word(first) == ngram.Begin {
			continue
		}
		for node := shorter.starts[first]; node < shorter.starts[first+1]; node++ {
			for _, position := range s.positions[at : at+shorter.count[node]] {
				end := &s.ends[s.tokens[position-1]]
				s.spare[*end], s.suffixes[*end] = position-1, node
				*end++
			}
			at += shorter.count[node]
		}
	}
	s.positions, s.spare = s.spare, s.positions
}

// collect makes an n-gram of each run of occurrences with one first word and suffix.
func (s *sorter) collect() *level {
	l := &level{starts: make([]uint32, len(s.buckets)+1)}
	size := uint32(0)
	for w, start := range s.buckets {
		for i := start; i < s.ends[w]; i++ {
			if i == start || s.suffixes[i] != s.suffixes[i-1] {
				size++
			}
		}
		l.starts[w+1] = size
	}
	l.count, l.suffix, l.dropped = make([]uint32, size), make([]uint32, size), make([]bool, size)
	node := -1
	for w, start := range s.buckets {
		for i := start; i < s.ends[w]; i++ {
			if i == start || s.suffixes[i] != s.suffixes[i-1] {
				node++
				l.suffix[node] = s.suffixes[i]
			}
			l.count[node]++
		}
	}
	return l
}

// link gives the last level but one its children. The counts of an n-gram's
// children add up to its own, unless it ends the sentence and has none. It reports whether they did.
func (t trie) link(endsSentence func(node uint32) bool) bool {
	k := len(t) - 2
	parents, level := t[k], t[k+1]
	parents.children = make([]uint32, len(parents.count)+1)
	child := uint32(0)
	for node, left := range parents.count {
		if !endsSentence(uint32(node)) {
			for ; left > 0; child++ {
				if int(child) == len(level.count) || level.count[child] > left {
					return false
				}
				left -= level.count[child]
			}
		}
		parents.children[node+1] = child
	}
	return int(child) == len(level.count)
}

func (t trie) lastWord(k int, node uint32) ngram.Word {
	for ; k > 0; k-- {
		node = t[k].suffix[node]
	}
	return ngram.Word(node)
}
