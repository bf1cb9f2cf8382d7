package linear

import (
	"cmp"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/lattice"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/order"
)

// What a contraction takes from the score. They offset the n-gram model, whose text is mostly formal.
const (
	notCost    = -0.5
	cliticCost = 0.5
)

// word returns the forms of a node.
func (u *unraveller) word(node int) lattice.Part {
	var words []Word
	if u.fixed(node) {
		words = u.Words[node]
	} else {
		words = u.inflect(node)
	}
	u.forms[node] = words[0].Text
	parts := make([]lattice.Part, 0, 2)
	for _, w := range words {
		parts = append(parts, u.token(node, w.Text, w.Cost))
	}
	return u.l.Alt(parts...)
}

func (u *unraveller) fixed(node int) bool { return u.Words != nil && len(u.Words[node]) > 0 }

func (u *unraveller) token(node int, form string, cost float64) lattice.Part {
	return u.l.Word(lattice.Word{Text: form, Cost: cost, ID: node, Verbatim: u.tree.Nodes[node].Relation != "det"})
}

func (u *unraveller) inflect(node int) []Word {
	n := &u.tree.Nodes[node]
	form := n.Lemma
	switch {
	case strings.TrimSpace(form) == "":
		form = "_"
	case strings.HasPrefix(n.XPOS, "PRP"):
		return pronoun(n)
	case n.XPOS == "DT" && n.Feats.Get("Number") == "Plur" && n.Folded == "this":
		form = "these"
	case n.XPOS == "DT" && n.Feats.Get("Number") == "Plur" && n.Folded == "that":
		form = "those"
	case n.XPOS == "VBN" && n.Folded == "bear":
		return []Word{{Text: "born"}, {Text: "borne"}}
	case n.XPOS == "NNPS" && strings.HasSuffix(form, "s"): // early treebanks leave names plural
	case n.Folded == "be":
		form = u.Realiser.Form(n.Folded, n.XPOS, u.agreement(node))
	default:
		form = u.Realiser.Form(form, n.XPOS, realize.Agreement{})
	}
	if n.XPOS == "NNP" || n.XPOS == "NNPS" {
		form = realize.Capitalise(form)
	} else if written := u.capitals(n); written != "" && strings.HasPrefix(form, n.Folded) {
		form = written + form[len(n.Folded):]
	}
	return []Word{{Text: form}}
}

// capitals returns a noun or adjective as the lexicon writes it if it always has capitals there: "French", "TV".
func (u *unraveller) capitals(n *order.Node) (written string) {
	pos, known := inflect.POS(n.XPOS)
	if !known || n.UPOS != "NOUN" && n.UPOS != "ADJ" {
		return ""
	}
	for _, sense := range u.Lexicon.Senses(n.Folded, pos) {
		lemma := u.Lexicon.Lemma(sense)
		if lemma == n.Folded || !strings.EqualFold(lemma, n.Folded) {
			return ""
		}
		written = cmp.Or(written, lemma)
	}
	return written
}

// pronoun takes its case from the features, else from its role, else leaves the choice open.
func pronoun(n *order.Node) []Word {
	in := func(c realize.Case) Word {
		form, _ := realize.Pronoun(n.Folded, c)
		return Word{Text: form}
	}
	switch grammatical := n.Feats.Get("Case"); {
	case n.XPOS == "PRP$":
		return []Word{in(realize.Genitive)}
	case strings.Contains(n.Folded, "sel"), text.Among(" mine yours his hers ours theirs ", n.Folded):
		return []Word{{Text: n.Lemma}}
	case n.Feats.Get("Reflex") == "Yes" && n.Folded == "you" && n.Feats.Get("Number") == "Plur":
		return []Word{{Text: "yourselves"}}
	case n.Feats.Get("Reflex") == "Yes":
		return []Word{in(realize.Reflexive)}
	case n.Feats.Get("Poss") == "Yes":
		return []Word{in(realize.Independent)}
	case grammatical == "Nom", grammatical == "" && strings.HasPrefix(n.Relation, "nsubj"):
		return []Word{in(realize.Subjective)}
	case grammatical == "Acc", text.Among(" obj iobj obl nmod ", n.Relation):
		return []Word{in(realize.Objective)}
	}
	return []Word{in(realize.Subjective), in(realize.Objective)}
}

// agreement is that of a verb's own features, else that of its subject.
func (u *unraveller) agreement(verb int) realize.Agreement {
	n := &u.tree.Nodes[verb]
	if n.Feats.Get("Mood") == "Sub" {
		return realize.Agreement{Plural: true} // "if I were"
	}
	if number := n.Feats.Get("Number"); number != "" {
		agreement := realize.Agreement{Plural: number == "Plur"}
		switch n.Feats.Get("Person") {
		case "1":
			agreement.Person = realize.First
		case "2":
			agreement.Person = realize.Second
		}
		return agreement
	}
	if isAuxiliary(n) {
		verb = n.Head
	}
	subject := u.tree.Daughter(verb, "nsubj")
	if clause := &u.tree.Nodes[verb]; subject == nil && clause.Relation == "conj" {
		subject = u.tree.Daughter(clause.Head, "nsubj")
	} else if subject != nil && clause.Relation == "acl:relcl" && strings.HasPrefix(subject.XPOS, "W") {
		subject = &u.tree.Nodes[clause.Head]
	}
	if subject == nil {
		return realize.Agreement{}
	}
	agreement, _ := realize.PronounAgreement(subject.Folded)
	agreement.Plural = agreement.Plural || text.Among(" NNS NNPS ", subject.XPOS) || subject.Feats.Get("Number") == "Plur" ||
		text.Among(" many both several few all some ", subject.Folded)
	for _, d := range subject.Daughters {
		if cc := u.tree.Daughter(d, "cc"); cc != nil && u.tree.Nodes[d].Relation == "conj" && cc.Folded == "and" {
			agreement.Plural = true
		}
	}
	return agreement
}

func isAuxiliary(n *order.Node) bool { return text.Among(" aux aux:pass cop ", n.Relation) }

// contraction returns the short form of the first two of nodes, or lattice.None.
func (u *unraveller) contraction(head int, nodes []int) lattice.Part {
	if len(nodes) < 2 || u.Formality > 0 {
		return lattice.None
	}
	for _, node := range nodes[:2] {
		if u.fixed(node) || node != head && len(u.tree.Nodes[node].Daughters) > 0 {
			return lattice.None
		}
	}
	a, b := nodes[0], nodes[1]
	first, second := &u.tree.Nodes[a], &u.tree.Nodes[b]
	operator := func(n *order.Node) bool {
		return (isAuxiliary(n) || n.UPOS == "AUX" || n.Folded == "be") && n.XPOS != "VB"
	}
	if second.Folded == "not" && (operator(first) || first.Folded == "do" && isAuxiliary(first)) {
		if stem, ok := realize.BeforeNot(u.forms[a]); ok {
			return u.l.Seq(u.token(a, stem, 0), u.token(b, "n't", notCost))
		}
	}
	// A verb whose complement does not follow is stressed: "I know how old he is now".
	stressed := !slices.Contains(nodes[2:], head) && (first.Relation != "expl" || len(nodes) == 2) || u.tree.Nodes[nodes[2]].Relation == "punct"
	if operator(second) && !stressed && (first.Relation == "expl" || strings.HasPrefix(first.Relation, "nsubj") && a != head) {
		if clitic, ok := realize.Clitic(first.Folded, u.forms[b]); ok {
			return u.l.Seq(u.words[a], u.token(b, clitic, cliticCost))
		}
	}
	return lattice.None
}
