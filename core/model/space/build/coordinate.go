package build

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/core/model/space/relax"
	"github.com/motjuste/motjuste/internal/linalg"
)

const (
	leastContrast = 2e-4 // frames, over the geometric mean of the two counts, at which a pair starts to part
	leastCosine   = 0.3  // pairs less alike are left alone
	mostDrop      = 0.8  // the largest share of its cosine that a pair is asked to lose
	contrastPull  = 3    // the weight of each link
)

// partner is a word that another is coordinated with.
type partner struct {
	word          uint32
	times, framed uint64
}

// coordination lists each word's partners. Once merged, they are in rising order.
type coordination [][]partner

// coordinate finds the partners in a text.
func coordinate(text *corpus.Encoded, words cooc.Vocabulary) coordination {
	roles := make([]cooc.Role, len(text.Words))
	for form, word := range text.Words {
		roles[form] = cooc.RoleOf(word)
	}
	joined, start := make(coordination, len(words.Words)), 0
	for _, end := range text.SentenceEnds {
		cooc.Coordinated(text.IDs[start:end], func(form uint32) cooc.Role { return roles[form] }, func(x, y uint32, framed bool) {
			joined.add(words.IDs[x], words.IDs[y], 1, framed)
		})
		start = end
	}
	return joined.merged()
}

func (c coordination) add(a, b uint32, times uint64, framed bool) {
	if a == b || int(max(a, b)) >= len(c) {
		return
	}
	var frames uint64
	if framed {
		frames = times
	}
	c[a], c[b] = append(c[a], partner{b, times, frames}), append(c[b], partner{a, times, frames})
}

func (c coordination) merged() coordination {
	for word, partners := range c {
		slices.SortFunc(partners, func(a, b partner) int { return cmp.Compare(a.word, b.word) })
		var sums []partner
		for _, p := range partners {
			if len(sums) == 0 || sums[len(sums)-1].word != p.word {
				sums = append(sums, partner{word: p.word})
			}
			sums[len(sums)-1].times += p.times
			sums[len(sums)-1].framed += p.framed
		}
		c[word] = sums
	}
	return c
}

// counts gives the partners as contexts.
func (c coordination) counts(context.Context) ([]linalg.SparseRow, error) {
	rows := make([]linalg.SparseRow, len(c))
	for word, partners := range c {
		for _, p := range partners {
			rows[word].Index, rows[word].Values = append(rows[word].Index, p.word), append(rows[word].Values, float32(p.times))
		}
	}
	return rows, nil
}

// contrast parts the words that the corpus sets against each other. They share
// their contexts, as synonyms do, but a writer names both because they differ.
func (c coordination) contrast(ctx context.Context, entries []space.Entry, strength float64) error {
	var links []relax.Link
	for word, partners := range c {
		for _, p := range partners {
			a, b := entries[word], entries[p.word]
			evidence := (float64(p.framed) - 1) / math.Sqrt(float64(a.Count)*float64(b.Count)) // one sentence moves nothing
			if int(p.word) < word || evidence <= leastContrast {
				continue
			}
			lengths := float64(linalg.Dot(a.Vector, a.Vector)) * float64(linalg.Dot(b.Vector, b.Vector))
			if cosine := float64(linalg.Dot(a.Vector, b.Vector)) / math.Sqrt(lengths); cosine > leastCosine {
				drop := min(mostDrop, strength*math.Log(evidence/leastContrast))
				links = append(links, relax.Link{A: word, B: int(p.word), Weight: contrastPull, Repels: true, Ceiling: float32(cosine * (1 - drop))})
			}
		}
	}
	moved, err := relax.Vectors(ctx, links, func(word int) []float32 { return entries[word].Vector })
	for word, vector := range moved {
		entries[word].Vector = vector
	}
	return err
}
