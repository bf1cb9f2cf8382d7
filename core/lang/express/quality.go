package express

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/ontology"
)

// predicate says a node after "be": as a quality, a place or a class, in the number of the subject.
func (b *builder) predicate(n *node, s setting, subject realize.Agreement) part {
	switch {
	case n.silent || n.gap:
		return empty
	case n.isCoordination() && !n.isClause():
		_, after := b.qualifiers(n, s)
		return b.Seq(b.coordinate(n, func(m *node) part { return b.predicate(m, s, subject) }), after)
	case n.isPreposition():
		return b.prepositional(n, n, s)
	case n.same != nil || n.entity != nil || n.text != "" || n.isPronoun() || n.concept == unknown || n.has("op1"):
		return b.phrase(n, s.scene)
	case n.isInterjection() || among(placeAdverbs+interjections, n.concept) && !n.has(meaning.Owner, "part-of") && (n.concept != "well" || !n.kind(ontology.Noun)) || n.kind(ontology.Adverb):
		return b.quality(n, n.words[:1], s).whole(b)
	}
	var all []part
	thinglike := n.has(meaning.Owner, meaning.Quantity, relative, "part-of") || n.has(mod) && n.kind(ontology.Noun)
	if adjectives := only(n.words, ontology.Adjective); len(adjectives) > 0 && (!thinglike || len(adjectives) == len(n.words)) {
		degree, _ := n.degree()
		if all = append(all, b.Seq(b.say(generic.If(degree == realize.Superlative && !n.closed(), "the", "")), b.quality(n, adjectives, s).whole(b))); n.kind(ontology.Adjective) {
			return all[0]
		}
	}
	mentions := b.mentions(n, setting{scene: s.scene, role: realize.Objective})
	agrees := func(m mention) bool { return m.Plural == subject.Plural }
	for _, m := range mentions {
		if agrees(m) || !slices.ContainsFunc(mentions, agrees) {
			all = append(all, b.at(generic.If(m.definite && len(mentions) > 2, 1.0, 0), "article", m.part))
		}
	}
	return b.Alt(all...)
}

// described is an adjective or an adverb with its degree, and what follows it.
type described struct{ head, after part }

func (d described) whole(b *builder) part { return b.Seq(d.head, d.after) }

// adverb says a node as an adverb, made from its adjective if need be.
func (b *builder) adverb(n *node, s setting) part {
	words := n.words[:min(1, len(n.words))]
	if own := b.as(n, ontology.Adverb); len(own) > 0 && !among(placeAdverbs+timeAdverbs+middleAdverbs+quantifiers+determiners, n.concept) && !n.isInterjection() {
		words = own
	}
	return b.quality(n, words, s).whole(b)
}

// degree returns the degree of a quality, and the node that gave it, if one did.
func (n *node) degree() (realize.Degree, *node) {
	if i := slices.Index([]string{"comparative", "superlative"}, n.features[meaning.Degree]); i >= 0 {
		return realize.Degree(i + 1), nil
	}
	for _, r := range n.roles {
		if i := slices.Index([]string{"more", "most"}, r.to.concept); i >= 0 && r.name == meaning.Degree {
			return realize.Degree(i + 1), r.to
		}
	}
	return generic.If(n.has("compared-to") && !n.has(meaning.Degree) && !among(" more less ", n.concept), realize.Comparative, realize.Positive), nil
}

// quality says an adjective or an adverb with its degree, its comparison and its roles.
func (b *builder) quality(n *node, words []Word, s setting) described {
	degree, grade := n.degree()
	rest := *n
	rest.roles = slices.DeleteFunc(slices.Clone(n.roles), func(r role) bool { return r.to == grade || r.to.gap })
	before, after, than := empty, empty, "than"
	if grade != nil {
		before, after = b.qualifiers(grade, s)
		before = b.Seq(b.say(generic.If(grade.negative(), "no", "")), before)
	}
	if how := rest.child(meaning.Degree); how != nil && among(" equal same ", how.concept) {
		rest.take(meaning.Degree)
		before, than = b.say("as"), "as"
	}
	switch other, how := rest.take("compared-to"), n.child(meaning.Degree); {
	case other == nil:
	case how != nil && among(" too enough ", how.concept):
		rest.add(generic.If(other.isClause(), "consequence", "prep-for"), other)
	case other.isClause() && other.has(arg0):
		after = b.Seq(after, b.say(than), b.clause(other, setting{scene: s.scene}))
	default:
		after = b.Seq(after, b.say(generic.If(degree == realize.Superlative, "of", than)), b.phrase(other, s.scene))
	}
	if outcome := rest.take("consequence"); outcome != nil {
		if how := n.child(meaning.Degree); how != nil && how.concept == "so" {
			after = b.Seq(after, b.say("that"), b.clause(outcome, setting{scene: s.scene}))
		} else {
			after = b.Seq(after, b.reduced(n, outcome, realize.Infinitive, s))
		}
	}
	head := b.wordsOf(words, func(lemma string) string {
		if degree == realize.Positive {
			return generic.If(n.negative(), generic.If(words[0].POS == ontology.Adjective && !among(focusAdverbs, lemma), b.opposite(lemma), "not "+lemma), lemma)
		}
		graded := b.realiser.Phrase(realize.Adjective{Head: lemma, Degree: degree})
		if words[0].POS == ontology.Adverb {
			graded = b.realiser.Form(lemma, generic.If(degree == realize.Comparative, "RBR", "RBS"), realize.Agreement{})
		}
		return generic.If(n.negative(), "not ", "") + graded
	})
	first, last := b.qualifiers(&rest, s)
	return described{b.Seq(first, before, generic.If(len(words) == 0, empty, head)), b.Seq(last, after)}
}

