package bracket

import (
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/internal/textfile"
)

// MaxDepth is the deepest nesting that is read.
const MaxDepth = 1000

const maxLineBytes = 1 << 20

// Read yields the trees of a file, on any number of lines each. An error, which gives the line, is the last.
//
// In round brackets each bracket starts with its label, "(NP (DT the) (NN dog))", unless one of them
// starts with a word that has a small letter. Square brackets have no labels. Only a tag marks punctuation.
func Read(r io.Reader, name string) iter.Seq2[Tree, error] {
	return func(yield func(Tree, error) bool) {
		var s scanner
		for line, err := range textfile.Lines(r, name, maxLineBytes) {
			var trees []Tree
			if err == nil {
				if trees, err = s.scan(line); err != nil {
					err = fmt.Errorf("%s:%d: %w", name, line.Number, err)
				}
			}
			for _, tree := range trees {
				if !yield(tree, nil) {
					return
				}
			}
			if err != nil {
				yield(Tree{}, err)
				return
			}
		}
		if s.depth > 0 {
			yield(Tree{}, fmt.Errorf("%s:%d: the tree that starts here never ends; add the missing %q", name, s.start, s.pair[1]))
		}
	}
}

// Parse reads a text that holds one tree.
func Parse(source string) (tree Tree, ok bool) {
	trees := 0
	for next, err := range Read(strings.NewReader(source), "") {
		if trees++; err != nil {
			return Tree{}, false
		}
		tree = next
	}
	return tree, trees == 1
}

// Among a tree's tokens, brackets are spelt so that no word can be taken for one.
const opening, closing = " (", " )"

// scanner gathers the tokens of one tree at a time.
type scanner struct {
	tokens []string
	pair   string // "()" or "[]"; the other kind is part of words
	depth  int
	start  int // the tree's first line
}

// scan returns the trees that end on a line.
func (s *scanner) scan(line textfile.Line) (trees []Tree, err error) {
	if err := textfile.Check(line.Text); err != nil {
		return nil, err
	}
	if s.depth == 0 && strings.HasPrefix(line.Text, "*x*") { // the treebank's copyright notice
		return nil, nil
	}
	for rest := strings.TrimSpace(line.Text); rest != ""; rest = strings.TrimSpace(rest) {
		if s.depth == 0 {
			switch s.tokens, s.start = s.tokens[:0], line.Number; rest[0] {
			case '(':
				s.pair = "()"
			case '[':
				s.pair = "[]"
			default:
				return trees, fmt.Errorf("%.20q is outside any tree; a tree starts with ( or [, and closes each bracket once", rest)
			}
		}
		size, token := 1, opening
		switch rest[0] {
		case s.pair[0]:
			if s.depth++; s.depth > MaxDepth {
				return trees, fmt.Errorf("the tree from line %d is over %d brackets deep; check that its brackets close", s.start, MaxDepth)
			}
		case s.pair[1]:
			token = closing
			s.depth--
		default:
			if size = strings.IndexFunc(rest, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(s.pair, r) }); size < 0 {
				size = len(rest)
			}
			token = rest[:size]
		}
		if s.tokens, rest = append(s.tokens, token), rest[size:]; s.depth == 0 {
			trees = append(trees, s.tree())
		}
	}
	return trees, nil
}

func (s *scanner) isLabelled() bool {
	for i, token := range s.tokens[1:] {
		if s.tokens[i] == opening && strings.ContainsFunc(token, unicode.IsLower) {
			return false
		}
	}
	return s.pair == "()"
}

func (s *scanner) tree() Tree {
	var words []string
	var spans []Span
	var starts []int
	labelled := s.isLabelled()
	for i, token := range s.tokens {
		switch {
		case token == opening:
			starts = append(starts, len(words))
		case token == closing:
			spans, starts = append(spans, Span{starts[len(starts)-1], len(words)}), starts[:len(starts)-1]
		case !labelled:
			words = append(words, token)
		case s.tokens[i-1] != opening && (s.tokens[i-2] != opening || isWordTag(s.tokens[i-1])):
			words = append(words, strings.ReplaceAll(strings.ReplaceAll(token, `\/`, "/"), `\*`, "*"))
		}
	}
	return New(words, spans)
}
