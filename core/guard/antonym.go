package guard

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
)

// antonym compares each lost word with the new words in and around its place.
func (c *change) antonym() string {
	for _, i := range c.lost {
		old, near := c.before.folded[i], c.gainedNear(i)
		if len(near) == 0 || statedNegation(c.before, i).value != "" {
			continue
		}
		senses := c.senses(old)
		// A word that is said anew was not swapped, though another new word may be its opposite.
		swapped := c.before.tokens[i].UPOS != "ADP" && !slices.ContainsFunc(near, func(j int) bool { return c.lex.Synonymous(senses, c.senses(c.after.folded[j])) })
		for _, j := range near {
			word := c.after.folded[j]
			if c.lookUp(old).base == "be" || c.lookUp(word).base == "be" { // WordNet opposes it to "differ"
				continue
			}
			// "in" is the opposite of "out" only in its very place: "log in", "log out".
			particles := (len(near) == 1 || c.before.at(i-1) == c.after.at(j-1)) && isPair(functionOpposites, old, word)
			if (particles || opposed(c.lookUp(old).base, c.lookUp(word).base) || swapped && c.lex.Opposed(senses, c.senses(word))) && !c.turnedRound(i, j) {
				return fmt.Sprintf("swaps “%s” for its opposite “%s”", c.before.tokens[i].Text, c.after.tokens[j].Text)
			}
		}
	}
	return ""
}

// Opposed reports whether two folded words or phrases, in any inflection, are known to be opposites.
func (g *Guards) Opposed(a, b string) bool {
	first, second := g.lookUp(a), g.lookUp(b)
	return isPair(functionOpposites, a, b) || opposed(first.base, second.base) || g.lex.Opposed(first.senses, second.senses)
}

// gainedNear returns the gained tokens that may stand for lost token i: those
// of the edit that removes it or, if that edit adds none, the nearest few.
func (c *change) gainedNear(i int) []int {
	const reach = 8
	e, _ := slices.BinarySearchFunc(c.edits, c.before.tokens[i].Start, func(edit text.Edit, at int) int { return cmp.Compare(edit.End, at+1) })
	if e == len(c.edits) || c.edits[e].Start >= c.before.tokens[i].End {
		return nil // another token of the same form is the one that went
	}
	at := func(offset int) int {
		n, _ := slices.BinarySearchFunc(c.gained, offset, func(j, offset int) int { return cmp.Compare(c.after.tokens[j].Start, offset) })
		return n
	}
	from, to := at(c.newStarts[e]), at(c.newStarts[e]+len(c.edits[e].Text))
	if from == to {
		from, to = from-reach, to+reach
	}
	middle := min(max(at(c.newStarts[e]+c.before.tokens[i].Start-c.edits[e].Start), from), to)
	return c.gained[max(0, from, middle-4*reach):min(len(c.gained), to, middle+4*reach)]
}

// functionOpposites are pairs that WordNet, having only content words, cannot give.
var functionOpposites = [][2]string{
	{"before", "after"}, {"above", "below"}, {"over", "under"}, {"for", "against"}, {"inside", "outside"},
	{"up", "down"}, {"on", "off"}, {"in", "out"}, {"more", "less"}, {"more", "fewer"}, {"most", "least"}, {"if", "unless"},
}

func isPair(pairs [][2]string, a, b string) bool {
	return slices.Contains(pairs, [2]string{a, b}) || slices.Contains(pairs, [2]string{b, a})
}

// WordNet opposes "rise" to "fall" and "increase" to "decrease", but not across.
var (
	upward   = []string{"rise", "increase", "grow", "climb", "gain", "soar", "surge", "raise"}
	downward = []string{"fall", "decrease", "shrink", "drop", "decline", "plunge", "plummet", "sink", "lower", "reduce", "cut"}
)

// opposed reports whether two lemmas are opposites by their direction or their spelling.
func opposed(a, b string) bool {
	for _, pair := range [][2]string{{a, b}, {b, a}} {
		if slices.Contains(upward, pair[0]) && slices.Contains(downward, pair[1]) {
			return true
		}
		prefix, negated := strings.CutSuffix(pair[0], pair[1])
		if negated && len(pair[1]) > 3 && pair[1] != "less" && slices.Contains([]string{"un", "non", "non-", "dis"}, prefix) {
			return true
		}
		stem, lacking := strings.CutSuffix(pair[0], "less")
		if lacking && pair[1] == stem+"ful" {
			return true
		}
	}
	return false
}
