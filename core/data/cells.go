package data

import (
	"encoding/csv"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"
)

// row is a line, or several if a cell is quoted, cut into cells.
type row struct {
	line    int
	cells   []string // trimmed, without empty ones at the end
	width   int      // with those
	comment bool
}

// grid is a file as one separator cuts it. It has no empty rows.
type grid struct {
	separator rune
	rows      []row
	prose     bool  // a space follows some separator, as it does in a sentence
	err       error // the first quote that makes no sense
}

// isComment takes a code fence, as chat models write around a table, for one too. "#1" and "#tag" are text.
func isComment(line string) bool {
	rest := strings.TrimLeft(line, "#")
	return rest != line && (rest == "" || rest[0] == ' ') || strings.HasPrefix(line, "```")
}

func (g *grid) add(line int, text string, cells []string) {
	r := row{line: line, width: len(cells), comment: isComment(text)}
	for i, cell := range cells {
		if cells[i] = strings.TrimSpace(cell); cells[i] != "" {
			r.cells = cells[:i+1]
		}
	}
	if r.cells != nil {
		g.rows = append(g.rows, r)
	}
}

// body is the rows that are not comments.
func body(rows []row) []row {
	return slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.comment })
}

// most reports whether something holds for more than half of the rows.
func most(rows []row, holds func(row) bool) bool {
	count := 0
	for _, r := range rows {
		if holds(r) {
			count++
		}
	}
	return 2*count > len(rows)
}

func even(rows []row) bool {
	return !slices.ContainsFunc(rows, func(r row) bool { return r.width != rows[0].width })
}

// IsCSV reports whether the file's name says that it is CSV.
func (s Source) IsCSV() bool { return strings.EqualFold(filepath.Ext(s.Path), ".csv") }

// separators lists those to try, and the number of lines that say so: Excel's "sep=;" leaves only one.
func (s Source) separators() (separators []rune, skip int) {
	if len(s.Lines) > 0 {
		if rest, ok := strings.CutPrefix(strings.ToLower(strings.Trim(s.Lines[0], `"`)), "sep="); ok && rest != "" && strings.Contains("\t;,| ", rest[:1]) {
			return []rune{rune(rest[0])}, 1
		}
	}
	return []rune{'\t', ';', ',', ' '}, 0
}

// cut reads the lines after the first skip. Tab-separated text is often written with no quoting at all, so
// its quotes count only if all of them are as CSV has them, and they do not swallow tabs that the rows need.
func (s Source) cut(separator rune, skip int) grid {
	crowded := func(line string) bool {
		return len(line) >= maxCells && strings.Count(line, string(separator)) >= maxCells
	}
	if i := slices.IndexFunc(s.Lines[skip:], crowded); i >= 0 {
		g := Source{s.Path, s.Lines[:skip+i]}.cut(separator, skip) // which may hold the header
		g.err = s.Errorf(skip+i+1, "the line has more cells than the limit of %d; split it", maxCells)
		return g
	}
	quoted := s.cutQuoted(separator, skip)
	if separator != '\t' {
		return quoted
	}
	if quoted.err == nil && !quoted.hasInCell("\t") {
		return quoted
	}
	plain := s.cutPlain(skip)
	if quoted.err == nil && even(body(quoted.rows)) && !even(body(plain.rows)) {
		return quoted
	}
	return plain
}

func (g *grid) hasInCell(text string) bool {
	return slices.ContainsFunc(g.rows, func(r row) bool {
		return slices.ContainsFunc(r.cells, func(cell string) bool { return strings.Contains(cell, text) })
	})
}

func (s Source) cutPlain(skip int) grid {
	g := grid{separator: '\t'}
	for i, line := range s.Lines[skip:] {
		g.add(skip+i+1, line, strings.Split(line, "\t"))
	}
	return g
}

func newReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
}

func (s Source) cutQuoted(separator rune, skip int) grid {
	g, lines := grid{separator: separator}, s.Lines[skip:]
	reader := newReader(strings.Join(lines, "\n"), separator)
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return g
		}
		if fault, ok := errors.AsType[*csv.ParseError](err); ok {
			line, alone := lines[fault.StartLine-1], fault.StartLine == fault.Line
			switch {
			case alone && isComment(line):
			case alone && separator != '\t' && errors.Is(err, csv.ErrBareQuote): // as in 5" nail
				lenient := newReader(line, separator)
				lenient.LazyQuotes = true
				cells, _ = lenient.Read()
				g.add(skip+fault.StartLine, line, cells)
				g.prose = true
			case g.err == nil:
				g.err = s.Errorf(skip+fault.StartLine, `a quoted cell does not end at its closing quote; close it, and write "" for a quote inside it`)
			}
			continue
		}
		first, _ := reader.FieldPos(0)
		for i := 1; i < len(cells) && !g.prose && !isComment(lines[first-1]); i++ {
			line, column := reader.FieldPos(i)
			g.prose = strings.HasSuffix(lines[line-1][:min(column-1, len(lines[line-1]))], " ")
		}
		g.add(skip+first, lines[first-1], cells)
	}
}
