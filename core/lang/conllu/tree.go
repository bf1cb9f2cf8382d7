package conllu

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/motjuste/motjuste/core/lang/text"
)

// wordError is a fault in a tree that one word shows.
type wordError struct {
	word  int
	fault string
}

func (e wordError) Error() string { return fmt.Sprintf("word %d %s", e.word, e.fault) }

// Tree returns the basic tree of a sentence, with relations as they are written.
// It is an error unless every word has a head and a relation, and all lead to one root.
func Tree(s Sentence) (text.Parse, error) {
	var tree text.Parse
	for row := range s.Words() {
		tree.Heads = append(tree.Heads, natural(row.Head))
		tree.Relations = append(tree.Relations, value(row.Deprel))
	}
	headless, roots := 0, 0
	for _, head := range tree.Heads {
		if head < 0 {
			headless++
		} else if head == 0 {
			roots++
		}
	}
	if headless == len(tree.Heads) {
		return text.Parse{}, errors.New("the HEAD column is blank")
	}
	for i, head := range tree.Heads {
		if head < 0 || head > len(tree.Heads) || tree.Relations[i] == "" {
			return text.Parse{}, wordError{i + 1, "lacks a head or a relation"}
		}
	}
	if roots != 1 {
		return text.Parse{}, fmt.Errorf("%d words have the head 0, and a tree has one", roots)
	}
	if word := inCycle(tree.Heads); word > 0 {
		return text.Parse{}, wordError{word, "is its own ancestor"}
	}
	return tree, nil
}

// inCycle returns a word that is its own ancestor, or 0.
func inCycle(heads []int) int {
	reachedFrom := make([]int, len(heads)+1)
	for start := 1; start <= len(heads); start++ {
		word := start
		for ; word > 0 && reachedFrom[word] == 0; word = heads[word-1] {
			reachedFrom[word] = start
		}
		if reachedFrom[word] == start {
			return word
		}
	}
	return 0
}

// SetTree writes a tree, which has a head and a relation for each word, into the
// rows. A copy of the sentence shares them.
func (s Sentence) SetTree(tree text.Parse) {
	word := 0
	for i := range s.Rows {
		s.Rows[i].Deps = Blank // an enhanced graph would contradict the new tree
		if row := &s.Rows[i]; row.ID.IsWord() {
			row.Head, row.Deprel = strconv.Itoa(tree.Heads[word]), tree.Relations[word]
			word++
		}
	}
}
