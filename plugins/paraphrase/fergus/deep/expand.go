package deep

import (
	"cmp"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/linear"
)

const (
	closeCall   = 2 // a preposition within this many nats of the best stays open
	mostOptions = 4
	costWeight  = 0.7 // of the classifier's nats in the lattice
	markBias    = 1   // the likeliest label is so often "no marks" that it would leave too few
	barred      = 1e5 // taken from the score of a label that the grammar does not admit
)

// Expander makes shallow trees of deep ones. It is safe for concurrent use.
type Expander struct {
	model        *Model
	prepositions *Prepositions
	realiser     *realize.Realiser
}

// NewExpander returns an Expander. The counts should be like those that the model was trained with.
func NewExpander(model *Model, counts *assoc.Model, inflector *inflect.Inflector) *Expander {
	return &Expander{model, NewPrepositions(model.Labels[Preposition], counts), realize.New(inflector)}
}

// Word is one way to write a node, with what it costs in nats.
type Word = linear.Word

// Shallow is a tree with its function words and punctuation.
type Shallow struct {
	Tree   conllu.Unordered
	Words  [][]Word // for each node, nil unless a choice stays open
	places []place
}

// place is where a node stands among its head, at 0, and its fellows. For a dependant 0 means anywhere.
type place int

const (
	openingMark  place = -100
	questionWord place = -70
	leading      place = -60
	subject      place = -50
	auxiliary    place = -40 // and every second place after it, so that a subject can come between
	adposition   place = -20
	article      place = -10
	trailing     place = 50
	closingMark  place = 100
	stop         place = 200
)

// MayPrecede reports whether node a may come before node b, where each is one head or a dependant of it.
func (s *Shallow) MayPrecede(a, b int) bool {
	switch {
	case s.Tree.Nodes[a].Head == b:
		return s.places[a] <= 0
	case s.Tree.Nodes[b].Head == a:
		return s.places[b] >= 0
	}
	return s.places[a] == 0 || s.places[b] == 0 || s.places[a] <= s.places[b]
}

// expansion is the work on one tree.
type expansion struct {
	*Expander
	*Shallow
	options [][]Word // by deep node, the prepositions that stay open
	at      []int    // by deep node, its index in the shallow tree
}

// Expand makes the shallow tree.
func (e *Expander) Expand(tree conllu.Unordered) *Shallow {
	nodes := link(tree)
	byIndex := make([]*node, len(tree.Nodes))
	for _, n := range nodes {
		byIndex[n.index] = n
	}
	options := make([][]Word, len(tree.Nodes))
	decide(nodes, e.prepositions, func(q Question) string {
		labels := e.model.Labels[q.Decision]
		var space [MaxLabels]float32
		scores := space[:len(labels)]
		Score(scores, e.model.Weights, q)
		for i, label := range labels {
			if !byIndex[q.Node].admits(q.Decision, label) {
				scores[i] -= barred
			} else if label == "" && q.Decision == Marks {
				scores[i] -= markBias / Step
			}
		}
		best := slices.Index(scores, slices.Max(scores))
		if q.Decision == Preposition {
			options[q.Node] = closeCalls(labels, scores, best)
		}
		return labels[best]
	})
	x := expansion{e, &Shallow{}, options, make([]int, len(tree.Nodes))}
	for _, n := range nodes {
		x.write(n)
	}
	x.close(nodes)
	return x.Shallow
}

// closeCalls lists the single prepositions that score nearly as well as the best.
func closeCalls(labels []string, scores []float32, best int) (words []Word) {
	for i, label := range labels {
		if behind := (scores[best] - scores[i]) * Step; behind <= closeCall && label != "" && label != genitive && !strings.Contains(label, " ") {
			words = append(words, Word{Text: label, Cost: float64(costWeight * behind)})
		}
	}
	slices.SortStableFunc(words, func(a, b Word) int { return cmp.Compare(a.Cost, b.Cost) })
	return words[:min(len(words), mostOptions)]
}

const genitive = "'s"

func (x expansion) add(node conllu.Node, where place, words ...Word) int {
	x.Tree.Nodes, x.Words, x.places = append(x.Tree.Nodes, node), append(x.Words, words), append(x.places, where)
	return len(x.places) - 1
}

