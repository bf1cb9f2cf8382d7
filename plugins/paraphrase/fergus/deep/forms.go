package deep

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/realize"
)

// form writes a word that is no verb.
func (x expansion) form(n *node) string {
	tag := map[string]string{"Cmp": "JJR", "Sup": "JJS"}[n.Feats.Get("Degree")]
	switch {
	case n.UPOS == "PRON":
		return n.pronoun()
	case n.plural() && (n.UPOS == "NOUN" || n.UPOS == "PROPN" && !strings.HasSuffix(n.word, "s")):
		tag = "NNS"
	case n.UPOS == "ADV":
		tag = strings.Replace(tag, "JJ", "RB", 1)
	}
	if tag == "" || slices.Contains([]string{"more", "most", "less", "least"}, n.word) {
		return n.Lemma
	}
	form, err := x.inflector.Reinflect(n.Lemma, tag) // the task has "better" and "supplies" as lemmas
	if err != nil {
		return n.Lemma
	}
	return form
}

func (n *node) plural() bool { return n.Feats.Get("Number") == "Plur" }

func (n *node) pronoun() string {
	role := n
	if n.chosen[Relation] == "conj" {
		role = n.head
	}
	form := realize.Objective
	switch {
	case n.Feats.Get("Reflex") == "Yes":
		form = realize.Reflexive
	case n.Feats.Get("Poss") == "Yes" && (n.Relation == "AM" || role.chosen[Relation] == "nmod:poss"):
		form = realize.Genitive
	case !strings.EqualFold(n.Lemma, n.word) || n.word == "who":
		return n.Lemma
	case role.isSubject() || role.isRoot():
		form = realize.Subjective
	}
	word, _ := realize.Pronoun(n.Lemma, form)
	return word
}

func (n *node) isSubject() bool { return strings.HasSuffix(base(n.chosen[Relation]), "subj") }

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
	case base(n.chosen[Relation]) == "acl":
		return realize.Agreement{Plural: n.head.plural() || n.head.word == "those"}
	}
	return realize.Agreement{Person: realize.First} // "hope so", "am glad"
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
	return realize.Agreement{Plural: n.plural() || n.UPOS == "NUM" && n.word != "one" && n.word != "1"}
}

// asks reports whether a phrase has a question word.
func (n *node) asks() bool {
	wh := func(n *node) bool { return n.Feats.Get("PronType") == "Int" }
	return wh(n) || n.chosen[Group] == "" && n.child(wh) != nil
}

// inverts reports whether a clause is a question whose subject follows its first verb.
func (n *node) inverts() bool {
	subject := n.child((*node).isSubject)
	return n.Feats.Get("ClauseType") == "Int" && n.finite() && subject != nil && !subject.asks()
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

// negatesVerb reports whether not is the "not" that the clause's first verb carries.
func (n *node) negatesVerb(not *node) bool {
	return (n.finite() || strings.HasPrefix(n.chosen[Group], Forms[realize.Imperative])) && not != nil && not == n.child((*node).isNot)
}

func (n *node) verb() realize.Verb {
	form, kind, _ := strings.Cut(n.chosen[Group], "+")
	aspect := n.Feats.Get("Aspect")
	v := realize.Verb{
		Lemma: n.Lemma, Form: realize.Form(max(0, slices.Index(Forms[:], form))), Modal: n.chosen[Modal], Agreement: n.agreement(),
		Perfect: strings.Contains(aspect, "Perf"), Progressive: strings.Contains(aspect, "Prog"),
		Passive: "+"+kind == Passive || n.isVerb() && n.Feats.Get("Voice") == "Pass",
	}
	if !n.isVerb() {
		v.Lemma = "be"
	}
	if v.Modal != "" {
		v.Form = realize.Finite
	} else if n.Feats.Get("Tense") == "Past" {
		v.Tense = realize.Past
	}
	v.Emphatic = n.inverts() || n.negatesVerb(n.child((*node).isNot))
	return v
}

// verbGroup has the realiser write a clause's verbs, and makes a node of each but the main one.
func (x expansion) verbGroup(n *node) {
	at, v := x.at[n.index], n.verb()
	words := strings.Fields(x.realiser.VerbGroup(v))
	if extra := strings.Count(strings.TrimSpace(v.Lemma), " "); extra > 0 && extra < len(words) { // "put off" is one node
		words = append(words[:len(words)-extra-1], strings.Join(words[len(words)-extra-1:], " "))
	}
	tag, first := firstTag(v), -1
	for i, word := range words {
		here, last := at, i == len(words)-1
		if last && n.isVerb() {
			x.Tree.Nodes[at].XPOS, x.Words[at][0].Text = tag, word
		} else {
			var node conllu.Node
			node, tag = auxiliaryNode(v, word, tag, len(words)-i)
			if node.Head = at; last {
				node.Relation = "cop"
			}
			where := auxiliary + place(2*i)
			if !n.isVerb() && n.fronted() {
				where = 0
			}
			here = x.add(node, where, Word{Text: word})
		}
		if i == 0 {
			first = here
		}
	}
	if first >= 0 && n.negatesVerb(n.child((*node).isNot)) {
		x.Words[first] = x.negated(v, len(words)-1, n.inverts())
	}
}

// negated gives the ways to write the first verb of a group, which others follow, with its "not".
func (x expansion) negated(v realize.Verb, others int, inverted bool) (words []Word) {
	v.Negated = true
	for _, v.Contracted = range []bool{true, false} {
		group := strings.Fields(x.realiser.VerbGroup(v))
		word := Word{Text: strings.Join(group[:max(1, len(group)-others-strings.Count(v.Lemma, " "))], " ")}
		if inverted {
			word.Text, _ = x.realiser.Inverted(v)
			return []Word{word}
		}
		words = append(words, word)
	}
	return slices.Compact(words)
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
