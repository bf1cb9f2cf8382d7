package phrasal

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/phrase"
)

// match is a place where a rule's From stands and its constraints hold.
type match struct {
	rule       phrase.Rule
	from, to   []phrase.Word // without the slots that open or close both sides, which stay where they are
	start, end int           // tokens
	head       int           // the token on which the others depend
	verb, noun int           // the first tokens that matched a word which inflects
	fillers    []filler
}

// filler is the noun phrase in a slot.
type filler struct {
	slot             string
	head, start, end int
}

// maxFiller is the most tokens that a rule moves: a longer phrase is often misparsed, and heavy in a new place.
const maxFiller = 6

// lookUp adds the matches of a table's rules that open at token start with some words, and go on at token i.
func (s *sentence) lookUp(matches []match, table *phrase.Table, start, i int, words string) []match {
	if !s.holds(i) || s.frozen[i] {
		return matches
	}
	for n, word := range [...]string{s.forms[i], s.lemmas[i]} {
		if n == 1 && word == s.forms[i] {
			break
		}
		if words != "" {
			word = words + " " + word
		}
		entries, opens := table.Find(word)
		for _, entry := range entries {
			matches = s.try(matches, table.Entry(entry), start)
		}
		if opens {
			matches = s.lookUp(matches, table, start, i+1, word)
		}
	}
	return matches
}

// try adds the match, if there is one, of a rule whose first word that is no slot stands at token at.
func (s *sentence) try(matches []match, rule phrase.Rule, at int) []match {
	m := match{rule: rule, from: phrase.Words(rule.From), to: phrase.Words(rule.To), start: at, end: at, verb: none, noun: none}
	rest := m.from
	if rest[0].IsSlot() {
		if !s.opensWithSlot(&m) {
			return matches
		}
		rest = rest[1:]
	}
	last := len(m.to) - 1
	closed := rest[len(rest)-1].IsSlot() && m.to[last] == rest[len(rest)-1]
	if closed {
		rest, m.from, m.to = rest[:len(rest)-1], m.from[:len(m.from)-1], m.to[:last]
	}
	for n, word := range rest {
		if !s.advance(&m, word, rest[n+1:]) {
			return matches
		}
	}
	if m.head = s.headOf(&m); closed && !s.complementFollows(&m) || !s.meets(&m) {
		return matches
	}
	return append(matches, m)
}

// opensWithSlot matches a slot before the first word: the subject of a verb, or else the noun phrase that ends there.
func (s *sentence) opensWithSlot(m *match) bool {
	slot, head := m.from[0], m.start-1
	if s.isVerb(m.start) {
		head = s.subject(m.start)
	}
	if pos := s.token(head).UPOS; pos != "NOUN" && pos != "PROPN" && pos != "PRON" || head > m.start || s.plays(head, "expl") {
		return false
	}
	if m.to[0] == slot {
		m.from, m.to = m.from[1:], m.to[1:]
		return true
	}
	start := head
	for start > 0 && s.phraseAt(start-1) == head {
		start--
	}
	if s.end(head) != m.start || !s.movable(head, start, m.start) {
		return false
	}
	m.fillers, m.start = append(m.fillers, filler{slot.Text, head, start, m.start}), start
	return true
}

// advance matches one more word of a side, before those that are to come.
func (s *sentence) advance(m *match, word phrase.Word, coming []phrase.Word) bool {
	i := m.end
	if !s.holds(i) {
		return false
	}
	if word.IsSlot() {
		head := s.phraseAt(i)
		if head == none {
			return false
		}
		m.end = s.end(head)
		// The parser may have attached the rule's next words to the noun.
		if len(coming) > 0 && m.end > head+1 && s.forms[head+1] == coming[0].Text {
			m.end = head + 1
		}
		m.fillers = append(m.fillers, filler{word.Text, head, i, m.end})
		return s.movable(head, i, m.end)
	}
	m.end++
	switch word.Tag {
	case phrase.Verb:
		if m.verb == none {
			m.verb = i
		}
		return !s.frozen[i] && s.isVerb(i) && strings.EqualFold(s.lemmas[i], word.Text)
	case phrase.Noun:
		if m.noun == none {
			m.noun = i
		}
		return !s.frozen[i] && s.isNoun(i) && strings.EqualFold(s.lemmas[i], word.Text)
	}
	return !s.frozen[i] && strings.EqualFold(s.forms[i], word.Text) && strings.HasPrefix(s.tokens[i].XPOS, word.Tag)
}

// movable reports whether a noun phrase is short and plain, with no word whose scope depends on its place.
func (s *sentence) movable(head, start, end int) bool {
	for i := start; i < end; i++ {
		if s.isEdge(i) || s.isVerb(i) || strings.HasPrefix(s.tokens[i].XPOS, "W") ||
			slices.Contains([]string{"no", "nobody", "nothing", "none", "any", "anyone", "anything", "every", "each", "few", "only"}, s.forms[i]) {
			return false
		}
	}
	return end-start <= maxFiller && !s.isReflexive(head)
}

// complementFollows reports whether a noun phrase that belongs to the match comes next.
func (s *sentence) complementFollows(m *match) bool {
	head := s.phraseAt(m.end)
	if head == none || m.holds(s.head(head)) && s.plays(head, "iobj", "nsubj", "obl:unmarked", "obl:tmod") {
		return false
	}
	return m.holds(s.head(head)) || s.head(m.end-1) == head
}

func (m *match) holds(i int) bool { return m.start <= i && i < m.end }

// headOf returns the first token of a match that depends on none of the others.
func (s *sentence) headOf(m *match) int {
	for i := m.start; i < m.end; i++ {
		if !m.holds(s.head(i)) {
			return i
		}
	}
	return m.start
}

// meets reports whether all of the rule's constraints hold.
func (s *sentence) meets(m *match) bool {
	constraints, err := phrase.ParseConstraints(m.rule.Constraints)
	return err == nil && !slices.ContainsFunc(constraints, func(c phrase.Constraint) bool { return s.satisfies(m, c) == c.Negate })
}

func (s *sentence) satisfies(m *match, c phrase.Constraint) bool {
	switch c.Key {
	case "before":
		return s.is(m.start-1, c.Values)
	case "after":
		return s.is(m.end, c.Values)
	case "head":
		return s.is(m.head, c.Values)
	case "parent":
		return s.is(s.head(m.head), c.Values)
	case "object":
		if object := s.dependent(m.verb, "obj", "nsubj:pass"); object != none && !m.holds(object) {
			return s.is(object, c.Values)
		}
		return s.phraseAt(m.end) != none && s.is(s.phraseAt(m.end), c.Values)
	case "role":
		return s.plays(m.head, c.Values...)
	case "has":
		for d := range s.dependents(m.head) {
			// The subject of a passive is the object that a rule asks for.
			if !m.holds(d) && (s.plays(d, c.Values...) || s.role(d) == "nsubj:pass" && slices.Contains(c.Values, "obj")) {
				return true
			}
		}
		return false
	}
	for i := max(0, m.start-clauseReach); i < min(len(s.tokens), m.end+clauseReach); i++ {
		if !m.holds(i) && s.is(i, c.Values) {
			return true
		}
	}
	return false
}

// clauseReach is how many tokens away another word of the sentence still bears on a phrase.
const clauseReach = 25

func (s *sentence) is(i int, values []string) bool {
	return slices.ContainsFunc(values, func(value string) bool {
		return value == "EDGE" && s.isEdge(i) ||
			s.holds(i) && (value == s.forms[i] || value == s.lemmas[i] || value == s.tokens[i].XPOS || value == s.tokens[i].UPOS)
	})
}