// opposite denies a quality: by a prefix if the lexicon has that word as its antonym.
func (b *builder) opposite(lemma string) string {
	for _, sense := range b.lex.Senses(lemma, ontology.Adjective) {
		for _, link := range b.lex.SenseLinks(sense) {
			if other := b.lex.Lemma(link.Target); link.Relation == ontology.Antonym && strings.HasSuffix(other, lemma) {
				return other
			}
		}
	}
	return "not " + lemma
}

// qualifiers are the roles of a word that is no noun or verb: those that precede it, and those that follow.
func (b *builder) qualifiers(n *node, s setting) (before, after part) {
	before, after = empty, empty
	for _, r := range n.roles {
		m := r.to
		switch place := m.features[meaning.Place]; {
		case operandNumber(r.name) >= 0 || m.gap:
		case place == "before" && n.spelledOut(r):
			before = b.Seq(before, b.stated(r, s.scene))
		case place == "after" && n.spelledOut(r):
			after = b.Seq(after, b.setOff(adjunct{words: b.stated(r, s.scene), comma: m.features[meaning.Comma]}, atEnd))
		case m.concept == unknown && !meaning.IsCore(r.name):
			before = b.Seq(b.say("how"), before)
		case m.isInterjection():
			before = b.Seq(b.adverb(m, s), b.say(","), before)
		case meaning.IsCore(r.name) && m.isClause():
			w := n.words[0]
			after = b.Seq(after, b.complement(n, w, r, b.prepositions(w, r.name, m), s))
		case meaning.IsCore(r.name) && n.words[0].Frame[r.name] == Object: // "near the border"
			after = b.Seq(after, b.phrase(m, s.scene))
		case meaning.IsCore(r.name):
			var all []part
			for _, p := range b.prepositions(n.words[0], r.name, m) {
				all = append(all, b.at(p.cost, "preposition", b.say(p.place)))
			}
			after = b.Seq(after, generic.If(b.standsAlone(m), empty, b.Alt(all...)), b.object(m, setting{scene: s.scene, role: realize.Objective}))
		case place == "after" || among(" enough too-much ", m.concept) || r.name == mod && among(" too again either else ", m.concept):
			after = b.Seq(after, b.circumstance(n, r, s))
		case m.concept == "little" && r.name != mod || m.concept == "bit":
			before = b.Seq(before, b.say("a"), b.say(m.concept))
		case r.name == "frequency" && m.text != "": // "once again"
			before = b.Seq(b.say(times(m.text)), before)
		case r.name == meaning.Quantity && m.kind(ontology.Noun), r.name == meaning.Compound:
			before = b.Seq(before, b.phrase(m, s.scene))
		case place == "before" || among(" degree mod extent quant manner ", r.name) && !m.isClause() && !m.has("op1") || r.name == relative && m.bare(m.via) && !m.isClause():
			before = b.Seq(before, b.adverb(m, s))
		default:
			after = b.Seq(after, b.circumstance(n, r, s))
		}
	}
	return before, after
}

// coordinate joins phrases, each as say has it.
func (b *builder) coordinate(n *node, say func(*node) part) part {
	operands := n.operands()
	if len(operands) == 2 && n.is(meaning.Order, "free") && n.concept != "but" {
		first, joint, second := say(operands[0]), b.say(n.conjunction()), say(operands[1])
		return b.Alt(b.Seq(first, joint, second), b.at(1, "order", second, joint, first))
	}
	var parts []part
	for i, operand := range operands {
		switch {
		case len(operands) == 1 && !n.has("op1"), i == 1 && len(operands) == 2:
			parts = append(parts, b.say(n.conjunction()))
		case i > 0 && i == len(operands)-1:
			parts = append(parts, b.say(","), b.say(n.conjunction()))
		case i > 0:
			parts = append(parts, b.say(","))
		case n.concept == "nor":
			parts = append(parts, b.say("neither"))
		}
		parts = append(parts, say(operand))
	}
	return b.Seq(parts...)
}
