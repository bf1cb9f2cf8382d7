package syntactic

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon/style"
)

// rule is a pattern over a tree, and the changes to make where it is found.
type rule struct {
	name                string
	confidence, natural float64
	style               style.Wishes // the sign of each Value is the way that the rule moves a text
	allowed             []string     // the checks that are lifted
	joins               bool         // it sees two sentences
	trigger             trigger
	steps               []step
	weights             []weight
	changes             []change
	examples            []example
}

// example is a sentence with what a rule makes of it, which is empty if the rule must decline.
type example struct{ source, want string }

type (
	test      func(t *tree, i int) bool
	condition func(m *match) bool
)

// step names a token, or else checks a condition.
type step struct {
	search   search
	node     int
	optional bool
	holds    condition
}

type weight struct {
	factor float64
	when   condition
}

// search is a place in a tree, with the tests that a token there must pass.
type search struct {
	place string
	span  span
	tests []test
}

// span is a run of tokens, given by named nodes.
type span struct {
	shape   byte // '[' for a subtree, '<' for a verb group, '*' for everything, 0 for a token
	node    int
	without []int
	until   *span
}

// mostNodes is how many tokens a rule may name.
const mostNodes = 24

// match is a rule's nodes, as far as they are found in a tree.
type match struct {
	*tree
	nodes  [mostNodes]int
	tries  int
	broken bool // a span that was asked for has a hole or runs backwards
}

// run returns the tokens of a span, and false if it has none.
func (m *match) run(s span) (text.Run, bool) {
	i := m.nodes[s.node]
	run, found := text.Run{From: i, To: i + 1}, i != absent
	switch {
	case s.shape == '*':
		run, found = text.Run{To: len(m.tokens)}, true
	case found && s.shape == '<':
		run = m.verbGroup(i)
	case found && s.shape == '[':
		without := make([]int, 0, mostNodes)
		for _, node := range s.without {
			if m.nodes[node] != absent {
				without = append(without, m.nodes[node])
			}
		}
		run, found = m.subtree(i, without)
		m.broken = m.broken || !found
	}
	if s.until == nil {
		return run, found
	}
	last, ends := m.run(*s.until)
	switch {
	case !ends:
		return run, found
	case !found:
		return last, true
	case last.To <= run.From:
		m.broken = true
		return run, false
	}
	return text.Run{From: run.From, To: last.To}, true
}

// among returns the tokens that a search must look at, and false if it starts from an absent node.
func (m *match) among(s *search) (text.Run, bool) {
	run, found := m.run(s.span)
	if !found {
		return text.Run{}, false
	}
	at := absent
	switch s.place {
	case "in":
		return run, true
	case "of":
		run = m.extent[m.nodes[s.span.node]]
		for run.From > 0 && m.words[run.From-1].mark {
			run.From--
		}
		for run.To < len(m.words) && m.words[run.To].mark {
			run.To++
		}
		return run, true
	case "above":
		at = m.head(m.nodes[s.span.node])
	case "first":
		at = run.From
	case "last":
		at = run.To - 1
	case "before":
		at = run.From - 1
	case "after":
		at = run.To
	}
	return text.Run{From: max(at, 0), To: min(at+1, len(m.tokens))}, true
}

func (m *match) accepts(s *search, i int) bool {
	return (s.place != "of" || m.head(i) == m.nodes[s.span.node]) && m.passes(s.tests, i)
}

func (t *tree) passes(tests []test, i int) bool {
	for _, passes := range tests {
		if !passes(t, i) {
			return false
		}
	}
	return true
}

// find reports whether a rule matches with its first node at a token. The first match stays in m.
func (m *match) find(r *rule, anchor int) bool {
	return m.passes(r.steps[0].search.tests, anchor) && m.complete(r, anchor)
}

// complete is find for a token that is known to pass the first node's tests.
func (m *match) complete(r *rule, anchor int) bool {
	m.nodes[0], m.tries = anchor, 0
	return m.follow(r.steps[1:])
}

// mostTries bounds the backtracking of one match, so that a loose rule cannot hang.
const mostTries = 20_000

func (m *match) follow(steps []step) bool {
	m.broken = false
	if len(steps) == 0 {
		return true
	}
	if m.tries++; m.tries > mostTries {
		return false
	}
	s := &steps[0]
	if s.holds != nil {
		return s.holds(m) && !m.broken && m.follow(steps[1:])
	}
	run, _ := m.among(&s.search)
	seen := false
	for i := run.From; i < run.To; i++ {
		// Two dependents are two tokens, but a place in a span may well be a token that has a name.
		if m.accepts(&s.search, i) && (s.search.place != "of" || !slices.Contains(m.nodes[:s.node], i)) {
			seen, m.nodes[s.node] = true, i
			if m.follow(steps[1:]) {
				return true
			}
		}
	}
	m.nodes[s.node] = absent
	return s.optional && !seen && m.follow(steps[1:])
}

// order returns the comparison of two spans that a name stands for, or nil. It is given their runs and heads.
func order(name string) func(t *tree, a, b text.Run, i, j int) bool {
	switch name {
	case "before":
		return func(_ *tree, a, b text.Run, _, _ int) bool { return a.To <= b.From }
	case "touches":
		return func(t *tree, a, b text.Run, _, _ int) bool {
			return a.To == b.From || a.To+1 == b.From && t.is(a.To, ",")
		}
	case "starts":
		return func(_ *tree, a, b text.Run, _, _ int) bool { return a.From == b.From }
	case "ends":
		return func(_ *tree, a, b text.Run, _, _ int) bool { return a.To == b.To }
	case "longer":
		return func(t *tree, a, b text.Run, _, _ int) bool { return t.countWords(a) > t.countWords(b) }
	case "same":
		return func(t *tree, _, _ text.Run, i, j int) bool { return t.words[i].lemma == t.words[j].lemma }
	case "agrees":
		return func(t *tree, _, _ text.Run, i, j int) bool { return t.agreement(i).Plural == t.agreement(j).Plural }
	case "idiom":
		return func(t *tree, _, _ text.Run, i, j int) bool { return t.isIdiom(i, j) }
	}
	return nil
}
