package order

import (
	"cmp"
	"strings"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/text"
)

// eitherQuote tags a quotation mark that may open or close.
const eitherQuote = `"`

const pennTags = " NN IN DT NNP PRP JJ RB . VB NNS , CC VBD VBP VBZ CD VBN VBG MD TO PRP$ -RRB- -LRB- WDT WRB : `` '' WP RP UH POS HYPH " +
	"JJR NNPS JJS EX NFP GW ADD RBR $ PDT RBS SYM LS FW AFX WP$ XX "

// normalise removes what differs between releases of Universal Dependencies, and gives the node a Penn tag.
func normalise(n conllu.Node, lemma string) conllu.Node {
	if !text.Among(pennTags, n.XPOS) {
		n.XPOS = pennTag(n, lemma)
	}
	relation, subtype, _ := strings.Cut(n.Relation, ":")
	switch {
	case n.Head < 0:
		n.Relation = "root"
	case subtype == "desc", relation == "amod" && strings.HasPrefix(n.XPOS, "NNP"):
		n.Relation = "compound"
	case n.XPOS == "CD" && (relation == "flat" || relation == "nmod" && text.Among(" tmod npmod unmarked ", subtype)):
		n.Relation = "nummod"
	case text.Among(" tmod npmod unmarked ", subtype):
		n.Relation = relation + ":unmarked"
	case subtype == "relcl":
		n.Relation = "acl:relcl"
	case !text.Among(" poss prt predet preconj pass ", subtype):
		n.Relation = relation
	}
	return n
}

// pennTag works out a Penn tag from the universal tag and features.
func pennTag(n conllu.Node, lemma string) string {
	feature := n.Feats.Get
	plural, degree := "", ""
	if text.Among(" Plur Ptan ", feature("Number")) {
		plural = "S"
	}
	switch feature("Degree") {
	case "Cmp":
		degree = "R"
	case "Sup":
		degree = "S"
	}
	wh := text.Among(" Int Rel ", feature("PronType"))
	switch n.UPOS {
	case "NOUN":
		return "NN" + plural
	case "PROPN":
		return "NNP" + plural
	case "ADJ":
		return "JJ" + degree
	case "ADV":
		if wh {
			return "WRB"
		}
		return "RB" + degree
	case "VERB", "AUX":
		return verbTag(n, lemma)
	case "PRON", "DET":
		return pronounTag(n, lemma, wh)
	case "PUNCT":
		return markTag(n, lemma)
	}
	switch {
	case n.Relation == "compound:prt":
		return "RP"
	case n.UPOS == "PART" && lemma == "to":
		return "TO"
	case n.UPOS == "PART" && n.Relation == "case":
		return "POS"
	case text.Among(" $ £ € ", lemma):
		return "$"
	}
	return cmp.Or(map[string]string{"ADP": "IN", "SCONJ": "IN", "CCONJ": "CC", "NUM": "CD", "PART": "RB", "INTJ": "UH", "SYM": "SYM"}[n.UPOS], "FW")
}

func verbTag(n conllu.Node, lemma string) string {
	form, past := n.Feats.Get("VerbForm"), n.Feats.Get("Tense") == "Past"
	switch {
	case n.UPOS == "AUX" && text.Among(" can could may might must shall should will would ought ", lemma):
		return "MD"
	case form == "Part" && past:
		return "VBN"
	case form == "Part" || form == "Ger":
		return "VBG"
	case past:
		return "VBD"
	case n.Feats.Get("Tense") == "":
		return "VB"
	case n.Feats.Get("Person") == "3" && n.Feats.Get("Number") == "Sing":
		return "VBZ"
	}
	return "VBP"
}

func pronounTag(n conllu.Node, lemma string, wh bool) string {
	owner := ""
	if n.Relation == "nmod:poss" {
		owner = "$"
	}
	switch {
	case wh && (n.UPOS == "DET" || text.Among(" that which ", lemma)):
		return "WDT"
	case wh:
		return "WP" + owner
	case n.Relation == "det:predet":
		return "PDT"
	case n.UPOS == "DET" || text.Among(" this that these those ", lemma):
		return "DT"
	case lemma == "there":
		return "EX"
	case text.Among(" Ind Neg Tot ", n.Feats.Get("PronType")):
		return "NN"
	}
	return "PRP" + owner
}

func markTag(n conllu.Node, lemma string) string {
	switch {
	case text.Among(" ( [ { < ", lemma):
		return "-LRB-"
	case text.Among(" ) ] } > ", lemma):
		return "-RRB-"
	case text.Among(" “ ‘ « `` ", n.Lemma):
		return "``"
	case text.Among(" ” ’ » '' ", n.Lemma):
		return "''"
	case lemma == `"` || lemma == "'":
		return eitherQuote
	case lemma == ":":
		return ":"
	case strings.Trim(lemma, ".?!") == "":
		return "."
	}
	return ","
}

// lift moves up the words that stand outside their head's phrase, which no order of sisters could place:
// the preposition of "what is it for" and the wh-word of "what do you want to do".
func (t *Tree) lift() {
	for i := range t.Nodes {
		if n := &t.Nodes[i]; n.Relation == "case" && n.XPOS == "IN" {
			if head := &t.Nodes[n.Head]; head.Head >= 0 && head.Relation == "obl" && strings.HasPrefix(head.XPOS, "W") && text.Among(" that what who where ", head.Folded) {
				n.Head, n.Relation = head.Head, "stranded"
			}
		}
	}
	for i := range t.Nodes {
		n := &t.Nodes[i]
		if !strings.HasPrefix(n.XPOS, "W") || !text.Among(" obj obl ", n.Relation) {
			continue
		}
		for range 3 {
			verb := &t.Nodes[n.Head]
			if verb.Relation != "xcomp" || text.Among(" know learn tell show decide wonder ask sure ", t.Nodes[verb.Head].Folded) {
				break
			}
			n.Head = verb.Head
		}
	}
}
