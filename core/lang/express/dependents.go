package express

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/model/lattice"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/ontology"
)

// dependents are the roles of a noun, sorted by where they stand.
type dependents struct {
	scene
	focus                     part // "only", before all else
	predeterminer, determiner string
	owner                     *node
	amount                    part
	before                    []part
	after                     func(realize.Agreement) part

	ordered  bool // the modifiers before the noun keep their order
	definite bool // only "the" will do: "the best", "the second"
	counted  bool // the amount is a number
	numbered bool // "chapter 7"
}

func (b *builder) dependents(n *node, s setting) dependents {
	if n.inOrder() {
		return b.statedDependents(n, s)
	}
	d := dependents{scene: s.scene, focus: empty, amount: empty, determiner: n.features[meaning.Determiner], ordered: n.closed()}
	if n.negative() && d.determiner == "" {
		if n.isPronoun() || n.isCoordination() || n.entity != nil || n.has(meaning.Quantity, meaning.Owner) || among(nounLike+determiners+quantifiers, n.concept) {
			d.focus = b.say("not")
		} else {
			d.determiner = "no"
		}
	}
	var first, compounds, after []part
	var relatives []*node
	for _, r := range n.roles {
		m := r.to
		place := m.features[meaning.Place]
		switch {
		case operandNumber(r.name) >= 0 && n.isCoordination() || m.gap || m.silent:
		case b.determines(n, r, &d, s):
		case m.entity != nil && m.entity.Attribute != "" && len(m.roles) == 0 && len(m.features) == 0 && among(" mod age duration ", r.name) && !n.isPronoun() && n.entity == nil:
			compounds = append(compounds, b.Word(lattice.Word{Text: m.entity.Attribute + generic.If(r.name == "age", "-old", ""), Note: "name or number", Verbatim: true}))
		case r.name == "ord":
			first, d.definite = append(first, b.say(b.ordinalOf(m))), true
		case r.name == meaning.Apposition || r.name == "title" && !m.light():
			after = append(after, generic.If(m.is(meaning.Comma, "-"), b.phrase(m, s.scene), b.Seq(b.say(","), b.phrase(m, s.scene), b.say(","))))
		case r.name == "title" && m.has(meaning.Owner):
			first = append(first, b.mentions(m, setting{scene: s.scene})[0].part)
		case r.name == mod && m.text != "" && place == "" && !m.closed():
			after, d.numbered = append(after, b.say(m.text)), true
		case r.name == relative && m.kind(ontology.Verb) && m.bare(m.via, "manner", meaning.Degree) && !m.closed() && b.precedes(m):
			d.before = append(d.before, b.participle(m, s))
		case r.name == relative && (m.isClause() || !m.kind(ontology.Adjective) && !m.kind(ontology.Adverb) && !m.isCoordination()):
			relatives = append(relatives, m)
		case place == "after" && r.name == mod, m.concept == "else", r.name == mod && among(placeAdverbs+" too again alone at-all ", m.concept) && place == "":
			after = append(after, b.setOff(adjunct{words: b.postmodifier(n, r, s), comma: m.features[meaning.Comma]}, beforeVerb))
		case r.name == meaning.Compound || r.name == "title" || r.name == mod && m.kind(ontology.Noun) && m.compounds() && !n.closed():
			compounds = append(compounds, b.compound(m, s))
		case r.name == mod && (m.isAttribute() || place == "before") || r.name == relative || r.name == meaning.Degree:
			head, tail := b.attribute(m, s)
			degree, _ := m.degree()
			d.definite = d.definite || degree == realize.Superlative || among(" same only last next first whole ", m.lemma())
			if d.before = append(d.before, head); tail != empty {
				after = append(after, tail)
			}
		default:
			after = append(after, b.setOff(adjunct{words: b.postmodifier(n, r, s), comma: m.features[meaning.Comma]}, beforeVerb))
		}
	}
	d.ordered = d.ordered || len(first)+len(compounds) > 0
	d.before = slices.Concat(first, d.before, compounds)
	d.after = func(agreement realize.Agreement) part {
		parts := slices.Clone(after)
		for i, m := range relatives {
			parts = append(parts, b.say(generic.If(i > 0 && m.gapIsSubject() && relatives[i-1].gapIsSubject(), "and", "")), b.relativeClause(n, m, agreement, s))
		}
		return b.Seq(parts...)
	}
	return d
}

