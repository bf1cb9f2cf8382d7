package text

import (
	"strings"
	"unicode"
)

// Shape is the kind of a token, as far as its characters tell.
type Shape uint8

// The shapes. Only a Word is ever worth rewording.
const (
	Word        Shape = iota // also "n't", "e-mail" and "U.S."
	Number                   // has a digit: "4.12.7", "9:30", "21st", "B12"
	Punctuation              // also dashes and quotes
	Address                  // URL, e-mail address, handle, hashtag, path or file name
	Code                     // code span, fenced block, flag, identifier, HTML tag or {placeholder}
	Symbol                   // currency, mathematics, emoji and all else
)

func (s Shape) String() string {
	return [...]string{"word", "number", "punctuation", "address", "code", "symbol"}[s]
}

// ShapeOf classifies a token that Split gave.
func ShapeOf(token string) Shape {
	if token == "" {
		return Symbol
	}
	if skip(token, 1, isLower) == len(token) && isLetter(token[0]) {
		return Word
	}
	if (token[0] == '`' || strings.HasPrefix(token, "~~~")) && strings.Trim(token, token[:1]) != "" || markupEnd(token, 0) > 0 {
		return Code
	}
	if !strings.ContainsFunc(token, IsAlphanumeric) {
		if strings.ContainsFunc(token, isSymbol) || emoticonEnd(token, 0) > 0 {
			return Symbol
		}
		return Punctuation
	}
	switch {
	case emoticonEnd(token, 0) > 0:
		return Symbol
	case isURL(token), isAddress(token), token[0] == '#', hasHost(token):
		return Address
	case isIdentifier(token), strings.HasPrefix(token, "--"), isLower(token[0]) && isCamelCase(token):
		return Code
	case strings.ContainsFunc(token, unicode.IsDigit):
		return Number
	case strings.Contains(token, ".") && !strings.HasSuffix(token, ".") && !isInitialism(token):
		return Code
	}
	return Word
}

func isSymbol(r rune) bool { return !unicode.IsPunct(r) || strings.ContainsRune("#%&@§‰", r) }

func isCamelCase(word string) bool { return isUpper(byteAt(word, skip(word, 0, isLower))) }
