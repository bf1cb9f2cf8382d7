package syntactic

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

// change replaces or deletes a span, or puts text before or after it.
type change struct {
	action string
	span   span
	pieces []piece
}

// piece is a part of a change's text: a literal or a span, put through any functions.
type piece struct {
	literal   string
	span      span
	functions []function
}

// phrase is a piece on its way through its functions.
type phrase struct {
	items      []item
	head       int // in the source, or absent for a literal
	lemma, tag string
}

// function changes a phrase, or reports that the rule must decline.
type function func(m *match, p *phrase) bool

func (c *compiler) change(action string, args []string) error {
	s, err := c.span(args[0])
	if err != nil {
		return err
	}
	link := "put"
	if action == "replace" {
		link = "with"
	}
	if action == "delete" && len(args) > 1 {
		return errors.New("delete one span a line")
	} else if action != "delete" && (len(args) < 3 || args[1] != link) {
		return fmt.Errorf(`write "%s SPAN %s TEXT"`, action, link)
	}
	made := change{action: action, span: s}
	for rest := strings.Join(args[min(2, len(args)):], " "); rest != ""; {
		literals, after, braced := strings.Cut(rest, "{")
		for literal := range strings.FieldsSeq(literals) {
			made.pieces = append(made.pieces, piece{literal: literal})
		}
		inside, after, closed := strings.Cut(after, "}")
		if braced != closed {
			return errors.New(`close the "{" with "}"`)
		}
		if rest = after; braced {
			p, err := c.piece(strings.Split(inside, ":"))
			if err != nil {
				return err
			}
			made.pieces = append(made.pieces, p)
		}
	}
	c.rule.changes = append(c.rule.changes, made)
	return nil
}

func (c *compiler) piece(parts []string) (p piece, err error) {
	if word := strings.Trim(parts[0], `"`); word != parts[0] && word != "" {
		p.literal = strings.ReplaceAll(word, "_", " ")
	} else if p.span, err = c.span(parts[0]); err != nil {
		return p, err
	}
	for _, call := range parts[1:] {
		name, args, _ := strings.Cut(strings.TrimSpace(call), " ")
		f, err := c.function(name, strings.Fields(args))
		if err != nil {
			return p, err
		}
		p.functions = append(p.functions, f)
	}
	return p, nil
}

func (c *compiler) function(name string, args []string) (function, error) {
	if name == "map" && len(args) == 1 {
		set, err := c.set(strings.TrimPrefix(args[0], "@"))
		return func(m *match, p *phrase) bool { return m.partner(p, set) }, err
	}
	if _, isTag := inflect.POS(name); isTag && len(args) == 0 {
		return func(m *match, p *phrase) bool { return m.form(p, name) }, nil
	}
	nodes, err := c.allNamed(args)
	if err != nil {
		return nil, err
	}
	f := builtinFunction(name, nodes)
	if f == nil {
		return nil, fmt.Errorf(`there is no function %q of %d nodes; use subject, object, possessive, who, pronoun, a Penn tag, `+
			`"map SET", "like W", "like W S", "passive S", "active S" or "agree S"`, name, len(nodes))
	}
	return func(m *match, p *phrase) bool {
		return !slices.ContainsFunc(nodes, func(node int) bool { return m.nodes[node] == absent }) && f(m, p)
	}, nil
}

func builtinFunction(name string, nodes []int) function {
	switch fmt.Sprint(name, len(nodes)) {
	case "subject0":
		return func(m *match, p *phrase) bool { return m.inCase(p, realize.Subjective) }
	case "object0":
		return func(m *match, p *phrase) bool { return m.inCase(p, realize.Objective) }
	case "possessive0":
		return (*match).possessive
	case "who0":
		return func(m *match, p *phrase) bool {
			if p.head != absent && m.isPerson(p.head) {
				return p.say("who")
			}
			return p.say("which")
		}
	case "pronoun0":
		return (*match).pronoun
	case "like1":
		return func(m *match, p *phrase) bool { return m.form(p, m.tokens[m.nodes[nodes[0]]].XPOS) }
	case "like2":
		return func(m *match, p *phrase) bool { return m.finite(p, m.nodes[nodes[0]], m.nodes[nodes[1]]) }
	case "passive1", "active1", "agree1":
		return func(m *match, p *phrase) bool { return m.voice(p, name, m.nodes[nodes[0]]) }
	}
	return nil
}