// determines takes a role that stands before a noun's adjectives, and reports whether this is one.
func (b *builder) determines(n *node, r role, d *dependents, s setting) bool {
	m := r.to
	word := among(" mod quant degree extent ", r.name) && len(m.roles) == 0 && !m.closed()
	switch {
	case d.owner == nil && (r.name == meaning.Owner || r.name == arg0 || r.name == "source" && m.referent().isPronoun() && b.human(m) && !n.isClause() || r.name == "part-of" && (b.human(m) || m.same != nil || m.isPronoun())) && !m.isClause() && !n.isPronoun():
		d.owner = m
	case word && m.concept == unknown && d.determiner == "":
		d.determiner = generic.If(r.name == mod, generic.If(n.has("superset"), "which", "what"), "how much")
	case word && among(determiners, m.concept) && d.determiner == "" && !n.isPronoun():
		d.determiner = m.concept
	case word && among(" all both such half ", m.concept):
		d.predeterminer = m.concept
	case word && among(focusAdverbs, m.concept) && (m.concept != "only" || n.isPronoun() || n.has(meaning.Quantity) || len(n.roles) == 1), m.isInterjection():
		d.focus = b.Seq(d.focus, b.say(m.lemma()), b.say(generic.If(m.isInterjection(), ",", "")))
	case r.name == meaning.Quantity || word && among(quantifiers, m.concept):
		d.amount, d.counted = b.Seq(d.amount, b.amount(m, s)), m.text != ""
	default:
		return false
	}
	return true
}

// amount says how many or how much, before a noun.
func (b *builder) amount(n *node, s setting) part {
	switch {
	case n.text != "" || n.has("op1") && n.child("op1").text != "" || n.isCoordination():
		return b.phrase(n, s.scene)
	case among(" little few ", n.concept) && len(n.roles) == 0 && !n.closed():
		return b.Seq(b.oneOf(0.5, "a", ""), b.say(n.concept))
	case n.concept == "lot" && len(n.roles) == 0:
		return b.say("a lot of")
	case n.entity == nil && n.same == nil && !n.has("op1") && (among(quantifiers+determiners+" one ", n.concept) || !n.kind(ontology.Noun) || n.closed()):
		return b.quality(n, n.words[:1], s).whole(b)
	}
	return b.Seq(b.phrase(n, s.scene), b.say("of"))
}

func (b *builder) ordinalOf(n *node) string {
	if n.entity != nil && len(n.entity.Forms) > 0 {
		return slices.MinFunc(n.entity.Forms, func(x, y entityForm) int { return len(x.Text) - len(y.Text) }).Text
	}
	return generic.If(n.text != "", ordinal(n.text), n.lemma())
}

// compounds reports whether a noun can stand before another.
func (n *node) compounds() bool {
	return n.light() && !n.isPronoun() && !n.has(meaning.Owner, meaning.Quantity, "op1") &&
		!slices.ContainsFunc(n.roles, func(r role) bool { return among(determiners+quantifiers, r.to.concept) })
}

func (n *node) isAttribute() bool {
	return n.anyPart(func(m *node) bool {
		return m.same == nil && !m.isPronoun() && !m.has("op1") && (m.kind(ontology.Adjective) || m.kind(ontology.Adverb) || m.kind(ontology.Verb) && len(m.roles) == 0)
	})
}

// compound says a noun that modifies the next, with no article.
func (b *builder) compound(n *node, s setting) part {
	if n.isCoordination() {
		return b.coordinate(n, func(m *node) part { return b.compound(m, s) })
	}
	if n.same != nil || n.isClause() {
		return b.phrase(n, s.scene)
	}
	bare := *n
	bare.features = map[string]string{meaning.Determiner: "none", meaning.Number: generic.If(n.is(meaning.Number, "plural"), "plural", "singular"), meaning.POS: n.features[meaning.POS]}
	return b.Seq(b.say(generic.If(n.negative(), "non", "")), b.phrase(&bare, s.scene))
}

// attribute says a modifier before its noun, and returns apart what of it has to follow the noun.
func (b *builder) attribute(n *node, s setting) (head, tail part) {
	switch {
	case n.isCoordination():
		return b.coordinate(n, func(m *node) part { return b.Seq(b.attribute(m, s)) }), empty
	case n.kind(ontology.Verb) && n.closed():
		return b.clause(n, setting{scene: s.scene, form: realize.Gerund}), empty
	case n.kind(ontology.Verb):
		return b.Alt(b.wordsOf(b.as(n, ontology.Noun), asIs), b.participle(n, s)), empty
	case n.kind(ontology.Noun) || n.same != nil || n.entity != nil:
		return b.compound(n, s), empty
	}
	words := only(n.words, n.words[0].POS)
	q := b.quality(n, words, s)
	if q.after != empty && !n.has("compared-to") && !among(" same different ", n.lemma()) {
		return empty, q.whole(b) // "a man proud of his work"
	}
	return q.head, q.after
}

// participle says a verb that has no role but its noun, as an adjective: "sleeping", "closed".
func (b *builder) participle(n *node, s setting) part {
	before, _ := b.qualifiers(n, s)
	var all []part
	for _, w := range only(n.words, ontology.Verb) {
		all = append(all, b.at(-w.Weight, "word", b.say(b.participleOf(w, n.via))))
	}
	return b.Seq(before, b.Alt(all...))
}

// participleOf is the participle that describes the holder of a role.
func (b *builder) participleOf(w Word, name string) string {
	active := name != arg1 || w.Frame[arg1] == Subject || b.transitivity(w) < 0.15
	return b.realiser.Form(w.Lemma, generic.If(active, "VBG", "VBN"), realize.Agreement{})
}

