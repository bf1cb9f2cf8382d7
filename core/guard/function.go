package guard

import (
	"fmt"
	"slices"
	"strings"
)

// interchangeable lists the connectives and prepositions that can say the same, a group a line.
const interchangeable = `because since as for
so because since
although though while whereas despite but yet however nevertheless nonetheless still
so therefore thus hence consequently accordingly
also too additionally moreover furthermore besides and plus
if whether provided providing when
when while whilst as once
until till
on upon onto
about on regarding concerning over of
about around round
in inside within into
in at on during
among amongst amid amidst between
under below beneath underneath
over above
to toward towards into unto
to for
to with
by through via with
of from
beside by near
after following
who whom which that`

func sameFunction(a, b string) bool {
	for line := range strings.Lines(interchangeable) {
		if group := strings.Fields(line); slices.Contains(group, a) && slices.Contains(group, b) {
			return true
		}
	}
	return false
}

func personal(s *side, i int) bool { return strings.HasPrefix(s.tokens[i].XPOS, "PRP") }

// functionWords reports a pronoun, preposition or conjunction that gives its very place to one that means something else.
func (p *passage) functionWords(objections []Change) (changes []Change) {
	type place struct{ before, after string }
	around := func(s *side, i int) place { return place{s.keyAt(i - 1), s.keyAt(i + 1)} }
	links := func(s *side, i int) bool { return s.is(i, "ADP", "SCONJ", "CCONJ") }
	old, fresh, newcomers := p.before.tally, p.after.tally, map[place]int{}
	for j, key := range p.after.keys {
		if fresh[key] > old[key] {
			newcomers[around(p.after, j)] = j
		}
	}
	for i, key := range p.before.keys {
		j, found := newcomers[around(p.before, i)]
		if !found || old[key] <= fresh[key] || mentions(objections, p.before.tokens[i].Text) {
			continue
		}
		was, is := p.before.tokens[i].Text, p.after.tokens[j].Text
		linking := links(p.before, i) && links(p.after, j)
		switch {
		case linking && (sameFunction(key, p.after.keys[j]) && key != "so" && p.after.keys[j] != "so" || p.before.at(i-1) == "as"):
			changes = append(changes, Change{Kind: "reworded", Description: fmt.Sprintf("says “%s” for “%s”", is, was), Harmless: true})
		case linking && !p.moved && !p.governedByNewWord(i), personal(p.before, i) && personal(p.after, j):
			changes = append(changes, Change{Kind: Replaced, Description: fmt.Sprintf("replaces “%s” with “%s”", was, is)})
		}
	}
	return changes
}

// governedByNewWord reports whether the word before a preposition is reworded, and so may want another.
func (p *passage) governedByNewWord(i int) bool {
	return slices.ContainsFunc(p.reworded, func(pair [2]int) bool { return pair[0] == i-1 })
}

// recounted reports a noun that is singular in one text and plural in the other, unless a quantifier explains it.
func (p *passage) recounted(objections []Change) (changes []Change) {
	nouns := map[string]int{}
	for j, token := range p.after.tokens {
		if token.UPOS == "NOUN" && p.before.counts[p.after.folded[j]] == 0 && quantifier(p.after, j)|quantifier(p.after, max(j-1, 0)) == 0 {
			nouns[token.Lemma] = j
		}
	}
	for i, token := range p.before.tokens {
		j, found := nouns[token.Lemma]
		if found && token.UPOS == "NOUN" && p.after.counts[p.before.folded[i]] == 0 && quantifier(p.before, max(i-1, 0)) == 0 && !mentions(objections, token.Text) {
			changes = append(changes, Change{Kind: Replaced, Description: fmt.Sprintf("replaces “%s” with “%s”", token.Text, p.after.tokens[j].Text)})
		}
	}
	return changes
}
