package express

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/ontology"
)

// mention is the ways to name a thing that agree alike.
type mention struct {
	part part
	realize.Agreement
	definite bool
}

const (
	maleNouns   = " man boy king prince father brother son husband uncle gentleman lord sir grandfather nephew businessman "
	femaleNouns = " woman girl queen princess mother sister daughter wife aunt lady grandmother niece actress widow "
)

// pronounsFor lists the pronouns that may stand for a node, the likeliest first.
func (b *builder) pronounsFor(n *node) []string {
	switch {
	case n.isPronoun():
		return []string{generic.If(n.concept == "y'all", "you", n.concept)}
	case n.concept == "be" && n.subject() != nil && n.subject().referent().isPronoun() && n.has(meaning.Predicate) && n.child(meaning.Predicate).kind(ontology.Noun):
		return []string{n.subject().referent().concept}
	case n.concept == "one":
		return []string{"one"}
	case n.isClause():
		return []string{"it"}
	case n.isCoordination():
		for _, person := range [...][2]string{{" i we ", "we"}, {" you ", "you"}} {
			if n.anyPart(func(m *node) bool { return among(person[0], m.referent().concept) }) {
				return []string{person[1]}
			}
		}
		return []string{"they"}
	}
	singular := []string{"it"}
	switch {
	case among(femaleNouns, n.lemma()):
		singular = []string{"she"}
	case among(maleNouns, n.lemma()):
		singular = []string{"he"}
	case b.human(n):
		singular = []string{"he", "she"}
		if n.entity != nil && seemsFemale(n.entity.Forms[0].Text) {
			singular = []string{"she", "he"}
		}
	}
	var pronouns []string
	for _, plural := range b.numbers(n) {
		pronouns = append(pronouns, generic.If(plural, []string{"they"}, singular)...)
	}
	return pronouns
}

// seemsFemale guesses from a name, which is all that a graph tells of whether to write "he" or "she".
func seemsFemale(name string) bool {
	first, _, _ := strings.Cut(strings.ToLower(name), " ")
	return among(" mrs mrs. ms ms. miss lady queen mary jane ann susan alice ruth sarah hannah helen karen margaret elizabeth emily lucy amy"+
		" nancy betty carol kate claire grace rose rachel jennifer catherine hillary michelle ", first) ||
		slices.ContainsFunc([]string{"ia", "na", "la", "ra", "sa", "ca", "da", "mma", "ine", "anne", "ette"}, func(end string) bool { return strings.HasSuffix(first, end) })
}

// pronoun is the one that stands for a later mention, or for a node that is a pronoun.
func (b *builder) pronoun(n *node, in scene) string {
	thing := n.referent()
	switch {
	case n.same != nil && thing == in.speaker && thing.concept != "we":
		return generic.If(b.worlds[in.world][thing] == "they", "we", "I")
	case n.same != nil && thing == in.hearer:
		return "you"
	case thing.isPronoun():
		return b.pronounsFor(thing)[0]
	}
	return b.worlds[in.world][thing]
}

func (b *builder) agreement(n *node, in scene) realize.Agreement {
	agreement, _ := realize.PronounAgreement(b.pronoun(n, in))
	return agreement
}

// phrase is any mention of a node, where nothing agrees with it.
func (b *builder) phrase(n *node, in scene) part {
	return b.object(n, setting{scene: in, role: realize.Objective})
}

// object is any mention of a node after a verb or a preposition. The subject, s.understood, is reflexive there.
func (b *builder) object(n *node, s setting) part {
	in := setting{scene: s.scene, role: realize.Objective}
	switch thing := n.referent(); {
	case n.gap || n.silent:
		return empty
	case s.understood != nil && (thing == s.understood && n.same != nil || thing.concept == s.understood.concept && among(" i you we ", thing.concept)):
		in.role = realize.Reflexive
	}
	var all []part
	for _, m := range b.mentions(n, in) {
		all = append(all, m.part)
	}
	return b.Alt(all...)
}

// mentions are the noun phrases for a node.
func (b *builder) mentions(n *node, s setting) []mention {
	if !n.isPronoun() && n.same == nil && !n.isCoordination() {
		s.role = realize.Subjective
	}
	if n.plain {
		s.tense, s.speaker, s.hearer = realize.Present, nil, nil
		s.world = generic.If(n.holdsAny(b.shared), s.world, 0)
	}
	key := placed{n, s}
	if _, ok := b.nouns[key]; !ok {
		b.nouns[key] = b.newMentions(n, s)
	}
	return b.nouns[key]
}

func (n *node) holdsAny(nodes []*node) bool {
	return slices.Contains(nodes, n) || slices.ContainsFunc(n.roles, func(r role) bool { return r.to.holdsAny(nodes) })
}

