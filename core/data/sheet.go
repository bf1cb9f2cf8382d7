package data

import (
	"fmt"
	"slices"
)

// Sheet is a table that will be written out again, and so keeps the columns that were not asked for.
type Sheet struct {
	Header  []string
	Rows    [][]string // each as wide as the header
	Records []Record   // one for each row
}

// Sheet reads a CSV or TSV file that has a header. It drops only empty rows, and a title above the header.
func (s Source) Sheet(columns ...Column) (Sheet, error) {
	t := newTable(s, columns)
	t.columns[t.index(idColumn)].Raw = true
	sheet, err := t.readSheet()
	if err == nil {
		err = t.check(sheet.Records)
	}
	if err != nil {
		return Sheet{}, fmt.Errorf("%w (columns: %s)", err, t.expected())
	}
	return sheet, nil
}

func (t *table) readSheet() (sheet Sheet, err error) {
	separator, line, err := t.findHeader()
	if err != nil {
		return sheet, err
	}
	if line < 0 || t.IsJSON() {
		return sheet, fmt.Errorf("%s is not a CSV or TSV file whose header names the columns", t.Path)
	}
	g := t.cut(separator, line-1)
	if g.err != nil {
		return sheet, g.err
	}
	if len(g.rows) < 2 {
		return sheet, fmt.Errorf("%s has no rows", t.Path)
	}
	header := g.rows[0]
	l, _ := t.bind(header.cells)
	if err := t.complete(l, header.cells); err != nil {
		return sheet, t.Errorf(header.line, "%w", err)
	}
	width := 0
	for _, r := range g.rows {
		if len(r.cells) > header.width {
			return sheet, t.tooWide(r, header.width, "the header has")
		}
		width = max(width, len(r.cells))
	}
	padded := func(r row) []string { return slices.Concat(r.cells, make([]string, width-len(r.cells))) }
	sheet.Header = padded(header)
	for _, r := range g.rows[1:] {
		if r.width == 1 && r.cells[0] == "```" { // closes a fence that opened above the header
			continue
		}
		if len(header.cells) == 1 || !slices.Equal(r.cells, header.cells) { // joined files repeat it
			sheet.Rows, sheet.Records = append(sheet.Rows, padded(r)), append(sheet.Records, t.recordOf(r, l))
		}
	}
	return sheet, nil
}
