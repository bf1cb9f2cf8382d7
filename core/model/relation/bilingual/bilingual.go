// Package bilingual reads a user's bilingual word list. Similar words that share a translation
// are synonyms (Lin, Zhao, Qin and Zhou 2003).
package bilingual

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/lexicon"
)

// List has the translations of each English word, all in lower case.
type List map[string][]string

// secondColumn is what a header may call it. Most lists name their languages.
const secondColumn = "translations arabic chinese czech danish dutch finnish french german greek hindi italian " +
	"japanese korean polish portuguese russian spanish swedish turkish"

// Read reads a table of English words, each followed by one or more translations.
func Read(path string) (List, error) {
	records, err := data.ReadTable(path,
		data.Column{Name: "word", Aliases: []string{"english"}},
		data.Column{Name: "translation", Aliases: strings.Fields(secondColumn), List: true})
	if err != nil {
		return nil, err
	}
	list := List{}
	for _, record := range records {
		list.add(record.Text("word"), record.List("translation"))
	}
	return list, nil
}

// UnmarshalJSON folds the words as Read does.
func (l *List) UnmarshalJSON(encoded []byte) error {
	var raw map[string][]string
	err := json.Unmarshal(encoded, &raw)
	if raw != nil {
		*l = List{}
	}
	for word, translations := range raw {
		l.add(word, translations)
	}
	return err
}

func (l List) add(word string, cells []string) {
	word = fold(word)
	for _, cell := range cells {
		for translation := range strings.FieldsFuncSeq(cell, func(r rune) bool { return r == ',' || r == ';' || r == '|' }) {
			if translation = fold(translation); translation != "" {
				l[word] = append(l[word], translation)
			}
		}
	}
}

// Of returns the translations of a word, or else of its base form.
func (l List) Of(word string, base func(string) string) []string {
	if word = fold(word); l[word] == nil && len(l) > 0 {
		word = base(word)
	}
	return l[word]
}

// Shared lists the translations that two words have in common. It is nil unless the list has both.
func (l List) Shared(a, b string, base func(string) string) []string {
	ofA, ofB := l.Of(a, base), l.Of(b, base)
	if ofA == nil || ofB == nil {
		return nil
	}
	ofA, ofB = slices.Compact(slices.Sorted(slices.Values(ofA))), slices.Sorted(slices.Values(ofB))
	return slices.DeleteFunc(ofA, func(word string) bool {
		_, found := slices.BinarySearch(ofB, word)
		return !found
	})
}

func fold(word string) string { return lexicon.Fold(strings.TrimSpace(word)) }
