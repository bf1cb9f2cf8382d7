package build

import (
	"context"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/parallel"
)

const (
	// maxPatterns leaves out the long tail of relations, which are mostly misparsed prepositions.
	maxPatterns = 128
	// A name counts as the word of the same spelling only if it is this many times as common: Paris, but not Bush.
	nameDominance = 8
)

// Triples counts the words in each dependency relation with a word (Lin 1998).
func Triples(ctx context.Context, triples *assoc.Counts, opts Options) (*Counts, error) {
	words, err := cooc.ChooseVocabulary(ctx, forms(triples), opts.VocabularyOptions)
	if err != nil {
		return nil, err
	}
	c := &Counts{words: words, fillers: lemmas(words), provenance: pack.Provenance{Sources: triples.Provenance.Sources, Settings: map[string]string{}}}
	fillers := c.numberFillers(triples)
	found := make([][]uint64, len(words.Words)) // each a column and its count
	add := func(word, filler uint32, pattern int, count uint32) {
		if id := words.IDs[word]; int(id) < len(found) && fillers[filler] >= 0 && pattern < maxPatterns {
			found[id] = append(found[id], uint64(fillers[filler]*maxPatterns+pattern)<<32|uint64(count))
		}
	}
	for _, r := range triples.Relations { // commonest first
		if assoc.SiteOf(r.Name) >= assoc.VerbWithObject {
			continue // these repeat the triples of another relation
		}
		head, dependent := roles(r.Name)
		asHead, asDependent := c.pattern(head), c.pattern(dependent)
		for _, pair := range r.Pairs {
			add(pair.Head, pair.Dependent, asHead, pair.Count)
			add(pair.Dependent, pair.Head, asDependent, pair.Count)
		}
	}
	c.patterns = append(c.patterns, make([]string, maxPatterns-len(c.patterns))...)
	rows, err := parallel.Map(ctx, found, summed)
	c.row = func(word int) linalg.SparseRow { return rows[word] }
	return c, err
}

// forms lists the words of the triples as a corpus would. Classes and overshadowed
// names are left blank, so that they get no vector.
func forms(triples *assoc.Counts) *corpus.Encoded {
	e := &corpus.Encoded{Words: make([]string, len(triples.Words)), Counts: make([]int64, len(triples.Words))}
	plain := map[string]int64{}
	for i, word := range triples.Words {
		for _, count := range triples.Background[i][:assoc.VerbWithObject] {
			e.Counts[i] += int64(count)
		}
		plain[word] = e.Counts[i]
	}
	for i, word := range triples.Words {
		if folded := text.Fold(word); !isClass(word) && (folded == word || e.Counts[i] >= nameDominance*plain[folded]) {
			e.Words[i] = folded
		}
	}
	return e
}

func isClass(word string) bool { return strings.HasPrefix(word, "<") }

// numberFillers gives each word of the triples its filler, or -1 for none.
func (c *Counts) numberFillers(triples *assoc.Counts) []int {
	fillers := make([]int, len(triples.Words))
	rareName := len(c.fillers)
	c.fillers = append(c.fillers, assoc.RareName)
	for i, word := range triples.Words {
		switch id := int(c.words.IDs[i]); {
		case id < len(c.words.Words):
			fillers[i] = id
		case word == assoc.RareName || assoc.IsName(word):
			fillers[i] = rareName
		case isClass(word):
			fillers[i], c.fillers = len(c.fillers), append(c.fillers, word)
		default:
			fillers[i] = -1
		}
	}
	return fillers
}

// pattern numbers a role. When there is no room for it, that is maxPatterns.
func (c *Counts) pattern(role string) int {
	if i := slices.Index(c.patterns, role); i >= 0 {
		return i
	}
	if len(c.patterns) == maxPatterns {
		return maxPatterns
	}
	c.patterns = append(c.patterns, role)
	return len(c.patterns) - 1
}

func summed(found []uint64) linalg.SparseRow {
	slices.Sort(found)
	var row linalg.SparseRow
	for i, both := range found {
		if i == 0 || both>>32 != found[i-1]>>32 {
			row.Index, row.Values = append(row.Index, uint32(both>>32)), append(row.Values, 0)
		}
		row.Values[len(row.Values)-1] += float32(uint32(both))
	}
	return row
}
