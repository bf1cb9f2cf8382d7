package data

import (
	"cmp"
	"slices"
	"strings"
)

// headerLines is how far into a file a header is looked for.
const headerLines = 100

func (t *table) readDelimited() ([]Record, error) {
	separator, line, err := t.findHeader()
	if err != nil {
		return nil, err
	}
	if line < 0 {
		return t.readPositional()
	}
	g := t.cut(separator, line-1)
	if g.err != nil || len(g.rows) == 0 {
		return nil, g.err
	}
	header := g.rows[0]
	l, _ := t.bindHeader(header.cells)
	if err := t.complete(l, header.cells); err != nil {
		return nil, t.Errorf(header.line, "%w", err)
	}
	var records []Record
	for _, r := range body(g.rows[1:]) {
		if len(r.cells) > header.width {
			return nil, t.tooWide(r, header.width, "the header has")
		}
		if !slices.Equal(r.cells, header.cells) { // joined files repeat it
			records = append(records, t.recordOf(r, l))
		}
	}
	return records, nil
}

func (t *table) tooWide(r row, width int, other string) error {
	return t.Errorf(r.line, "the row has %d cells, and %s %d; put quotes around a cell that holds the separator", len(r.cells), other, width)
}

func (t *table) recordOf(r row, l layout) Record {
	return t.record(r.line, l, func(column Column, position int) any {
		switch {
		case position >= len(r.cells):
			return ""
		case column.List:
			return listInCell(r.cells[position])
		}
		return r.cells[position]
	})
}

// findHeader returns the line of the first row that names every required column, or -1.
// Whatever is above it is a title.
func (t *table) findHeader() (separator rune, line int, err error) {
	separators, skip := t.separators()
	top := Source{t.Path, t.Lines[:min(len(t.Lines), headerLines)]}
	for _, separator := range separators {
		g := top.cut(separator, skip)
		for i, r := range g.rows {
			l, found := t.bindHeader(r.cells)
			if separator == ' ' && found < max(2, len(r.cells)-1) || found == 0 || t.lacking(l) != nil {
				continue
			}
			above, below := body(g.rows[:i]), body(g.rows[i+1:])
			switch {
			case r.comment && (len(below) == 0 || len(below[0].cells) != len(r.cells) || found < 2 || len(above) > 0):
			case len(r.cells) == 1 && strings.ContainsAny(r.cells[0][len(r.cells[0])-1:], ",;") && most(below, endsAlike(r)): // one column and an empty one, by another separator
			case found == 1 && r.width > 1 && !most(below, func(b row) bool { return b.width == r.width }): // a sentence such as "Text, then, ..."
			case found == 1 && strings.ContainsAny(t.Lines[r.line-1], ".?!") && r.width == 1: // or "Text."
			case found == 1 && slices.ContainsFunc(above, func(a row) bool { return len(a.cells) >= len(r.cells) }):
				err = cmp.Or(err, t.Errorf(r.line, "this line could be a header or data; make a header the first line"))
			default:
				return separator, r.line, nil
			}
		}
	}
	return 0, -1, err
}

// endsAlike reports whether a row ends in the same character as the header.
func endsAlike(header row) func(row) bool {
	return func(r row) bool {
		return strings.HasSuffix(r.cells[len(r.cells)-1], header.cells[0][len(header.cells[0])-1:])
	}
}

// readPositional reads a file without a header.
func (t *table) readPositional() ([]Record, error) {
	g := t.likeliestGrid()
	rows := body(g.rows)
	if g.err != nil || len(rows) == 0 {
		return nil, g.err
	}
	l, start := make(layout, len(t.columns)), 0
	if t.startsWithIDs(rows) {
		l[t.index(idColumn)], start = []int{0}, 1
	}
	if err := t.refuseHeader(rows, start); err != nil {
		return nil, err
	}
	for i := range t.declared {
		l[i] = []int{start + i}
	}
	last, width := t.declared-1, start+t.declared
	records := make([]Record, len(rows))
	for i, r := range rows {
		switch {
		case t.columns[last].List:
			l[last] = l[last][:1]
			for position := width; position < len(r.cells); position++ {
				l[last] = append(l[last], position)
			}
		case len(r.cells) <= width:
		case len(r.cells) > rows[0].width || len(r.cells) > rows[len(rows)-1].width:
			return nil, t.tooWide(r, min(rows[0].width, rows[len(rows)-1].width), "another has")
		case t.columns[last].Number && isNumber(r.cells[width]), g.separator == ' ':
			return nil, t.Errorf(r.line, "the row has %d cells, so it is not clear which is %s; add a header", len(r.cells), t.columns[last].Name)
		}
		records[i] = t.recordOf(r, l)
	}
	return records, nil
}

