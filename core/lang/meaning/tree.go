package meaning

import (
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
)

// absent stands for no token.
const absent = -1

// tree is a sentence's best parse without its punctuation, and with each copula at the head of its clause.
type tree struct {
	source string
	tokens []text.Token
	words  []string // folded
	heads  []int
	rels   []string
	root   int
	mates  []int      // the other of a pair of quotes or brackets
	deps   [][]int    // in order
	own    []text.Run // a token, or all of the hyphenated word that it heads
	extent []text.Run // of each subtree, with the quotes and brackets that belong to it
	sure   []float64  // the share of the parses' probability that gives a token its head
}

func newTree(source string, s text.Sentence) *tree {
	n := len(s.Tokens)
	t := &tree{
		source: source, tokens: s.Tokens, rels: slices.Clone(s.Parses[0].Relations), sure: agreement(s.Parses),
		words: make([]string, n), heads: make([]int, n), extent: make([]text.Run, n), own: make([]text.Run, n), root: absent,
	}
	for i, token := range s.Tokens {
		t.words[i], t.heads[i], t.own[i] = text.Fold(token.Text), s.Parses[0].Heads[i]-1, text.Run{From: i, To: i + 1}
	}
	t.pair()
	t.reshape()
	if t.root != absent {
		t.measure(t.root)
	}
	return t
}

func agreement(parses []text.Parse) []float64 {
	sure, total := make([]float64, len(parses[0].Heads)), 0.0
	for _, parse := range parses {
		total += math.Exp(parse.Score - parses[0].Score)
	}
	for _, parse := range parses {
		share := math.Exp(parse.Score-parses[0].Score) / total
		for i, head := range parse.Heads {
			if head == parses[0].Heads[i] {
				sure[i] += share
			}
		}
	}
	return sure
}

func (t *tree) link() {
	t.deps = make([][]int, len(t.tokens))
	for i, head := range t.heads {
		switch {
		case head == absent:
			t.root = i
		case head != detached && !t.isMark(i):
			t.deps[head] = append(t.deps[head], i)
		}
	}
}

// pair matches quotes and brackets. A straight quote opens only after a space or another opener.
func (t *tree) pair() {
	t.mates = slices.Repeat([]int{absent}, len(t.tokens))
	var open []int
	for i, word := range t.words {
		last := len(open) - 1
		switch {
		case t.tokens[i].XPOS == "POS":
		case last >= 0 && closes(t.words[open[last]], word):
			t.mates[i], t.mates[open[last]], open = open[last], i, open[:last]
		case text.Among("( [ {", word), text.Among("\" ' ` * ** _ __", word) && (i == 0 || t.gap(i) != "" || last >= 0 && open[last] == i-1):
			open = append(open, i)
		}
	}
}

func closes(opener, word string) bool {
	if at := strings.Index("([{", opener); at >= 0 {
		return word == ")]}"[at:at+1]
	}
	return word == opener
}

func (t *tree) measure(i int) {
	for _, d := range t.deps[i] {
		t.measure(d)
	}
	run := t.span(i, t.deps[i])
	for j := run.From; j < run.To; j++ {
		if mate := t.mates[j]; mate >= run.To && t.onlyMarks(run.To, mate) || mate != absent && mate < run.From && t.onlyMarks(mate, run.From) {
			run = run.With(mate)
		}
	}
	for run.From > 0 && t.mates[run.From-1] >= run.To && t.onlyMarks(run.To, t.mates[run.From-1]) {
		run = text.Run{From: run.From - 1, To: t.mates[run.From-1] + 1}
	}
	t.extent[i] = run
}

// span runs over a head and some of its dependents.
func (t *tree) span(head int, deps []int) text.Run {
	run := t.own[head]
	for _, d := range deps {
		run = run.Join(t.extent[d])
	}
	return run
}

// plain reports whether nothing but spaces and commas lies between a head and its dependents.
func (t *tree) plain(head int, deps []int) bool {
	at := t.span(head, deps).From
	for i, part := range t.parts(head, deps) {
		if i > 0 && !t.plainJoint(at, part.From) {
			return false
		}
		at = part.To
	}
	return true
}

func (t *tree) parts(head int, deps []int) []text.Run {
	parts := []text.Run{t.own[head]}
	for _, d := range deps {
		parts = append(parts, t.extent[d])
	}
	slices.SortFunc(parts, func(a, b text.Run) int { return a.From - b.From })
	return parts
}

func (t *tree) plainJoint(from, to int) bool {
	if to != from && (to != from+1 || t.words[from] != ",") {
		return false
	}
	return t.gap(to) != "" || text.Among(clitics+" not", t.words[to])
}

func (t *tree) isMark(i int) bool {
	return t.rels[i] == "punct" && !strings.ContainsFunc(t.words[i], text.IsAlphanumeric)
}

func (t *tree) onlyMarks(from, to int) bool {
	for i := from; i < to; i++ {
		if !t.isMark(i) {
			return false
		}
	}
	return true
}

// gap is the white space before a token.
func (t *tree) gap(i int) string { return t.source[t.tokens[i-1].End:t.tokens[i].Start] }

// word is empty outside the sentence.
func (t *tree) word(i int) string {
	if i < 0 || i >= len(t.words) {
		return ""
	}
	return t.words[i]
}

func (t *tree) lemma(i int) string { return strings.ToLower(t.tokens[i].Lemma) }

// base is a relation without its subtype.
func (t *tree) base(i int) string {
	return text.BaseRelation(t.rels[i])
}

func (t *tree) find(among []int, passes func(int) bool) int {
	if at := slices.IndexFunc(among, passes); at >= 0 {
		return among[at]
	}
	return absent
}

// by returns the first of the dependents in one of the relations, or absent.
func (t *tree) by(deps []int, rels string) int {
	return t.find(deps, func(d int) bool { return text.Among(rels, t.base(d)) })
}

// marker is the preposition or conjunction that opens a phrase, or its first word.
func (t *tree) marker(i int) string { return t.word(t.by(t.deps[i], "case mark")) }

func (t *tree) isClause(i int) bool {
	return strings.HasPrefix(t.tokens[i].XPOS, "VB") || t.by(t.deps[i], "nsubj cop aux") != absent
}

// any reports whether a token of a run passes.
func (t *tree) any(run text.Run, passes func(int) bool) bool {
	for i := run.From; i < run.To; i++ {
		if passes(i) {
			return true
		}
	}
	return false
}

// holds reports whether a run has a word of a list.
func (t *tree) holds(run text.Run, list string) bool {
	return t.any(run, func(i int) bool { return text.Among(list, t.words[i]) })
}

func without(deps []int, taken ...int) []int {
	return slices.DeleteFunc(slices.Clone(deps), func(d int) bool { return slices.Contains(taken, d) })
}
