package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold gives the form of a token that models count: [Plain], in lower case.
func Fold(token string) string {
	if skip(token, 0, func(b byte) bool { return b-'a' < 26 }) == len(token) { // most tokens
		return token
	}
	folded := strings.ToLower(Plain(token))
	if !isPlainASCII(folded) {
		// A few accents compose with a small letter but not with its capital.
		return norm.NFC.String(folded)
	}
	return folded
}

// Plain removes the typography from a token and keeps its capitals: quotes are
// straight, hyphens and ellipses ASCII, accents composed, soft hyphens gone and
// invalid bytes U+FFFD. The spaces in a code span become "_", so that the result
// is one field of any file format. Only the empty token gives an empty result.
func Plain(token string) string {
	if isPlainASCII(token) {
		return token
	}
	plain := strings.Map(plainRune, strings.ReplaceAll(token, "…", "..."))
	if plain == "" {
		return token
	}
	return norm.NFC.String(plain)
}

func isPlainASCII(s string) bool {
	return skip(s, 0, func(b byte) bool { return b > ' ' && b < utf8.RuneSelf }) == len(s)
}

func plainRune(r rune) rune {
	switch r {
	case '‘', '’', '‚', '‛', 'ʼ':
		return '\''
	case '“', '”', '„', '‟', '«', '»':
		return '"'
	case '\u2010', '\u2011':
		return '-'
	case softHyphen:
		return -1
	}
	if unicode.IsSpace(r) {
		return '_'
	}
	return r
}
