// Package notation reads what a generator starts from, whichever it is: meaning graphs in
// PENMAN notation, or unordered dependency trees in CoNLL-U.
package notation

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/penman"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/textfile"
)

var errPlainText = errors.New(`this is neither a graph, which starts with "(", nor a tree, whose rows have ten columns; ` +
	"to regenerate plain text, use paraphrase with nitrogen, fergus or moose")

// Structure is one graph or one tree.
type Structure struct {
	Input  sdk.Input
	Source string
	Line   int // where Source starts in its file
	Graph  *penman.Graph
	Tree   conllu.Unordered
	Rows   conllu.Sentence // of a tree from a file, with its comments and forms
}

// opening is the first line that is no comment, or "".
func opening(source string) string {
	for line := range strings.FieldsFuncSeq(strings.TrimPrefix(source, "\ufeff"), func(r rune) bool { return r == '\n' || r == '\r' }) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			return line
		}
	}
	return ""
}

// isRow is true of a faulty row too, so that its fault is what gets reported.
func isRow(line string) bool {
	return strings.ContainsAny(line, "\t_") && unicode.IsDigit(rune(line[0]))
}

// Parse reads a source that holds one structure.
func Parse(source string) (s Structure, err error) {
	s = Structure{Source: source, Line: 1}
	switch line := opening(source); {
	case strings.HasPrefix(line, "("):
		s.Input = sdk.InputGraph
		s.Graph, err = penman.Parse(source)
	case isRow(line):
		s.Input = sdk.InputTree
		s.Tree, err = conllu.ParseUnordered(source)
	default:
		err = errPlainText
	}
	return s, err
}

// peekOpening waits for no more of an input than its opening. Whoever reads on meets any error.
func peekOpening(input *bufio.Reader) string {
	for {
		_, err := input.Peek(input.Buffered() + 1)
		start, _ := input.Peek(input.Buffered())
		if line := opening(string(start)); line != "" || err != nil {
			return line
		}
	}
}

// Read yields the structures of a file. A faulty one comes with an error that names its line, and the rest follow.
func Read(input io.Reader, name string) iter.Seq2[Structure, error] {
	return func(yield func(Structure, error) bool) {
		decoded := bufio.NewReaderSize(textfile.Decode(input), 1<<16)
		if isRow(peekOpening(decoded)) {
			for tree, err := range conllu.NewReader(decoded, name).Trees() {
				if !yield(Structure{Input: sdk.InputTree, Source: tree.Text, Line: tree.Line, Tree: tree.Tree, Rows: tree.Sentence}, err) {
					return
				}
			}
			return
		}
		for graph, err := range penman.Read(decoded, name) {
			if !yield(Structure{Input: sdk.InputGraph, Source: graph.Source, Line: graph.Line, Graph: graph.Graph}, err) {
				return
			}
		}
	}
}
