package gap

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
)

const (
	maxTokens  = 3_000_000 // that are learned from; a larger corpus is thinned evenly
	maxSymbols = 12000     // words with aspects of their own
)

// Options are the settings of training.
type Options struct {
	Seed     int64
	Progress progress.Func
}

// IsWord reports whether a token is anything but punctuation. The percent sign is read aloud, so it is a word.
func IsWord(token string) bool { return text.ShapeOf(token) != text.Punctuation || token == "%" }

// clauses yields the runs of words between punctuation.
func clauses(sentences iter.Seq[[]string]) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for sentence := range sentences {
			for from, to := 0, 0; to <= len(sentence); to++ {
				if to < len(sentence) && IsWord(sentence[to]) {
					continue
				}
				if to > from && !yield(sentence[from:to]) {
					return
				}
				from = to + 1
			}
		}
	}
}

// thinned yields about maxTokens of the sentences' tokens, from all through them.
func thinned(sentences iter.Seq[[]string]) iter.Seq[[]string] {
	tokens := 0
	for sentence := range sentences {
		tokens += len(sentence)
	}
	return func(yield func([]string) bool) {
		due := 0
		for sentence := range sentences {
			if due += maxTokens; due >= tokens {
				if due -= tokens; !yield(sentence) {
					return
				}
			}
		}
	}
}

// Train learns aspects from sentences of folded tokens, punctuation included, and keeps
// their clauses as exemplars. It reads the sentences three times.
func Train(ctx context.Context, sentences iter.Seq[[]string], o Options) (*Model, error) {
	sentences = thinned(sentences)
	m := &Model{symbols: chooseSymbols(sentences), aspects: aspectCount}
	counts, uses, kept := map[dyad]int{}, make([]int, m.symbols.Len()), map[string]bool{}
	for clause := range clauses(sentences) {
		for _, d := range m.dyads(clause) {
			counts[d]++
			uses[d[1]]++
		}
		if len(clause) <= longestKept {
			kept[strings.Join(clause, " ")] = true
		}
	}
	var err error
	if m.sides, err = sampleAspects(ctx, counts, m.symbols.Len(), o.Seed, o.Progress); err != nil {
		return nil, err
	}
	m.sumAspects()
	uses[edge] = 0
	m.learnTendencies(uses)
	return m, m.keep(ctx, kept)
}

// chooseSymbols lists the edge, the common words, and the stand-ins of the rest.
func chooseSymbols(sentences iter.Seq[[]string]) pack.Strings {
	counts, tokens := map[string]int{}, 0
	for clause := range clauses(sentences) {
		tokens += len(clause)
		for _, word := range clause {
			counts[word]++
		}
	}
	least := 1 // a small corpus has no word to spare
	if tokens > 20000 {
		least = 4
	}
	symbols, standIns := []string{edge: " ", anyWord: "  "}, map[string]int{}
	for _, word := range slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) }) {
		if len(symbols) < maxSymbols && counts[word] >= least && text.ShapeOf(word) != text.Number {
			symbols = append(symbols, word)
			continue
		}
		for _, standIn := range standInsOf(word) {
			standIns[standIn]++
		}
	}
	for _, standIn := range slices.Sorted(maps.Keys(standIns)) {
		if standIns[standIn] >= 10*least || standIn == numeral {
			symbols = append(symbols, standIn)
		}
	}
	return pack.NewStrings(symbols)
}
