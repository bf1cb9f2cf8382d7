package gap

import (
	"fmt"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/sp/edit"
)

// MaxWords is the longest sentence that is analysed: time grows with the cube of the length.
const MaxWords = 100

// How the exemplars' verdicts are weighed against a sentence's own gaps; fitted like the weights of those.
const (
	ownWeight     = 0.6
	ownLeanWeight = 0.75
	wordWeight    = 0.5 // of the share of exemplars that have one word in the span's place
	phraseWeight  = 2.2 // of the probability that several words in its place are a phrase
	// With few exemplars to say, that probability tends to doubtPhrases/doubtRuns.
	doubtPhrases, doubtRuns = 0.02, 0.05
)

const pauseWeight = -2 // of each end of a span that takes in punctuation, unless it is at some itself

// Span is the words from From up to To.
type Span struct{ From, To int }

// Chart is what the model makes of a sentence. Its Exemplars are valid while the model is.
type Chart struct {
	model         *Model
	words         []string
	hits          [][]hit // by length, shortest first
	tally         tally
	probabilities table
}

// tally counts, for each span of two words or more, the exemplars that align with both its gaps.
type tally struct {
	words   table // those with one word between the two
	runs    table // those with several
	phrases table // the sum of those runs' probabilities of being phrases
}

func newTally(words int) tally { return tally{newTable(words), newTable(words), newTable(words)} }

func (t tally) add(h hit) {
	brackets := h.brackets
	for i, first := range h.spans {
		if first.To-first.From > 1 {
			t.words[first.From][first.To]++
		}
		for _, last := range h.spans[i+1:] {
			t.runs[first.From][last.To]++
			t.phrases[first.From][last.To] += float64(brackets[0]) / 255
			brackets = brackets[1:]
		}
	}
}

func folded(words []string) []string {
	out := make([]string, len(words))
	for i, word := range words {
		out[i] = text.Fold(word)
	}
	return out
}

// Chart analyses a sentence of at most MaxWords words, in any letter case and without punctuation.
// Pauses are the places of the words before which there was some.
func (m *Model) Chart(words []string, pauses ...int) (*Chart, error) {
	n := len(words)
	if n > MaxWords {
		return nil, fmt.Errorf("a sentence has %d words, and the limit is %d; split it", n, MaxWords)
	}
	c := &Chart{model: m, words: folded(words), tally: newTally(n)}
	odds, exemplars := m.odds(c.words), 1.0
	var aligner edit.Aligner
	for length := 2; length < min(n, len(m.counts)); length++ {
		hits := m.retrieve(odds, length)
		for i := range hits {
			h := &hits[i]
			h.spans = bestSpans(resetGaps(&aligner, n, length, func(i, j int) float64 { return odds[h.gaps[j]][i] }))
			c.tally.add(*h)
			exemplars++
		}
		c.hits = append(c.hits, hits)
	}

	scores, leans := m.evidence(m.dyads(c.words))
	floats.Scale(ownLeanWeight, leans)
	for from, row := range scores {
		for to := from + 2; to <= n; to++ {
			phrase := (c.tally.phrases[from][to] + doubtPhrases*exemplars) / (c.tally.runs[from][to] + doubtRuns*exemplars)
			row[to] = ownWeight*row[to] + wordWeight*c.tally.words[from][to]/exemplars + phraseWeight*phrase
			row[to] += pauseWeight * looseEnds(Span{from, to}, n, pauses)
		}
	}
	c.probabilities = overTrees(scores, leans)
	return c, nil
}

// looseEnds counts the ends of a span that are within a clause, if it runs over several.
func looseEnds(s Span, words int, pauses []int) (loose float64) {
	if !slices.ContainsFunc(pauses, func(at int) bool { return s.From < at && at < s.To }) {
		return 0
	}
	for _, end := range []int{s.From, s.To} {
		if end != 0 && end != words && !slices.Contains(pauses, end) {
			loose++
		}
	}
	return loose
}

// Probability is that of the words from one place up to another being a phrase, over all binary trees.
func (c *Chart) Probability(from, to int) float64 { return c.probabilities[from][to] }

// Tree lists the spans of the best binary tree, parents first: the whole sentence, and no single words.
func (c *Chart) Tree() []Span { return bestTree(c.words, c.probabilities) }

// Count is the paper's count for a span of several words: the exemplars that have one word in its place.
func (c *Chart) Count(from, to int) int { return int(c.tally.words[from][to]) }

// Exemplar is a remembered clause, aligned with a sentence.
type Exemplar struct {
	Words       []string
	Spans       []Span  // of the sentence, one for each word
	Probability float64 // among those retrieved of its length
}

// Exemplars lists the k most probable of each length, shortest first.
func (c *Chart) Exemplars(k int) (list []Exemplar) {
	for _, hits := range c.hits {
		total := 0.0
		for _, h := range hits {
			total += h.odds
		}
		for _, h := range hits[:min(k, len(hits))] {
			words := strings.Split(strings.Clone(c.model.exemplars.At(h.number)), " ")
			list = append(list, Exemplar{words, h.spans, h.odds / total})
		}
	}
	return list
}
