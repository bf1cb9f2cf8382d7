package conllu

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/internal/textfile"
)

// Unordered is a dependency tree from which a sentence is to be generated, as in the
// surface realisation task (Mille and others, 2018). The order of its nodes means nothing.
type Unordered struct {
	Nodes []Node
}

// Node is a word of an [Unordered] tree. A blank column is "".
type Node struct {
	Lemma, UPOS, XPOS string
	Feats             Features
	Head              int // the index of its head in Nodes, or -1 for the root
	Relation          string
}

// Features are pairs such as "Number=Sing|Person=3".
type Features string

// Get returns the value of a feature, or "".
func (f Features) Get(name string) string {
	for pair := range strings.SplitSeq(string(f), "|") {
		if len(pair) > len(name) && pair[len(name)] == '=' && pair[:len(name)] == name {
			return pair[len(name)+1:]
		}
	}
	return ""
}

// Root is the index of the node that has no head.
func (t Unordered) Root() int {
	return slices.IndexFunc(t.Nodes, func(n Node) bool { return n.Head < 0 })
}

// Children lists the dependants of each node.
func (t Unordered) Children() [][]int {
	children := make([][]int, len(t.Nodes))
	for i, node := range t.Nodes {
		if node.Head >= 0 {
			children[node.Head] = append(children[node.Head], i)
		}
	}
	return children
}

// Deep reports whether the tree is of the deep track, which has no function words and
// writes its relations (ROOT, A1, AM and so on) in capitals. Otherwise it is shallow.
func (t Unordered) Deep() bool {
	return !slices.ContainsFunc(t.Nodes, func(n Node) bool { return n.Relation != strings.ToUpper(n.Relation) })
}

// Unorder forgets the forms of a sentence's words, and the features that point to their
// places or to another tree (original_id, id1, id2 and so on). Nodes keep the order of the
// rows. The lemma is that of column 3 or, where that is blank, of column 2.
func Unorder(s Sentence) (Unordered, error) {
	tree, err := Tree(s)
	if err != nil {
		return Unordered{}, err
	}
	nodes := make([]Node, 0, len(tree.Heads))
	for row := range s.Words() {
		i := len(nodes)
		nodes = append(nodes, Node{cmp.Or(value(row.Lemma), row.Form), value(row.UPOS), value(row.XPOS), withoutPointers(value(row.Feats)), tree.Heads[i] - 1, tree.Relations[i]})
	}
	return Unordered{nodes}, nil
}

func withoutPointers(feats string) Features {
	if !strings.Contains(feats, "id") {
		return Features(feats)
	}
	return Features(strings.Join(slices.DeleteFunc(strings.Split(feats, "|"), func(pair string) bool {
		name, _, _ := strings.Cut(pair, "=")
		name = strings.TrimRight(name, "0123456789")
		return name == "id" || name == "original_id"
	}), "|"))
}

// Source is one tree of a file.
type Source struct {
	Line int    // where it starts
	Text string // its comments and rows, which [ParseUnordered] reads
	Tree Unordered
	Sentence
}

// Trees yields each tree, or its source with a *SyntaxError, after which the loop may go on.
// Any other error is the last.
func (r *Reader) Trees() iter.Seq2[Source, error] {
	return func(yield func(Source, error) bool) {
		number := 0
		for block, err := range r.blocks() {
			if number++; err != nil {
				yield(Source{}, err)
			} else if !yield(r.source(block, number)) {
				return
			}
		}
	}
}

func (r *Reader) source(block []textfile.Line, number int) (Source, error) {
	var lines strings.Builder
	for _, line := range block {
		lines.WriteString(line.Text)
		lines.WriteByte('\n')
	}
	source := Source{Line: block[0].Number, Text: lines.String()}
	s, err := r.parse(block, number)
	if err != nil {
		return source, err
	}
	source.Sentence = s
	if source.Tree, err = Unorder(s); err != nil {
		at := 0
		if fault, ok := errors.AsType[wordError](err); ok {
			at = slices.IndexFunc(s.Rows, func(row Row) bool { return row.ID == ID{Word: fault.word} })
		}
		return source, &SyntaxError{r.name, block[len(s.Comments)+at].Number, cmp.Or(s.Meta("sent_id"), strconv.Itoa(number)), err.Error() + "; mend the HEAD and DEPREL columns"}
	}
	return source, nil
}

// ParseUnordered reads a text that holds one tree.
func ParseUnordered(source string) (Unordered, error) {
	var tree Unordered
	lines := func(yield func(textfile.Line, error) bool) { // a decoder's buffers would cost more than the tree
		number := 0
		for line := range strings.SplitSeq(strings.TrimPrefix(source, "\ufeff"), "\n") {
			if number++; !yield(textfile.Line{Number: number, Text: line}, nil) {
				return
			}
		}
	}
	for next, err := range (&Reader{lines: lines, name: "tree"}).Trees() {
		if err != nil {
			return Unordered{}, err
		}
		if tree.Nodes != nil {
			return Unordered{}, fmt.Errorf("tree:%d: a second tree starts here; give one at a time", next.Line)
		}
		tree = next.Tree
	}
	if tree.Nodes == nil {
		return tree, errors.New("there is no tree; give rows of ten columns separated by tabs")
	}
	return tree, nil
}
