package train

import (
	"cmp"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/deep"
)

// Lesson is a deep tree with the decisions that lead back to its sentence.
type Lesson struct {
	Tree    conllu.Unordered
	Choices []deep.Choices // by node
}

type converter struct {
	words    []conllu.Node
	children [][]int
	Lesson
}

// Convert makes a deep tree of one in Universal Dependencies whose nodes are in sentence order.
func Convert(tree conllu.Unordered) Lesson {
	c := converter{words: tree.Nodes, children: tree.Children()}
	c.add(tree.Root(), -1)
	return c.Lesson
}

func (c *converter) with(head int, relations ...string) (found []int) {
	for _, i := range c.children[head] {
		if slices.Contains(relations, c.words[i].Relation) {
			found = append(found, i)
		}
	}
	return found
}

func (c *converter) has(head int, relations ...string) bool {
	return len(c.with(head, relations...)) > 0
}

// add converts word i and what depends on it.
func (c *converter) add(i, head int) {
	word, at := c.words[i], len(c.Choices)
	choices := deep.Choices{deep.Relation: word.Relation}
	node := conllu.Node{Lemma: word.Lemma, UPOS: word.UPOS, Head: head}
	if strings.HasPrefix(word.XPOS, "NNP") { // the task's release of the treebank counts all of a name as nouns
		node.UPOS = "PROPN"
	}
	feats := c.verbGroup(i, node.UPOS, &choices)
	for _, name := range []string{"Number", "Degree", "Poss", "PronType"} {
		if value := word.Feats.Get(name); value != "" && (name != "Number" || node.UPOS == "NOUN" || node.UPOS == "PROPN") {
			feats = append(feats, name+"="+value)
		}
	}
	var kept []int
	var marks [2][]string
	for _, j := range c.children[i] {
		child := c.words[j]
		lemma := strings.ToLower(child.Lemma)
		insert := func(decision deep.Decision) { choices[decision] = strings.TrimSpace(choices[decision] + " " + lemma) }
		switch relation := child.Relation; {
		case relation == "aux" || relation == "aux:pass" || relation == "cop":
		case relation == "punct" && head < 0 && j > i && c.closes(j) != "":
			feats = append(feats, "ClauseType="+c.closes(j))
		case relation == "punct" && j < i:
			marks[0] = append(marks[0], lemma)
		case relation == "punct":
			marks[1] = append(marks[1], lemma)
		case relation == "det" && child.Feats.Get("Definite") != "":
			feats = append(feats, "Definite="+child.Feats.Get("Definite"))
		case relation == "case" && !c.has(j, "fixed", "conj"):
			insert(deep.Preposition)
		case relation == "fixed" && (word.Relation == "case" || word.Relation == "mark"):
			insert(deep.Sequel)
		case relation == "mark" && (lemma == "that" || slices.Contains([]string{"xcomp", "ccomp", "csubj"}, word.Relation)):
			insert(deep.Subordinator)
		case relation == "expl":
			insert(deep.Expletive)
		case strings.HasSuffix(word.Relation, ":relcl") && child.Feats.Get("PronType") == "Rel" && len(c.children[j]) == 0 && (relation == "obj" || strings.HasPrefix(relation, "nsubj") || lemma == "that"):
			choices[deep.Relative] = lemma + " " + relation
		default:
			kept = append(kept, j)
		}
	}
	if len(marks[0])+len(marks[1]) > 0 {
		choices[deep.Marks] = strings.Join(marks[0], " ") + deep.Sides + strings.Join(marks[1], " ")
	}
	node.Feats, node.Relation = conllu.Features(strings.Join(feats, "|")), c.role(i, node.UPOS, choices)
	c.Tree.Nodes, c.Choices = append(c.Tree.Nodes, node), append(c.Choices, choices)
	for _, j := range kept {
		c.add(j, at)
	}
}

// closes gives the clause type that mark j shows, if it ends the sentence.
func (c *converter) closes(j int) string {
	mark := c.words[j].Lemma
	switch {
	case slices.ContainsFunc(c.words[j+1:], func(n conllu.Node) bool { return n.UPOS != "PUNCT" }):
		return ""
	case strings.Contains(mark, "?"):
		return "Int"
	case strings.Contains(mark, "!"):
		return "Exc"
	case strings.HasPrefix(mark, ".."):
		return "Sus"
	}
	return map[string]string{".": "Dec", ":": "Par"}[mark]
}