func (b *builder) newMentions(n *node, s setting) []mention {
	switch {
	case n.gap || n.silent:
		return []mention{{part: empty}}
	case n.same != nil || n.isPronoun():
		word := b.pronoun(n, s.scene)
		form, _ := realize.Pronoun(word, s.role)
		if word == "one" {
			form = [...]string{"one", "one", "one's", "one's", "oneself"}[s.role]
		}
		agreement := b.agreement(n, s.scene)
		d := b.dependents(n, s)
		after := b.Seq(b.Seq(d.before...), d.after(agreement))
		if after != empty && !n.closed() {
			after = b.Seq(b.say(","), after, b.say(","))
		}
		if d.amount != empty || d.predeterminer != "" && s.role != realize.Subjective { // "two of them"
			form, _ = realize.Pronoun(word, realize.Objective)
			return []mention{{b.Seq(d.focus, b.say(d.predeterminer), d.amount, b.say("of"), b.say(form), after), realize.Agreement{Plural: word != "it"}, true}}
		}
		return []mention{{b.Seq(d.focus, b.say(form), b.say(d.predeterminer), after), agreement, true}}
	case n.concept == unknown:
		before, after := b.qualifiers(n, s)
		return []mention{{part: b.Seq(before, b.oneOf(1, "what", "who"), after)}}
	case n.isCoordination() && !n.isClause():
		return b.coordinateNouns(n, s)
	case n.has("op1") && !n.isCoordination():
		amount := n.child("op1")
		return []mention{{part: b.prepositional(n, n, s), Agreement: realize.Agreement{Plural: amount.text != "" && amount.text != "1"}}}
	case n.isClause():
		form, closed := n.form()
		if closed {
			return []mention{{part: b.Seq(b.say(generic.If(form == realize.Finite && n.asked == nil, "that", "")), b.clause(n, setting{scene: s.scene}))}}
		}
		gerund := b.clause(n, setting{scene: s.scene, form: realize.Gerund})
		all := []mention{{part: b.at(1, "gerund", gerund)}}
		for _, m := range b.nominals(n, s.scene) {
			m.part = b.at(min(b.nominalCost(n, true), 1), "noun for a verb", m.part)
			all = append(all, m)
		}
		return all
	}
	words := b.as(n, ontology.Noun)
	if len(words) == 0 || among(nounLike+determiners+quantifiers, n.concept) {
		words = n.words[:min(1, len(n.words))]
	}
	return b.noun(n, words, s)
}

// nominals name an event by a noun: "her arrival". There are none if the lexicon has no such noun.
func (b *builder) nominals(n *node, in scene) []mention {
	if !n.kind(ontology.Verb) || n.modals != nil || n.asked != nil || n.closed() || n.via != "" {
		return nil
	}
	named, words := n, b.common(b.as(n, ontology.Noun), 10)
	if state := n.child(meaning.Predicate); n.concept == "be" {
		if state == nil || !state.kind(ontology.Adjective) || !n.bare(arg0, meaning.Predicate) {
			return nil
		}
		named = &node{concept: state.concept, words: state.words, roles: slices.Clone(state.roles)}
		named.add(meaning.Owner, n.child(arg0))
		words = b.common(b.as(state, ontology.Noun), 10)
	}
	if len(words) == 0 {
		return nil
	}
	key := placed{n, setting{scene: in, form: realize.Gerund}}
	if _, ok := b.nouns[key]; !ok {
		b.nouns[key] = b.noun(named, words, setting{scene: in})
	}
	return b.nouns[key]
}

func (b *builder) nominal(n *node, in scene) part {
	var all []part
	for _, m := range b.nominals(n, in) {
		all = append(all, m.part)
	}
	return b.Alt(all...)
}

// coordinateNouns joins things. With "or", the verb agrees with the last.
func (b *builder) coordinateNouns(n *node, s setting) []mention {
	operands := n.operands()
	last := operands[len(operands)-1]
	d := b.dependents(n, s)
	owner := empty
	if d.owner != nil {
		owner = b.Seq(b.say("of"), b.phrase(d.owner, s.scene))
	}
	var all []mention
	for _, final := range b.mentions(last, s) {
		joined := b.coordinate(n, func(m *node) part {
			var each []part
			for _, mention := range b.mentions(m, s) {
				each = append(each, mention.part)
			}
			return generic.If(m == last, final.part, b.Alt(each...))
		})
		if n.conjunction() == "and" && len(operands) > 1 {
			final.Agreement = realize.Agreement{Plural: true}
		}
		final.part = b.Seq(d.focus, b.say(d.predeterminer), b.say(d.determiner), d.amount, b.Seq(d.before...), joined, owner, d.after(final.Agreement))
		all = b.merge(all, final)
	}
	return all
}

// merge adds a mention to the one that agrees as it does, if there is one.
func (b *builder) merge(all []mention, m mention) []mention {
	for i, other := range all {
		if other.Agreement == m.Agreement && other.definite == m.definite {
			all[i].part = b.Alt(other.part, m.part)
			return all
		}
	}
	return append(all, m)
}
