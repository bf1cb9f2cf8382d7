package tomlfile

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

const byteOrderMark = "\ufeff"

// Append returns a document with a blank line and then lines at its end, in its own line endings.
func Append(document []byte, lines string) ([]byte, error) {
	return edit(document, func(text []byte, newline string) []byte {
		if len(text) > 0 {
			text = append(text, newline...)
		}
		return append(text, strings.ReplaceAll(lines, "\n", newline)...)
	})
}

// Delete returns a valid document without the headers and keys at or under path, and undoes an
// Append of that table. Comments beside and between them stay. It cannot reach into an inline table.
func Delete(document []byte, path ...string) ([]byte, error) {
	return edit(document, func(text []byte, newline string) []byte {
		var kept []byte
		var table []string
		parser, done := unstable.Parser{}, 0
		parser.Reset(text)
		for parser.NextExpression() {
			node := parser.Expression()
			keys, start, end := expression(text, node)
			if node.Kind == unstable.KeyValue {
				keys = slices.Concat(table, keys)
			} else {
				table = keys
			}
			if len(keys) < len(path) || !slices.Equal(keys[:len(path)], path) {
				continue
			}
			kept = append(kept, text[done:bytes.LastIndexByte(text[:start], '\n')+1]...)
			if node.Kind != unstable.KeyValue && bytes.HasSuffix(kept, []byte("\n"+newline)) {
				kept = kept[:len(kept)-len(newline)]
			}
			done = end + bytes.IndexByte(text[end:], '\n') + 1
			if comment := bytes.IndexByte(text[end:done], '#'); comment >= 0 {
				done = end + comment
			}
		}
		if len(kept) == 0 && done > 0 { // what followed is now first, and needs no blank line above it
			return bytes.TrimPrefix(text[done:], []byte(newline))
		}
		return append(kept, text[done:]...)
	})
}

// expression returns the keys of a header or of a key and value, and the bytes that it spans, brackets aside.
func expression(text []byte, node *unstable.Node) (keys []string, start, end int) {
	start = len(text)
	for parts := node.Key(); parts.Next(); {
		part := parts.Node()
		keys = append(keys, string(part.Data))
		start, end = min(start, int(part.Raw.Offset)), int(part.Raw.Offset+part.Raw.Length)
	}
	return keys, start, max(end, int(node.Raw.Offset+node.Raw.Length))
}

// edit shows change a text of whole lines, and gives the result the document's mark and lack of a last line ending.
func edit(document []byte, change func(text []byte, newline string) []byte) ([]byte, error) {
	if bytes.HasPrefix(document, []byte{0xff, 0xfe}) || bytes.HasPrefix(document, []byte{0xfe, 0xff}) {
		return nil, errors.New("it is in UTF-16; save it as UTF-8 and run again")
	}
	text, marked := bytes.CutPrefix(bytes.Clone(document), []byte(byteOrderMark))
	newline := "\n"
	if first, _, _ := bytes.Cut(text, []byte("\n")); bytes.HasSuffix(first, []byte("\r")) {
		newline = "\r\n"
	}
	unended := len(text) > 0 && !bytes.HasSuffix(text, []byte("\n"))
	if unended {
		text = append(text, newline...)
	}
	if text = change(text, newline); unended {
		text = bytes.TrimSuffix(text, []byte(newline))
	}
	if marked {
		text = append([]byte(byteOrderMark), text...)
	}
	return text, nil
}
