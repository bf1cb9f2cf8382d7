package markdown

import (
	"bytes"
	"html"
	"regexp"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
)

// view is the text of one block as a reader sees it, with the origin of each byte.
type view struct {
	body       []byte
	text       []byte
	origins    []int
	lineStarts []int // offsets in text
	inHTML     int   // how many inline elements are open
}

var (
	escapes = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\\[[:punct:]]|&#?\w+;`) })
	// What other dialects take for markup: labels and wiki links, templates, mathematics, addresses, emoji.
	foreign = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\[[^\[\]]*\]|\{[^{}]*\}|\$[^\s$]([^$]*[^\s$])?\$|://\S+|:\w+:`)
	})
	emptyElement = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^<([!?]|(br|hr|img|input|wbr)\b)|/>$`) })
)

func read(block ast.Node, body []byte) *view {
	v := &view{body: body, lineStarts: []int{0}}
	v.addChildren(block, false)
	if bytes.ContainsAny(v.text, "[{$:") {
		for _, span := range foreign().FindAllIndex(v.text, -1) {
			for i := span[0]; i < span[1]; i++ {
				v.origins[i] = fixed
			}
		}
	}
	return v
}

func (v *view) addChildren(parent ast.Node, marked bool) {
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		switch node := child.(type) {
		case *ast.Text:
			v.addText(node, marked || v.inHTML > 0)
		case *ast.CodeSpan:
			v.addFixed("`")
			start := len(v.text)
			v.addChildren(node, true)
			for i, c := range v.text[start:] {
				if c == '`' || c == '\n' || c == '\r' {
					v.text[start+i] = ' '
				}
			}
			v.addFixed("`")
		case *ast.AutoLink:
			v.addFixed(string(node.Label(v.body)))
		case *ast.RawHTML:
			switch tag := node.Segments.Value(v.body); {
			case bytes.HasPrefix(tag, []byte("</")):
				v.inHTML = max(v.inHTML-1, 0)
			case !emptyElement().Match(tag):
				v.inHTML++
			case bytes.HasPrefix(bytes.ToLower(tag), []byte("<br")):
				v.addFixed(" ")
			}
		default: // emphasis, links and images
			v.addChildren(node, true)
		}
	}
}

func (v *view) addText(node *ast.Text, marked bool) {
	start, end := node.Segment.Start, node.Segment.Stop
	if raw := v.body[start:end]; bytes.ContainsAny(raw, `\&`) {
		for _, span := range escapes().FindAllIndex(raw, -1) {
			v.add(start, node.Segment.Start+span[0], marked)
			v.addFixed(html.UnescapeString(string(bytes.TrimPrefix(raw[span[0]:span[1]], []byte(`\`)))))
			start = node.Segment.Start + span[1]
		}
	}
	v.add(start, end, marked)
	switch {
	case marked && (node.HardLineBreak() || node.SoftLineBreak()):
		v.addFixed(" ")
	case node.HardLineBreak():
		v.text, v.origins = append(v.text, ' '), append(v.origins, hardBreak)
	case node.SoftLineBreak():
		v.text, v.origins = append(v.text, ' '), append(v.origins, wrap)
	default:
		return
	}
	v.lineStarts = append(v.lineStarts, len(v.text))
}

func (v *view) add(start, end int, marked bool) {
	if marked {
		v.addFixed(string(v.body[start:end]))
		return
	}
	v.text = append(v.text, v.body[start:end]...)
	for i := start; i < end; i++ {
		if strings.IndexByte(markupCharacters, v.body[i]) >= 0 {
			v.origins = append(v.origins, fixed)
		} else {
			v.origins = append(v.origins, i)
		}
	}
}

func (v *view) addFixed(s string) {
	v.text = append(v.text, s...)
	for range len(s) {
		v.origins = append(v.origins, fixed)
	}
}
