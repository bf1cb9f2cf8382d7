// Package lattice packs many wordings of a sentence into little space, and finds
// exactly the best of them under an n-gram model (Langkilde and Knight 1998).
//
//	var l lattice.Lattice
//	root := l.Seq(l.Text("she ate"), l.Alt(l.Text("a"), l.Text("the")), l.Text("apple"))
//	best, err := l.Best(root, lattice.Scoring{Model: model, Weight: 1}, 5)
//
// A path scores Weight × log10 P(tokens) − costs + Reward × tokens. A part may be
// used in any number of places, and is never copied: not even by the search.
package lattice

import (
	"math"
	"slices"
	"strings"
)

// Part is a set of word sequences in one Lattice.
type Part int32

// Every lattice has these parts.
const (
	None  Part = iota // no sequence at all: it empties a Seq, and an Alt leaves it out
	Empty             // the sequence of no words
)

// Word is a stretch of a path.
type Word struct {
	// Text is a token, or words as they are written: "n't", "New York", "can't".
	// A last word "a" or "an" becomes whichever suits what follows it on each path.
	Text     string
	Cost     float64 // taken from the score; +Inf forbids the word
	Note     string  // the caller's, for explanations
	ID       int     // the caller's, such as the node that the word expresses
	Verbatim bool    // its "a" or "an" is no article, and stays
}

type kind uint8

const (
	leaf     kind = iota // words[a]
	sequence             // part a, then part b
	choice               // one of options[a:b]
)

type node struct {
	kind kind
	a, b int32
}

// sound is how a word begins, or how the word after an article must.
type sound uint8

const (
	silent sound = iota // punctuation; as a demand, none
	consonant
	vowel
)

type word struct {
	Word
	demand sound
}

// Lattice holds parts. The zero value is ready for use. Building is for one
// goroutine; any number may then search.
type Lattice struct {
	nodes   []node // of the parts after Empty; a part refers only to earlier ones
	words   []word
	options []Part
}

// Reset forgets every part and keeps the memory.
func (l *Lattice) Reset() {
	l.nodes, l.words, l.options = l.nodes[:0], l.words[:0], l.options[:0]
}

func (l *Lattice) add(n node) Part {
	l.nodes = append(l.nodes, n)
	return Empty + Part(len(l.nodes))
}

func (l *Lattice) node(p Part) node { return l.nodes[p-Empty-1] }

// Text is a Word that has only text.
func (l *Lattice) Text(text string) Part { return l.Word(Word{Text: text}) }

// Word is the part whose one path is w.
func (l *Lattice) Word(w Word) Part {
	w.Text = strings.TrimSpace(w.Text)
	switch {
	case w == Word{}:
		return Empty
	case math.IsInf(w.Cost, 1) || math.IsNaN(w.Cost):
		return None
	}
	start := strings.LastIndexByte(w.Text, ' ') + 1
	if last := w.Text[start:]; w.Verbatim || last != "a" && last != "an" {
		return l.leaf(w, silent)
	}
	a, an := w, w
	a.Text, an.Text = w.Text[:start]+"a", w.Text[:start]+"an"
	return l.Alt(l.leaf(a, consonant), l.leaf(an, vowel))
}

func (l *Lattice) leaf(w Word, demand sound) Part {
	l.words = append(l.words, word{w, demand})
	return l.add(node{leaf, int32(len(l.words) - 1), 0})
}

// Weigh is p at a further cost. A sentence that passes through it lists the note.
func (l *Lattice) Weigh(p Part, cost float64, note string) Part {
	return l.Seq(l.Word(Word{Cost: cost, Note: note}), p)
}

// Seq is the parts one after another.
func (l *Lattice) Seq(parts ...Part) Part {
	rest := Empty
	for _, first := range slices.Backward(parts) {
		switch {
		case first == None:
			return None
		case rest == Empty:
			rest = first
		case first != Empty:
			rest = l.add(node{sequence, int32(first), int32(rest)})
		}
	}
	return rest
}

// Alt is any one of the parts; with Empty among them it is optional. Of paths
// that score alike, that through the earlier part comes first.
func (l *Lattice) Alt(parts ...Part) Part {
	start := len(l.options)
	for _, p := range parts {
		if p != None {
			l.options = append(l.options, p)
		}
	}
	return l.choose(start)
}

// choose makes a part of the options from start on.
func (l *Lattice) choose(start int) Part {
	switch len(l.options) - start {
	case 0:
		return None
	case 1:
		only := l.options[start]
		l.options = l.options[:start]
		return only
	}
	return l.add(node{choice, int32(start), int32(len(l.options))})
}

// Paths counts the paths through p. Several may spell one sentence, and "a" or
// "an" is one path. The count is exact up to 2^53, and at most math.MaxFloat64.
func (l *Lattice) Paths(p Part) float64 { return l.pathCounts(p)[p] }

// pathCounts counts the paths of every part up to p.
func (l *Lattice) pathCounts(p Part) []float64 {
	counts := make([]float64, max(p, Empty)+1)
	counts[Empty] = 1
	for q := Empty + 1; q <= p; q++ {
		switch n := l.node(q); n.kind {
		case leaf:
			counts[q] = 1
			if l.words[n.a].demand != silent {
				counts[q] = 0.5 // "a" and "an" come as a pair
			}
		case sequence:
			counts[q] = counts[n.a] * counts[n.b]
		case choice:
			for _, option := range l.options[n.a:n.b] {
				counts[q] += counts[option]
			}
		}
		counts[q] = min(counts[q], math.MaxFloat64)
	}
	return counts
}
