package synthetic

import (
	"math/rand/v2"
	"strings"
)

// Evidence is what a sentence says of a result.
type Evidence int

// The kinds of evidence.
const (
	Other     Evidence = iota // nothing
	Literal                   // it states the result
	Inference                 // the result follows from it
)

// patterns are the lines of a file, under the [heading] of each kind. In a line, {W} and {L}
// are the winner and the loser, {A} and {B} the two in random order, and {other} a third party.
type patterns map[string][]string

// resultKinds are the headings of the patterns that give a result. The last only implies it.
var resultKinds = [...]string{"active", "passive", "loser first", implied}

const implied = "implied"

func readPatterns(file string) patterns {
	all, kind := patterns{}, ""
	for line := range strings.Lines(file) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "[") {
			kind = strings.Trim(line, "[]")
		} else if line != "" {
			all[kind] = append(all[kind], line)
		}
	}
	return all
}

// of returns the result patterns of a kind that report the contests of a part.
// A quarter are kept for HeldOut, and an eighth for DevHeldOut.
func (p patterns) of(kind string, part Part) (own []string) {
	if part != HeldOut && part != DevHeldOut {
		part = training
	}
	for i, pattern := range p[kind] {
		owner := training
		if i%4 == 3 {
			owner = HeldOut
		} else if i%8 == 1 {
			owner = DevHeldOut
		}
		if owner == part {
			own = append(own, pattern)
		}
	}
	return own
}

// say fills one of the patterns for which the contest has every fact. It is empty if there is none.
func (c contest) say(choices []string, random *rand.Rand) string {
	a, b := c.winner, c.loser
	if random.IntN(2) == 0 {
		a, b = b, a
	}
	filler := strings.NewReplacer(append([]string{"{W}", c.winner, "{L}", c.loser, "{A}", a, "{B}", b}, c.facts...)...)
	for _, i := range random.Perm(len(choices)) {
		if sentence := filler.Replace(choices[i]); !strings.Contains(sentence, "{") {
			return sentence
		}
	}
	return ""
}
