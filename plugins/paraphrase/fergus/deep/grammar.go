package deep

import (
	"strings"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
)

// admits reports whether a label agrees with what the tree says and with the decisions made.
// The classifiers learn most of this too, but are now and then outvoted by a rare word.
func (n *node) admits(decision Decision, label string) bool {
	has := func(role string) bool { return n.child(func(c *node) bool { return c.Relation == role }) != nil }
	switch decision {
	case Relation:
		return n.admitsRelation(label)
	case Group:
		if n.lacksOnlyAgent() {
			return label == realize.FormNames[realize.Finite]+Passive
		}
		return n.admitsGroup(label) && (!strings.HasSuffix(label, Passive) || !has("A1") || n.Feats.Get("Voice") == "Pass")
	case Modal:
		return text.Among(n.modals(), label)
	case Preposition:
		if n.Feats.Get("Poss") == "Yes" && n.Relation == "AM" {
			return label == ""
		}
		return (label == genitive) == (n.chosen[Relation] == "nmod:poss") && (label == "" || !strings.HasSuffix(n.chosen[Relation], ":unmarked"))
	case Subordinator:
		infinitive := strings.HasPrefix(n.chosen[Group], realize.FormNames[realize.Bare])
		return !strings.HasSuffix(label, "to") || infinitive && n.child(func(c *node) bool { return c.word == "to" }) == nil
	case Relative:
		if n.head.asks() || n.child(func(c *node) bool { return c.asks() || c.Feats.Get("PronType") == "Rel" }) != nil {
			return label == ""
		}
		return strings.Contains(label, "nsubj") != (has("A1") || has("A2") && strings.HasSuffix(n.chosen[Group], Passive))
	case Marks:
		if n.negatesHead() {
			return strings.Trim(label, Sides) == ""
		}
		return strings.Count(label, `"`)%2 == 0 && strings.Count(label, "(") == strings.Count(label, ")") && !strings.ContainsAny(label, "<>[]'*")
	default:
		return true
	}
}

func (n *node) negatesHead() bool { return n.isNot() && text.Among(" AM A1INV ", n.Relation) }

func (n *node) isNominal() bool { return text.Among(" NOUN PROPN PRON ", n.UPOS) }

// lacksOnlyAgent reports whether a node is a sentence's verb, past or future, with an A2 that can be its subject and no A1.
// Treebanks of casual writing would teach "Broke the window."
func (n *node) lacksOnlyAgent() bool {
	return n.isRoot() && n.UPOS == "VERB" && !text.Among(" be have ", n.word) && text.Among(" Past Fut ", n.Feats.Get("Tense")) && n.Feats.Get("ClauseType") != "" &&
		n.child(func(c *node) bool { return c.Relation == "A1" }) == nil && n.child(func(c *node) bool { return c.Relation == "A2" && c.isNominal() }) != nil
}

func (n *node) admitsRelation(label string) bool {
	subject := strings.HasSuffix(text.BaseRelation(label), "subj")
	switch {
	case label == "root":
		return false
	case n.Feats.Get("Poss") == "Yes" && n.Relation == "AM":
		return label == "nmod:poss"
	case n.negatesHead():
		return label == "advmod"
	case n.Relation == "A1":
		return subject
	case n.Relation == "A2" && n.head.isVerb() && !n.head.verb().Passive:
		return !subject
	case n.Relation == "A2" && (n.head.lacksOnlyAgent() || n.head.Feats.Get("Voice") == "Pass") && n.isNominal():
		return subject
	}
	return true
}

func (n *node) admitsGroup(label string) bool {
	verb, tense := n.UPOS == "VERB" || n.UPOS == "AUX", n.Feats.Get("Tense")
	switch {
	case label == "":
		return !verb && tense == ""
	case verb == strings.HasSuffix(label, Copula):
		return false
	case n.Feats.Get("Mood") == "Imp":
		return strings.HasPrefix(label, realize.FormNames[realize.Imperative])
	case tense == "Pres" || tense == "Fut" || n.modals() != "":
		return strings.HasPrefix(label, realize.FormNames[realize.Finite])
	}
	return true
}

// modals lists those that can show the node's mood or tense.
func (n *node) modals() string {
	switch n.Feats.Get("Mood") {
	case "Pot":
		return " can could may might "
	case "Nec":
		return " should must "
	case "Cnd":
		return " would "
	}
	if n.Feats.Get("Tense") == "Fut" {
		return " will shall "
	}
	return ""
}
