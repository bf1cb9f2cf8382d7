package estimate

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/model/counts"
	"github.com/motjuste/motjuste/core/model/ngram"
)

var errInconsistent = errors.New("the counts are not those of any text; count it again with `motjuste count ngrams`")

// readCounts gives the vocabulary and trie that readText would for the text. Only the kept words and their n-grams take memory.
func readCounts(ctx context.Context, file *counts.File, opts Options) (*vocabulary, trie, error) {
	order, _ := strconv.Atoi(file.Options["order"])
	switch tokens := file.Totals[tokensTotal]; {
	case tokens == 0:
		return nil, nil, errors.New("the counts have no text to train on; count files that hold some")
	case order < opts.Order:
		return nil, nil, fmt.Errorf("the counts are of order %d; train a model of that order, or run `motjuste count ngrams --order %d`", order, opts.Order)
	case tokens+2*file.Totals[sentencesTotal] > math.MaxUint32:
		return nil, nil, fmt.Errorf("the counts are over the limit of %d tokens and sentence markers for one model; train on a part of them", uint32(math.MaxUint32))
	case order > opts.Order:
		opts.Progress.Warn("the counts are of order %d, and the model only of order %d", order, opts.Order)
	}
	opts.Progress.Step("choosing the vocabulary", 0, 0)
	words, err := countedVocabulary(ctx, file, opts.Vocabulary)
	if err != nil {
		return nil, nil, err
	}
	opts.Progress.Step("reading n-grams", 0, 0)
	records, err := readRecords(ctx, file, words, opts.Order)
	if err != nil {
		return nil, nil, err
	}
	t, err := trieOf(records, words, opts.Order)
	return words, t, err
}

// countedVocabulary sums the keys that each word begins, and holds at most twice as many words as it will keep.
func countedVocabulary(ctx context.Context, file *counts.File, limit int) (*vocabulary, error) {
	type candidate struct {
		word  string
		count int64
	}
	v := newVocabulary(limit, file.Totals[sentencesTotal])
	var candidates []candidate
	sift := func() {
		slices.SortFunc(candidates, func(a, b candidate) int {
			return cmp.Or(cmp.Compare(b.count, a.count), strings.Compare(a.word, b.word))
		})
		if limit > 0 && len(candidates) > limit {
			for _, c := range candidates[limit:] {
				v.drop(c.count)
			}
			candidates = candidates[:limit]
		}
	}
	var last candidate
	offer := func() {
		switch {
		case last.count == 0 || last.word == beginKey:
		case !spellable(last.word):
			v.drop(last.count)
		default:
			if candidates = append(candidates, last); len(candidates) == 2*limit {
				sift()
			}
		}
	}
	var first counts.Key
	for entry, err := range file.Entries(ctx) {
		if err != nil {
			return nil, err
		}
		if first == nil || !bytes.HasPrefix(entry.Key, first) {
			offer()
			first = append(first[:0], entry.Key[:bytes.IndexByte(entry.Key, 0)+1]...)
			last = candidate{word: string(first.Words(nil)[0])}
		}
		last.count += entry.Count
	}
	offer()
	sift()
	for _, c := range candidates {
		v.add(c.word, c.count)
	}
	return v, nil
}

// readRecords returns the keys in the model's words, sorted and distinct: each is order words, padded with 0 after </s>, and a count.
func readRecords(ctx context.Context, file *counts.File, v *vocabulary, order int) ([]counts.Word, error) {
	numbers := map[string]counts.Word{beginKey: counts.Word(ngram.Begin), endKey: counts.Word(ngram.End)}
	for w := len(ngram.Markers()); w < len(v.spellings); w++ {
		numbers[v.spellings[w]] = counts.Word(w)
	}
	stride, rising := order+1, make([]counts.Word, len(v.spellings))
	for w := range rising {
		rising[w] = counts.Word(w)
	}
	var records []counts.Word
	distinct := 1 << 16 // numbers in records, when they were last combined
	combine := func() {
		sorted := counts.SortRecords(records, make([]counts.Word, len(records)), stride, order, rising)
		records = records[:0]
		for record := range slices.Chunk(sorted, stride) {
			if n := len(records); n > 0 && slices.Equal(records[n-stride:n-1], record[:order]) {
				records[n-1] += record[order]
			} else {
				records = append(records, record...)
			}
		}
		distinct = max(distinct, len(records))
	}
	var words [][]byte
	for entry, err := range file.Entries(ctx) {
		if err != nil {
			return nil, err
		}
		words = entry.Key.Words(words[:0])
		var record [ngram.MaxOrder + 1]counts.Word
		for i, word := range words[:min(order, len(words))] {
			record[i] = numbers[string(word)] // 0 is <unk>
		}
		record[order] = counts.Word(entry.Count)
		// Keys fall together only where words became <unk> or the order is lower.
		if records = append(records, record[:stride]...); len(records) > 2*distinct && (v.cut > 0 || len(words) > order) {
			combine()
		}
	}
	combine()
	return records, nil
}

// trieOf makes an n-gram of each distinct start of a record.
func trieOf(records []counts.Word, v *vocabulary, order int) (trie, error) {
	size := len(v.spellings)
	unigrams := &level{count: make([]uint32, size), starts: make([]uint32, size+1), dropped: make([]bool, size)}
	lastWords := make([]counts.Word, size) // of the level below
	for w, count := range v.counts {
		unigrams.count[w], unigrams.starts[w+1], lastWords[w] = uint32(count), uint32(w+1), counts.Word(w)
	}
	unigrams.count[ngram.Begin] = unigrams.count[ngram.End]
	t := trie{unigrams}
	for k := 1; k < order; k++ {
		l, words := collectStarts(records, order, k, size)
		t = append(t, l)
		ends := func(node uint32) bool { return lastWords[node] == counts.Word(ngram.End) }
		if !t.link(ends) || !t.findSuffixes(words, lastWords) {
			return nil, errInconsistent
		}
		lastWords = words
	}
	return t, nil
}

// collectStarts returns the level of k+1 words, without suffixes, and the last word of each n-gram.
func collectStarts(records []counts.Word, order, k, words int) (*level, []counts.Word) {
	l := &level{starts: make([]uint32, words+1)}
	var last, lastWords []counts.Word
	for record := range slices.Chunk(records, order+1) {
		if slices.Contains(record[:k], counts.Word(ngram.End)) {
			continue
		}
		if !slices.Equal(last, record[:k+1]) {
			last, l.count, lastWords = record[:k+1], append(l.count, 0), append(lastWords, record[k])
			l.starts[record[0]+1]++
		}
		l.count[len(l.count)-1] += uint32(record[order])
	}
	for w := range words {
		l.starts[w+1] += l.starts[w]
	}
	l.suffix, l.dropped = make([]uint32, len(l.count)), make([]bool, len(l.count))
	return l, lastWords
}

// findSuffixes looks for the suffix of each n-gram of the last level among the children of its history's suffix.
func (t trie) findSuffixes(words, shorterWords []counts.Word) bool {
	k := len(t) - 1
	parents := t[k-1]
	for history := range parents.count {
		for node := parents.children[history]; node < parents.children[history+1]; node++ {
			if k == 1 {
				t[k].suffix[node] = uint32(words[node])
				continue
			}
			siblings := t[k-2].children[parents.suffix[history]:]
			at, found := slices.BinarySearch(shorterWords[siblings[0]:siblings[1]], words[node])
			if !found {
				return false
			}
			t[k].suffix[node] = siblings[0] + uint32(at)
		}
	}
	return true
}
