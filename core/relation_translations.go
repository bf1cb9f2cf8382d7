package core

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/data"
)

// Translations is a bilingual word list: for each English word, its translations, all in lower case.
// Similar words that share a translation are synonyms (Lin, Zhao, Qin and Zhou 2003).
type Translations map[string][]string

// ReadTranslations reads a table of English words, each followed by one or more translations.
func ReadTranslations(path string) (Translations, error) {
	records, err := data.ReadTable(path,
		data.Column{Name: "word", Aliases: []string{"english", "en"}},
		data.Column{Name: "translation", Aliases: []string{"translations"}, List: true})
	if err != nil {
		return nil, err
	}
	list := Translations{}
	for _, record := range records {
		list.add(record.Text("word"), record.List("translation"))
	}
	return list, nil
}

// UnmarshalJSON folds the words as ReadTranslations does.
func (t *Translations) UnmarshalJSON(encoded []byte) error {
	var raw map[string][]string
	err := json.Unmarshal(encoded, &raw)
	if raw != nil {
		*t = Translations{}
	}
	for word, translations := range raw {
		t.add(word, translations)
	}
	return err
}

func (t Translations) add(word string, cells []string) {
	word = foldWord(word)
	for _, cell := range cells {
		for translation := range strings.FieldsFuncSeq(cell, func(r rune) bool { return r == ',' || r == ';' || r == '|' }) {
			if translation = foldWord(translation); translation != "" {
				t[word] = append(t[word], translation)
			}
		}
	}
}

func (t Translations) of(word string, base func(string) string) []string {
	if word = foldWord(word); t[word] == nil && len(t) > 0 {
		word = base(word)
	}
	return t[word]
}

// shared lists the translations that two words have in common. It is nil unless the list has both.
func (t Translations) shared(a, b string, base func(string) string) []string {
	ofA, ofB := t.of(a, base), t.of(b, base)
	if ofA == nil || ofB == nil {
		return nil
	}
	ofA, ofB = slices.Compact(slices.Sorted(slices.Values(ofA))), slices.Sorted(slices.Values(ofB))
	return slices.DeleteFunc(ofA, func(word string) bool {
		_, found := slices.BinarySearch(ofB, word)
		return !found
	})
}
