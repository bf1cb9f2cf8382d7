package sp

import (
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/sp/edit"
)

// Weights in the alignment of chunks. A block's hardly depends on its words, or two long
// names would outweigh the verb between them, and the verb would seem to have moved.
const (
	keptOdds     = 300
	rewordedOdds = 3
)

var chunkGaps = edit.Gaps{Delete: 0.3, Insert: 0.3, Open: 0.3}

// What it costs that a block of rare words...
const (
	exchangeCost = 0.6  // stands where another block stood
	displaceCost = 0.35 // stands where words stood that are gone
	moveCost     = 0.2  // stands where nothing stood

	rewordedFrame = 0.6 // what is left of a cost for each inner word that the other text lacks
)

// change is what became of a block.
type change struct {
	block
	exchanged, displaced, moved float64 // probabilities; what is left of 1 is that it stayed
	symmetry                    float64 // of the words that it went past
	cost                        float64
}

// changes aligns the chunks of two texts, and reads each block's fate from the posteriors.
func (c *comparer) changes(a, b side) []change {
	var aligner edit.Aligner
	blocks := c.blocks(&aligner, a, b)
	inA, placesA := chunks(blocks, 0, len(a.Words))
	inB, placesB := chunks(blocks, 1, len(b.Words))
	if inOrder(inA, placesB) {
		return nil
	}
	m := len(inB)
	weights := aligner.Reset(len(inA), m, chunkGaps)
	for i, x := range inA {
		for j, y := range inB {
			switch {
			case x.block != y.block:
				weights[i*m+j] = 1
			case x.block == unshared:
				weights[i*m+j] = rewordedOdds
			default:
				weights[i*m+j] = keptOdds * float64(x.to-x.from)
			}
		}
	}
	posteriors, _ := aligner.Posteriors()
	changes := make([]change, len(blocks))
	for number, shared := range blocks {
		ch, i, j := change{block: shared}, placesA[number], placesB[number]
		substituted := func(other chunk, p float64) {
			if other.block == unshared {
				ch.displaced += p / 2
			} else if other.block != number {
				ch.exchanged += p / 2
			}
		}
		for k, other := range inB {
			substituted(other, posteriors[i*m+k])
		}
		for k, other := range inA {
			substituted(other, posteriors[k*m+j])
		}
		ch.moved = max(0, 1-posteriors[i*m+j]-ch.exchanged-ch.displaced)
		c.price(&ch, a, b, blocks, wentRight(number, placesA, placesB))
		changes[number] = ch
	}
	return changes
}

func inOrder(inA []chunk, placesB []int) bool {
	last := -1
	for _, x := range inA {
		if x.block != unshared {
			if placesB[x.block] < last {
				return false
			}
			last = placesB[x.block]
		}
	}
	return true
}

// wentRight reports whether more blocks come before a block in B than in A.
func wentRight(number int, placesA, placesB []int) bool {
	passed := 0
	for other := range placesA {
		if placesB[other] < placesB[number] {
			passed++
		}
		if placesA[other] < placesA[number] {
			passed--
		}
	}
	return passed > 0
}

// price sets the cost of a change. It looks at the two inner words: the first that the block went past, and the last.
func (c *comparer) price(ch *change, a, b side, blocks []block, right bool) {
	innerA, innerB := ch.at[0]-1, ch.at[1]+ch.length
	if right {
		innerA, innerB = ch.at[0]+ch.length, ch.at[1]-1
	}
	frame := 1.0
	if innerA >= 0 && innerA < len(a.Words) && innerB >= 0 && innerB < len(b.Words) {
		ch.symmetry = min(c.symmetry()[a.Words[innerA]], c.symmetry()[b.Words[innerB]])
		// An inner word that only one text has may be what keeps the roles, as "by" does in a passive.
		for text, inner := range [2]int{innerA, innerB} {
			if !slices.ContainsFunc(blocks, func(other block) bool { return other.covers(text, inner) }) {
				frame *= rewordedFrame
			}
		}
	}
	weights := a.weights[ch.at[0]:][:ch.length]
	// A block that starts with a common word, as "in May" does, takes the mark of its role along.
	roles := slices.Max(weights) * (exchangeCost*ch.exchanged + displaceCost*ch.displaced)
	ch.cost = (roles + moveCost*ch.moved*(0.25*slices.Max(weights)+0.75*weights[0])) * frame * (1 - 0.9*ch.symmetry)
}

func (ch change) describe(a side) string {
	var words []string
	for _, token := range a.Tokens[ch.at[0]:][:ch.length] {
		words = append(words, token.Text)
	}
	fate, p := "moved", ch.moved
	if ch.exchanged+ch.displaced > p {
		fate, p = "took the place of other words", ch.exchanged+ch.displaced
	}
	if ch.symmetry > 0.5 {
		fate += ", about a word that joins equals"
	}
	return fmt.Sprintf("%q %s (probability %.2f)", strings.Join(words, " "), fate, p)
}
