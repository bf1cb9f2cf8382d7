package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Capitalised reports whether s starts with a capital.
func Capitalised(s string) bool {
	first, _ := utf8.DecodeRuneInString(s)
	return unicode.IsUpper(first)
}

// Among reports whether word is in a list that has a space before and after each entry.
func Among(list, word string) bool {
	for at := 0; word != ""; at++ {
		i := strings.Index(list[at:], word)
		if i < 0 {
			break
		}
		if at += i; at > 0 && list[at-1] == ' ' && strings.HasPrefix(list[at+len(word):], " ") {
			return true
		}
	}
	return false
}
