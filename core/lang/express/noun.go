package express

import (
	"cmp"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/model/lattice"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/ontology"
)

const (
	determiners  = " this that these those some any every each no another either neither the a which "
	quantifiers  = " all both many much few several more most less enough such half "
	focusAdverbs = " only even just also almost nearly "
	// nounLike stand alone, with no article.
	nounLike = " something anything nothing everything someone anyone everyone nobody somebody anybody everybody no-one none one" +
		" today tomorrow yesterday tonight now here there somewhere anywhere nowhere everywhere "
)

// The prices of a noun's less likely number, of "the" before a mass noun, and of "a".
const pluralCost, theMassCost, indefiniteCost = 0.7, 0.5, 0.1

// numbers lists whether a noun may be singular (false) and plural (true), the likelier first.
func (b *builder) numbers(n *node) []bool {
	word := n.lemma()
	if number := n.features[meaning.Number]; number != "" {
		return []bool{number == "plural"}
	}
	if n.entity != nil && len(n.entity.Forms) > 0 && !n.isCommon() {
		return []bool{n.entity.Forms[0].Plural}
	}
	if among(" these those both many few several ", n.concept) || b.inflector.IsPlural(word) {
		return []bool{true}
	}
	if n.text != "" || among(nounLike+determiners+quantifiers, n.concept) && (n.concept != "one" || len(n.roles) == 0) {
		return []bool{false}
	}
	counters := []string{n.features[meaning.Determiner]}
	for _, r := range n.roles {
		switch to := r.to; {
		case r.name == meaning.Quantity && to.text != "":
			return []bool{to.text != "1" && to.concept != "one"}
		case r.name == meaning.Quantity && (to.has("op1") || among(" lot number dozen couple more most enough amr-unknown ", to.concept)):
			return []bool{b.inflector.Countable(word)}
		case r.name == meaning.Quantity || r.name == mod || r.name == meaning.Degree:
			counters = append(counters, to.concept)
		}
	}
	for _, counter := range counters {
		if among(" a an every each another either neither one much ", counter) {
			return []bool{false}
		}
		if among(" these those both many few several numerous various ", counter) {
			return []bool{true}
		}
	}
	switch {
	case n.kind(ontology.Noun) && !b.inflector.Countable(word), n.has("ord"):
		return []bool{false}
	case word == "person" || slices.ContainsFunc(counters, func(c string) bool { return among(" all most more any some other ", c) }):
		return []bool{true, false}
	}
	return []bool{false, true}
}

// isCommon reports whether an entity is said as a common noun, since it has modifiers: "this morning".
func (n *node) isCommon() bool { return n.entity.Noun != "" && len(n.roles) > 0 }

// noun says a node by one of the words, in each number and with each determiner that it may have.
func (b *builder) noun(n *node, words []Word, s setting) []mention {
	d := b.dependents(n, s)
	numbers := b.numbers(n)
	if pronoun, ok := b.worlds[s.world][n]; ok && len(numbers) > 1 {
		numbers = []bool{pronoun == "they"}
	}
	named := n.entity != nil && !n.isCommon() || n.text != ""
	if n.entity != nil && n.isCommon() {
		words = []Word{{Lemma: n.entity.Noun}}
	}
	if named {
		return b.name(n, d)
	}
	if clause := n.child(relative); among(" thing manner location ", n.concept) && !n.closed() && len(n.roles) == 1 && clause != nil && clause.isClause() {
		if meaning.IsCore(clause.via) && n.concept == "thing" || whAdverb(clause.via) != "" { // "what she said", "how it works"
			return []mention{{part: b.Seq(b.say(cmp.Or(whAdverb(clause.via), "what")), b.clause(clause, setting{scene: s.scene}))}}
		}
	}
	var all []mention
	modifiers := b.premodifiers(d)
	for _, plural := range numbers {
		agreement := realize.Agreement{Plural: plural}
		after := d.after(agreement)
		for _, w := range words {
			if plural && len(numbers) > 1 && !b.inflector.Countable(w.Lemma) {
				continue
			}
			head := b.say(generic.If(plural && !among(quantifiers+determiners, w.Lemma), b.realiser.Form(w.Lemma, "NNS", agreement), w.Lemma))
			body := b.Seq(modifiers, head)
			if among(nounLike+determiners, n.concept) && n.concept != "one" { // "something new"
				body = b.Seq(head, modifiers)
			}
			body = generic.If(among(nounLike, n.concept) && n.concept != "one", b.Seq(body, d.amount), b.Seq(d.amount, body))
			body = b.at(-w.Weight, "word", b.at(generic.If(plural != b.numbers(n)[0], pluralCost, 0), "number", body))
			for _, o := range b.openings(n, d, w, plural, s) {
				all = b.merge(all, mention{b.Seq(d.focus, o.before, body, o.after, after), agreement, o.definite})
			}
		}
	}
	if len(all) == 0 {
		return []mention{{part: b.Seq(modifiers, b.wordsOf(words, asIs), d.after(realize.Agreement{}))}}
	}
	return all
}

