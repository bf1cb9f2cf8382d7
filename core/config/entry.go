package config

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/motjuste/motjuste/internal/tomlfile"
)

// entry is one key of a file, with its value.
type entry struct {
	file  *tomlfile.File
	dir   string
	path  []string
	value any
}

// setters says, for each valid key of a table, how to take its value.
type setters map[string]func(entry) error

func (e entry) key() string { return e.path[len(e.path)-1] }

func (e entry) origin() Origin {
	return Origin{File: e.file.Name, Line: e.file.Line(e.path...), Dir: e.dir}
}

func (e entry) errorf(format string, args ...any) error {
	return e.origin().Errorf("%s: %s", strings.Join(e.path, "."), fmt.Sprintf(format, args...))
}

func (e entry) mustBe(what string) error {
	return e.errorf("must be %s, not %s", what, Show(e.value))
}

// Show words a value of a config file for a message.
func Show(value any) string {
	switch value := value.(type) {
	case string:
		return strconv.Quote(value)
	case map[string]any:
		return "a table"
	case []any:
		items := make([]string, len(value))
		for i, item := range value {
			items[i] = Show(item)
		}
		return "[" + strings.Join(items, ", ") + "]"
	case float64:
		if value == math.Trunc(value) {
			return strconv.FormatFloat(value, 'f', 1, 64)
		}
	}
	return fmt.Sprint(value)
}

// each visits the keys of a table in the order in which they were written.
func (e entry) each(visit func(entry) error) error {
	table, ok := e.value.(map[string]any)
	if !ok {
		return e.mustBe("a table")
	}
	var entries []entry
	for key, value := range table {
		entries = append(entries, entry{e.file, e.dir, append(slices.Clip(e.path), key), value})
	}
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(a.origin().Line-b.origin().Line, strings.Compare(a.key(), b.key()))
	})
	for _, child := range entries {
		if err := visit(child); err != nil {
			return err
		}
	}
	return nil
}

// table takes a table that has none but the keys of s.
func (s setters) table(e entry) error {
	return e.each(func(child entry) error {
		if set, ok := s[child.key()]; ok {
			return set(child)
		}
		what := "key"
		if len(e.path) == 0 {
			what = "table"
		}
		return child.errorf("unknown %s; valid %[1]ss: %s", what, strings.Join(slices.Sorted(maps.Keys(s)), ", "))
	})
}

func (e entry) text() (string, error) {
	text, ok := e.value.(string)
	if !ok {
		return "", e.mustBe("a string")
	}
	return text, nil
}

func (e entry) texts(example string) ([]string, error) {
	list, ok := e.value.([]any)
	texts := make([]string, len(list))
	for i := 0; ok && i < len(list); i++ {
		texts[i], ok = list[i].(string)
	}
	if !ok {
		return nil, e.mustBe("a list of strings, such as " + example)
	}
	return texts, nil
}

func count(into *int, most int64) func(entry) error {
	return func(e entry) error {
		n, ok := e.value.(int64)
		if !ok || n < 1 || n > most {
			return e.mustBe(fmt.Sprintf("a whole number from 1 to %d", most))
		}
		*into = int(n)
		return nil
	}
}

// WantSize says what a limit on memory must be.
const WantSize = `a size of at least 1 MB with its unit, such as "500MB" or "8GiB"`

func parseSize(value any) (bytes uint64, ok bool) {
	text, _ := value.(string)
	bytes, err := humanize.ParseBytes(text)
	return bytes, err == nil && bytes >= humanize.MByte && strings.HasSuffix(strings.ToUpper(text), "B")
}

func size(into *uint64) func(entry) error {
	return func(e entry) error {
		bytes, ok := parseSize(e.value)
		if !ok {
			return e.mustBe(WantSize)
		}
		*into = bytes
		return nil
	}
}

// duration takes a string with a unit, or a number of seconds.
func duration(into *time.Duration) func(entry) error {
	return func(e entry) error {
		text, ok := e.value.(string)
		if !ok {
			text = fmt.Sprintf("%vs", e.value)
		}
		d, err := time.ParseDuration(text)
		if err != nil || d < time.Millisecond {
			return e.mustBe(`a time of at least 1 ms, such as "500ms", "30s" or "2m"`)
		}
		*into = d
		return nil
	}
}