// write adds a node and the function words that depend on it.
func (x expansion) write(n *node) {
	node := n.Node
	if node.Relation = n.chosen[Relation]; !n.isRoot() {
		node.Head = x.at[n.head.index]
	}
	if n.UPOS == "PRON" && n.isSubject() && !n.head.finite() { // "for us to go"
		node.Feats += "|Case=Acc"
	}
	at := x.add(node, n.place())
	x.at[n.index] = at
	insert := func(lemmas, upos, xpos, relation string, where place) {
		for lemma := range strings.FieldsSeq(lemmas) {
			xpos := xpos
			if lemma == "-" && n.head.chosen[Group] == "" && n.Relation != "AM" || lemma == "-" && where == closingMark && len(n.children) == 0 {
				xpos = "HYPH"
			}
			x.add(conllu.Node{Lemma: lemma, UPOS: upos, XPOS: xpos, Head: at, Relation: relation}, where)
		}
	}
	if n.chosen[Group] != "" {
		x.verbGroup(n)
	}
	if definite := n.Feats.Get("Definite"); n.UPOS != "DET" && (definite == "Def" || definite == "Ind") {
		insert(map[string]string{"Def": "the", "Ind": "a"}[definite], "DET", "DT", "det", article)
	}
	switch preposition := n.chosen[Preposition]; {
	case preposition == genitive:
		insert(genitive, "PART", "POS", "case", trailing)
	case preposition != "" && !strings.Contains(preposition, " "):
		x.add(conllu.Node{Lemma: preposition, UPOS: "ADP", XPOS: "IN", Head: at, Relation: "case"}, adposition, x.options[n.index]...)
	default:
		insert(preposition, "ADP", "IN", "case", adposition)
	}
	insert(n.chosen[Sequel], "ADP", "IN", "fixed", trailing)
	for word := range strings.FieldsSeq(n.chosen[Subordinator]) {
		if word == "to" {
			insert(word, "PART", "TO", "mark", auxiliary-1)
		} else {
			insert(word, "SCONJ", "IN", "mark", leading)
		}
	}
	if pronoun, relation, ok := strings.Cut(n.chosen[Relative], " "); ok {
		x.add(conllu.Node{Lemma: pronoun, UPOS: "PRON", XPOS: "WDT", Feats: "PronType=Rel", Head: at, Relation: relation}, leading)
	}
	if word := n.chosen[Expletive]; word != "" {
		insert(word, "PRON", generic.If(word == "there", "EX", "PRP"), "expl", n.subjectPlace())
	}
	before, after, _ := strings.Cut(n.chosen[Marks], Sides)
	if before == "," && after == "" && n.head.isSubject() && n.Relation != "LIST" { // an aside must end before the verb
		after = before
	}
	insert(before, "PUNCT", "", "punct", openingMark)
	insert(after, "PUNCT", "", "punct", closingMark)
}

// place keeps a node on the side of its head that its marks or its role demand.
func (n *node) place() place {
	switch {
	case n.head.finite() && n.Relation != "LIST" && n.chosen[Group] == "" && n.asks():
		return questionWord
	case n.isNot() && n.head.isVerb() && n.head.finite() && n.head.word != "be":
		return auxiliary + 1
	case n.isSubject() && n.head.chosen[Expletive] == "" && n.head.chosen[Group] != "":
		return n.head.subjectPlace()
	case n.chosen[Marks] == ","+Sides:
		return trailing
	case n.chosen[Marks] == Sides+"," && n.head.chosen[Group] != "":
		return leading
	}
	return 0
}

// close adds the mark that ends the sentence.
func (x expansion) close(nodes []*node) {
	for _, n := range nodes {
		mark := map[string]string{"Dec": ".", "Int": "?", "Exc": "!", "Par": ":", "Sus": "..."}[n.Feats.Get("ClauseType")]
		if mark != "" {
			x.add(conllu.Node{Lemma: mark, UPOS: "PUNCT", Relation: "punct"}, stop)
			return
		}
	}
}
