package meaning

import (
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
)

// detached is the head of a token that is left out of the tree.
const detached = -2

// reshape brings the parse nearer to the graph.
func (t *tree) reshape() {
	t.link()
	if t.root == absent {
		return
	}
	t.cut()
	t.fuse()
	t.link()
	for i, head := range t.heads {
		if i < head && t.lemma(i) == "be" && (t.rels[i] == "cop" || t.rels[i] == "aux:pass" && t.tokens[head].UPOS == "ADJ") {
			t.raise(i)
			t.link()
		}
	}
	for head := range t.tokens {
		t.lower(head)
	}
}

// cut leaves out all from the first colon, semicolon or dash after the root, which seldom joins two words by grammar.
func (t *tree) cut() {
	for i := t.root + 1; i+1 < len(t.words); i++ {
		switch word := t.words[i]; {
		case t.mates[i] > i:
			i = t.mates[i]
		case text.Among("-- —", word) || text.Among("; : - –", word) && t.gap(i+1) != "":
			for ; i < len(t.words); i++ {
				t.heads[i] = detached
			}
		}
	}
}

// fuse makes one word of those that hyphens or slashes join.
func (t *tree) fuse() {
	for from := 0; from < len(t.words); from++ {
		run := text.Run{From: from, To: from + 1}
		for run.To+1 < len(t.words) && text.Among("- /", t.words[run.To]) && t.gap(run.To) == "" && t.gap(run.To+1) == "" {
			run.To += 2
		}
		var tops []int
		for i := run.From; i < run.To; i += 2 {
			if !run.Has(t.heads[i]) {
				tops = append(tops, i)
			}
		}
		if from = run.To - 1; run.To-run.From == 1 || len(tops) != 1 {
			continue
		}
		t.own[tops[0]] = run
		for i, head := range t.heads {
			switch {
			case i == tops[0]:
			case run.Has(i):
				t.heads[i] = detached
			case run.Has(head):
				t.heads[i] = tops[0]
			}
		}
	}
}

// lower gives the last conjunct what follows it. Which conjuncts share it is left as unsaid as the sentence leaves it.
func (t *tree) lower(head int) {
	last := absent
	for _, d := range t.deps[head] {
		switch {
		case d > head && t.rels[d] == "conj":
			last = d
		case last != absent && !strings.HasPrefix(t.rels[d], "parataxis") && t.tokens[d].XPOS != "POS":
			t.heads[d], t.sure[d] = last, min(t.sure[d], doubtful)
		}
	}
	if last != absent {
		t.link()
	}
}

// raise makes a copula the head of its clause, and its old head the predicate.
func (t *tree) raise(copula int) {
	predicate := t.heads[copula]
	outer := false
	for _, d := range t.deps[predicate] {
		switch rel := t.base(d); {
		case d == copula:
			continue
		case d < predicate:
			outer = d < copula || d == copula+1 && text.Among("not n't "+clauseAdverbs, t.words[d])
		default:
			phrase := rel == "obl" || rel == "advmod"
			outer = d > t.firstAfter(predicate) && outer || text.Among("parataxis nsubj csubj discourse vocative", rel) ||
				rel == "advcl" && !text.Among("than as", t.marker(d)) && t.words[t.leftmost(d)] != "to" ||
				rel == "conj" && t.isClause(d) || phrase && (t.tokens[predicate].UPOS != "ADJ" || t.isTime(d))
		}
		if outer {
			t.heads[d] = copula
		}
	}
	t.heads[copula], t.rels[copula], t.sure[copula] = t.heads[predicate], t.rels[predicate], t.sure[predicate]
	t.heads[predicate], t.rels[predicate], t.sure[predicate] = copula, "xcomp", 1
}

func (t *tree) firstAfter(head int) int {
	return t.find(t.deps[head], func(d int) bool { return d > head })
}

func (t *tree) leftmost(i int) int {
	for len(t.deps[i]) > 0 && t.deps[i][0] < i {
		i = t.deps[i][0]
	}
	return i
}
