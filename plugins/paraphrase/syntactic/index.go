package syntactic

import (
	"cmp"
	"slices"
	"strings"
)

// field is something that a token has one of, such as its lemma.
type field func(t *tree, i int) string

// fields are those that tests name by the keys of fieldKeys, the most telling first.
var (
	fieldKeys = [...]string{"word", "lemma", "rel", "tag", "upos"}
	fields    = [...]field{
		func(t *tree, i int) string { return t.words[i].folded },
		func(t *tree, i int) string { return t.words[i].lemma },
		(*tree).rel,
		func(t *tree, i int) string { return t.tokens[i].XPOS },
		func(t *tree, i int) string { return t.tokens[i].UPOS },
	}
)

// trigger is the values of a field, of which a rule's first node must have one. It has none if any token will do.
type trigger struct {
	field  int
	values []string
}

// trigger finds the most telling one among a first node's tests, which are known to compile.
func (c *compiler) trigger(tests []string) trigger {
	for field, key := range fieldKeys {
		for _, written := range tests {
			if value, found := strings.CutPrefix(written, key+"="); found {
				if set, err := c.values(strings.Split(value, "|")); err == nil && len(set.prefixes) == 0 {
					return trigger{field, set.words()}
				}
			}
		}
	}
	return trigger{}
}

// ruleIndex finds the few rules that are worth trying at a token.
type ruleIndex struct {
	rules    []*rule
	byField  [len(fields)]map[string][]int
	anywhere []int
}

// newIndex indexes the rules that join sentences, or the others.
func newIndex(rules []*rule, joins bool) *ruleIndex {
	x := &ruleIndex{rules: slices.DeleteFunc(slices.Clone(rules), func(r *rule) bool { return r.joins != joins })}
	for field := range x.byField {
		x.byField[field] = map[string][]int{}
	}
	for n, r := range x.rules {
		if len(r.trigger.values) == 0 {
			x.anywhere = append(x.anywhere, n)
		}
		for _, value := range r.trigger.values {
			x.byField[r.trigger.field][value] = append(x.byField[r.trigger.field][value], n)
		}
	}
	return x
}

// attempt is a rule, by its number, with a token that passes the tests of its first node.
type attempt struct{ rule, anchor int }

// attempts lists them in the order of the rules.
func (x *ruleIndex) attempts(t *tree) []attempt {
	found := make([]attempt, 0, 2*len(t.tokens))
	try := func(rules []int, i int) {
		for _, n := range rules {
			if t.passes(x.rules[n].steps[0].search.tests, i) {
				found = append(found, attempt{n, i})
			}
		}
	}
	for i := range t.tokens {
		try(x.anywhere, i)
		for field, of := range fields {
			try(x.byField[field][of(t, i)], i)
		}
	}
	slices.SortFunc(found, func(a, b attempt) int { return cmp.Or(a.rule-b.rule, a.anchor-b.anchor) })
	return found
}
