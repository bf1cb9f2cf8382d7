package data

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/internal/textfile"
)

// MaxTableBytes is the size of the largest file that ReadTable reads.
const MaxTableBytes = 64 << 20

// An empty line or cell takes one byte in a file and dozens in memory.
const (
	maxLines = 4_000_000
	maxCells = 1_000_000 // in a line
)

const idColumn = "id"

// Column is one that a table is expected to have. It is found by its name or an alias in the
// header or among the keys, whatever the case, spaces and punctuation; without a header, by the order given.
type Column struct {
	Name     string
	Aliases  []string // where a file has several of the names, the earliest wins
	Optional bool
	Number   bool
	// List takes a JSON list, repeated or numbered columns (reference1, reference_2)
	// or, last in a file without a header, all remaining cells.
	List bool
	// Raw leaves the values unchecked, even empty, for Record.Values. Raw ids may repeat.
	Raw bool
}

// Source is the text of a user's file.
type Source struct {
	Path  string
	Lines []string
}

// ReadTable reads a user's TSV, CSV, JSON Lines or JSON array, whatever its extension.
// Each record has every column that is not optional, and there is at least one record.
func ReadTable(path string, columns ...Column) ([]Record, error) {
	source, err := ReadSource(path)
	if err != nil {
		return nil, err
	}
	return source.Table(columns...)
}

// ReadSource reads and decodes a file of at most MaxTableBytes.
func ReadSource(path string) (Source, error) {
	file, err := os.Open(path)
	if err != nil {
		return Source{Path: path}, err
	}
	defer file.Close()
	return ReadSourceFrom(file, path)
}

// ReadSourceFrom is ReadSource for an open input, which messages call path.
func ReadSourceFrom(input io.Reader, path string) (Source, error) {
	source := Source{Path: path}
	limited := &io.LimitedReader{R: input, N: MaxTableBytes + 1}
	contents, err := io.ReadAll(limited)
	switch text := string(contents); {
	case err != nil:
		return source, err
	case limited.N == 0:
		return source, fmt.Errorf("%s is larger than the limit of %d MiB; split it", path, MaxTableBytes>>20)
	case strings.HasPrefix(text, "PK\x03\x04"), strings.HasPrefix(text, "\x1f\x8b"), strings.HasPrefix(text, "\xd0\xcf\x11\xe0"):
		return source, fmt.Errorf("%s is a workbook or an archive; unpack it, or save it as CSV in UTF-8", path)
	default:
		for line, err := range textfile.Lines(strings.NewReader(text), path, 2*MaxTableBytes) {
			if err = cmp.Or(err, textfile.Check(line.Text)); err != nil {
				return source, source.Errorf(line.Number, "%w", err)
			}
			if line.Number > maxLines {
				return source, fmt.Errorf("%s has more lines than the limit of %d; split it", path, maxLines)
			}
			source.Lines = append(source.Lines, line.Text)
		}
	}
	return source, nil
}

// Errorf returns an error that starts with the file and line.
func (s Source) Errorf(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", s.Path, line, fmt.Errorf(format, args...))
}

// Labelled reports whether the file has a header that names the required columns.
func (s Source) Labelled(columns ...Column) bool {
	_, at, _ := newTable(s, columns).findHeader()
	return at >= 0
}

// Columned reports whether a file has several columns, rather than lines of text or lists typed with commas.
func (s Source) Columned() bool {
	separators, skip := s.separators()
	return slices.ContainsFunc(separators, func(separator rune) bool {
		g := s.cut(separator, skip)
		rows := body(g.rows)
		if separator == ' ' || len(rows) < 2 || g.prose && !s.IsCSV() {
			return false
		}
		last := rows[len(rows)-1]
		return most(rows, func(r row) bool { return r.width == last.width && len(r.cells) > 1 })
	})
}

// Tabbed reports whether most rows have tabs between their cells.
func (s Source) Tabbed() bool {
	return most(body(s.cutPlain(0).rows), func(r row) bool { return len(r.cells) > 1 })
}

// Table is ReadTable on a file that has been read.
func (s Source) Table(columns ...Column) ([]Record, error) {
	t := newTable(s, columns)
	read := t.readDelimited
	if s.IsJSON() {
		read = t.readJSON
	}
	records, err := read()
	if err == nil && len(records) == 0 {
		err = fmt.Errorf("%s has no rows", s.Path)
	}
	if err == nil {
		err = t.check(records)
	}
	if err != nil {
		return nil, fmt.Errorf("%w (columns: %s)", err, t.expected())
	}
	return records, nil
}

// table is a file with the columns that are expected of it.
type table struct {
	Source
	columns  []Column // with id last, unless it was asked for
	declared int      // how many of them were asked for
	required int
	names    map[string]naming
}

func newTable(source Source, columns []Column) *table {
	t := &table{Source: source, columns: slices.Clip(columns), declared: len(columns)}
	if t.index(idColumn) < 0 {
		t.columns = append(t.columns, Column{Name: idColumn, Optional: true})
	}
	for _, column := range columns {
		if !column.Optional {
			t.required++
		}
	}
	t.names = namings(t.columns)
	return t
}

func (t *table) index(name string) int {
	return slices.IndexFunc(t.columns, func(c Column) bool { return c.Name == name })
}

func (t *table) expected() string {
	var names []string
	for _, column := range t.columns[:t.declared] {
		name := column.Name
		if column.List {
			name += "..."
		}
		if column.Optional {
			name = "[" + name + "]"
		}
		names = append(names, name)
	}
	return strings.Join(names, ", ")
}
