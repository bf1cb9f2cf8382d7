package guard

import (
	"fmt"
	"slices"

	"github.com/motjuste/motjuste/core/lang/text"
)

func statedNegation(w *wording, i int) fact {
	if text.Negates(w.folded[i]) {
		return fact{"not", w.tokens[i].Text}
	}
	switch w.folded[i] {
	case "nor": // "neither … nor" is one negation
		if w.counts["neither"] == 0 {
			return fact{"not", w.tokens[i].Text}
		}
	case "hardly", "scarcely", "barely", "seldom", "rarely":
		return fact{"hardly", w.tokens[i].Text}
	}
	return fact{}
}

func (c *change) negation() string {
	lost, gained := c.differ("negation", statedNegation)
	if lost != "" && gained == "" {
		return fmt.Sprintf("drops the negation “%s”", lost)
	}
	return describe("negation", lost, gained)
}

// governed lists the words that some particles stand before.
func (s *side) governed(particles []string) (words []int) {
	for i, word := range s.folded {
		if !slices.Contains(particles, word) {
			continue
		}
		j := i + 1
		for s.is(j, "ADV", "AUX", "DET", "PRON", "ADP", "PART") && quantifier(s, j) != all {
			j++
		}
		if j < len(s.keys) && !s.is(j, "PUNCT") {
			words = append(words, j)
		}
	}
	return words
}

// shifted returns the word that a particle leaves and the one that it goes to, both of which are in both texts.
func (p *passage) shifted(particles ...string) (from, to int, ok bool) {
	left := func(s, other *side) int {
		theirs := map[string]bool{}
		for _, j := range other.governed(particles) {
			theirs[other.keys[j]] = true
		}
		for _, i := range s.governed(particles) {
			if !theirs[s.keys[i]] && other.tally[s.keys[i]] > 0 {
				return i
			}
		}
		return -1
	}
	if !p.moved {
		return 0, 0, false
	}
	from, to = left(p.before, p.after), left(p.after, p.before)
	return from, to, from >= 0 && to >= 0
}

func (p *passage) movedNegation() string {
	if i, j, ok := p.shifted("not", "n't", "never"); ok {
		return fmt.Sprintf("moves the negation from “%s” to “%s”", p.before.tokens[i].Text, p.after.tokens[j].Text)
	}
	return ""
}

// movedOnly spares a move to or from a verb: "only ate cake" is how people say "ate only cake".
func (p *passage) movedOnly() string {
	if i, j, ok := p.shifted("only"); ok && p.before.is(i, "NOUN", "PROPN") && p.after.is(j, "NOUN", "PROPN") {
		return fmt.Sprintf("moves “only” from “%s” to “%s”", p.before.tokens[i].Text, p.after.tokens[j].Text)
	}
	return ""
}
