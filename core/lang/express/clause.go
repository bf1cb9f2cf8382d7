package express

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/ontology"
)

// clause says a node where a clause is wanted.
func (b *builder) clause(n *node, s setting) part {
	key := placed{n, s}
	if p, ok := b.clauses[key]; ok {
		return p
	}
	var p part
	switch {
	case n.isCoordination() && (n.isClause() || len(n.operands()) == 1):
		p = b.coordinateClauses(n, s)
	case n.kind(ontology.Verb):
		p = b.verbal(n, n.settle(s))
	default:
		p = b.verbless(n, s)
	}
	if n.connective != nil && s.form == realize.Finite {
		p = b.Seq(b.oneOf(0.5, n.connective...), p)
	}
	b.clauses[key] = p
	return p
}

// form returns the form that a clause's features give it.
func (n *node) form() (realize.Form, bool) {
	i := slices.Index([]string{"finite", "infinitive", "bare", "gerund", "participle"}, n.features[meaning.Form])
	return realize.Form(max(i, 0)), i >= 0 || n.features[meaning.Tense] != ""
}

// settle applies a clause's own features to its setting.
func (n *node) settle(s setting) setting {
	if tense, ok := n.timed(); ok {
		s.tense = tense
	}
	if form, ok := n.form(); ok {
		s.form = form
	}
	if n.is(meaning.Mode, "imperative") && s.form == realize.Finite {
		s.form, s.tense = realize.Imperative, realize.Present
	}
	return s
}

// verbless says a thing or a quality where a clause is wanted: as a fragment, or as something that there is.
func (b *builder) verbless(n *node, s setting) part {
	if n.same != nil || !n.kind(ontology.Noun) && !n.isCoordination() || n.isInterjection() || n.has("op1") && !n.isCoordination() {
		if s.main || n.same != nil {
			return b.predicate(n, s, realize.Agreement{})
		}
		be := b.realiser.VerbGroup(realize.Verb{Lemma: "be", Tense: s.tense, Form: s.form})
		return b.Seq(b.say(when(s.form == realize.Finite, "it", "")), b.say(be), b.predicate(n, s, realize.Agreement{}))
	}
	placed := n.has("location", "time") || n.negative() || n.via != ""
	if s.main && !placed {
		return b.phrase(n, s.scene)
	}
	var all []part
	for _, m := range b.mentions(n, setting{scene: s.scene}) {
		verb := realize.Verb{Lemma: "be", Tense: s.tense, Form: s.form, Agreement: m.Agreement}
		switch be := b.say(b.realiser.VerbGroup(verb)); {
		case n.isPronoun() || n.entity != nil:
			all = append(all, m.part)
		case s.main && n.isQuestion():
			all = append(all, b.at(when(m.definite, 2.0, 0), "article", be, b.say("there"), m.part))
		default:
			all = append(all, b.at(when(m.definite, 2.0, 0), "article", b.say("there"), be, m.part))
		}
	}
	return b.Alt(all...)
}

// coordinateClauses joins clauses. One that has the subject of the one before may leave it unsaid.
func (b *builder) coordinateClauses(n *node, s setting) part {
	operands, conjunction := n.operands(), b.say(n.conjunction())
	var parts []part
	for i, operand := range operands {
		p := b.clause(operand, s)
		if s.main && operand.quoted() != nil && i == len(operands)-1 && operand.quoted().spoken() {
			p = b.quotation(operand, operand.quoted(), s, empty)
		}
		comma, joint := b.say(","), when(i == len(operands)-1, conjunction, empty)
		switch subject := operand.subject(); {
		case len(operands) == 1 && !n.has("op1") || len(operands) == 1 && n.concept == "but":
			p = b.Seq(conjunction, p)
		case i == 0:
		case n.concept == "multi-sentence":
			p = b.Seq(b.say(";"), p)
		case operands[i-1].isInterjection() || !operands[i-1].isClause():
			p = b.Seq(comma, p)
		case subject != nil && subject.same != nil && subject.referent() == operands[i-1].subject().referent() && s.understood != subject.referent() &&
			!operand.isQuestion() && operand.isClause():
			shared := s
			shared.understood, shared.agreement = subject.referent(), b.agreement(subject, s.scene)
			short := b.Seq(when(joint == empty, comma, b.Alt(empty, comma)), joint, b.clause(operand, shared))
			p = when(s.form == realize.Finite, b.Alt(short, b.at(when(operand.closed(), 3, 0.5), "repeated subject", comma, joint, p)), short)
		case joint != empty && (!s.main || s.form != realize.Finite):
			p = b.Seq(b.Alt(empty, comma), joint, p)
		default:
			p = b.Seq(comma, joint, p)
		}
		parts = append(parts, p)
	}
	return b.arrange(b.adjuncts(n, s), false, func(around arrangement) part {
		return b.Seq(b.Seq(parts...), around.after, around.last)
	})
}