// likeliestGrid cuts at the first separator that gives most rows enough cells or, failing that, several.
func (t *table) likeliestGrid() grid {
	separators, skip := t.separators()
	if skip > 0 {
		return t.cut(separators[0], skip)
	}
	if t.required < 2 {
		return t.textGrid()
	}
	var grids []grid
	for _, separator := range separators {
		g := t.cut(separator, 0)
		rows := body(g.rows)
		if separator == ' ' && (len(grids) > 0 || !most(rows, func(r row) bool { return len(r.cells) <= t.declared+1 })) {
			break
		}
		sentences := separator != '\t' && separator != ' ' && g.prose && !even(rows) && !t.IsCSV() && !t.hasNumber()
		if !sentences && most(rows, func(r row) bool { return r.width >= t.required }) {
			return g
		}
		if !sentences && most(rows, func(r row) bool { return r.width > 1 }) {
			grids = append(grids, g)
		}
	}
	if len(grids) > 0 {
		return grids[0]
	}
	return t.cutPlain(0)
}

func (t *table) hasNumber() bool {
	return slices.ContainsFunc(t.columns, func(c Column) bool { return c.Number && !c.Optional })
}

// textGrid is for a table that may be just a sentence a line, whose commas and quotes are then text.
func (t *table) textGrid() grid {
	plain := t.cutPlain(0)
	if slices.ContainsFunc(body(plain.rows), func(r row) bool { return len(r.cells) > 1 }) {
		return t.cut('\t', 0)
	}
	for _, separator := range []rune{';', ','} {
		g := t.cut(separator, 0)
		rows := body(g.rows)
		if g.err == nil && most(rows, func(r row) bool { return r.width > 1 }) && (!g.prose || t.IsCSV() && even(rows)) && !t.splitsNumbers(rows) {
			return g
		}
	}
	if g := t.cut('\t', 0); t.IsCSV() {
		return g
	}
	return plain
}

// splitsNumbers reports whether the rows were all cut inside a number such as 1,000.
func (t *table) splitsNumbers(rows []row) bool {
	return !t.IsCSV() && most(rows, func(r row) bool {
		return len(r.cells) > 1 && r.cells[0] != "" && isDigits(r.cells[0][len(r.cells[0])-1:]) && len(r.cells[1]) >= 3 && isDigits(r.cells[1][:3])
	})
}

// startsWithIDs reports whether each row has a whole number to spare where text is expected.
func (t *table) startsWithIDs(rows []row) bool {
	return t.declared < len(t.columns) && !t.columns[0].Number &&
		!slices.ContainsFunc(rows, func(r row) bool { return r.width <= max(1, t.required) || !isDigits(r.cells[0]) })
}

// refuseHeader stops a header that was not understood from being read as data. A row
// with its numbers in place is data. One is in doubt if it has a column's name, a word
// for a number that the next row has, or single words above sentences.
func (t *table) refuseHeader(rows []row, start int) error {
	first := rows[0]
	l, found := t.bind(first.cells)
	doubt := found > 0 && len(first.cells) > 1
	for i, column := range t.columns[:t.declared] {
		if at := start + i; column.Number && !column.Optional && at < len(first.cells) {
			if isNumber(first.cells[at]) {
				return nil
			}
			if !doubt && len(rows) > 1 && at < len(rows[1].cells) && isNumber(rows[1].cells[at]) {
				return t.Errorf(first.line, "%s is %.60q, which is not a number; if this line is a header, give the columns their names", column.Name, first.cells[at])
			}
		}
	}
	if !slices.ContainsFunc(first.cells, func(cell string) bool { return strings.ContainsAny(cell, " .?!") }) {
		doubt = doubt || most(rows[1:], func(r row) bool { return start < len(r.cells) && strings.Count(r.cells[start], " ") > 1 })
	}
	if !doubt {
		return nil
	}
	if err := t.complete(l, first.cells); err != nil {
		return t.Errorf(first.line, "this line looks like a header, but %w; if it is data, mend it or put a header above it", err)
	}
	return t.Errorf(first.line, "this line could be a header or data; give it and the rows below the same number of cells")
}
