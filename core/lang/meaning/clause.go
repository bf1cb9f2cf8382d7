package meaning

import (
	"cmp"
	"slices"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// clause is a verb's dependents, sorted by their part in it. Those that it lacks are absent.
type clause struct {
	setting
	head                                       int
	run                                        text.Run
	verb                                       realize.Verb
	subject, indirect, object, agent, particle int
	front, inner, after                        []int // the rest: before the subject, in the verb group, and after the verb
}

func (r *reader) clause(head int, deps []int, in setting) *node {
	c, ok := r.sort(head, deps, in)
	if !ok {
		return nil
	}
	lemma := c.verb.Lemma
	n := r.content(head, lemma, ontology.Verb)
	if c.particle != absent {
		n = r.content(head, lemma+" "+r.words[c.particle], ontology.Verb)
		n.Run.To++
	}
	n.Senses = r.fitting(n.Senses, c.object != absent || c.verb.Passive)
	setFeatures(n, c.verb)
	if !r.voiceMayChange(c) {
		n.set(Voice, generic.If(c.verb.Passive, "passive", "active"))
	}
	for _, d := range c.front {
		role, child := r.adjunct(d)
		if !r.mayClose(c, d) {
			child.set(Place, "front").set(Comma, r.commaAt(r.extent[d].To))
		}
		n.link(role, child)
	}
	r.arguments(n, c)
	for _, d := range c.inner {
		if len(c.front) == 0 && !c.opened && r.adverbMoves(c, d) && !text.Among("then thus", r.words[d]) {
			n.link(r.adjunct(d))
		} else if r.isManner(c, d) {
			n.link(Manner, r.subtree(d, setting{}))
		} else {
			r.attach(n, head, d)
		}
	}
	for at, d := range c.after {
		switch role, child := r.complement(c, d, at == 0); {
		case child != nil:
			n.link(role, child)
		case r.isManner(c, d):
			n.link(Manner, r.subtree(d, setting{}))
		case r.mayOpen(c, d):
			n.link(r.adjunct(d))
		default:
			r.attach(n, head, d)
		}
	}
	return n
}

// sort reads a clause whose words are in the plain order of a statement.
func (r *reader) sort(head int, deps []int, in setting) (c *clause, ok bool) {
	c = &clause{setting: in, head: head, run: r.span(head, deps), subject: absent, indirect: absent, object: absent, agent: absent, particle: absent}
	var group []text.Token
	subject := r.find(deps, func(d int) bool { return d < head && text.Among("nsubj csubj expl", r.base(d)) })
	for _, d := range deps {
		rel, lone := r.base(d), len(r.deps[d]) == 0
		switch {
		case d > head:
			c.after = append(c.after, d)
		case d == subject && len(group) == 0:
			c.subject = d
		case d < subject && text.Among("advmod obl advcl", rel):
			c.front = append(c.front, d)
		case d > subject && lone && (rel == "aux" || rel == "mark" && r.words[d] == "to" || text.Among("not n't", r.words[d]) && len(c.inner) == 0):
			group = append(group, r.tokens[d])
		case d > subject && rel == "advmod" && r.word(r.extent[d].To) != ",":
			c.inner = append(c.inner, d)
		default:
			return nil, false
		}
	}
	main := r.tokens[head]
	if main.XPOS == "VBD" && subject == absent && r.rels[head] == "acl" { // taggers confuse the two
		main.XPOS = "VBN"
	} else if main.XPOS == "VBN" && subject != absent && len(group) == 0 && in.main {
		main.XPOS = "VBD"
	}
	if c.verb, ok = realize.ReadVerb(append(group, main)); !ok || !isWord(c.verb.Lemma) || c.verb.Emphatic {
		return nil, false
	}
	if c.verb.Lemma == "be" && len(group) == 0 && len(c.inner) == 0 { // "is not", "is also"
		if text.Among("not n't", r.word(head+1)) && slices.Contains(c.after, head+1) {
			c.verb.Negated, c.after = true, c.after[1:]
		}
	}
	if c.verb.Form == realize.Bare && in.main && c.subject == absent {
		c.verb.Form = realize.Imperative
	}
	finite := c.verb.Form == realize.Finite
	if finite != (c.subject != absent) && (!finite || in.subject == nil && !in.gap) {
		return nil, false
	}
	r.sortObjects(c)
	return c, true
}

func (r *reader) sortObjects(c *clause) {
	take := func(part *int, passes func(int) bool) {
		if len(c.after) > 0 && r.word(r.extent[c.after[0]].From-1) != "," && passes(c.after[0]) {
			*part, c.after = c.after[0], c.after[1:]
		}
	}
	take(&c.particle, func(d int) bool {
		return r.rels[d] == "compound:prt" && d == c.head+1 && len(r.deps[d]) == 0 && r.lex.Has(c.verb.Lemma+" "+r.words[d], ontology.Verb)
	})
	if c.verb.Passive {
		take(&c.agent, func(d int) bool {
			words, _ := r.opening(d)
			return c.subject != absent && r.base(d) == "obl" && slices.Equal(words, []string{"by"}) && r.mayCause(d)
		})
		return
	}
	take(&c.indirect, func(d int) bool { return r.rels[d] == "iobj" && len(c.after) > 1 && r.rels[c.after[1]] == "obj" })
	take(&c.object, func(d int) bool { return r.rels[d] == "obj" || r.rels[d] == "iobj" && c.indirect == absent })
}

func (r *reader) arguments(n *node, c *clause) {
	subject := c.setting.subject
	if c.subject != absent {
		subject = r.subtree(c.subject, setting{})
		if subject.Literal || subject.concept == Name { // only the verb can tell their number
			subject.edges = slices.DeleteFunc(subject.edges, func(e edge) bool { return e.role == Number })
			subject.set(Number, generic.If(c.verb.Plural || r.isPlural(c.subject) && r.pastOrModal(c), "plural", "singular"))
		}
	}
	if subject != nil && c.verb.Form == realize.Finite {
		n.link(generic.If(c.verb.Passive, Patient, Agent), subject)
	}
	if c.agent != absent {
		n.link(Agent, r.subtree(c.agent, setting{}, r.deps[c.agent][0]))
	}
	if c.indirect != absent {
		n.link(Recipient, r.subtree(c.indirect, setting{}).set(Place, generic.If(!r.recipientMayFollow(c), "before", "")))
	}
	if c.object != absent {
		n.link(Patient, r.subtree(c.object, setting{}))
	}
}

// pastOrModal reports whether the verb does not show its subject's number.
func (r *reader) pastOrModal(c *clause) bool {
	return c.verb.Modal != "" || c.verb.Tense != realize.Present && !r.holds(text.Run{From: c.subject, To: c.head + 1}, "was")
}

// complement returns a predicate or a reported clause that comes straight after the verb and its objects, or nil.
func (r *reader) complement(c *clause, d int, first bool) (role string, n *node) {
	words, opening := r.opening(d)
	switch {
	case !first || r.word(r.extent[d].From-1) == "," || c.agent != absent:
	case (r.rels[d] == "xcomp" || r.base(d) == "nsubj") && len(words) == 0:
		return Predicate, r.subtree(d, setting{})
	case r.rels[d] == "ccomp" && c.object == absent && !c.verb.Passive && text.Among(reporting, c.verb.Lemma) && (len(words) == 0 || slices.Equal(words, []string{"that"})):
		n = r.subtree(d, setting{free: c.free && !c.verb.Negated, opened: true}, opening...)
		if cmp.Or(n.child("op1"), n).value(Tense) != "" && !r.holds(text.Run{From: r.extent[d].From, To: r.extent[d].From + 1}, asking) {
			return Patient, n.set(Place, generic.If(!r.reportMayLead(c, d), "after", ""))
		}
	}
	return "", nil
}

func setFeatures(n *node, v realize.Verb) {
	switch v.Form {
	case realize.Finite:
		n.set(Tense, realize.TenseNames[v.Tense])
	case realize.Imperative:
		n.set(Mode, "imperative")
	default:
		n.set(Form, realize.FormNames[v.Form])
	}
	n.set(Aspect, generic.If(v.Perfect, "perfect", "")+generic.If(v.Perfect && v.Progressive, "-", "")+generic.If(v.Progressive, "progressive", ""))
	n.set(Modal, v.Modal).set(Polarity, generic.If(v.Negated, "-", ""))
}

// fitting puts first the senses of a verb that take an object, or that take none.
func (r *reader) fitting(senses []lexicon.Sense, transitive bool) []lexicon.Sense {
	misfit := func(s lexicon.Sense) int {
		frames := r.lex.Frames(s)
		if transitive && frames&^slot.Intransitive != 0 || !transitive && frames&slot.Intransitive != 0 {
			return 0
		}
		return 1
	}
	return slices.SortedStableFunc(slices.Values(senses), func(a, b lexicon.Sense) int { return misfit(a) - misfit(b) })
}
