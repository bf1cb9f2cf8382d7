package gap

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/pack"
)

var MaxTokens = 3_000_000 // learned from; a larger corpus is thinned evenly
var Cut = 0
const (
	maxWords      = 12000 // that have aspects of their own
)

// IsWord reports whether a token is anything but punctuation.
func IsWord(token string) bool { return text.ShapeOf(token) != text.Punctuation || token == "%" }

// clauses yields the runs of words between punctuation, folded. A run is valid until the next.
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

// thinned yields about MaxTokens of the sentences' tokens, from all through them.
func thinned(sentences iter.Seq[[]string]) iter.Seq[[]string] {
	tokens := 0
	for sentence := range sentences {
		tokens += len(sentence)
	}
	return func(yield func([]string) bool) {
		due := 0
		for sentence := range sentences {
			if due += MaxTokens; due >= tokens {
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
	o.Aspects, o.Sweeps = cmp.Or(o.Aspects, 32), cmp.Or(o.Sweeps, 60)
	if o.Aspects < 1 || o.Aspects > 256 || o.Sweeps < 1 {
		return nil, fmt.Errorf("cannot sample %d aspects in %d sweeps: give 1 to 256 aspects and at least one sweep", o.Aspects, o.Sweeps)
	}
	sentences = thinned(sentences)
	m := &Model{symbols: chooseSymbols(sentences), aspects: o.Aspects}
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
	if len(counts) == 0 {
		return nil, errors.New("the corpus has no words to learn phrases from")
	}
	var err error
	if m.sides, err = sampleAspects(ctx, counts, m.symbols.Len(), o); err != nil {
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
		if len(symbols) < maxWords && counts[word] >= least && text.ShapeOf(word) != text.Number {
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

