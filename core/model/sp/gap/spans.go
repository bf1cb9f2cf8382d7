package gap

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/motjuste/motjuste/core/lang/text"
)

// MaxWords is the longest sentence that is analysed.
const MaxWords = 100

var PerLength = 50
var Soft = 0.05

// Chart is what the model makes of a sentence.
type Chart struct {
	words         []string
	probabilities table
	scores        table
}

// Probability is that of the words from one place up to another being a phrase.
func (c *Chart) Probability(from, to int) float64 { return c.probabilities[from][to] }

// Tree lists the spans of the best binary tree, parents first: the whole sentence, and no single words.
func (c *Chart) Tree() []Span { return bestTree(c.words, c.scores) }

func folded(words []string) []string {
	out := make([]string, len(words))
	for i, word := range words {
		out[i] = text.Fold(word)
	}
	return out
}

// Chart analyses a sentence of at most MaxWords words, in any letter case and without punctuation.
func (m *Model) Chart(words []string) (*Chart, error) {
	if len(words) > MaxWords {
		return nil, fmt.Errorf("a sentence has %d words, and the limit is %d: split it", len(words), MaxWords)
	}
	c := &Chart{words: folded(words)}
	c.probabilities = overTrees(m.evidence(m.dyads(c.words)))
	c.scores = c.probabilities
	return c, nil
}

// odds gives P(z|gap)/P(z) for each aspect and gap.
func (m *Model) odds(words []string) [][]float64 {
	odds := make([][]float64, m.aspects)
	for _, d := range m.dyads(words) {
		for z, p := range m.posterior(d) {
			odds[z] = append(odds[z], Soft+(1-Soft)*p*m.total/m.totals[z])
		}
	}
	return odds
}

type exemplar struct {
	number int
	gaps   []uint8
	odds   float64
}

func forward(odds [][]float64, gaps []uint8, rows table) float64 {
	n, m := len(odds[0])-1, len(gaps)-1
	rows[0][0] = odds[gaps[0]][0]
	for j := 1; j <= m; j++ {
		sum, o, prev, row := 0.0, odds[gaps[j]], rows[j-1], rows[j]
		for i := j; i <= n-m+j; i++ {
			sum += prev[i-1]
			row[i] = sum * o[i]
		}
	}
	return rows[m][n]
}

func countSpans(odds [][]float64, gaps []uint8, into table, weight float64) {
	n, m := len(odds[0])-1, len(gaps)-1
	f, b := newTable(n), newTable(n)
	total := forward(odds, gaps, f)
	b[m][n] = odds[gaps[m]][n]
	for j := m - 1; j >= 0; j-- {
		for i := j; i <= n-m+j; i++ {
			for k := i + 1; k <= n; k++ {
				into[i][k] += weight * f[j][i] * b[j+1][k] / total
				b[j][i] += b[j+1][k] * odds[gaps[j]][i]
			}
		}
	}
}

func (m *Model) retrieve(odds [][]float64, length int) (found []exemplar) {
	first, gaps := 0, m.gaps
	for l, count := range m.counts[:length] {
		first, gaps = first+int(count), gaps[int(count)*(l+1):]
	}
	rows := newTable(len(odds[0]) - 1)
	for i := range int(m.counts[length]) {
		e := exemplar{number: first + i, gaps: gaps[i*(length+1):][:length+1]}
		e.odds = forward(odds, e.gaps, rows)
		if len(found) < PerLength || e.odds > found[len(found)-1].odds {
			at, _ := slices.BinarySearchFunc(found, e, func(a, b exemplar) int { return cmp.Or(cmp.Compare(b.odds, a.odds), a.number-b.number) })
			found = slices.Insert(found, at, e)
			found = found[:min(len(found), PerLength)]
		}
	}
	return found
}

// Align returns, for each word of an exemplar, the span of a sentence that most probably
// stands in its place. It returns nil if the exemplar is empty or the longer of the two.
func (m *Model) Align(sentence, exemplar []string) []Span {
	if len(exemplar) == 0 || len(exemplar) > len(sentence) {
		return nil
	}
	sentence, exemplar = folded(sentence), folded(exemplar)
	n := len(sentence)
	ours, theirs := m.dyads(sentence), m.dyads(exemplar)
	best, back := newTable(n), newTable(n)
	for j := 1; j < len(theirs); j++ {
		q := m.posterior(theirs[j])
		floats.Div(q, m.totals)
		for i := j; i <= n; i++ {
			k := 0
			if j > 1 {
				k = j - 1 + floats.MaxIdx(best[j-1][j-1:i])
			}
			s := math.Log(Soft + floats.Dot(q, m.posterior(ours[i]))*m.total)
			if strings.EqualFold(sentence[i-1], exemplar[j-1]) {
				s += 3
			}
			if i < n && j < len(exemplar) && sentence[i] == exemplar[j] {
				s += 3
			}
			best[j][i], back[j][i] = best[j-1][k]+s, float64(k)
		}
	}
	spans := make([]Span, len(exemplar))
	for j, i := len(exemplar), n; j > 0; j-- {
		spans[j-1] = Span{int(back[j][i]), i}
		i = spans[j-1].From
	}
	return spans
}