// precedes reports whether a relative clause of one verb reads well before its noun: "a closed door", but not "a going man".
func (b *builder) precedes(n *node) bool {
	participle := b.participleOf(n.words[0], n.via)
	return among(" arg0 arg1 ", n.via) && !among(stativeVerbs+"come go do see ", n.lemma()) &&
		(!strings.HasSuffix(participle, "ing") || b.lex.Has(participle, ontology.Adjective))
}

// postmodifier says a role after its noun.
func (b *builder) postmodifier(n *node, r role, s setting) part {
	m := r.to
	w := Word{Lemma: n.lemma(), POS: ontology.Noun}
	_, closed := m.form()
	switch {
	case m.concept == "else":
		return b.say("else")
	case meaning.IsCore(r.name) && m.isClause():
		return b.Alt(b.complement(n, w, r, []place{{place: "of"}}, s), b.at(0.5, "gerund", b.say("of"), b.reduced(n, m, realize.Gerund, s)))
	case meaning.IsCore(r.name) && b.standsAlone(m):
		return b.predicate(m, s, realize.Agreement{})
	case r.name == arg1 || r.name == arg0:
		return b.Seq(b.say(generic.If(r.name == arg1, "of", "by")), b.phrase(m, s.scene))
	case meaning.IsCore(r.name):
		return b.Seq(b.say(b.prepositions(w, r.name, m)[0].place), b.phrase(m, s.scene))
	case r.name == mod && m.isClause() && closed:
		form, _ := m.form()
		return b.Seq(b.say(generic.If(form == realize.Finite, "that", "")), b.reduced(n, m, form, s))
	case r.name == mod && m.isClause():
		return b.Seq(b.say("of"), b.phrase(m, s.scene))
	case r.name == mod && !b.standsAlone(m) && !m.closed() && !among(sentenceAdverbs, m.concept):
		return b.Seq(b.say("of"), b.phrase(m, s.scene))
	case r.name == mod:
		return b.predicate(m, s, realize.Agreement{})
	case r.name == "consist-of" && len(m.roles) == 0 && m.entity == nil && m.same == nil && m.kind(ontology.Noun):
		return b.Seq(b.say("of"), b.say(generic.If(b.inflector.Countable(m.lemma()), b.realiser.Form(m.lemma(), "NNS", realize.Agreement{}), m.lemma())))
	}
	return b.circumstance(n, r, s)
}

func (n *node) gapIsSubject() bool { return n.subject() != nil && n.subject().gap }

// relativeClause says a clause in which the noun has a role.
func (b *builder) relativeClause(noun, n *node, agreement realize.Agreement, s setting) part {
	in := setting{scene: s.scene, understood: noun.referent(), agreement: agreement}
	isSubject := n.gapIsSubject()
	if !isSubject {
		in.understood, in.agreement = nil, realize.Agreement{}
	}
	form, closed := n.form()
	aside := n.is(meaning.Comma, "+") || noun.entity != nil && !n.is(meaning.Comma, "-") && !closed
	comma := b.say(generic.If(aside, ",", ""))
	if form != realize.Finite {
		return b.Seq(comma, b.clause(n, in), comma)
	}
	var pronoun part
	switch given := n.features[meaning.Relative]; {
	case given != "":
		pronoun = b.Alt(b.say(given), generic.If(given == "which" && !aside, b.say("that"), none))
	case whAdverb(n.via) != "" && n.via != "arg4":
		pronoun = b.say(generic.If(whAdverb(n.via) == "how", "in which", whAdverb(n.via)))
	case n.via == meaning.Owner && !n.isClause():
		return b.Seq(b.say("with"), b.phrase(n, s.scene))
	case b.human(noun) && (isSubject || aside):
		pronoun = b.say(generic.If(isSubject, "who", "whom"))
	case aside:
		pronoun = b.say("which")
	case isSubject || !n.isClause() || noun.child(relative) != n:
		pronoun = b.oneOf(0.3, "that", "which")
	default:
		pronoun = b.oneOf(0.3, "that", "", generic.If(b.human(noun), "whom", "which"))
	}
	full := b.Seq(comma, pronoun, b.clause(n, in), comma)
	if !isSubject || closed || aside || len(slices.DeleteFunc(slices.Clone(noun.roles), func(r role) bool { return r.name != relative || !r.to.isClause() })) > 1 || n.modals != nil || n.negative() || n.concept == "be" || among(stativeVerbs, n.lemma()) {
		return full
	}
	w := n.words[0]
	in.form = generic.If(n.via == arg0 || w.Frame[n.via] == Subject || b.transitivity(w) < 0.2, realize.Gerund, realize.PastParticiple)
	in.agreement = realize.Agreement{}
	return b.Alt(full, b.at(generic.If(in.form == realize.Gerund, 1.0, 0), "participle", b.clause(n, in)))
}
