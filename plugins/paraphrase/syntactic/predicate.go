package syntactic

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// tests compiles the tests of a token.
func (c *compiler) tests(written []string) ([]test, error) {
	tests := make([]test, len(written))
	for i, one := range written {
		key, value, _ := strings.Cut(one, "=")
		key, negated := strings.CutSuffix(key, "!")
		if value == "" {
			return nil, fmt.Errorf("%q is not a test; write KEY=VALUE or KEY!=VALUE with no spaces", one)
		}
		passes := c.compiled[key+"="+value]
		if passes == nil {
			var err error
			if passes, err = c.test(key, value); err != nil {
				return nil, err
			}
			c.compiled[key+"="+value] = passes
		}
		if tests[i] = passes; negated {
			tests[i] = func(t *tree, i int) bool { return !passes(t, i) }
		}
		c.rule.joins = c.rule.joins || one == "rel="+nextRelation
	}
	return tests, nil
}

func (c *compiler) test(key, value string) (test, error) {
	set, err := c.values(strings.Split(value, "|"))
	if err != nil {
		return nil, err
	}
	has := set.tester()
	if at := slices.Index(fieldKeys[:], key); at >= 0 {
		of := fields[at]
		return func(t *tree, i int) bool { return has(of(t, i)) }, nil
	}
	switch key {
	case "has":
		return func(t *tree, i int) bool { return t.child(i, func(c int) bool { return has(t.rel(c)) }) != absent }, nil
	case "marker":
		return func(t *tree, i int) bool {
			return t.child(i, func(c int) bool { return (t.rel(c) == "case" || t.rel(c) == "mark") && has(t.words[c].folded) }) != absent
		}, nil
	case "side":
		if value != "left" && value != "right" {
			return nil, fmt.Errorf("write side=left or side=right in place of %q", value)
		}
		return func(t *tree, i int) bool { return t.head(i) != absent && (i < t.head(i)) == (value == "left") }, nil
	case "size<", "size>":
		limit, err := strconv.Atoi(value)
		if err != nil {
			return nil, fmt.Errorf("write a whole number in place of %q", value)
		}
		return func(t *tree, i int) bool {
			size := t.countWords(t.extent[i])
			return size == limit || (size < limit) == (key == "size<")
		}, nil
	case "frame":
		return frameTest(set)
	case "kind":
		return c.kindTest(set)
	case "is":
		return propertyTest(set)
	}
	return nil, fmt.Errorf("there is no test %q; use word, lemma, upos, tag, rel, has, marker, side, size<=, size>=, frame, kind or is", key)
}

func (s wordSet) words() []string { return slices.Sorted(maps.Keys(s.partners)) }

// tester returns has, or a quicker equivalent for a few words.
func (s wordSet) tester() func(string) bool {
	const few = 6
	if len(s.partners) > few || len(s.prefixes) > 0 {
		return s.has
	}
	words := s.words()
	return func(value string) bool { return slices.Contains(words, value) }
}

func frameTest(set wordSet) (test, error) {
	var frames lexicon.Frames
	for _, word := range set.words() {
		n, err := strconv.Atoi(word)
		if err != nil || n < 1 || n > lexicon.FrameCount {
			return nil, fmt.Errorf("write a frame's number, from 1 to %d, in place of %q", lexicon.FrameCount, word)
		}
		frames |= lexicon.FramesOf(n)
	}
	return func(t *tree, i int) bool { return t.frames(i)&frames != 0 }, nil
}

func (c *compiler) kindTest(set wordSet) (test, error) {
	var kinds []ontology.ID
	for _, noun := range set.words() {
		senses := c.lex.Senses(noun, ontology.Noun)
		if len(senses) == 0 {
			return nil, fmt.Errorf("the lexicon has no noun %q; name a kind such as location", noun)
		}
		kinds = append(kinds, c.lex.Concept(senses[0]))
	}
	return func(t *tree, i int) bool { return t.isKind(i, kinds) }, nil
}

func propertyTest(set wordSet) (test, error) {
	var properties []test
	for _, name := range set.words() {
		if property(name) == nil {
			return nil, fmt.Errorf("there is no property %q; use person, time, name, pronoun, plural, definite, indefinite, "+
				"finite, negated, question, quoted, capital, set-off or fixed", name)
		}
		properties = append(properties, property(name))
	}
	return func(t *tree, i int) bool {
		return slices.ContainsFunc(properties, func(holds test) bool { return holds(t, i) })
	}, nil
}
