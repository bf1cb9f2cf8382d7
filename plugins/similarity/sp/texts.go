package sp

import (
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/sp/memory"
	"github.com/motjuste/motjuste/core/sdk"
)

const (
	halfWeightShare = 0.003 // a word with this share of memory weighs half as much as the rarest
	leastStem       = 3     // bytes that two forms of a word start with
	mostEnding      = 3     // bytes that the shorter may have after those
	formLikeness    = 0.8
)

// side is one text of a pair.
type side struct {
	memory.Probe
	folded  []string
	weights []float64 // from 0 for a mark to nearly 1 for a rare word
}

func hasLetters(s string) bool { return strings.ContainsFunc(s, text.IsAlphanumeric) }

func (c *comparer) side(probe memory.Probe) side {
	s := side{probe, make([]string, len(probe.Words)), make([]float64, len(probe.Words))}
	for i, token := range probe.Tokens {
		if s.folded[i] = text.Fold(token.Text); hasLetters(token.Text) {
			s.weights[i] = halfWeightShare / (halfWeightShare + c.memory.Edits.Background(probe.Words[i]))
		}
	}
	return s
}

func (c *comparer) compareTexts(first, second memory.Probe, explain bool) sdk.PairResult {
	a, b := c.side(first), c.side(second)
	shared := c.sharedWords(a, b)
	if shared == 0 && (!c.knowsAny(a) || !c.knowsAny(b)) {
		return sdk.PairResult{}
	}
	order := sdk.Explanation{Feature: "word order: exp of the sum"}
	for _, change := range c.changes(a, b) {
		change.cost *= shared * shared // texts that share little have no frame in which to change roles
		order.Value -= change.cost
		if explain && change.cost >= 0.005 {
			order.Children = append(order.Children, sdk.Explanation{Feature: change.describe(a), Value: -change.cost})
		}
	}
	order.Value = math.Exp(order.Value)
	result := sdk.PairResult{Known: true, Score: shared * order.Value}
	if explain {
		result.Explanation = &sdk.Explanation{
			Feature: "shared words × word order, by " + c.memory.Name, Value: result.Score,
			Children: []sdk.Explanation{{Feature: "shared words", Value: shared}, order},
		}
	}
	return result
}

func (c *comparer) knowsAny(s side) bool {
	for i, word := range s.Words {
		if s.weights[i] > 0 && c.memory.Known(word) {
			return true
		}
	}
	return false
}

// sharedWords is the weighted mean, over both texts, of each word's likeness to its nearest in the other.
func (c *comparer) sharedWords(a, b side) float64 {
	nearest := make([]float64, len(a.Words)+len(b.Words))
	for i := range a.Words {
		for j := range b.Words {
			if a.weights[i] > 0 && b.weights[j] > 0 {
				like := c.likeness(a, b, i, j)
				nearest[i], nearest[len(a.Words)+j] = max(nearest[i], like), max(nearest[len(a.Words)+j], like)
			}
		}
	}
	sum, total := 0.0, 0.0
	for i, weight := range slices.Concat(a.weights, b.weights) {
		sum, total = sum+weight*nearest[i], total+weight
	}
	if sum == 0 {
		return 0
	}
	return sum / total
}

// likeness is 1 for the same word. For learned partners it is the information that one gives about the other, as a share of all.
func (c *comparer) likeness(a, b side, i, j int) float64 {
	x, y, edits := a.Words[i], b.Words[j], c.memory.Edits
	switch {
	case x == y:
		return 1
	case sameStem(a.folded[i], b.folded[j]):
		return formLikeness
	}
	if odds := edits.Odds(x, y); odds > 1 {
		return min(formLikeness, math.Log(odds)/-math.Log(edits.Background(y)))
	}
	return 0
}

// sameStem guesses that two words are forms of one from how they start. Numbers have no forms.
func sameStem(a, b string) bool {
	shorter, stem := min(len(a), len(b)), 0
	for stem < shorter && a[stem] == b[stem] {
		stem++
	}
	alike := shorter-stem <= min(mostEnding, stem-leastStem)
	if stem == leastStem {
		alike = len(a)+len(b) == 2*stem+1 // "dogs", but not "dogma"
	}
	return alike && !strings.ContainsAny(a, "0123456789")
}
