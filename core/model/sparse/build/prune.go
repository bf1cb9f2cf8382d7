package build

import (
	"fmt"
	"math"
	"slices"
	"sort"
	"strconv"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/sparse"
)

// candidate is a feature with its claim to be kept.
type candidate struct {
	sparse.Entry
	worth float32 // above 0
}

// best returns the n worthiest entries, in that order. Among equals the earlier wins.
func best(found []candidate, n int) []sparse.Entry {
	keys := make([]uint64, len(found))
	for i, c := range found {
		keys[i] = uint64(^math.Float32bits(c.worth))<<32 | uint64(i)
	}
	slices.Sort(keys)
	entries := make([]sparse.Entry, min(n, len(found)))
	for i := range entries {
		entries[i] = found[uint32(keys[i])].Entry
	}
	return entries
}

// save cuts the rows, which are in order of worth, to the model's size, and writes it.
func save(out string, d sparse.Draft, words cooc.Vocabulary, opts Options) error {
	for _, word := range words.Words {
		d.Words = append(d.Words, sparse.Word(word))
	}
	prune(&d, opts)
	if !shares(d.Rows) {
		return fmt.Errorf("%w: no two of its words have %s in common; train on more running text", cooc.ErrTooLittleText, d.Features)
	}
	for name, value := range map[string]int{"min_count": words.MinCount, "vocabulary": opts.Size, "features": opts.Features, "weights": opts.Weights} {
		d.Provenance.Settings[name] = strconv.Itoa(value)
	}
	return d.Save(out)
}

// prune shares the weights out by the cube root of each word's count. Each keeps at least one.
func prune(d *sparse.Draft, opts Options) {
	const precision = 64
	claims := make([]float64, len(d.Rows))
	for i, word := range d.Words {
		claims[i] = math.Cbrt(float64(word.Count)) / precision
	}
	quota := func(word, level int) int { return min(len(d.Rows[word]), max(1, int(claims[word]*float64(level)))) }
	level := sort.Search(precision*opts.Features, func(level int) bool {
		size := 0
		for word := range d.Rows {
			size += quota(word, level+1)
		}
		return size > opts.Weights
	})
	for word := range d.Rows {
		d.Rows[word] = d.Rows[word][:quota(word, level)]
	}
}

// shares reports whether any two words have a feature in common.
func shares(rows [][]sparse.Entry) bool {
	seen := map[sparse.Entry]bool{}
	for _, row := range rows {
		for _, entry := range row {
			if entry.Weight = 0; seen[entry] {
				return true
			}
			seen[entry] = true
		}
	}
	return false
}
