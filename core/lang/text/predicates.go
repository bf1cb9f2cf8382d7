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

// IsStop reports whether a token is a mark that ends a sentence.
func IsStop(token string) bool { return token == "." || token == "?" || token == "!" }

// EndsInStop reports whether the last character of s is such a mark.
func EndsInStop(s string) bool { return s != "" && IsStop(s[len(s)-1:]) }

// Among reports whether word is in a list whose entries are parted by spaces.
func Among(list, word string) bool {
	for at := 0; word != ""; at++ {
		i := strings.Index(list[at:], word)
		if i < 0 {
			break
		}
		if at += i; (at == 0 || list[at-1] == ' ') && (at+len(word) == len(list) || list[at+len(word)] == ' ') {
			return true
		}
	}
	return false
}
