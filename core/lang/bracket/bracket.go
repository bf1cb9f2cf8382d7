// Package bracket holds unlabelled phrase structure. It reads the brackets of the
// Penn Treebank (Marcus, Santorini and Marcinkiewicz 1993), and derives brackets
// in the same manner from a Universal Dependencies parse.
//
// As in work on grammar induction since Klein and Manning (2002), punctuation,
// currency signs and empty elements are no words, and one word is no phrase.
package bracket

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// Span is the words from Start up to End.
type Span struct{ Start, End int }

// Crosses reports whether two spans overlap and neither holds the other.
func (s Span) Crosses(t Span) bool {
	return s.Start < t.Start && t.Start < s.End && s.End < t.End || t.Start < s.Start && s.Start < t.End && t.End < s.End
}

// Tree is a sentence with its phrases.
type Tree struct {
	Words []string
	Spans []Span // distinct, of two words or more, the whole sentence among them, in the order that they open
}

// New makes a tree of spans that do not cross.
func New(words []string, spans []Span) Tree {
	spans = slices.DeleteFunc(append(slices.Clone(spans), Span{0, len(words)}), func(s Span) bool { return s.End-s.Start < 2 })
	slices.SortFunc(spans, func(a, b Span) int { return cmp.Or(a.Start-b.Start, b.End-a.End) })
	return Tree{words, slices.Compact(spans)}
}

// String writes the tree as "[[the dog] barked]". Square brackets say that there are no labels.
func (t Tree) String() string {
	if len(t.Words) == 1 {
		return "[" + escape(t.Words[0]) + "]"
	}
	fields := make([]string, len(t.Words))
	opens, closes := make([]int, len(t.Words)), make([]int, len(t.Words))
	for _, s := range t.Spans {
		opens[s.Start]++
		closes[s.End-1]++
	}
	for i, word := range t.Words {
		fields[i] = strings.Repeat("[", opens[i]) + escape(word) + strings.Repeat("]", closes[i])
	}
	return strings.Join(fields, " ")
}

// escape spells the brackets in a word as the Penn Treebank does, and its spaces as "_".
func escape(word string) string {
	if strings.ContainsAny(word, "()[]") {
		word = strings.NewReplacer("(", "-LRB-", ")", "-RRB-", "[", "-LSB-", "]", "-RSB-").Replace(word)
	}
	return strings.Join(strings.Fields(word), "_")
}

// isWordTag is false of the Penn tags of punctuation, currency signs and empty elements.
func isWordTag(tag string) bool {
	switch tag {
	case "-NONE-", ",", ".", ":", "``", "''", "-LRB-", "-RRB-", "$", "#", "HYPH", "NFP":
		return false
	}
	return true
}

// Over returns the tree over some words, if it has just those, in any letter case, and perhaps punctuation besides.
func (t Tree) Over(words []string) (Tree, bool) {
	before := make([]int, len(t.Words)+1) // how many of the words come before each of the tree's
	for i, word := range t.Words {
		next := before[i]
		if next < len(words) && strings.EqualFold(escape(word), escape(words[next])) {
			next++
		} else if Letters(word) != "" {
			return Tree{}, false
		}
		before[i+1] = next
	}
	spans := make([]Span, len(t.Spans))
	for i, s := range t.Spans {
		spans[i] = Span{before[s.Start], before[s.End]}
	}
	return New(words, spans), before[len(t.Words)] == len(words)
}

// Letters is the letters and digits of some words, in lower case: what stays however punctuation is treated.
func Letters(words ...string) string {
	spelt := escape(strings.Join(words, ""))
	for _, name := range []string{"-LRB-", "-RRB-", "-LSB-", "-RSB-", "-LCB-", "-RCB-"} {
		spelt = strings.ReplaceAll(spelt, name, "")
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, spelt)
}
