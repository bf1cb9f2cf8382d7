// Package tomlfile decodes a user's TOML file and remembers where each key was
// written, so that a fault found later can be reported with its line.
//
//	f, err := tomlfile.Read(path)
//	for key := range f.Root { ... }
//	return f.Errorf([]string{"word", "2", "count"}, "count must be a number")
//
// A path lists the keys from the root, with array indices as decimal strings.
package tomlfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"github.com/motjuste/motjuste/internal/textfile"
)

// File is a decoded document.
type File struct {
	Name string
	// Root holds map[string]any, []any, string, int64, float64, bool and dates.
	Root map[string]any

	lines map[string]int
}

// Read parses the file at path.
func Read(path string) (*File, error) {
	data, err := textfile.ReadBytes(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse decodes data, which may open with a byte-order mark. Errors call it name.
func Parse(name string, data []byte) (*File, error) {
	text, err := io.ReadAll(textfile.Decode(bytes.NewReader(data)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	f := &File{Name: name, Root: map[string]any{}}
	if err := toml.Unmarshal(text, &f.Root); err != nil {
		cause := strings.TrimPrefix(err.Error(), "toml: ")
		if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, column := fault.Position()
			name, cause = fmt.Sprintf("%s:%d", name, line), cmp.Or(typography(text, line, column), cause)
		}
		return nil, fmt.Errorf("%s: not valid TOML: %s", name, cause)
	}
	f.lines = locate(text)
	return f, nil
}

// typography names what a word processor or a web page left at a fault, which the parser reports as one stray byte.
func typography(text []byte, line, column int) string {
	lines := bytes.Split(text, []byte("\n"))
	if line < 1 || line > len(lines) || column < 1 || column > len(lines[line-1]) {
		return ""
	}
	switch r, _ := utf8.DecodeRune(lines[line-1][column-1:]); {
	case strings.ContainsRune("“”‘’„«»", r):
		return fmt.Sprintf(`%c is a curly quote; type " in its place`, r)
	case r >= utf8.RuneSelf && unicode.IsSpace(r):
		return fmt.Sprintf("there is a no-break or other special space (%U); type a plain one in its place", r)
	}
	return ""
}

// Line returns the line, from 1, on which path first appears. For a path that
// the file lacks it is the line of the nearest enclosing table.
func (f *File) Line(path ...string) int {
	for ; len(path) > 0; path = path[:len(path)-1] {
		if line, ok := f.lines[separator+strings.Join(path, separator)]; ok {
			return line
		}
	}
	return 1
}

// Errorf returns an error that opens with the file's name and the line of path.
func (f *File) Errorf(path []string, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", f.Name, f.Line(path...), fmt.Errorf(format, args...))
}

// CheckKeys refuses a table, found at path, that has a key other than the valid ones.
func (f *File) CheckKeys(path []string, table map[string]any, valid ...string) error {
	for _, key := range slices.Sorted(maps.Keys(table)) {
		if !slices.Contains(valid, key) {
			return f.Errorf(append(slices.Clip(path), key), "unknown key %q; valid keys: %s", key, strings.Join(valid, ", "))
		}
	}
	return nil
}
