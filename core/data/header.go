package data

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// naming says which column a label stands for. A lower rank is a better name.
type naming struct{ column, rank int }

// layout lists, for each column, the positions of its cells.
type layout [][]int

// labelKey keeps a label's letters and digits, in lower case, and any separator:
// "student,answer" is two labels that were not cut, and not "student answer".
func labelKey(label string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(",;\t", r) {
			return unicode.ToLower(r)
		}
		return -1
	}, label)
}

func namings(columns []Column) map[string]naming {
	names := map[string]naming{}
	add := func(key string, n naming) {
		if old, taken := names[key]; key != "" && (!taken || n.rank < old.rank) {
			names[key] = n
		}
	}
	for i, column := range columns {
		for rank, name := range slices.Concat([]string{column.Name}, column.Aliases) {
			add(labelKey(name), naming{i, rank})
			if column.List {
				add(strings.TrimSuffix(labelKey(name), "s"), naming{i, rank})
			}
		}
	}
	return names
}

// lookUp finds the column of a label, which may have a note in brackets or, for a list, a number.
func (t *table) lookUp(label string) (naming, bool) {
	key := labelKey(label)
	if n, ok := t.names[key]; ok {
		return n, true
	}
	if bare, note, _ := strings.Cut(label, "("); strings.HasSuffix(note, ")") {
		key = labelKey(bare)
		if n, ok := t.names[key]; ok {
			return n, true
		}
	}
	n, ok := t.names[strings.TrimRight(key, digits)]
	return n, ok && t.columns[n.column].List
}

// bind lays the columns out by a header's cells or an object's keys, and counts those that it finds.
func (t *table) bind(labels []string) (l layout, found int) {
	l = make(layout, len(t.columns))
	ranks := make([]int, len(t.columns))
	for position, label := range labels {
		switch n, ok := t.lookUp(label); {
		case !ok:
		case l[n.column] == nil:
			found++
			fallthrough
		case n.rank < ranks[n.column]:
			l[n.column], ranks[n.column] = []int{position}, n.rank
		case n.rank == ranks[n.column]:
			l[n.column] = append(l[n.column], position)
		}
	}
	for _, positions := range l {
		slices.SortStableFunc(positions, func(a, b int) int { return cmp.Compare(ordinal(labels[a]), ordinal(labels[b])) })
	}
	return l, found
}

// ordinal is the number that a label ends in, or 0.
func ordinal(label string) int {
	n, _ := strconv.Atoi(label[len(strings.TrimRight(label, digits)):])
	return n
}

// bindHeader is bind, but takes the one label left over for the one number left over, since scores go by many names.
func (t *table) bindHeader(labels []string) (l layout, found int) {
	l, found = t.bind(labels)
	lacking := t.lacking(l)
	if len(lacking) != 1 || !t.columns[lacking[0]].Number || found < 2 || len(labels) != found+1 {
		return l, found
	}
	for position, label := range labels {
		if _, known := t.lookUp(label); !known && labelKey(label) != "" && !isNumber(label) {
			l[lacking[0]] = []int{position}
		}
	}
	return l, found
}

// lacking lists the required columns that a layout has no place for.
func (t *table) lacking(l layout) (columns []int) {
	for i, column := range t.columns {
		if !column.Optional && l[i] == nil {
			columns = append(columns, i)
		}
	}
	return columns
}

// complete says what is wrong with a layout, if anything.
func (t *table) complete(l layout, labels []string) error {
	if lacking := t.lacking(l); lacking != nil {
		column := t.columns[lacking[0]]
		return fmt.Errorf("none of %.40q is named %s", labels[:min(len(labels), 20)], strings.Join(slices.Concat([]string{column.Name}, column.Aliases), " or "))
	}
	for i, column := range t.columns {
		if len(l[i]) > 1 && !column.List {
			return fmt.Errorf("both %q and %q are named %s; rename one", labels[l[i][0]], labels[l[i][1]], column.Name)
		}
	}
	return nil
}

func isNumber(cell string) bool {
	_, err := Numbers{}.Parse(strings.Replace(cell, ",", ".", 1))
	return err == nil
}
