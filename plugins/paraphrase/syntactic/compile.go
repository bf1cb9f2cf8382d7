package syntactic

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon/style"
)

// compiler turns the lines of one rule into its steps and changes.
type compiler struct {
	*book
	*english
	rule  *rule
	names []string // of the nodes so far
	used  []string // patterns that are being read
	read  int      // lines
}

// mostLines bounds a rule with its patterns.
const mostLines = 500

func (c *compiler) lines(lines []line) error {
	for _, l := range lines {
		if c.read++; c.read > mostLines {
			return l.blame(fmt.Errorf("the rule has over %d lines with its patterns; split it", mostLines))
		}
		if err := c.line(l.fields[0], l.fields[1:]); err != nil {
			return l.blame(err)
		}
	}
	return nil
}

func (c *compiler) line(keyword string, args []string) (err error) {
	r := c.rule
	if len(args) == 0 {
		return fmt.Errorf("%q stands alone; see docs/syntactic.md for what follows it", keyword)
	}
	switch keyword {
	case "confidence":
		r.confidence, err = number(strings.Join(args, " "), 1)
	case "natural":
		r.natural, err = number(strings.Join(args, " "), 1)
	case "style":
		r.style, err = style.ParseWishes(strings.Join(args, ","))
	case "allow":
		if slices.ContainsFunc(args, func(check string) bool { return check != "scope" && check != "pronouns" && check != "quotes" }) {
			return errors.New("allow any of scope, pronouns and quotes")
		}
		r.allowed = append(r.allowed, args...)
	case "example", "decline":
		source, want, paired := strings.Cut(strings.Join(args, " "), " => ")
		if paired != (keyword == "example") {
			return errors.New(`write "example SENTENCE => REWRITE" or "decline SENTENCE"`)
		}
		r.examples = append(r.examples, example{source, want})
	case "use":
		return c.use(args)
	case "node", "maybe":
		return c.node(args[0], args[1:], keyword == "maybe")
	case "if", "unless", "some", "no":
		holds, err := c.condition(keyword, args, true)
		r.steps = append(r.steps, step{holds: holds})
		return err
	case "weigh":
		return c.weigh(args)
	case "replace", "delete", "before", "after":
		return c.change(keyword, args)
	default:
		return fmt.Errorf("no line starts with %q; use node, maybe, some, no, if, unless, use, replace, delete, before, after, "+
			"confidence, natural, weigh, style, allow, example or decline", keyword)
	}
	return err
}

func number(written string, most float64) (float64, error) {
	if value, err := strconv.ParseFloat(written, 64); err == nil && value >= 0 && value <= most {
		return value, nil
	}
	return 0, fmt.Errorf("write a number from 0 to %g in place of %q", most, written)
}

func (c *compiler) use(names []string) error {
	for _, name := range names {
		at := index(c.blocks, "pattern", name)
		if at < 0 {
			return fmt.Errorf(`there is no pattern %q; define it with "pattern %[1]s"`, name)
		}
		if slices.Contains(c.used, name) {
			return fmt.Errorf("the pattern %q uses itself; remove this line", name)
		}
		c.used = append(c.used, name)
		if err := c.lines(c.blocks[at].body); err != nil {
			return err
		}
		c.used = c.used[:len(c.used)-1]
	}
	return nil
}

func (c *compiler) node(name string, args []string, optional bool) (err error) {
	s := step{node: len(c.names), optional: optional}
	switch {
	case slices.Contains(c.names, name) || strings.ContainsFunc(name, func(r rune) bool { return !text.IsAlphanumeric(r) }):
		return fmt.Errorf("%q cannot name a node; give it a new name of letters and digits", name)
	case s.node == mostNodes:
		return fmt.Errorf("a rule names at most %d nodes; use \"some\" for those that it does not change", mostNodes)
	case s.node > 0:
		s.search, err = c.search(args)
	case optional:
		return errors.New(`start the rule with "node NAME TESTS"`)
	default:
		s.search.tests, err = c.tests(args)
		c.rule.trigger = c.trigger(args)
	}
	c.names, c.rule.steps = append(c.names, name), append(c.rule.steps, s)
	return err
}

