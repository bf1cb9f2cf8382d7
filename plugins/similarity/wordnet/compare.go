package wordnet

import (
	"math"

	"github.com/motjuste/motjuste/ontology"
)

// match is the most alike senses of two words.
type match struct {
	ontology.Likeness
	a, b int // positions among each word's senses
}

// bestSenses prefers, among equals, the commoner senses.
func (c *comparer) bestSenses(a, b word) (best match, ok bool) {
	for i, from := range a.concepts {
		for j, to := range b.concepts {
			if like, joined := c.scorer.Compare(from, to); joined && (!ok || like.Score > best.Score) {
				best, ok = match{like, i, j}, true
			}
		}
	}
	return best, ok
}

func (c *comparer) compare(a, b *reading) (score float64, known bool) {
	if len(a.words) == 0 || len(b.words) == 0 {
		return 0, false
	}
	if len(a.words) == 1 && len(b.words) == 1 {
		score, _, known = c.scorer.Best(a.group, b.group)
		return max(score, 0), known
	}
	forth, known := c.covered(a, b)
	back, _ := c.covered(b, a)
	return (forth + back) / 2, known
}

// covered is the weighted mean of the best match in b for each word of a. A word with none adds 0.
func (c *comparer) covered(a, b *reading) (mean float64, known bool) {
	total, highest := 0.0, 0.0
	for _, w := range a.words {
		if score, _, ok := c.scorer.Best(w.group, b.group); ok {
			mean, highest, known = mean+w.weight*score, math.Max(highest, score), true
		}
		total += w.weight
	}
	return min(mean/total, highest), known // rounding must not lift a mean above its parts
}

// entry returns a lemma as the lexicon lists it, without the senses of any other that it may be a form of.
func (c *comparer) entry(lemma string) *reading {
	return c.grouped(&reading{input: lemma, words: []word{c.newWord(lemma, c.lex.AllSenses(lemma))}})
}
