package syntactic

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
)

// reordering tells where each token of the source went.
type reordering struct {
	*tree
	items []item
	place []int // in items, or absent
}

// safe reports whether a rewrite passes every check that its rule does not lift.
func (t *tree) safe(r *rule, items []item) bool {
	o := reordering{t, items, slices.Repeat([]int{absent}, len(t.tokens))}
	for at, it := range slices.Backward(items) {
		if it.from != absent {
			o.place[it.from] = at
		}
	}
	if slices.ContainsFunc(t.kept, o.breaks) {
		return false
	}
	scope, pronouns, quotes := !slices.Contains(r.allowed, "scope"), !slices.Contains(r.allowed, "pronouns"), !slices.Contains(r.allowed, "quotes")
	for i := range t.tokens {
		if o.tears(i) {
			return false
		}
		for j := range t.tokens {
			if o.crossed(i, j) && !t.words[j].mark &&
				(scope && t.scopesOver(i, j) || pronouns && t.mayStandFor(i, j) || quotes && o.fences(i, j)) {
				return false
			}
		}
	}
	return true
}

func (o reordering) crossed(i, j int) bool {
	return o.place[i] != absent && o.place[j] != absent && (i < j) != (o.place[i] < o.place[j])
}

// breaks reports whether a run is changed or parted.
func (o reordering) breaks(run text.Run) bool {
	for i := run.From; i < run.To; i++ {
		if o.place[i] == absent || o.place[i]-o.place[run.From] != i-run.From || !strings.EqualFold(o.items[o.place[i]].text, o.tokens[i].Text) {
			return true
		}
	}
	return false
}

// tears reports whether token i is parted from the rest of a hyphenated or contracted word, or of a Markdown link.
func (o reordering) tears(i int) bool {
	if i == 0 || o.gap(i) != "" || o.tokens[i].XPOS == "POS" {
		return false
	}
	left, right := o.place[i-1], o.place[i]
	if left != absent && right == left+1 {
		return false
	}
	if o.words[i].mark || o.words[i-1].mark {
		bound := o.is(i, "-") || o.is(i-1, "-") || o.is(i, "/") || o.is(i-1, "/") || o.is(i-1, "]") && o.words[i].opens
		return bound && (left != absent || right != absent)
	}
	return right != absent || left != absent && (o.is(i-1, "ca") || o.is(i-1, "wo") || o.is(i-1, "sha") || o.is(i-1, "ai"))
}

// fences reports whether i is a quote or bracket that word j enters or leaves by crossing it.
func (o reordering) fences(i, j int) bool {
	w := o.words[i]
	return (w.opens || w.closes) && (w.mate == absent || !o.crossed(w.mate, j))
}

// scopesOver reports whether the order of i and j bears on what a negation or quantifier at i covers.
func (t *tree) scopesOver(i, j int) bool {
	switch word := t.words[i].folded; {
	case t.negative.has(word), t.polarity.has(word):
		return t.extent[t.clause(i)].Has(j)
	case t.quantifier.has(word):
		return t.extent[t.clause(i)].Has(j) &&
			(t.quantifier.has(t.words[j].folded) || t.rel(j) == "nummod" || t.is(j, "a") || t.is(j, "an"))
	}
	return false
}

// mayStandFor reports whether i is a pronoun that the noun j may be the antecedent of.
func (t *tree) mayStandFor(i, j int) bool {
	if upos := t.tokens[j].UPOS; t.tokens[i].UPOS != "PRON" || upos != "NOUN" && upos != "PROPN" || t.rel(i) == "expl" ||
		t.rel(j) == "compound" || t.rel(j) == "flat" {
		return false
	}
	if t.head(i) == t.head(j) && t.isArgument(i) && t.isArgument(j) {
		return false // it would be "themselves"
	}
	pronoun, personal := realize.PronounAgreement(t.words[i].folded)
	if !personal || pronoun.Person != realize.Third || pronoun.Plural != t.agreement(j).Plural || t.isTime(j) {
		return false
	}
	if strings.HasPrefix(t.words[i].folded, "it") {
		return !t.isPerson(j)
	}
	return pronoun.Plural || t.tokens[j].UPOS == "PROPN" && t.class(j) != "noun.location" || t.isPerson(j)
}

func (t *tree) isArgument(i int) bool {
	rel := t.baseRel(i)
	return rel == "nsubj" || rel == "obj" || rel == "iobj" || rel == "obl" && t.is(t.childBy(i, "case"), "by")
}
