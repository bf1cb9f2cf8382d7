package guard

import (
	"fmt"
	"slices"
	"strings"
)

// content pairs the words that only one text has, and reports those that are left over.
func (c *change) content(p *passage, objections []Change) (changes []Change) {
	oldLeft, freshLeft := c.unshared(p.before, p.after, c.before, c.after), c.unshared(p.after, p.before, c.after, c.before)
	// A word that the other text has too, but less often, may pair though it need not.
	oldOpen, freshOpen := p.before.spare(p.after), p.after.spare(p.before)
	old, fresh := c.terms(p.before, oldOpen), c.terms(p.after, freshOpen)
	holds := func(marks []bool, t term) bool { return slices.Contains(marks[t.from:t.to+1], true) }
	for _, a := range old {
		for _, b := range fresh[:min(len(fresh), 8*maxPaired)] {
			if !holds(oldOpen, a) || !holds(freshOpen, b) || !holds(oldLeft, a) && !holds(freshLeft, b) {
				continue
			}
			was, is := p.before.span(a.from, a.to), p.after.span(b.from, b.to)
			if why := p.standsFor(a, b); why != "" && !mentions(objections, was) {
				for _, marks := range [][]bool{oldLeft[a.from : a.to+1], oldOpen[a.from : a.to+1], freshLeft[b.from : b.to+1], freshOpen[b.from : b.to+1]} {
					clear(marks)
				}
				changes = append(changes, Change{"reworded", fmt.Sprintf("says “%s” for “%s”", is, was), true, why})
			}
		}
	}
	c.excuse(p.before, oldLeft, p.after, freshOpen)
	c.excuse(p.after, freshLeft, p.before, oldOpen)
	// A verb may have become a noun of the same form: "use", "make use of".
	reworded := len(changes) > 0 || p.nominalises()
	lost, gained := leftOver(p.before, oldLeft, objections, reworded), leftOver(p.after, freshLeft, objections, reworded)
	switch {
	case lost != "" && gained != "":
		changes = append(changes, Change{Kind: Replaced, Description: fmt.Sprintf("replaces %s with %s", lost, gained), Why: "the lexicon has no meaning that they share"})
	case lost != "":
		changes = append(changes, Change{Kind: Dropped, Description: "drops " + lost})
	case gained != "":
		changes = append(changes, Change{Kind: Added, Description: "adds " + gained})
	}
	return changes
}

// standsFor says why a term of the candidate can stand for one of the source, or "" if it cannot.
func (p *passage) standsFor(a, b term) string {
	switch why := p.alike(a, b); {
	case why != "" || a.from != a.to || b.from != b.to:
		return why
	case (modal(p.before, a.from)&modal(p.after, b.from)|quantifier(p.before, a.from)&quantifier(p.after, b.from))&^loose != 0:
		return "they can have the same force"
	case p.moved && p.before.counts["than"]*p.after.counts["than"] > 0 && p.lex.Opposed(a.senses, b.senses):
		return "the comparison is turned round"
	}
	return ""
}

// spare marks the words that the other side has fewer of.
func (s *side) spare(other *side) []bool {
	marks := make([]bool, len(s.tokens))
	for _, i := range s.minus(other.wording) {
		marks[i] = !s.is(i, "PUNCT")
	}
	return marks
}

// unshared marks the words of a side that the other has in no form, unless they have moved to another passage.
func (g *Guards) unshared(s, other *side, whole, otherWhole *wording) []bool {
	theirs := map[string]bool{}
	for j, word := range other.folded {
		theirs[word], theirs[g.lookUp(word).base], theirs[other.tokens[j].Lemma], theirs[subjectForm(word)] = true, true, true, true
	}
	left := make([]bool, len(s.tokens))
	for i, word := range s.folded {
		left[i] = !s.is(i, "PUNCT") && !theirs[subjectForm(word)] && !theirs[s.tokens[i].Lemma] && !theirs[g.lookUp(word).base] && otherWhole.counts[word] < whole.counts[word]
	}
	return left
}

// mentions reports whether a guard has already quoted some words.
func mentions(objections []Change, words string) bool {
	return slices.ContainsFunc(objections, func(c Change) bool {
		return slices.ContainsFunc([]string{"“%s”", "“%s ", " %s”"}, func(frame string) bool { return strings.Contains(c.Description, fmt.Sprintf(frame, words)) })
	})
}

// leftOver quotes the unpaired content words of a side, neighbours together.
func leftOver(s *side, left []bool, objections []Change, reworded bool) string {
	const mostQuoted = 6
	counts := func(i int) bool {
		return i < len(left) && left[i] && (s.content(i) || person(s, i)) && !mentions(objections, s.tokens[i].Text) && (!reworded || !light(s.keys[i]))
	}
	var runs []string
	for i := 0; i < len(left); i++ {
		if !counts(i) {
			continue
		}
		from := i
		for j := i + 1; j < len(left) && (left[j] || !s.content(j) && !s.is(j, "PUNCT")); j++ {
			if counts(j) {
				i = j
			}
		}
		runs = append(runs, "“"+s.span(from, i)+"”")
	}
	if len(runs) > mostQuoted {
		return fmt.Sprintf("%s and %d more", strings.Join(runs[:mostQuoted], ", "), len(runs)-mostQuoted)
	}
	return strings.Join(runs, ", ")
}

// excuse clears the marks of words that a guard has judged, and of those that the other side has a stand-in for.
func (c *change) excuse(s *side, left []bool, other *side, otherLeft []bool) {
	var connectives []string
	for j, isLeft := range otherLeft {
		if word := other.folded[j]; isLeft && sameFunction(word, word) && !slices.Contains(connectives, word) {
			connectives = append(connectives, word)
		}
	}
	for i, word := range s.folded {
		left[i] = left[i] && s.keys[i] != "be" && !slices.Contains([]string{"there", "then", "order", "fact", "per"}, word) && (word != "even" || s.at(i+1) != "though") &&
			statedNumber(s.wording, i).value+statedNegation(s.wording, i).value+statedDate(s.wording, i).value+c.statedUnit(s.wording, i).value == "" &&
			!slices.ContainsFunc(connectives, func(connective string) bool { return sameFunction(word, connective) })
	}
}

// person reports whether a token is a pronoun for someone, as an object: other pronouns come and go with the grammar.
func person(s *side, i int) bool {
	return s.tokens[i].XPOS == "PRP" && slices.Contains([]string{"me", "him", "her", "us", "them"}, s.folded[i])
}

// light verbs add nothing to a noun that is formed from a verb: "make a decision".
func light(verb string) bool {
	return slices.Contains([]string{"make", "take", "have", "give", "do", "get", "pay", "hold", "conduct", "carry", "reach", "come", "put", "way", "manner"}, verb)
}

// nominalises reports whether a word is a verb on one side and a noun on the other.
func (p *passage) nominalises() bool {
	tags := map[string]string{}
	for i, key := range p.before.keys {
		tags[key] = p.before.tokens[i].UPOS
	}
	for j, key := range p.after.keys {
		if isPair([][2]string{{"NOUN", "VERB"}}, tags[key], p.after.tokens[j].UPOS) {
			return true
		}
	}
	return false
}