// say makes a phrase the given words.
func (p *phrase) say(words string) bool {
	p.items = nil
	for word := range strings.FieldsSeq(words) {
		p.items = append(p.items, item{from: absent, text: word})
	}
	return len(p.items) > 0
}

func (m *match) form(p *phrase, tag string) bool {
	form, err := m.inflect.Inflect(p.lemma, tag)
	p.tag = tag
	return err == nil && p.say(form)
}

func (m *match) partner(p *phrase, set wordSet) bool {
	if p.head != absent && m.words[p.head].folded != p.lemma {
		if partner := set.partners[m.words[p.head].folded]; partner != "" {
			p.lemma = partner
			return p.say(partner)
		}
	}
	if p.lemma = set.partners[p.lemma]; p.lemma == "" {
		return false
	}
	if tag := p.tag; strings.HasPrefix(tag, "VB") || tag == "NNS" {
		return m.form(p, tag)
	}
	return p.say(p.lemma)
}

// finite puts a verb in the tense of a clause, in agreement with a subject.
func (m *match) finite(p *phrase, clause, subject int) bool {
	verb := realize.Verb{Lemma: p.lemma, Agreement: m.agreement(subject)}
	if first := m.operator(clause); m.tokens[first].XPOS == "VBD" || m.is(first, "would") || m.is(first, "could") {
		verb.Tense = realize.Past
	}
	return m.agreeing(p, verb, subject)
}

// agreeing writes a verb group. It declines one that shows a number which the subject leaves in doubt.
func (m *match) agreeing(p *phrase, verb realize.Verb, subject int) bool {
	group := m.realiser.VerbGroup(verb)
	verb.Plural = !verb.Plural
	return (!m.eitherNumber(subject) || group == m.realiser.VerbGroup(verb)) && p.say(group)
}

// voice writes the head's verb group anew for another subject.
func (m *match) voice(p *phrase, voice string, subject int) bool {
	if p.head == absent {
		return false
	}
	group := m.verbGroup(p.head)
	verb, ok := realize.ReadVerb(m.tokens[group.From:group.To])
	if !ok || verb.Emphatic {
		return false
	}
	verb.Lemma, verb.Agreement = p.lemma, m.agreement(subject)
	verb.Passive = voice == "passive" || voice == "agree" && verb.Passive
	if verb.Passive && verb.Progressive && (verb.Perfect || verb.Modal != "" || verb.Tense == realize.Future) {
		return false // "will be being built"
	}
	if !m.agreeing(p, verb, subject) {
		return false
	}
	// The source's own word keeps its spelling: "levelled".
	last, own := &p.items[len(p.items)-1], m.words[p.head]
	if last.text == own.folded || p.lemma == own.lemma && strings.HasSuffix(last.text, "ed") && strings.HasSuffix(own.folded, "ed") {
		*last = item{from: p.head, text: m.tokens[p.head].Text}
	}
	return true
}

// inCase gives its case to a pronoun that heads a phrase. It declines one in a coordination: "by him and I".
func (m *match) inCase(p *phrase, c realize.Case) bool {
	for at, it := range p.items {
		if it.from == absent || p.head == absent || !m.isPronoun(it.from) {
			continue
		}
		if m.rel(it.from) == "conj" && m.head(it.from) == p.head || it.from == p.head && m.has(p.head, "conj") {
			return false
		}
		if it.from == p.head {
			p.items[at].text, _ = realize.Pronoun(m.words[p.head].folded, c)
		}
	}
	return true
}

func (m *match) possessive(p *phrase) bool {
	if len(p.items) == 0 {
		return false
	}
	last := p.items[len(p.items)-1]
	if last.from != absent && m.isPronoun(last.from) {
		return len(p.items) == 1 && m.inCase(p, realize.Genitive)
	}
	plural := last.from != absent && m.agreement(last.from).Plural
	clitic, marked := strings.CutPrefix(realize.Possessive(last.text, plural), last.text)
	p.items = append(p.items, item{from: absent, text: clitic})
	return marked && (last.from == absent || !m.words[last.from].mark)
}

func (m *match) pronoun(p *phrase) bool {
	switch {
	case p.head == absent:
		return false
	case m.isPronoun(p.head) && !m.coordinated(p.head):
		word, _ := realize.Pronoun(m.words[p.head].folded, realize.Subjective)
		return p.say(word)
	case m.agreement(p.head).Plural:
		return p.say("they")
	}
	return !m.isPerson(p.head) && p.say("it")
}
