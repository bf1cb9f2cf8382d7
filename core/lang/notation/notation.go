// Package notation reads what a generator starts from, whichever it is: meaning graphs in
// PENMAN notation, or unordered dependency trees in CoNLL-U.
package notation

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/penman"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/textfile"
)

// ErrPlainText is the answer to a source that is in neither notation.
var ErrPlainText = errors.New(`this is neither a graph, which starts with "(", nor a tree, whose rows have ten columns; ` +
	"to regenerate plain text, use paraphrase with nitrogen, fergus or moose")

// Structure is one graph or one tree.
type Structure struct {
	Input  sdk.Input
	Source string
	Line   int // where Source starts in its file
	Graph  *penman.Graph
	Tree   conllu.Unordered
}

// Of tells from the first line that is no comment which notation a source is in: "" for neither.
func Of(source string) sdk.Input {
	for line := range strings.Lines(strings.TrimPrefix(source, "\ufeff")) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '(':
			return sdk.InputGraph
		case '0' <= line[0] && line[0] <= '9' && (strings.Contains(line, "\t") || len(strings.Fields(line)) == 10 && strings.Contains(line, " _")):
			return sdk.InputTree
		default:
			return ""
		}
	}
	return ""
}

// Parse reads a source that holds one structure.
func Parse(source string) (s Structure, err error) {
	switch s = (Structure{Input: Of(source), Source: source, Line: 1}); s.Input {
	case sdk.InputGraph:
		s.Graph, err = penman.Parse(source)
	case sdk.InputTree:
		s.Tree, err = conllu.ParseUnordered(source)
	default:
		err = ErrPlainText
	}
	return s, err
}

// Read yields the structures of a file. A faulty one comes with an error that names its line, and the rest follow.
func Read(input io.Reader, name string) iter.Seq2[Structure, error] {
	return func(yield func(Structure, error) bool) {
		decoded := bufio.NewReaderSize(textfile.Decode(input), 1<<16)
		_, _ = decoded.Peek(1) // whoever reads on meets any error
		if start, _ := decoded.Peek(decoded.Buffered()); Of(string(start)) == sdk.InputTree || conllu.Is(name, decoded) {
			for tree, err := range conllu.NewReader(decoded, name).Trees() {
				if !yield(Structure{Input: sdk.InputTree, Source: tree.Text, Line: tree.Line, Tree: tree.Tree}, err) {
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
