package build

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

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
type partner struct{ word, times, framed uint32 }

// coordination lists each word's partners, in rising order.
type coordination [][]partner

// coordinate finds "X and Y" and "X or Y", and the frames that set X against Y,
// such as "either X or Y" and "from X to Y" (Lin, Zhao, Qin and Zhou 2003). Determiners are skipped.
func coordinate(text *corpus.Encoded, words cooc.Vocabulary) coordination {
	type role struct {
		skipped, joins, opposes bool
		opens                   string // the word that stands between X and Y in the frame that this one opens
	}
	roles := map[string]role{
		"and": {joins: true}, "or": {joins: true}, "nor": {opposes: true}, "versus": {opposes: true}, "to": {},
		"between": {opens: "and"}, "both": {opens: "and"}, "either": {opens: "or"}, "whether": {opens: "or"}, "from": {opens: "to"},
	}
	for determiner := range strings.FieldsSeq("the a an my your his her its our their") {
		roles[determiner] = role{skipped: true}
	}
	known := make([]*role, len(text.Words))
	for form, word := range text.Words {
		if r, ok := roles[word]; ok {
			known[form] = new(r)
		}
	}

	joined := make(coordination, len(words.Words))
	var forms []uint32
	start := 0
	for _, end := range text.SentenceEnds {
		forms = slices.DeleteFunc(append(forms[:0], text.IDs[start:end]...), func(form uint32) bool { return known[form] != nil && known[form].skipped })
		start = end
		for i := 1; i < len(forms)-1; i++ {
			middle := known[forms[i]]
			if middle == nil {
				continue
			}
			framed := middle.opposes || i > 1 && known[forms[i-2]] != nil && known[forms[i-2]].opens == text.Words[forms[i]]
			if framed || middle.joins {
				joined.add(words.IDs[forms[i-1]], words.IDs[forms[i+1]], framed)
			}
		}
	}
	for word := range joined {
		joined[word] = merged(joined[word])
	}
	return joined
}

func (c coordination) add(a, b uint32, framed bool) {
	if a == b || int(max(a, b)) >= len(c) {
		return
	}
	var frames uint32
	if framed {
		frames = 1
	}
	c[a], c[b] = append(c[a], partner{b, 1, frames}), append(c[b], partner{a, 1, frames})
}

func merged(partners []partner) (sums []partner) {
	slices.SortFunc(partners, func(a, b partner) int { return cmp.Compare(a.word, b.word) })
	for _, p := range partners {
		if len(sums) == 0 || sums[len(sums)-1].word != p.word {
			sums = append(sums, partner{word: p.word})
		}
		sums[len(sums)-1].times += p.times
		sums[len(sums)-1].framed += p.framed
	}
	return sums
}

// counts gives the partners as contexts.
func (c coordination) counts() []linalg.SparseRow {
	rows := make([]linalg.SparseRow, len(c))
	for word, partners := range c {
		for _, p := range partners {
			rows[word].Index, rows[word].Values = append(rows[word].Index, p.word), append(rows[word].Values, float32(p.times))
		}
	}
	return rows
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
