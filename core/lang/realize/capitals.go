package realize

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/lang/text"
)

// MatchCase writes word in the manner of model: ALL CAPS, Capitalised, or as it is.
// A word's own capitals survive: "TV" and "iPod" are never changed to "Tv" or "IPod".
func MatchCase(model, word string) string {
	switch {
	case isAllCaps(model):
		return strings.ToUpper(word)
	case isCapitalised(model):
		return Capitalise(word)
	}
	return word
}

// isAllCaps reports whether s has two capitals or more and no small letter.
func isAllCaps(s string) bool {
	return !strings.ContainsFunc(s, unicode.IsLower) && strings.IndexFunc(s, unicode.IsUpper) != strings.LastIndexFunc(s, unicode.IsUpper)
}

// isCapitalised reports whether the first letter or digit of s is a capital.
func isCapitalised(s string) bool {
	r, _ := firstAlphanumeric(s)
	return unicode.IsUpper(r)
}

// firstAlphanumeric returns the first letter or digit of s and its offset, or 0 and -1.
func firstAlphanumeric(s string) (rune, int) {
	for i, r := range s {
		if text.IsAlphanumeric(r) {
			return r, i
		}
	}
	return 0, -1
}

// Capitalise gives s a capital, unless its first word already has one.
func Capitalise(s string) string {
	r, i := firstAlphanumeric(s)
	if !unicode.IsLower(r) {
		return s
	}
	word := s[i:]
	if end := strings.IndexAny(word, " -"); end >= 0 {
		word = word[:end]
	}
	if strings.ContainsFunc(word, unicode.IsUpper) {
		return s
	}
	return s[:i] + string(unicode.ToTitle(r)) + s[i+utf8.RuneLen(r):]
}

// minorWords stay in lower case inside a title.
const minorWords = " a an and as at but by for from in into nor of on or per the to via vs with "

// titleCase capitalises the first and last words of s, and all between but the minor ones.
func titleCase(s string) string {
	words := strings.Split(s, " ")
	for i, word := range words {
		if i == 0 || i == len(words)-1 || !text.Among(minorWords, word) {
			words[i] = Capitalise(word)
		}
	}
	return strings.Join(words, " ")
}
