package relation

import "slices"

// Translations is a bilingual word list: for each lower-case English word, its translations.
// Of a word's distributional neighbours, those that share a translation with it are
// its synonyms (Lin, Zhao, Qin and Zhou 2003).
type Translations map[string][]string

// Shared lists the translations that two words have in common. It is nil unless the list has both words.
func (t Translations) Shared(a, b string) []string {
	if len(t[a]) == 0 || len(t[b]) == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(t[a]), func(word string) bool { return !slices.Contains(t[b], word) })
}
