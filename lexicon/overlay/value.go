package overlay

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/internal/tomlfile"
)

// value is a piece of a file that knows its place. A getter that meets the
// wrong type records the file's first fault and returns a harmless result.
type value struct {
	file  *tomlfile.File
	path  []string
	name  string // the nearest key, for messages
	data  any
	fault *error
}

func (v value) failf(format string, args ...any) {
	if !v.failed() {
		*v.fault = v.file.Errorf(v.path, format, args...)
	}
}

func (v value) failed() bool { return *v.fault != nil }

func (v value) child(step, name string, data any) value {
	return value{v.file, append(slices.Clip(v.path), step), name, data, v.fault}
}

func as[T any](v value, what string) T {
	result, ok := v.data.(T)
	if !ok {
		v.failf("%s must be %s", v.name, what)
	}
	return result
}

// get returns the value of a key of a table, if it is set.
func (v value) get(key string) (value, bool) {
	data, ok := as[map[string]any](v, "a table")[key]
	return v.child(key, key, data), ok
}

func (v value) has(key string) bool {
	_, ok := v.get(key)
	return ok
}

// need returns the value of a key that must be set.
func (v value) need(key, why string) value {
	found, ok := v.get(key)
	if !ok {
		v.failf("%s is missing: %s", key, why)
	}
	return found
}

func (v value) checkKeys(valid ...string) {
	table := as[map[string]any](v, "a table")
	*v.fault = cmp.Or(*v.fault, v.file.CheckKeys(v.path, table, valid...))
}

// items returns the elements of a list. A lone value stands for a list of one.
func (v value) items() []value {
	list, ok := v.data.([]any)
	if !ok && v.data != nil {
		return []value{v}
	}
	items := make([]value, len(list))
	for i, data := range list {
		items[i] = v.child(strconv.Itoa(i), v.name, data)
	}
	return items
}

// fields returns the values of a table, in the order of their keys.
func (v value) fields() []value {
	table := as[map[string]any](v, "a table")
	var fields []value
	for _, key := range slices.Sorted(maps.Keys(table)) {
		fields = append(fields, v.child(key, key, table[key]))
	}
	return fields
}

// text returns a string with its spaces tidied.
func (v value) text() string {
	text := strings.Join(strings.Fields(as[string](v, "text in quotes")), " ")
	if text == "" {
		v.failf("%s is empty", v.name)
	}
	return text
}

func (v value) number(least, most int) int {
	n, ok := v.data.(int64)
	if !ok || n < int64(least) || n > int64(most) {
		v.failf("%s must be a whole number from %d to %d", v.name, least, most)
		return least
	}
	return int(n)
}

func (v value) real(least, most float64) float64 {
	x, ok := v.data.(float64)
	if n, whole := v.data.(int64); whole {
		x, ok = float64(n), true
	}
	if ok && x >= least && x <= most {
		return x
	}
	v.failf("%s must be a number from %g to %g", v.name, least, most)
	return least
}

// choice returns the index of the value among the valid ones, in any letter case.
func (v value) choice(what string, valid []string) int {
	text := v.text()
	i := slices.IndexFunc(valid, func(name string) bool { return strings.EqualFold(name, text) })
	if i < 0 {
		v.failf("unknown %s %q; valid choices: %s", what, text, strings.Join(valid, ", "))
	}
	return max(i, 0)
}

// names lists the first n values of an enumeration.
func names[T interface {
	~uint8 | ~uint32
	String() string
}](n T) []string {
	var list []string
	for i := T(0); i < n; i++ {
		list = append(list, i.String())
	}
	return list
}
