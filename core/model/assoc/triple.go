package assoc

import (
	"iter"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
)

const (
	copula         = "be"
	maxMarkerWords = 3 // "in front of"
	none           = -1
)

// Triple is a relation between two content words, each as [Word] gives it.
type Triple struct {
	Head, Relation, Dependent string
	Position                  int // the dependent's token, from 0
	// AfterObject marks the first prepositional phrase after a verb's object, if it attaches to either.
	AfterObject bool
}

// Triples appends the triples of a parse to dst, at most one for each token, in order.
func Triples(dst []Triple, tokens []text.Token, parse text.Parse) []Triple {
	t := newTree(tokens, parse, make([]node, len(tokens)))
	for i := range t.nodes {
		if a := t.arc(i); a.head != none {
			dst = append(dst, t.triple(i, a))
		}
	}
	return dst
}

// Contested returns, for each parse, its triples that not every parse has.
func Contested(sentence text.Sentence, parses []text.Parse) [][]Triple {
	n := len(sentence.Tokens)
	trees, nodes := make([]tree, len(parses)), make([]node, n*len(parses))
	for p, parse := range parses {
		trees[p] = newTree(sentence.Tokens, parse, nodes[p*n:(p+1)*n])
	}
	contested, arcs := make([][]Triple, len(parses)), make([]arc, len(parses))
	for i := range n {
		differ := false
		for p := range trees {
			arcs[p] = trees[p].arc(i)
			differ = differ || arcs[p] != arcs[0]
		}
		if !differ {
			continue
		}
		for p, a := range arcs {
			if a.head == none {
				continue
			}
			if same := slices.Index(arcs, a); same < p {
				triple := contested[same][len(contested[same])-1]
				triple.AfterObject = trees[p].followsObject(a)
				contested[p] = append(contested[p], triple)
			} else {
				contested[p] = append(contested[p], trees[p].triple(i, a))
			}
		}
	}
	return contested
}

// Occurrences yields each content word of a parse with every site that it offers. They make the background P(x).
func Occurrences(tokens []text.Token, parse text.Parse) iter.Seq2[string, Site] {
	return func(yield func(string, Site) bool) {
		t := newTree(tokens, parse, make([]node, len(tokens)))
		for i, n := range t.nodes {
			if n.head != none && !joinsContentWords(t.labels[i]) {
				continue
			}
			word := Word(tokens, i)
			ok := yield(word, siteOfTag(tokens[i].UPOS))
			switch {
			case n.object == i:
				ok = ok && yield(copula, Verb) && yield(copula, VerbWithObject) && yield(word, Object)
			case n.object != none:
				ok = ok && yield(word, VerbWithObject) && yield(Word(tokens, n.object), Object)
			}
			if !ok {
				return
			}
		}
	}
}

type tree struct {
	tokens []text.Token
	labels []string
	nodes  []node
}

// node holds token numbers from 0, or none.
type node struct {
	head   int
	marker int // the first word of its preposition
	object int // the object that follows this verb; itself, for the noun after a copula
	before int // the last preposition before it
}

// arc is a triple whose words are still token numbers.
type arc struct {
	head              int
	label             string // "" for a prepositional phrase
	site              Site
	marker, markerEnd int
}

// newTree reads a parse of the wrong length as having no arcs, and a head out of range as the root.
func newTree(tokens []text.Token, parse text.Parse, nodes []node) tree {
	if len(parse.Heads) != len(tokens) || len(parse.Relations) != len(tokens) {
		return tree{}
	}
	preposition := none
	for i, head := range parse.Heads {
		if head < 1 || head > len(tokens) {
			head = 0
		}
		nodes[i] = node{head: head - 1, marker: none, object: none, before: preposition}
		if parse.Relations[i] == "case" && tokens[i].UPOS != "PART" {
			preposition = i
		}
	}
	for i, label := range parse.Relations {
		h := nodes[i].head
		if h == none {
			continue
		}
		switch head := &nodes[h]; {
		case head.marker == none && label == "case" && tokens[i].UPOS != "PART",
			head.marker == none && label == "mark" && tokens[h].XPOS == "VBG" && i == h-1 && tokens[i].XPOS == "IN":
			head.marker, head.object = i, none
		case label == "obj" && h < i && siteOfTag(tokens[h].UPOS) == Verb:
			head.object = i
		case label == "cop" && i < h && siteOfTag(tokens[h].UPOS) == Noun && head.marker == none:
			head.object = h
		}
	}
	return tree{tokens, parse.Relations, nodes}
}

func (t *tree) arc(i int) arc {
	if t.nodes == nil || t.nodes[i].head == none || !joinsContentWords(t.labels[i]) {
		return arc{head: none}
	}
	n, label := &t.nodes[i], t.labels[i]
	a := arc{head: n.head, label: label, site: siteOfTag(t.tokens[n.head].UPOS)}
	if n.marker == none {
		return a
	}
	switch text.BaseRelation(label) {
	case "obl", "advcl":
		if t.nodes[n.head].object == n.head {
			a.site = Verb // of "be": Universal Dependencies hangs it on the predicate
		}
	case "nmod", "acl":
		if t.tokens[i].UPOS == "NUM" && t.tokens[n.head].UPOS == "NUM" && t.labels[n.head] != "obj" {
			return a // "5 to 10" is one quantity
		}
	default:
		return a
	}
	a.label, a.marker, a.markerEnd = "", n.marker, n.marker+1
	for at := a.markerEnd; at < min(i, a.marker+maxMarkerWords); at++ {
		if t.labels[at] != "fixed" && (t.labels[at] != "case" || t.nodes[at].head != i) {
			break
		}
		a.markerEnd++
	}
	return a
}

func (t *tree) triple(i int, a arc) Triple {
	triple := Triple{Head: copula, Relation: a.label, Dependent: Word(t.tokens, i), Position: i, AfterObject: t.followsObject(a)}
	if a.site == siteOfTag(t.tokens[a.head].UPOS) {
		triple.Head = Word(t.tokens, a.head)
	}
	switch {
	case a.label == "":
		words := make([]string, 0, maxMarkerWords)
		for _, token := range t.tokens[a.marker:a.markerEnd] {
			words = append(words, text.Fold(token.Text))
		}
		triple.Relation = a.site.letter() + ":" + strings.Join(words, "_")
	case a.site != usualSite(a.label):
		triple.Relation += "/" + a.site.letter()
	}
	return triple
}

func (t *tree) followsObject(a arc) bool {
	if a.label != "" {
		return false
	}
	head := &t.nodes[a.head]
	object := head.object
	if a.site == Noun && head.head != none && t.nodes[head.head].object == a.head {
		object = a.head
	}
	return object != none && t.nodes[a.marker].before < object && object < a.marker
}
