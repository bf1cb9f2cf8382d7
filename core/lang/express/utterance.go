package express

import (
	"maps"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/lattice"
	"github.com/motjuste/motjuste/internal/generic"
)

// The IDs of the words that spell has to know.
const (
	openingQuote = iota + 1
	closingQuote
	fullStop // a capital follows
	ofOne    // the "'s" of an owner
	ofSeveral
)

const (
	stativeVerbs = " be have know think believe want need like love hate mean seem belong own resemble equal understand" +
		" remember fear hope wish contain consist depend matter exist prefer suppose include require deserve cost "
	interjections = " oh ah aha hum hmm yes no ok okay hello hi goodbye alas well wow hey please thanks sorry "
)

// maxWorlds bounds the readings of number and gender that one lattice holds for the nodes that are mentioned again.
const maxWorlds = 4

// utterance is the whole graph as sentences.
func (b *builder) utterance(root *node) part {
	b.worlds = []map[*node]string{{}}
	for _, n := range b.shared {
		pronouns := b.pronounsFor(n)
		if len(b.worlds)*len(pronouns) > generic.If(len(b.nodes) > 30, 2, maxWorlds) {
			pronouns = pronouns[:1]
		}
		var worlds []map[*node]string
		for _, world := range b.worlds {
			for _, pronoun := range pronouns {
				world = maps.Clone(world)
				world[n] = pronoun
				worlds = append(worlds, world)
			}
		}
		b.worlds = worlds
	}
	var all []part
	for world := range b.worlds {
		cost := 0.0
		for n, pronoun := range b.worlds[world] {
			cost += generic.If(pronoun != "they" && slices.Index(b.pronounsFor(n), pronoun) > generic.If(b.numbers(n)[0], 1, 0), 1.0, 0)
		}
		all = append(all, b.at(cost, "gender", b.sentences(root, scene{world: world}, true)))
	}
	return b.Alt(all...)
}

// sentences says a node as one sentence or several. All but the last have their stops.
func (b *builder) sentences(n *node, in scene, lastStop bool) part {
	key := placed{n, setting{scene: in, sentence: true, main: lastStop}}
	if p, ok := b.clauses[key]; ok {
		return p
	}
	each := []*node{n}
	if n.concept == "multi-sentence" && n.isCoordination() {
		each = n.operands()
	}
	var parts []part
	for i, sentence := range each {
		stop := generic.If(lastStop || i < len(each)-1, b.stop(sentence), empty)
		var tenses []part
		for _, t := range b.tenses(sentence, in) {
			in.tense = t.tense
			tenses = append(tenses, b.at(t.cost, "tense", b.sentence(sentence, in, stop)))
		}
		parts = append(parts, b.Alt(tenses...))
	}
	b.clauses[key] = b.Seq(parts...)
	return b.clauses[key]
}

func (b *builder) sentence(n *node, in scene, stop part) part {
	s := setting{scene: in, main: true}
	if content := n.quoted(); content != nil {
		return b.quotation(n, content, s, stop)
	}
	return b.Seq(b.clause(n, s), stop)
}

func (b *builder) stop(n *node) part {
	return b.Word(lattice.Word{Text: n.mark(), ID: fullStop})
}

// mark is the stop that ends the node as a sentence.
func (n *node) mark() string {
	switch {
	case n.concept == "multi-sentence" && n.isCoordination():
		return n.operands()[len(n.operands())-1].mark()
	case n.quoted() != nil:
	case n.is(meaning.Mode, "interrogative") || n.anyPart((*node).isQuestion):
		return "?"
	case n.is(meaning.Mode, "expressive"):
		return "!"
	}
	return "."
}

type tenseChoice struct {
	tense realize.Tense
	cost  float64
}

// tenses are those that a sentence may have. Events are mostly told in the past; states, and what is said to
// someone, in the present.
func (b *builder) tenses(n *node, in scene) []tenseChoice {
	var head *node
	if !n.anyPart(func(m *node) bool { head = m; return m.isClause() }) && n.plain || head == nil || head.features[meaning.Tense] != "" {
		return []tenseChoice{{}}
	}
	if tense, ok := head.timed(); ok {
		return []tenseChoice{{tense: tense}}
	}
	subject := head.subject().referent()
	present, past := 1.0, 0.0
	switch {
	case in.speaker != nil || head.child("time") != nil && among(" now today ", head.child("time").concept) || head.isQuestion() || subject != nil && subject.concept == "you" || head.has("condition"):
		present, past = 0, 1.2
	case head.modals != nil || among(stativeVerbs, head.lemma()):
		present, past = 0, generic.If(subject != nil && among(" he she ", subject.concept), 0, 0.5)
	}
	choices := []tenseChoice{{realize.Present, present}, {realize.Past, past}}
	if len(b.nodes) <= 20 {
		choices = append(choices, tenseChoice{realize.Future, 3})
	}
	return choices
}

// timed returns the tense that a clause's features or its time demand.
func (n *node) timed() (realize.Tense, bool) {
	if i := slices.Index(realize.TenseNames, n.features[meaning.Tense]); i >= 0 {
		return realize.Tense(i), true
	}
	switch time := n.child("time"); {
	case time == nil:
	case among(" yesterday once formerly previous ", time.concept) || time.fromNow() && time.concept == "before":
		return realize.Past, true
	case among(" tomorrow future ", time.concept) || time.fromNow() && time.concept == "after":
		return realize.Future, true
	}
	return realize.Present, false
}

func (n *node) fromNow() bool {
	from := n.child("op1")
	return from != nil && from.concept == "now"
}

func (n *node) isInterjection() bool {
	return n.is(meaning.Mode, "expressive") && len(n.roles) == 0 || among(interjections, n.concept) && !n.closed() && !among(" no well ", n.concept)
}

// spell writes the words of a path with their capitals and spaces.
func spell(words []lattice.Word) string {
	var tokens []text.Token
	capital := false
	for _, w := range words {
		last := len(tokens) - 1
		pause := strings.Trim(w.Text, ",.:;?!") == ""
		switch {
		case last >= 0 && (w.ID == ofOne || w.ID == ofSeveral):
			tokens[last].Text = realize.Possessive(tokens[last].Text, w.ID == ofSeveral)
			continue
		case w.ID == fullStop && last > 0 && tokens[last].XPOS == "''" && text.IsStop(tokens[last-1].Text): // the quotation has it
			continue
		case w.Text == "," && (last < 0 || tokens[last].XPOS == "``"):
			continue
		case pause && last >= 0 && tokens[last].Text == ",":
			tokens = tokens[:last]
		case w.Text == "." && last >= 0 && strings.HasSuffix(tokens[last].Text, "."): // of an abbreviation
			capital = true
			continue
		}
		token := text.Token{Text: w.Text}
		switch {
		case w.ID == openingQuote:
			token.XPOS, capital = "``", true
		case w.Text == "(" || w.Text == ")":
			token.XPOS = generic.If(w.Text == "(", "-LRB-", "-RRB-")
		case w.ID == closingQuote:
			token.XPOS = "''"
		case w.ID == fullStop:
			capital = true
		case capital && !pause:
			token.Text, capital = realize.Capitalise(w.Text), false
		}
		tokens = append(tokens, token)
	}
	return realize.Spell(tokens)
}
