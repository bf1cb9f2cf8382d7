package guard

import (
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/dialect"
	"github.com/motjuste/motjuste/ontology"
)

// term is a word, or a phrase that the lexicon has, of which one text has more than the other.
type term struct {
	from, to int
	senses   []lexicon.Sense
}

// terms lists the words and phrases of a side that hold a word which the other text lacks.
func (g *Guards) terms(s *side, fresh func(i int) bool) (terms []term) {
	const longest = 4
	for n := longest; n > 0; n-- {
		for i := 0; i+n <= len(s.tokens); i++ {
			isFresh := false
			for j := i; j < i+n; j++ {
				isFresh = isFresh || fresh(j)
			}
			if !isFresh {
				continue
			}
			senses := g.senses(strings.Join(s.folded[i:i+n], " "))
			if n > 1 && len(senses) == 0 {
				senses = g.senses(strings.Join(append([]string{g.lookUp(s.folded[i]).base}, s.folded[i+1:i+n]...), " "))
			}
			if n == 1 && s.is(i, "VERB") { // "put it off"
				for j := i + 2; j < min(i+6, len(s.tokens)); j++ {
					if s.tokens[j].XPOS == "RP" {
						senses = slices.Concat(senses, g.senses(g.lookUp(s.folded[i]).base+" "+s.folded[j]))
					}
				}
			}
			if len(senses) > 0 || n == 1 {
				terms = append(terms, term{i, i + n - 1, senses})
			}
		}
	}
	return terms
}

// kinship says how two terms are alike, or "" if they are not. One of them must be in a usual sense.
func (g *Guards) kinship(a, b []lexicon.Sense) string {
	concepts := g.lex.Ontology()
	for _, x := range a {
		for _, y := range b {
			one, other := g.lex.Concept(x), g.lex.Concept(y)
			linked := func(relation ontology.Relation) bool {
				return slices.Contains(concepts.Links(one), ontology.Link{Relation: relation, Target: other})
			}
			derives := func(from, to lexicon.Sense) bool {
				return slices.ContainsFunc(g.lex.SenseLinks(from), func(l lexicon.SenseLink) bool {
					return (l.Relation == ontology.Derivation || l.Relation == ontology.Pertainym) && g.lex.Concept(l.Target) == g.lex.Concept(to)
				})
			}
			switch {
			case !g.usual(x) && !g.usual(y):
			case one == other:
				return "both can mean: " + concepts.Gloss(one)
			case derives(x, y) || derives(y, x):
				return "one is formed from the other"
			case g.usual(x) && g.usual(y) && (linked(ontology.SimilarTo) || linked(ontology.VerbGroup)):
				return "the lexicon has them as near in meaning"
			}
		}
	}
	return ""
}

// content pairs the words that only one text has, and reports those that are left over.
func (c *change) content(p *passage, objections []Change) (changes []Change) {
	oldLeft, freshLeft := c.unshared(p.before, p.after, c.before, c.after), c.unshared(p.after, p.before, c.after, c.before)
	old, fresh := c.terms(p.before, func(i int) bool { return oldLeft[i] }), c.terms(p.after, func(j int) bool { return freshLeft[j] })
	open := func(left []bool, t term) bool { return slices.Contains(left[t.from:t.to+1], true) }
	for _, a := range old {
		for _, b := range fresh[:min(len(fresh), 8*maxPaired)] {
			if !open(oldLeft, a) || !open(freshLeft, b) {
				continue
			}
			was, is := p.before.span(a.from, a.to), p.after.span(b.from, b.to)
			why := c.alike(strings.ToLower(was), strings.ToLower(is), a.senses, b.senses)
			switch {
			case why != "" || a.from != a.to || b.from != b.to:
			case (modal(p.before, a.from)&modal(p.after, b.from)|quantifier(p.before, a.from)&quantifier(p.after, b.from))&^loose != 0:
				why = "they can have the same force"
			case p.moved && p.before.counts["than"]*p.after.counts["than"] > 0 && c.expresses(b.senses, c.opposites(a.senses)):
				why = "the comparison is turned round"
			}
			if why != "" && !mentions(objections, was) {
				clear(oldLeft[a.from : a.to+1])
				clear(freshLeft[b.from : b.to+1])
				changes = append(changes, Change{"reworded", fmt.Sprintf("says “%s” for “%s”", is, was), true, why})
			}
		}
	}
	unexcused := slices.Clone(oldLeft)
	c.excuse(p.before, oldLeft, p.after, freshLeft)
	c.excuse(p.after, freshLeft, p.before, unexcused)
	lost, gained := leftOver(p.before, oldLeft, objections, len(changes) > 0), leftOver(p.after, freshLeft, objections, len(changes) > 0)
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

func (g *Guards) alike(a, b string, aSenses, bSenses []lexicon.Sense) string {
	switch {
	case g.dialects.Respell(a, dialect.US) == g.dialects.Respell(b, dialect.US):
		return "they are spellings of one word"
	case isPair(converses, g.lookUp(a).base, g.lookUp(b).base):
		return "they tell of one event from its two ends"
	}
	return g.kinship(aSenses, bSenses)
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
	var modals, quantifiers force
	var connectives []string
	for j, isLeft := range otherLeft {
		if isLeft {
			modals, quantifiers = modals|modal(other, j), quantifiers|quantifier(other, j)
			if sameFunction(other.folded[j], other.folded[j]) && !slices.Contains(connectives, other.folded[j]) {
				connectives = append(connectives, other.folded[j])
			}
		}
	}
	for i, word := range s.folded {
		left[i] = left[i] && (modal(s, i)&modals|quantifier(s, i)&quantifiers)&^loose == 0 &&
			s.keys[i] != "be" && !slices.Contains([]string{"there", "then", "order", "fact"}, word) &&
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
