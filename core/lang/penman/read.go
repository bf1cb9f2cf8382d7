package penman

import (
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/motjuste/motjuste/internal/textfile"
)

// Entry is one graph of a file.
type Entry struct {
	Source string // as written, with the comments just above it
	Line   int    // where Source begins
	Graph  *Graph // nil if Source is faulty; positions count from the top of the file
}

// Read yields the graphs of a file, which stand one to a line or in blocks.
// Comments with no graph under them are passed over. A faulty graph comes with
// an *Error, and the sequence goes on; any other error ends it.
func Read(r io.Reader, name string) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		var current, between block // a graph, and the comments and blank lines since its last line
		var previous string        // the last line of the graph
		indent, parted := 0, false
		flush := func() bool { return previous == "" || yield(current.entry(name)) }
		var comments block // those since the last blank line
		for line, err := range textfile.Lines(r, name, MaxBytes) {
			if err != nil {
				if !parted || flush() {
					yield(Entry{Line: line.Number}, err)
				}
				return
			}
			text := strings.TrimLeftFunc(line.Text, isBlank)
			if text == "" || text[0] == '#' {
				between.add(line)
				if comments.add(line); text == "" {
					comments, parted = block{}, true
				}
				continue
			}
			margin := len(line.Text) - len(text)
			if previous == "" || startsGraph(text, previous, parted, margin > indent) {
				if !flush() {
					return
				}
				current, indent = comments, margin
			} else {
				current.text = append(current.text, between.text...)
			}
			current.add(line)
			between, comments, previous, parted = block{}, block{}, text, false
		}
		flush()
	}
}

// startsGraph decides by layout, not by counting brackets: with a bracket too
// many the count would cut a graph short, and with one too few it would
// swallow the next.
func startsGraph(line, previous string, parted, indented bool) bool {
	if parted {
		return line[0] != ':' && line[0] != ')' && (line[0] != '(' || !indented || !endsInRole(previous))
	}
	return line[0] == '(' && !indented && !endsInRole(previous)
}

func endsInRole(line string) bool {
	s := scanner{rest: line}
	last := endToken
	for {
		t, err := s.next()
		if err != nil || t.kind == endToken {
			return err == nil && last == roleToken
		}
		last = t.kind
	}
}

type block struct {
	line int
	text []byte
}

// add keeps no more than it takes to find the block too long.
func (b *block) add(line textfile.Line) {
	if b.line == 0 {
		b.line = line.Number
	}
	if limit := MaxBytes + 2; len(b.text) < limit {
		b.text = append(append(b.text, line.Text...), '\n')
	} else {
		b.text = b.text[:limit]
	}
}

func (b *block) entry(name string) (Entry, error) {
	entry := Entry{Source: strings.TrimSuffix(string(b.text), "\n"), Line: b.line}
	var err error
	entry.Graph, err = parseAt(entry.Source, b.line)
	if fault, ok := errors.AsType[*Error](err); ok {
		fault.File = name
	}
	return entry, err
}