func (n *node) conjunction() string {
	switch n.concept {
	case "sum-of":
		return "and"
	case "product-of":
		return "times"
	case "amr-choice", "slash":
		return "or"
	}
	return n.concept
}

// verbal says a verb with its roles, in each word, voice and order that it may have.
func (b *builder) verbal(n *node, s setting) part {
	type predication struct {
		word Word
		voice
		near, far part
	}
	var predications []predication
	for _, w := range n.words {
		for _, v := range b.voices(n, w, s) {
			near, far := b.arguments(n, w, v, s)
			predications = append(predications, predication{w, v, near, far})
		}
	}
	wh := b.fronted(n, s)
	return b.arrange(b.adjuncts(n, s), s.understood != nil && s.understood == n.subject().referent() || s.form != realize.Finite && s.form != realize.Imperative,
		func(around arrangement) part {
			var all []part
			for _, p := range predications {
				head := b.at(p.cost, p.name, b.at(-p.word.Weight, "word", b.subjectAndVerb(n, p.word, p.voice, s, around.before, p.near)))
				all = append(all, b.Seq(head, around.after, p.far))
			}
			return b.Seq(b.say(when(n.is("polite", "+"), "please", "")), wh, b.Alt(all...), around.last)
		})
}

// subjectAndVerb is a clause from its subject to its predicate, which all agree.
func (b *builder) subjectAndVerb(n *node, w Word, v voice, s setting, adverb, objects part) part {
	subject := n.child(v.subject)
	subjects := []mention{{part: empty, Agreement: s.agreement}}
	finite := s.form == realize.Finite
	switch {
	case v.extraposed:
		subjects = []mention{{part: b.say(when(finite || s.raised, "it", ""))}}
	case subject == nil && finite && s.understood == nil && n.features[meaning.Tense] == "":
		subjects = []mention{{part: b.say(when(n.concept == "be" || among(" rain snow seem ", w.Lemma), "it", "one"))}}
	case subject == nil, subject.gap, subject.silent, subject.referent() == s.understood:
	case s.form == realize.Imperative && subject.referent().concept == "we":
		subjects, s.form = []mention{{part: b.say("let us")}}, realize.Bare
	case s.form == realize.Imperative:
	default:
		subjects = b.mentions(subject, setting{scene: s.scene, role: when(finite, realize.Subjective, realize.Objective)})
	}
	inverted := finite && s.main && n.isQuestion() && subjects[0].part != empty && (n.asked == nil || n.asked.to.silent)
	var all []part
	for _, m := range subjects {
		opening := b.say(when(s.form == realize.Infinitive && m.part != empty && !s.raised, "for", ""))
		first, rest := m.part, b.Seq(objects, b.predicates(n, s, m.Agreement))
		if s.verbless {
			all = append(all, b.Seq(first, b.say(when(n.negative(), "not", "")), adverb, rest))
			continue
		}
		for i, verb := range n.verbs(w, v, s, m.Agreement) {
			all = append(all, b.at(0.8*float64(i), "modal", opening, b.verbGroup(verb, first, adverb, inverted), rest))
		}
	}
	return b.Alt(all...)
}

