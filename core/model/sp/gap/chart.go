package gap

import (
	"cmp"
	"slices"
)

// Span is the words from From up to To.
type Span struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// table holds a number for each span of a sentence, as [from][to].
type table [][]float64

func newTable(words int) table {
	t := make(table, words+1)
	for i := range t {
		t[i] = make([]float64, words+1)
	}
	return t
}

// bestTree returns the spans of two words or more of the binary tree with the greatest
// sum of scores, parents first. A tie goes to the more even split, and then by the words'
// spelling, so that neither side is favoured.
func bestTree(words []string, scores table) []Span {
	n := len(words)
	best, split := newTable(n), map[Span]int{}
	for width := 2; width <= n; width++ {
		for from, to := 0, width; to <= n; from, to = from+1, to+1 {
			at := from + 1
			for k := from + 2; k < to; k++ {
				if cmp.Or(
					cmp.Compare(best[from][k]+best[k][to], best[from][at]+best[at][to]),
					cmp.Compare(min(k-from, to-k), min(at-from, to-at)),
					cmp.Compare(min(words[k-1], words[k]), min(words[at-1], words[at])),
					cmp.Compare(max(words[k-1], words[k]), max(words[at-1], words[at])),
				) > 0 {
					at = k
				}
			}
			best[from][to], split[Span{from, to}] = scores[from][to]+(best[from][at]+best[at][to]), at
		}
	}
	var descend func(s Span) []Span
	descend = func(s Span) []Span {
		if s.To-s.From < 2 {
			return nil
		}
		return slices.Concat([]Span{s}, descend(Span{s.From, split[s]}), descend(Span{split[s], s.To}))
	}
	return descend(Span{0, n})
}
