package deep

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
)

// Choices are the labels of one node.
type Choices [Decisions]string

// node is a deep node with what is known of it so far.
type node struct {
	conllu.Node
	index    int
	head     *node // for the root, a node that is blank
	children []*node
	word     string // the lemma in lower case; a pronoun as a subject
	chosen   Choices
	hashes
}

// link returns the nodes of a tree, each before its dependants. It leaves out the pronouns
// with no lemma by which the task marks a subject that is understood.
func link(tree conllu.Unordered) []*node {
	all, children := make([]node, len(tree.Nodes)), tree.Children()
	root := tree.Root()
	all[root].head, all[root].index = &node{head: &node{}}, root
	nodes := append(make([]*node, 0, len(all)), &all[root])
	for at := 0; at < len(nodes); at++ {
		n := nodes[at]
		n.Node = tree.Nodes[n.index]
		n.describe()
		// The order of rows must not matter, even to ties.
		slices.SortStableFunc(children[n.index], func(a, b int) int { return strings.Compare(tree.Nodes[a].Lemma, tree.Nodes[b].Lemma) })
		for _, i := range children[n.index] {
			if child := tree.Nodes[i]; child.UPOS != "PRON" || child.Lemma != conllu.Blank || len(children[i]) > 0 {
				all[i].head, all[i].index = n, i
				nodes = append(nodes, &all[i])
			}
		}
		first := len(nodes)
		for first > at+1 && nodes[first-1].head == n {
			first--
		}
		n.children = nodes[first:]
	}
	return nodes
}

func (n *node) child(is func(*node) bool) *node {
	if i := slices.IndexFunc(n.children, is); i >= 0 {
		return n.children[i]
	}
	return nil
}

func (n *node) isNot() bool { return n.word == "not" && len(n.children) == 0 }

func (n *node) isRoot() bool { return n.Head < 0 }

func (n *node) finite() bool {
	return strings.HasPrefix(n.chosen[Group], realize.FormNames[realize.Finite])
}

// Ask puts every question about a tree, in turn.
func Ask(tree conllu.Unordered, prepositions *Prepositions, answer func(Question) string) {
	decide(link(tree), prepositions, answer)
}

func decide(nodes []*node, prepositions *Prepositions, answer func(Question) string) {
	features, cells := make([]uint64, 0, 128), make([]uint32, 0, 128)
	var evidence []uint32
	for _, n := range nodes {
		features = n.features(features[:0])
		for decision := range Decisions {
			label, settled := n.settled(decision)
			if !settled {
				q := Question{Node: n.index, Decision: decision, Features: cells[:0]}
				for _, feature := range features {
					q.Features = append(q.Features, cell(feature, uint64(decision)))
				}
				if cells = q.Features; decision == Preposition {
					evidence = prepositions.evidence(evidence[:0], n)
					q.Evidence = evidence
				}
				label = answer(q)
			}
			n.chosen[decision] = label
			features = n.consequences(features, decision)
		}
	}
}

// settled gives the label of a decision that the tree itself makes, or that does not arise.
func (n *node) settled(decision Decision) (label string, settled bool) {
	clause := n.chosen[Group] != ""
	agent := n.Relation == "A1" && n.head.Feats.Get("Voice") == "Pass" && n.head.child(func(c *node) bool { return c.Relation == "A2" }) != nil
	switch decision {
	case Relation:
		if n.isRoot() {
			return "root", true
		}
		return "obl:agent", agent
	case Group:
		return "", n.UPOS != "VERB" && n.UPOS != "AUX" && len(n.children) == 0 && n.Feats.Get("Tense") == "" && !n.isRoot() && n.Relation != "A2"
	case Modal:
		return "", !clause || n.modals() == ""
	case Preposition:
		if agent {
			return "by", true
		}
		relation := text.BaseRelation(n.chosen[Relation])
		return "", relation != "obl" && relation != "nmod" && !strings.HasSuffix(n.chosen[Group], Copula) && (clause || relation != "conj" && relation != "root")
	case Sequel:
		return "", n.UPOS != "ADP" && n.UPOS != "SCONJ" && n.Relation != "A2INV" || clause || n.UPOS == "CCONJ"
	case Subordinator, Expletive:
		return "", !clause
	case Relative:
		return "", !n.finite() || !strings.HasSuffix(n.chosen[Relation], ":relcl")
	default:
		return "", false
	}
}

func (n *node) isVerb() bool {
	return n.chosen[Group] != "" && !strings.HasSuffix(n.chosen[Group], Copula)
}