// verbChoice is a verb group, after any that stands for a modal where no auxiliary can: "to be able".
type verbChoice struct {
	realize.Verb
	then string // follows the group
}

// verbs lists the verb groups of a clause, the best first.
func (n *node) verbs(w Word, v voice, s setting, subject realize.Agreement) []verbChoice {
	lemma, _ := w.particle()
	aspect := n.features[meaning.Aspect]
	verb := realize.Verb{
		Lemma: lemma, Tense: s.tense, Form: s.form, Modal: n.features[meaning.Modal], Agreement: subject,
		Passive: v.passive, Perfect: strings.HasPrefix(aspect, "perfect"), Progressive: strings.HasSuffix(aspect, "progressive"),
		Negated: n.negative() && !n.never(),
	}
	if n.modals == nil {
		return []verbChoice{{Verb: verb}}
	}
	var choices []verbChoice
	for _, modal := range n.modals {
		with := verbChoice{Verb: verb}
		with.Modal, with.Negated = modal, verb.Negated || n.modalNot && !n.never()
		periphrastic := modal == "be able to" || modal == "have to"
		switch {
		case s.form != realize.Finite && !periphrastic:
			continue
		case s.form != realize.Finite:
			with.Lemma, with.Passive, with.Perfect, with.Progressive, with.then = modal, false, false, false, when(v.passive, "be", verb.Lemma)
		case n.modalNot && n.negative(): // "cannot fail to go"
			with.Lemma, with.Passive, with.then = "fail to", false, when(v.passive, "be", verb.Lemma)
		case n.modalNot && (modal == "must" || modal == "may" && n.modals[0] == "can"): // they would deny the verb
			continue
		case verb.Negated && (periphrastic || modal == "can"): // they would deny the modal
			continue
		}
		if with.then != "" && v.passive {
			with.then += " " + passiveMark + verb.Lemma
		}
		choices = append(choices, with)
	}
	if len(choices) == 0 {
		verb.Negated = verb.Negated || n.modalNot
		return []verbChoice{{Verb: verb}}
	}
	return choices
}

// These hold places in a verb group: that of an adverb, and that before a participle.
const adverbMark, passiveMark = "\x00", "\x01"

// verbGroup writes a subject and a verb group around an adverb.
func (b *builder) verbGroup(verb verbChoice, subject, adverb part, inverted bool) part {
	if before, lemma, ok := strings.Cut(verb.then, passiveMark); ok {
		verb.then = before + b.realiser.Form(lemma, "VBN", verb.Agreement)
	}
	verb.Adverb = when(adverb == empty, "", adverbMark)
	operator, group := "", ""
	if inverted {
		verb.Contracted = true
		operator, group = b.realiser.Inverted(verb.Verb)
	} else {
		group = b.realiser.VerbGroup(verb.Verb)
	}
	before, after, _ := strings.Cut(group, adverbMark)
	return b.Seq(b.say(operator), subject, b.say(strings.TrimSpace(before)), adverb, b.say(strings.TrimSpace(after)), b.say(verb.then))
}

// never reports whether a clause's denial is said by "never".
func (n *node) never() bool {
	return (n.negative() || n.modalNot) && slices.ContainsFunc(n.roles, func(r role) bool { return r.name == "time" && r.to.concept == "ever" })
}

// predicates is what a clause says that its subject or object is.
func (b *builder) predicates(n *node, s setting, subject realize.Agreement) part {
	var parts []part
	for _, r := range n.roles {
		if r.name == meaning.Predicate && !r.to.isClause() && n.spelledOut(r) {
			parts = append(parts, b.stated(r, s.scene))
		} else if r.name == meaning.Predicate && !r.to.isClause() {
			inner := setting{scene: s.scene, understood: n.subject().referent()}
			parts = append(parts, b.predicate(r.to, inner, subject))
		}
	}
	return b.Seq(parts...)
}
