package deep

import (
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/numeral"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/generic"
)

func (n *node) plural() bool { return n.Feats.Get("Number") == "Plur" }

func (n *node) isSubject() bool {
	return strings.HasSuffix(text.BaseRelation(n.chosen[Relation]), "subj")
}

// agreement is what the verb of a clause takes from its subject, even one that is understood.
func (n *node) agreement() realize.Agreement {
	subject := n.child((*node).isSubject)
	switch {
	case n.chosen[Expletive] == "it":
		return realize.Agreement{}
	case subject != nil && (subject.Feats.Get("PronType") != "Rel" || n.isRoot()):
		return subject.number()
	case n.chosen[Relation] == "conj":
		return n.head.agreement()
	case text.BaseRelation(n.chosen[Relation]) == "acl":
		return realize.Agreement{Plural: n.head.plural() || n.head.word == "those"}
	}
	return realize.Agreement{Plural: n.isVerb() && n.word != "be"} // "hope so"
}

func (n *node) number() realize.Agreement {
	and := func(c *node) bool { return c.word == "and" }
	if n.chosen[Group] != "" {
		return realize.Agreement{}
	}
	if n.child(func(c *node) bool { return c.Relation == "LIST" && c.child(and) != nil }) != nil {
		return realize.Agreement{Plural: true}
	}
	if agreement, ok := realize.PronounAgreement(n.word); ok && n.UPOS == "PRON" {
		return agreement
	}
	switch n.word {
	case "these", "those", "both", "many", "few", "several":
		return realize.Agreement{Plural: true}
	case "all", "some", "most", "lot", "half", "none", "any", "%", "percent", "majority", "couple":
		if whole := n.child(func(c *node) bool { return c.chosen[Preposition] == "of" }); whole != nil {
			return realize.Agreement{Plural: whole.number().Plural}
		}
	}
	return realize.Agreement{Plural: n.plural() || n.UPOS == "NUM" && numeral.Plural(n.word)}
}

// asks reports whether a phrase has a question word.
func (n *node) asks() bool {
	wh := func(n *node) bool { return n.Feats.Get("PronType") == "Int" }
	return wh(n) || n.chosen[Group] == "" && n.child(wh) != nil
}

// inverts reports whether a clause is a question whose subject follows its first verb.
func (n *node) inverts() bool {
	subject := n.child((*node).isSubject)
	question := n.Feats.Get("ClauseType") == "Int" || n.Relation == "LIST" && n.head.inverts() && (n.asks() || n.child((*node).asks) != nil)
	return question && n.finite() && subject != nil && !subject.asks()
}

func (n *node) subjectPlace() place {
	switch {
	case n.isVerb() && (n.word == "be" || n.child(func(c *node) bool { return c.UPOS == "ADV" && c.Feats.Get("PronType") == "Dem" }) != nil), !n.isVerb() && n.fronted():
		return 0
	case n.inverts():
		return auxiliary + 1
	}
	return subject
}

// fronted reports whether the predicate of a copula may stand before it: "what is it", "here is one".
func (n *node) fronted() bool {
	return n.Feats.Get("PronType") == "Int" || n.UPOS == "ADV" || n.child(func(c *node) bool { return c.Feats.Get("PronType") == "Int" && (c.UPOS == "DET" || c.word == "how") }) != nil
}

func (n *node) verb() realize.Verb {
	form, kind, _ := strings.Cut(n.chosen[Group], "+")
	aspect := n.Feats.Get("Aspect")
	v := realize.Verb{
		Lemma: "go", Form: realize.Form(max(0, slices.Index(realize.FormNames, form))), Modal: n.chosen[Modal], Agreement: n.agreement(),
		Perfect: strings.Contains(aspect, "Perf"), Progressive: strings.Contains(aspect, "Prog"),
		Passive: "+"+kind == Passive || n.isVerb() && n.Feats.Get("Voice") == "Pass",
	}
	if !n.isVerb() || n.word == "be" { // any other verb takes the same auxiliaries
		v.Lemma = "be"
	}
	if v.Modal != "" {
		v.Form = realize.Finite
	} else if n.Feats.Get("Tense") == "Past" {
		v.Tense = realize.Past
	}
	v.Emphatic = n.inverts() || n.child((*node).isNot) != nil && (v.Form == realize.Finite || v.Form == realize.Imperative)
	return v
}

// verbGroup has the realiser write a clause's verbs, and makes a node of each but the main one.
// The lineariser inflects them, so that it may also contract them.
func (x expansion) verbGroup(n *node) {
	at, v := x.at[n.index], n.verb()
	words := strings.Fields(x.realiser.VerbGroup(v))
	tag := firstTag(v)
	agreement := conllu.Features(fmt.Sprintf("Number=%s|Person=%c", generic.If(v.Plural, "Plur", "Sing"), "312"[v.Person]))
	for i, word := range words {
		last := i == len(words)-1
		if last && n.isVerb() {
			x.Tree.Nodes[at].XPOS, x.Tree.Nodes[at].Feats = tag, agreement+"|"+n.Feats
			return
		}
		var node conllu.Node
		node, tag = auxiliaryNode(v, word, tag, len(words)-i)
		if node.Head, node.Feats = at, agreement; last {
			node.Relation = "cop"
		}
		where := auxiliary + place(2*i)
		if !n.isVerb() && n.fronted() {
			where = 0
		}
		x.add(node, where)
	}
}

func firstTag(v realize.Verb) string {
	switch {
	case v.Form != realize.Finite:
		return [...]string{"", "VB", "VB", "VBG", "VBN", "VB"}[v.Form]
	case v.Modal != "":
		return "MD"
	case v.Tense == realize.Past:
		return "VBD"
	case v.Agreement == realize.Agreement{}:
		return "VBZ"
	}
	return "VBP"
}

// auxiliaryNode describes a word that is so many from the end of its group, and gives the tag of the next.
func auxiliaryNode(v realize.Verb, word, tag string, fromEnd int) (node conllu.Node, next string) {
	node = conllu.Node{Lemma: "be", UPOS: "AUX", XPOS: tag, Relation: "aux"}
	switch {
	case tag == "MD":
		node.Lemma, next = word, "VB"
	case strings.HasPrefix(word, "d"):
		node.Lemma, next = "do", "VB"
	case strings.HasPrefix(word, "h"):
		node.Lemma, next = "have", "VBN"
	case v.Passive && fromEnd == 2:
		node.Relation, next = "aux:pass", "VBN"
	default:
		next = "VBG"
	}
	return node, next
}