func (c *compiler) weigh(args []string) error {
	const mostFactor = 10
	factor, err := number(args[0], mostFactor)
	if err != nil {
		return err
	}
	if len(args) < 3 || !slices.Contains([]string{"if", "unless", "some", "no"}, args[1]) {
		return errors.New(`follow the factor with an "if", "unless", "some" or "no" condition`)
	}
	when, err := c.condition(args[1], args[2:], false)
	c.rule.weights = append(c.rule.weights, weight{factor, when})
	return err
}

// condition compiles a condition, whose answer is ifAbsent where it speaks of an absent node.
func (c *compiler) condition(keyword string, args []string, ifAbsent bool) (condition, error) {
	want := keyword == "if" || keyword == "some"
	if keyword == "some" || keyword == "no" {
		s, err := c.search(args)
		return func(m *match) bool {
			run, found := m.among(&s)
			if !found {
				return ifAbsent
			}
			for i := run.From; i < run.To; i++ {
				if m.accepts(&s, i) {
					return want
				}
			}
			return !want
		}, err
	}
	if len(args) == 3 && order(args[1]) != nil {
		return c.comparison(args, want, ifAbsent)
	}
	node, err := c.named(args[0])
	if err != nil {
		return nil, err
	}
	tests, err := c.tests(args[1:])
	return func(m *match) bool {
		if m.nodes[node] == absent {
			return ifAbsent
		}
		return m.passes(tests, m.nodes[node]) == want
	}, err
}

func (c *compiler) comparison(args []string, want, ifAbsent bool) (condition, error) {
	left, err := c.span(args[0])
	if err != nil {
		return nil, err
	}
	right, err := c.span(args[2])
	compare := order(args[1])
	return func(m *match) bool {
		a, foundLeft := m.run(left)
		b, foundRight := m.run(right)
		if !foundLeft || !foundRight {
			return ifAbsent
		}
		return compare(m.tree, a, b, m.headOf(left, a), m.headOf(right, b)) == want
	}, err
}

// headOf is the token that stands for a span: the head of a subtree that ends it, or else its first node.
func (m *match) headOf(s span, run text.Run) int {
	if s.until != nil && s.until.shape == '[' {
		if i := m.nodes[s.until.node]; i != absent && run.Has(i) && m.extent[i].Has(run.From) {
			return i
		}
	}
	if i := m.nodes[s.node]; i != absent {
		return i
	}
	return run.From
}

func (c *compiler) search(args []string) (s search, err error) {
	if len(args) < 2 || !slices.Contains([]string{"of", "above", "in", "first", "last", "before", "after"}, args[0]) {
		return s, errors.New(`say where to look: "of NAME", "above NAME", or in, first, last, before or after a span`)
	}
	if s.place = args[0]; s.place == "of" || s.place == "above" {
		s.span.node, err = c.named(args[1])
	} else {
		s.span, err = c.span(args[1])
	}
	if err == nil {
		s.tests, err = c.tests(args[2:])
	}
	return s, err
}

func (c *compiler) named(name string) (int, error) {
	if node := slices.Index(c.names, name); node >= 0 {
		return node, nil
	}
	return 0, fmt.Errorf(`there is no node %q; name it first with "node %[1]s …"`, name)
}

func (c *compiler) span(written string) (s span, err error) {
	written, rest, ranged := strings.Cut(written, "..")
	if ranged {
		until, err := c.span(rest)
		if err != nil {
			return s, err
		}
		s.until = &until
	}
	if written == "*" && len(c.names) > 0 {
		s.shape = '*'
		return s, nil
	}
	names := []string{written}
	if last := len(written) - 1; last > 0 && (written[0] == '[' && written[last] == ']' || written[0] == '<' && written[last] == '>') {
		s.shape, names = written[0], strings.Split(written[1:last], "-")
	}
	nodes, err := c.allNamed(names)
	if err == nil {
		s.node, s.without = nodes[0], nodes[1:]
	}
	return s, err
}

func (c *compiler) allNamed(names []string) (nodes []int, err error) {
	nodes = make([]int, len(names))
	for i, name := range names {
		if nodes[i], err = c.named(name); err != nil {
			return nil, err
		}
	}
	return nodes, nil
}
