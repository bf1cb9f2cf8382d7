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
)

// change is what became of a block.
type change struct {
	block
	exchanged, displaced, moved float64 // probabilities; what is left of 1 is that it stayed
	symmetry                    float64 // of the words that it went past
	reworded                    int     // how many of its two inner words are in no block
	partner                     int     // the block that it was likeliest exchanged with, or unshared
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
		ch, i, j := change{block: shared, partner: unshared}, placesA[number], placesB[number]
		likeliest := 0.25
		substituted := func(other chunk, p float64) {
			if other.block == unshared {
				ch.displaced += p / 2
			} else if other.block != number {
				ch.exchanged += p / 2
				if p > likeliest {
					ch.partner, likeliest = other.block, p
				}
			}
		}
		for k, other := range inB {
			substituted(other, posteriors[i*m+k])
		}
		for k, other := range inA {
			substituted(other, posteriors[k*m+j])
		}
		ch.moved = max(0, 1-posteriors[i*m+j]-ch.exchanged-ch.displaced)
		c.inspect(&ch, a, b, blocks, wentRight(number, placesA, placesB))
		changes[number] = ch
	}
	for number, ch := range changes {
		var partner change
		if ch.partner != unshared {
			partner = changes[ch.partner]
		}
		changes[number].cost = ch.price(a.weights[ch.at[0]:][:ch.length], partner)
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

// inspect looks at a block's two inner words: the first that it went past, and the last.
func (c *comparer) inspect(ch *change, a, b side, blocks []block, right bool) {
	inner := [2]int{ch.at[0] - 1, ch.at[1] + ch.length}
	if right {
		inner = [2]int{ch.at[0] + ch.length, ch.at[1] - 1}
	}
	if min(inner[0], inner[1]) < 0 || inner[0] == len(a.Words) || inner[1] == len(b.Words) {
		return
	}
	ch.symmetry = min(c.symmetry()[a.Words[inner[0]]], c.symmetry()[b.Words[inner[1]]])
	for text, place := range inner {
		if !covered(blocks, text, place) {
			ch.reworded++
		}
	}
}

// price is the cost of a change, given its words' weights.
func (ch change) price(weights []float64, partner change) float64 {
	rarest := slices.Max(weights)
	roles := rarest * (exchangeCost*ch.exchanged + displaceCost*ch.displaced)
	// A block that starts with a common word, as "in May" does, takes the mark of its role along.
	move := moveCost * ch.moved * (0.25*rarest + 0.75*weights[0])
	// Inner words that only one text has may be what keeps the roles, as "was" and "by" do in a passive.
	frame := [...]float64{1, 0.8, 0.35}[min(2, ch.reworded+partner.reworded)]
	return (roles + move) * frame * (1 - 0.9*ch.symmetry)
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
