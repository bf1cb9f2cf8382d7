package gap

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// table is rows of numbers; for the spans of a sentence, [from][to].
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

// overTrees gives the probability of each span over all binary trees, by the inside-outside
// algorithm. A tree's log weight is the sum of its spans' scores, plus the lean of each word
// that is a first child, less that of each word that is a second.
func overTrees(scores table, leans []float64) table {
	n := len(leans)
	inside, p := newTable(n), newTable(n)
	buffer := make([]float64, n)
	splits := func(from, to int) []float64 {
		weights := buffer[:to-from-1]
		for i := range weights {
			weights[i] = inside[from][from+1+i] + inside[from+1+i][to]
		}
		weights[0] += leans[from]
		weights[len(weights)-1] -= leans[to-1]
		return weights
	}
	for width := 2; width <= n; width++ {
		for from, to := 0, width; to <= n; from, to = from+1, to+1 {
			inside[from][to] = scores[from][to] + floats.LogSumExp(splits(from, to))
		}
	}
	p[0][n] = 1
	for width := n; width >= 2; width-- {
		for from, to := 0, width; to <= n; from, to = from+1, to+1 {
			for i, weight := range splits(from, to) {
				share := p[from][to] * math.Exp(weight+scores[from][to]-inside[from][to])
				p[from][from+1+i] += share
				p[from+1+i][to] += share
			}
		}
	}
	for _, row := range p {
		for to := range row {
			row[to] = math.Round(row[to]*(1<<30)) / (1 << 30) // so that the order of the sums breaks no tie
		}
	}
	return p
}
