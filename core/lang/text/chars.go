package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	softHyphen         = '\u00ad'
	zeroWidthSpace     = '\u200b'
	zeroWidthNonJoiner = '\u200c'
	zeroWidthJoiner    = '\u200d'
	wordJoiner         = '\u2060'
	byteOrderMark      = '\ufeff'
)

// IsDigit reports whether b is an ASCII digit.
func IsDigit(b byte) bool { return b-'0' < 10 }

func isUpper(b byte) bool  { return b-'A' < 26 }
func isLower(b byte) bool  { return b-'a' < 26 }
func isLetter(b byte) bool { return isLower(b | 0x20) }

// isGap reports whether r stands between tokens and belongs to none.
func isGap(r rune) bool {
	return unicode.IsSpace(r) || r == zeroWidthSpace || r == wordJoiner || r == byteOrderMark
}

// IsAlphanumeric reports whether r is a letter or a digit, in any script.
func IsAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func continuesWord(r rune) bool {
	return IsAlphanumeric(r) || unicode.IsMark(r) || r == softHyphen || r == zeroWidthNonJoiner || r == zeroWidthJoiner
}

func isApostrophe(r rune) bool { return r == '\'' || r == '’' }

// byteAt is s[i], or 0 outside s.
func byteAt(s string, i int) byte {
	if uint(i) < uint(len(s)) {
		return s[i]
	}
	return 0
}

// runeAt is the character that starts at i, or a space past the end of s.
func runeAt(s string, i int) rune {
	if i >= len(s) {
		return ' '
	}
	r, _ := utf8.DecodeRuneInString(s[i:])
	return r
}

// runeBefore is the character that ends at i, or a space at the start of s.
func runeBefore(s string, i int) rune {
	if i == 0 {
		return ' '
	}
	r, _ := utf8.DecodeLastRuneInString(s[:i])
	return r
}

// skip returns the end of the run of bytes from i that satisfy in.
func skip(s string, i int, in func(byte) bool) int {
	for i < len(s) && in(s[i]) {
		i++
	}
	return i
}

// skipAny returns the end of the run of bytes from i that are in set.
func skipAny(s string, i int, set string) int {
	return len(s) - len(strings.TrimLeft(s[i:], set))
}

func skipGap(s string, i int) int {
	for i < len(s) {
		if b := s[i]; b > ' ' && b < utf8.RuneSelf {
			break
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		if !isGap(r) {
			break
		}
		i += size
	}
	return i
}

// skipWord returns the end of the letters, digits and accents from i.
func skipWord(s string, i int) int {
	for i < len(s) {
		b := s[i]
		if isLetter(b) || IsDigit(b) {
			i++
			continue
		}
		if b < utf8.RuneSelf {
			break
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		if !continuesWord(r) {
			break
		}
		i += size
	}
	return i
}

func allDigits(s string) bool { return s != "" && skip(s, 0, IsDigit) == len(s) }

// startsLine reports whether only indentation precedes i on its line.
func startsLine(s string, i int) bool {
	before := strings.TrimRight(s[:i], " \t")
	return before == "" || before == string(byteOrderMark) || before[len(before)-1] == '\n' || before[len(before)-1] == '\r'
}

// lineBreaks counts the line endings in a gap. A paragraph separator is two.
func lineBreaks(gap string) int {
	count := 0
	for i, r := range gap {
		switch {
		case r == '\n', r == '\r' && byteAt(gap, i+1) != '\n', r == '\u0085', r == '\u2028':
			count++
		case r == '\u2029', r == '\f':
			count += 2
		}
	}
	return count
}

func trailingGap(s string) string { return s[len(strings.TrimRightFunc(s, isGap)):] }
