package express

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/internal/generic"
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
		p = b.Alt(b.coordinateClauses(n, s), b.conceded(n, s))
	case n.kind(ontology.Verb):
		p = b.Alt(b.verbal(n, n.settle(s)), b.reportFirst(n, s))
	default:
		p = b.verbless(n, s)
	}
	if n.connective != nil && s.form == realize.Finite {
		comma := generic.If(strings.Contains(n.connective[0], " "), b.say(","), empty)
		p = b.Seq(b.oneOf(0.5, n.connective...), comma, p)
	}
	b.clauses[key] = p
	return p
}

// form returns the form that a clause's features give it.
func (n *node) form() (realize.Form, bool) {
	i := slices.Index(meaning.Features[meaning.Form], n.features[meaning.Form])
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
		return b.Seq(b.say(generic.If(s.form == realize.Finite, "it", "")), b.say(be), b.predicate(n, s, realize.Agreement{}))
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
			all = append(all, b.at(generic.If(m.definite, 2.0, 0), "article", be, b.say("there"), m.part))
		default:
			all = append(all, b.at(generic.If(m.definite, 2.0, 0), "article", b.say("there"), be, m.part))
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
		if (operand.concept == meaning.Literal || operand.closed()) && !operand.isClause() {
			p = b.stated(role{to: operand}, s.scene)
		}
		if s.main && operand.quoted() != nil && i == len(operands)-1 && operand.quoted().spoken() && n.mark() == "." {
			p = b.quotation(operand, operand.quoted(), s, empty)
		}
		comma, joint := b.say(","), generic.If(i == len(operands)-1, conjunction, empty)
		switch subject := operand.subject(); {
		case len(operands) == 1 && !n.has("op1") || len(operands) == 1 && n.concept == "but":
			p = b.Seq(conjunction, p)
		case i == 0:
		case n.concept == "multi-sentence":
			p = b.Seq(b.say(";"), p)
		case s.main && among(interjections, operands[i-1].concept):
			p = b.Seq(comma, p)
		case subject != nil && subject.same != nil && subject.referent() == operands[i-1].subject().referent() && s.understood != subject.referent() &&
			!operand.isQuestion() && operand.isClause():
			shared := s
			shared.understood, shared.agreement = subject.referent(), b.agreement(subject, s.scene)
			short := b.Seq(generic.If(joint == empty, comma, b.Alt(empty, comma)), joint, b.clause(operand, shared))
			p = generic.If(s.form == realize.Finite && !operand.anyPart((*node).closed), b.Alt(short, b.at(1.5, "repeated subject", comma, joint, p)), short)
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
