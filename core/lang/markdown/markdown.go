// Package markdown finds the prose in a Markdown or plain document, and carries changes to
// that prose back into the document without touching its markup or its line breaks.
//
//	for _, sentence := range markdown.Sentences(source) {
//		edits, ok := sentence.Place(rewrite(sentence.Text))
//	}
//
// The structure is that of CommonMark with GitHub's tables, task lists, strikethrough and
// footnotes, definition lists, and YAML or TOML front matter.
package markdown

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	goldtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/motjuste/motjuste/core/lang/text"
)

// Sentence is a sentence of prose as a reader sees it: on one line, and with no markup but the
// backticks around code.
type Sentence struct {
	Text  string
	Start int // where its first word of prose lies in the document, in bytes

	origins []int // for each byte of Text, its offset in the document, or one of the constants below
	opens   bool  // it starts a line
}

// The origins of bytes that are not prose.
const (
	fixed     = -1 // inside markup
	wrap      = -2 // the space that stands for a line break
	hardBreak = -3 // the space for one that the reader sees, which no word may cross
)

var structure = sync.OnceValue(func() parser.Parser {
	return goldmark.New(
		goldmark.WithExtensions(extension.Table, extension.TaskList, extension.Strikethrough, extension.Footnote, extension.DefinitionList),
		goldmark.WithParserOptions(parser.WithParagraphTransformers(util.Prioritized(skipTangled{}, 1000))), // after tables are found
	).Parser()
})

// maxDelimiters keeps parsing linear: pairing the delimiters of a paragraph takes quadratic time.
const maxDelimiters = 2000

// skipTangled empties a paragraph that has too many delimiters.
type skipTangled struct{}

func (skipTangled) Transform(paragraph *ast.Paragraph, reader goldtext.Reader, _ parser.Context) {
	count := 0
	for _, c := range paragraph.Lines().Value(reader.Source()) {
		if c == '*' || c == '_' || c == '~' || c == '[' {
			count++
		}
	}
	if count > maxDelimiters {
		paragraph.Lines().Clear()
	}
}

// Sentences lists, in order, the sentences of a document's paragraphs, list items, quotations,
// footnotes and table cells. Headings are left out, because links point to their words.
func Sentences(source string) []Sentence {
	body := bodyOf(source)
	var all []Sentence
	_ = ast.Walk(structure().Parse(goldtext.NewReader(body)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		switch node.Kind() {
		case ast.KindParagraph, ast.KindTextBlock, extast.KindTableCell:
			if entering && !isDirective(node, body) {
				all = append(all, read(node, body).sentences()...)
			}
		case ast.KindHeading, extast.KindTableHeader:
		default:
			return ast.WalkContinue, nil
		}
		return ast.WalkSkipChildren, nil
	})
	slices.SortFunc(all, func(a, b Sentence) int { return cmp.Compare(a.Start, b.Start) }) // footnotes come last in the tree
	return all
}

// bodyOf hides from the parser what it does not know, and moves no byte: a byte-order mark and
// front matter become blank lines, and a lone CR becomes LF.
func bodyOf(source string) []byte {
	body := []byte(source)
	for i, c := range body {
		if c == '\r' && !bytes.HasPrefix(body[i+1:], []byte("\n")) {
			body[i] = '\n'
		}
	}
	start := len(source) - len(strings.TrimPrefix(source, "\ufeff"))
	for i := range start + frontMatterLength(body[start:]) {
		body[i] = '\n'
	}
	return body
}

func frontMatterLength(body []byte) int {
	fence, length := "", 0
	for line := range bytes.Lines(body) {
		length += len(line)
		switch mark := string(bytes.TrimRight(line, " \t\r\n")); {
		case fence == "" && mark != "---" && mark != "+++":
			return 0
		case fence == "":
			fence = mark
		case mark == fence, mark == "..." && fence == "---":
			return length
		}
	}
	return 0
}

// isDirective reports whether a block holds the line markup of a site generator or of
// display mathematics, which CommonMark takes for prose.
func isDirective(block ast.Node, body []byte) bool {
	for _, line := range block.Lines().Sliced(0, block.Lines().Len()) {
		for _, mark := range [...]string{":::", "!!!", "???", "$$", "{%", "{{<", `\begin{`, "|"} {
			if bytes.HasPrefix(bytes.TrimSpace(line.Value(body)), []byte(mark)) {
				return true
			}
		}
	}
	return false
}

// sentences cuts a block's text, and leaves out labels: one or two words with no stop.
func (v *view) sentences() (all []Sentence) {
	whole := string(v.text)
	for _, sentence := range text.Split(whole).Sentences {
		for rest := sentence.Tokens; len(rest) > 0; {
			n := v.lengthOfFirst(rest)
			tokens := rest[:n]
			rest = rest[n:]
			words, first := 0, -1
			for _, token := range tokens {
				if text.ShapeOf(token.Text) == text.Word {
					if words++; first < 0 {
						first = v.origins[token.Start]
					}
				}
			}
			start, end := tokens[0].Start, tokens[n-1].End
			if first >= 0 && (words > 2 || text.EndsInStop(whole[:end])) {
				all = append(all, Sentence{whole[start:end], first, v.origins[start:end], start == 0 || v.origins[start-1] < 0})
			}
		}
	}
	return all
}

// shortLine is a length under which a line was not wrapped for lack of room.
const shortLine = 45

// lengthOfFirst counts the tokens up to the end of a title, a greeting or an unmarked list item:
// a short first line that could end there, above one that starts with a capital.
func (v *view) lengthOfFirst(tokens []text.Token) int {
	for i := 1; i < len(tokens); i++ {
		last, next := tokens[i-1], tokens[i]
		line, breaks := slices.BinarySearch(v.lineStarts, next.Start)
		if !breaks || line == 0 || next.Start-v.lineStarts[line-1] > shortLine || v.lineStarts[line-1] != tokens[0].Start || next.Text == "I" {
			continue
		}
		if initial, _ := utf8.DecodeRuneInString(next.Text); unicode.IsUpper(initial) && !strings.Contains(unfinished, " "+last.Text+" ") {
			return i
		}
	}
	return len(tokens)
}

const unfinished = " a an and as at but by for from in into is of on or than that the to was with "

// Span is the stretch of the document from the sentence's first byte of prose to its last. It holds all that Place returns.
func (s Sentence) Span() (start, end int) {
	return s.origins[slices.IndexFunc(s.origins, func(origin int) bool { return origin >= 0 })], slices.Max(s.origins) + 1
}

// Marked lists the words and phrases of the sentence that lie inside markup, and so cannot change.
func (s Sentence) Marked() (phrases []string) {
	for start := 0; start < len(s.Text); start++ {
		end := start
		for end < len(s.Text) && s.origins[end] == fixed {
			end++
		}
		// Every strategy knows code by its backticks.
		if phrase := strings.TrimSpace(s.Text[start:end]); strings.ContainsFunc(phrase, text.IsAlphanumeric) && text.ShapeOf(phrase) != text.Code {
			phrases = append(phrases, phrase)
		}
		start = end
	}
	return phrases
}