// verbGroup returns the features that stand for a word's auxiliaries, and notes the decisions that restore them.
func (c *converter) verbGroup(i int, upos string, choices *deep.Choices) (feats []string) {
	verbs, kind := c.with(i, "aux", "aux:pass", "cop"), ""
	switch {
	case upos == "VERB" || upos == "AUX":
		if verbs = append(verbs, i); c.has(i, "aux:pass") {
			kind = deep.Passive
		}
	case c.has(i, "cop"):
		kind = deep.Copula
	default:
		return nil
	}
	first := c.words[verbs[0]]
	form := map[string]realize.Form{"VB": realize.Bare, "VBG": realize.Gerund, "VBN": realize.PastParticiple}[first.XPOS]
	tense, mood, aspect := "", "", ""
	switch {
	case first.Feats.Get("Mood") == "Imp":
		form, mood = realize.Imperative, "Imp"
	case first.XPOS == "MD":
		choices[deep.Modal] = first.Lemma
		mood = map[string]string{"can": "Pot", "could": "Pot", "may": "Pot", "might": "Pot", "should": "Nec", "must": "Nec", "would": "Cnd"}[first.Lemma]
		if tense = "Pres"; mood == "" {
			tense = "Fut"
		} else if kind == deep.Passive && i%2 == 0 { // the task takes the tense of either verb
			tense = "Past"
		}
	case form == realize.Finite:
		tense = cmp.Or(first.Feats.Get("Tense"), "Pres")
	case c.words[i].XPOS == "VBN":
		tense = "Past"
	}
	for n, j := range verbs[:len(verbs)-1] {
		if c.words[j].Lemma == "have" {
			aspect += "Perf"
		} else if c.words[j].Lemma == "be" && c.words[verbs[n+1]].XPOS == "VBG" {
			aspect += "Prog"
		}
	}
	choices[deep.Group] = realize.FormNames[form] + kind
	return slices.DeleteFunc([]string{"Tense=" + tense, "Mood=" + mood, "Aspect=" + aspect}, func(pair string) bool { return strings.HasSuffix(pair, "=") })
}

// role names the deep relation of word i to its head.
func (c *converter) role(i int, upos string, choices deep.Choices) string {
	word := c.words[i]
	switch word.Relation {
	case "root":
		return "ROOT"
	case "nsubj", "csubj", "nsubj:outer", "csubj:outer":
		return "A1"
	case "obj", "ccomp", "nsubj:pass", "csubj:pass":
		return "A2"
	case "iobj":
		if c.has(word.Head, "obj") {
			return "A3"
		}
		return "A2"
	case "xcomp":
		if c.has(word.Head, "obj", "iobj", "nsubj:pass") || c.words[word.Head].Feats.Get("Voice") == "Pass" {
			return "A3"
		}
		return "A2"
	case "amod":
		return cmp.Or(map[string]string{"VERB": "AM", "PROPN": "NAME"}[upos], "A1INV")
	case "advmod", "det", "det:predet", "nummod":
		return "A1INV"
	case "mark", "cc", "cc:preconj", "case":
		return "A2INV"
	case "compound", "compound:prt", "flat", "fixed", "goeswith", "nmod:desc":
		return "NAME"
	case "conj", "list":
		return "LIST"
	case "parataxis":
		return "PARATAXIS"
	case "vocative":
		return "ADDRESSEE"
	case "acl", "acl:relcl", "advcl:relcl":
		return c.gap(i, choices)
	}
	return "AM"
}

// gap names the role that a noun has in the clause i that modifies it.
func (c *converter) gap(i int, choices deep.Choices) string {
	_, relation, _ := strings.Cut(choices[deep.Relative], " ")
	relative := c.words[i].Relation != "acl"
	switch {
	case relation == "obj" || relation == "nsubj:pass" || choices[deep.Group] == realize.FormNames[realize.PastParticiple]:
		return "A2INV"
	case relative && relation != "nsubj" && c.has(i, "obj"):
		return "AMINV"
	case relative && relation != "nsubj":
		return "A2INV"
	case strings.HasPrefix(choices[deep.Group], realize.FormNames[realize.Bare]):
		return "AM"
	}
	return "A1INV"
}