// name says a name, a date, an amount or a literal.
func (b *builder) name(n *node, d dependents) (all []mention) {
	forms := numerals(n.text)
	if n.entity != nil {
		forms = n.entity.Forms
	} else if len(forms) == 0 || n.concept == meaning.Literal {
		forms = []entityForm{{Text: n.text}}
	}
	article := cmp.Or(d.determiner, generic.If(len(d.before) > 0 && !n.has("title") && !n.closed() && !n.isAmount(), "the", ""))
	opening := b.say(generic.If(article == "none", "", article))
	if d.owner != nil {
		opening = b.genitive(d.owner, d.scene)
	}
	for _, form := range forms {
		agreement := realize.Agreement{Plural: form.Plural && !n.isAmount() || n.is(meaning.Number, "plural")}
		text := generic.If(opening != empty, strings.TrimPrefix(form.Text, "the "), form.Text)
		head := b.Word(lattice.Word{Text: text, Cost: -form.Weight, Note: "name or number", Verbatim: true})
		all = b.merge(all, mention{b.Seq(d.focus, b.say(d.predeterminer), opening, d.amount, b.premodifiers(d), head, d.after(agreement)), agreement, true})
	}
	return all
}

// opening is a determiner or an owner, with the "of" phrase that takes the owner's place.
type opening struct {
	before, after part
	definite      bool
}

func (b *builder) openings(n *node, d dependents, w Word, plural bool, s setting) []opening {
	var all []opening
	first, of, cost := b.say(d.predeterminer), empty, 0.0
	if d.owner != nil {
		pronoun := d.owner.same != nil || d.owner.isPronoun() || d.owner.concept == unknown
		of = b.Seq(b.say("of"), b.phrase(d.owner, s.scene))
		if pronoun {
			of, cost = b.Seq(b.say("of"), b.mentions(d.owner, setting{scene: s.scene, role: realize.Independent})[0].part), 3
		}
		place := d.owner.features[meaning.Place]
		if open := among(" the none ", d.determiner) || d.determiner == ""; open && (place == "before" || pronoun || place == "" && d.owner.light()) {
			all = append(all, opening{b.Seq(first, b.at(generic.If(b.human(d.owner) || pronoun, 0, 1.0), "genitive", b.genitive(d.owner, s.scene))), empty, true})
			if place == "before" || pronoun {
				return all
			}
		} else {
			cost = 0
		}
	}
	offer := func(determiner string, price float64) {
		if plural {
			determiner = b.realiser.Phrase(realize.Noun{Determiner: determiner, Plural: true})
		}
		all = append(all, opening{b.at(cost+price, "article", first, b.say(determiner)), of, among(" the this that these those ", determiner)})
	}
	countable := b.inflector.Countable(w.Lemma)
	switch {
	case d.determiner == "none" || d.determiner == "" && (n.closed() && n.features[meaning.Number] != "" && d.amount != empty || d.numbered):
		offer("", 0)
	case d.determiner != "":
		offer(d.determiner, 0)
	case among(nounLike+determiners+quantifiers, n.concept) && (n.concept != "one" || len(d.before) == 0 && !n.has(relative)) || n.isInterjection():
		offer("", 0)
	case among(" morning afternoon evening night ", w.Lemma) && len(n.roles) == 1 && n.roles[0].to.lemma() == "good" && !plural: // a greeting
		offer("", 0)
	case among(" such what ", d.predeterminer):
		offer(generic.If(countable && !plural, "a", ""), 0)
	case d.definite:
		offer("the", 0)
	case d.amount != empty:
		offer("", 0)
		offer("the", generic.If(d.counted, 1.5, 5))
	default:
		offer("the", generic.If(countable, 0, theMassCost))
		if countable && !plural && d.predeterminer == "" {
			offer("a", indefiniteCost)
		}
		if plural || !countable {
			offer("", 0)
		}
	}
	return all
}

// light reports whether a noun phrase ends with its head, so that "'s" can follow.
func (n *node) light() bool {
	return !n.isClause() && !n.isCoordination() && !slices.ContainsFunc(n.roles, func(r role) bool {
		return !among(" mod poss compound quant title ord ", r.name) || !r.to.light()
	})
}

// genitive says an owner before what it owns.
func (b *builder) genitive(owner *node, in scene) part {
	if owner.concept == unknown {
		return b.say("whose")
	}
	var all []part
	for _, m := range b.mentions(owner, setting{scene: in, role: realize.Genitive}) {
		if owner.same == nil && !owner.isPronoun() {
			m.part = b.Seq(m.part, b.Word(lattice.Word{Text: "'s", ID: generic.If(m.Plural, ofSeveral, ofOne)}))
		}
		all = append(all, m.part)
	}
	return b.Alt(all...)
}

// premodifiers are those before a noun. Two whose order is open may change places.
func (b *builder) premodifiers(d dependents) part {
	if len(d.before) == 2 && !d.ordered {
		return b.Alt(b.Seq(d.before...), b.Seq(d.before[1], d.before[0]))
	}
	return b.Seq(d.before...)
}
