package estimate

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/ngram"
)

// vocabulary keeps the commonest words that an ARPA file can spell.
type vocabulary struct {
	limit     int
	spellings []string // of the model's words
	counts    []int64  // of each, with one </s> a sentence
	cut       int64    // how many of the corpus's words became <unk>
	seen      [4]int64 // how many of them all occur once, twice and more
}

func newVocabulary(limit int, sentences int64) *vocabulary {
	v := &vocabulary{spellings: ngram.Markers()}
	if v.counts = make([]int64, len(v.spellings)); limit > 0 {
		v.limit = len(v.spellings) + limit
	}
	v.counts[ngram.End] = sentences
	return v
}

func spellable(word string) bool {
	return word != "" && !strings.ContainsAny(word, " \t\r\n\v\f\x00") && !slices.Contains(ngram.Markers(), word)
}

// add numbers the next word, by falling count and then spelling.
func (v *vocabulary) add(word string, count int64) ngram.Word {
	if len(v.spellings) == v.limit || !spellable(word) {
		v.drop(count)
		return ngram.Unknown
	}
	v.seen[min(count, 3)]++
	v.spellings, v.counts = append(v.spellings, word), append(v.counts, count)
	return ngram.Word(len(v.spellings) - 1)
}

func (v *vocabulary) drop(count int64) {
	v.seen[min(count, 3)]++
	v.counts[ngram.Unknown] += count
	v.cut++
}

// mark adds the words of a corpus, and returns it in the model's words, each sentence between <s> and </s>.
func (v *vocabulary) mark(encoded *corpus.Encoded) []ngram.Word {
	numbers := make([]ngram.Word, len(encoded.Words))
	for id, word := range encoded.Words {
		numbers[id] = v.add(word, encoded.Counts[id])
	}
	tokens := make([]ngram.Word, 0, len(encoded.IDs)+2*len(encoded.SentenceEnds))
	start := 0
	for _, end := range encoded.SentenceEnds {
		tokens = append(tokens, ngram.Begin)
		for _, id := range encoded.IDs[start:end] {
			tokens = append(tokens, numbers[id])
		}
		tokens = append(tokens, ngram.End)
		start = end
	}
	return tokens
}

// unknownWords says among how many words <unk> is shared: those that were cut,
// and those never seen, by the estimate n1(n1-1) / 2(n2+1) after Chao (1984).
// If none was cut, <unk> already has the probability of one unseen word.
func (v *vocabulary) unknownWords() int64 {
	if v.cut == 0 {
		return 1
	}
	return v.cut + max(1, v.seen[1]*(v.seen[1]-1)/(2*(v.seen[2]+1)))
}
