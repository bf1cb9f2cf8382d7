package syntactic

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon/style"
)

// rewrite is what one rule makes of a passage.
type rewrite struct {
	rule          *rule
	sure, natural float64
	start, end    int // the passage's bytes
	text          string
	edits         []text.Edit // found when first needed
}

func (w *rewrite) score() float64 { return w.rule.confidence * w.sure * w.natural }

func (w *rewrite) editsOf(source string) []text.Edit {
	if w.edits == nil {
		w.edits = text.Diff(source[w.start:w.end], w.text)
		for i := range w.edits {
			w.edits[i].Start += w.start
			w.edits[i].End += w.start
		}
	}
	return w.edits
}

// longestPassage is the most tokens that are rewritten. Parses of longer runs are not to be trusted.
const longestPassage = 120

// rewrites returns what the rules make of a passage's first parse, best first.
func (p *passage) rewrites(rules *ruleIndex, parses []text.Parse, wishes style.Wishes, minSure float64) (found []*rewrite) {
	f := forest{passage: p, parses: parses, trees: make([]*tree, len(parses))}
	m := &match{tree: f.tree(0)}
	start, end := p.tokens[0].Start, p.tokens[len(p.tokens)-1].End
	for _, try := range rules.attempts(m.tree) {
		r := rules.rules[try.rule]
		if !m.complete(r, try.anchor) || r.leaning(wishes) < 0 {
			continue
		}
		items := m.arrange(r)
		if items == nil || !m.safe(r, items) {
			continue
		}
		w := &rewrite{rule: r, sure: f.sureness(r, try.anchor, items), natural: m.naturalness(r), start: start, end: end}
		if w.sure < minSure || w.natural == 0 {
			continue
		}
		if w.text = m.spell(p.tidy(items)); w.text != p.source[start:end] && strings.ContainsFunc(w.text, text.IsAlphanumeric) {
			if startsWithDigit(w.text) && !startsWithDigit(p.source[start:end]) {
				w.natural *= numeralFirst
			}
			found = append(found, w)
		}
	}
	slices.SortStableFunc(found, func(a, b *rewrite) int { return cmp.Compare(b.score(), a.score()) })
	var distinct []*rewrite
	for _, w := range found {
		if !slices.ContainsFunc(distinct, func(better *rewrite) bool { return better.text == w.text }) {
			distinct = append(distinct, w)
		}
	}
	return distinct
}

// numeralFirst lowers a rewrite that opens with a numeral, which writers avoid.
const numeralFirst = 0.5

func startsWithDigit(s string) bool { return '0' <= s[0] && s[0] <= '9' }

func (m *match) naturalness(r *rule) float64 {
	natural := r.natural
	for _, w := range r.weights {
		if w.when(m) {
			natural *= w.factor
		}
	}
	return min(natural, 1)
}

// forest is the parses of a passage, each made a tree when first needed.
type forest struct {
	*passage
	parses []text.Parse
	trees  []*tree
}

func (f forest) tree(k int) *tree {
	if f.trees[k] == nil {
		f.trees[k] = newTree(f.passage, f.parses[k])
	}
	return f.trees[k]
}

// negligible is the probability, beside the first parse's, under which a parse is not consulted.
const negligible = 0.01

// sureness is the share of the parses' probability under which a rule gives the same tokens.
func (f forest) sureness(r *rule, anchor int, items []item) float64 {
	agreed, all := 1.0, 1.0
	other := new(match)
	for k := 1; k < len(f.parses); k++ {
		chance := math.Exp(f.parses[k].Score - f.parses[0].Score)
		if chance < negligible {
			continue
		}
		all += chance
		if other.tree = f.tree(k); other.find(r, anchor) && slices.Equal(other.arrange(r), items) {
			agreed += chance
		}
	}
	return agreed / all
}
