package guard

import (
	"fmt"
	"slices"
)

// times is the set of times that a verb can tell of.
type times uint8

const (
	past times = 1 << iota
	present
	toCome
	recent // what "left" and "has left" share, and "had left" does not
)

// verbGroup is a finite verb, and the verbs that it governs: "has not been seen".
type verbGroup struct {
	key      string
	from, to int
	times    times
}

func (s *side) finite(i int) bool {
	return slices.Contains([]string{"VBD", "VBZ", "VBP", "MD"}, s.tokens[i].XPOS)
}

// next returns the first token after i that is not an adverb or "not".
func (s *side) next(i int) int {
	i++
	for s.is(i, "ADV") || s.at(i) == "not" || s.at(i) == "n't" {
		i++
	}
	return i
}

func (p *passage) verbGroups(s *side) (groups []verbGroup) {
	for i := 0; i < len(s.tokens); i++ {
		if !s.finite(i) {
			continue
		}
		g := verbGroup{from: i, to: i, times: present}
		for s.is(g.to, "AUX") && s.is(s.next(g.to), "AUX", "VERB") {
			g.to = s.next(g.to)
		}
		switch tag := s.tokens[i].XPOS; {
		case tag == "MD" && modal(s, i)&future != 0:
			g.times = toCome
		case tag == "MD":
			g.times = past | present | toCome | recent
		case tag != "VBZ" && p.sameInThePast(s.folded[i]):
			g.times = past | present | recent
		case s.keys[i] == "have" && g.to > i && tag == "VBD":
			g.times = past
		case s.keys[i] == "have" && g.to > i:
			g.times = present | recent
		case tag == "VBD":
			g.times = past | recent
		}
		if g.key = s.keys[g.to]; s.is(g.to, "AUX") || g.key == "be" { // a bare "is" is known by what follows it
			j := g.to + 1
			for j < len(s.keys)-1 && j < g.to+4 && !s.content(j) {
				j++
			}
			g.key += " " + s.keys[min(j, len(s.keys)-1)]
		}
		groups, i = append(groups, g), g.to
	}
	return groups
}

func (g *Guards) sameInThePast(verb string) bool {
	if g.lookUp(verb).base != verb {
		return false
	}
	form, _ := g.inflect.Inflect(verb, "VBD")
	return form == verb
}

// tense rejects a verb that is at none of the times that the source has it at.
func (p *passage) tense() string {
	before, after := p.verbGroups(p.before), p.verbGroups(p.after)
	was, is, first := map[string]times{}, map[string]times{}, map[string]verbGroup{}
	for _, g := range before {
		was[g.key] |= g.times
	}
	for _, g := range slices.Backward(after) {
		is[g.key] |= g.times
		first[g.key] = g
	}
	for _, old := range before {
		fresh, found := first[old.key]
		if !found || was[old.key]&is[old.key] != 0 || p.before.mistagged(old, p.after, fresh) || p.after.mistagged(fresh, p.before, old) {
			continue
		}
		return fmt.Sprintf("changes the tense of “%s” to “%s”", p.before.span(old.from, old.to), p.after.span(fresh.from, fresh.to))
	}
	return ""
}

// mistagged reports whether a lone verb may only seem finite: the other side has the very
// word elsewhere, or as in "that is made", of which "made" is the reduced form.
func (s *side) mistagged(g verbGroup, other *side, theirs verbGroup) bool {
	if g.from != g.to {
		return false
	}
	reduced := theirs.from < theirs.to && isRelative(other.at(theirs.from-1)) && !isRelative(s.at(g.from-1))
	word := s.folded[g.from]
	elsewhere := other.counts[word] > 0 && other.folded[theirs.to] != word
	return reduced || elsewhere || theirs.from == theirs.to && other.folded[theirs.to] == word
}
