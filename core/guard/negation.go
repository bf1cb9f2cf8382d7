package guard

import "fmt"

func statedNegation(w *wording, i int) fact {
	switch w.folded[i] {
	case "not", "n't", "nt", "no", "never", "none", "nobody", "nothing", "nowhere", "neither", "without", "cannot", "cant", "dont", "wont", "isnt":
		return fact{"not", w.tokens[i].Text}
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
	lost, gained := c.differ(statedNegation)
	if lost != "" && gained == "" {
		return fmt.Sprintf("drops the negation “%s”", lost)
	}
	return describe("negation", lost, gained)
}

// denied lists the words that "not" or "never" stands before.
func (s *side) denied() (words []int) {
	for i, word := range s.folded {
		if word != "not" && word != "n't" && word != "never" {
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

// movedNegation rejects a "not" that leaves one word for another, both of which are in both texts.
func (p *passage) movedNegation() string {
	left := func(s, other *side) int {
		theirs, counts := map[string]bool{}, other.keyCounts()
		for _, j := range other.denied() {
			theirs[other.keys[j]] = true
		}
		for _, i := range s.denied() {
			if !theirs[s.keys[i]] && counts[s.keys[i]] > 0 {
				return i
			}
		}
		return -1
	}
	if !p.moved {
		return ""
	}
	if i, j := left(p.before, p.after), left(p.after, p.before); i >= 0 && j >= 0 {
		return fmt.Sprintf("moves the negation from “%s” to “%s”", p.before.tokens[i].Text, p.after.tokens[j].Text)
	}
	return ""
}
