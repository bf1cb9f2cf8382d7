// Package terms cuts a text into the words by which it is matched letter for
// letter, whatever a strategy knows.
package terms

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kljensen/snowball/english"

	"github.com/motjuste/motjuste/core/lang/text"
)

// Written yields each run of letters and digits as it stands, so that the parts of
// "XJ-900" match "xj 900". A number keeps its minus sign, point and commas, and "C++" and "C#" their marks.
func Written(s string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := s; ; {
			start := strings.IndexFunc(rest, text.IsAlphanumeric)
			if start < 0 {
				return
			}
			end := start + wordLength(rest[start:])
			if text.IsDigit(rest[start]) {
				start -= minusLength(s[:len(s)-len(rest)+start])
			}
			if !yield(rest[start:end]) {
				return
			}
			rest = rest[end:]
		}
	}
}

func wordLength(s string) int {
	for i, r := range s {
		switch {
		case 'a' <= r && r <= 'z': // most of any text, and worth a test of its own
		case r == ' ':
			return i
		case text.IsAlphanumeric(r), r >= utf8.RuneSelf && (unicode.IsMark(r) || r == '\u00ad'):
		case r == '.' && text.IsDigit(s[i-1]) && i+1 < len(s) && text.IsDigit(s[i+1]):
		case r == ',' && text.IsDigit(s[0]) && text.IsDigit(s[i-1]) && len(s)-i-1-len(strings.TrimLeft(s[i+1:], "0123456789")) == len("000"):
		case i == 1 && !text.IsDigit(s[0]) && strings.HasPrefix(s[i:], "++"):
			return len("C++")
		case i == 1 && !text.IsDigit(s[0]) && r == '#':
			return len("C#")
		default:
			return i
		}
	}
	return len(s)
}

// minusLength is that of a sign at the end of s, which is not a hyphen as in "3-4".
func minusLength(s string) int {
	for _, sign := range [...]string{"-", "−"} {
		if before, ok := strings.CutSuffix(s, sign); ok && (before == "" || strings.ContainsAny(before[len(before)-1:], " \t\n(=")) {
			return len(sign)
		}
	}
	return 0
}

// Words returns what Written yields, folded.
func Words(s string) (words []string) {
	for word := range Written(s) {
		words = append(words, text.Fold(word))
	}
	return words
}

// Content returns the Words that are not function words or, if all are, all of them.
func Content(s string) []string {
	all := Words(s)
	var content []string
	for _, word := range all {
		if !IsFunctionWord(word) {
			content = append(content, word)
		}
	}
	if content == nil {
		return all
	}
	return content
}

// IsFunctionWord reports whether a folded word says little by itself. Negations say a lot.
func IsFunctionWord(word string) bool {
	return english.IsStopWord(word) && word != "no" && word != "not"
}

// Stem is what a folded word shares with its inflections and close derivations.
// A function word is its own, and that of a number is one way to write it: "1000.5" for "1,000.50".
func Stem(word string) string {
	if english.IsStopWord(word) {
		return word
	}
	if strings.Trim(word, "-−0123456789.,") != "" {
		return text.Stem(word)
	}
	word = strings.Replace(strings.ReplaceAll(word, ",", ""), "−", "-", 1)
	if strings.Count(word, ".") == 1 {
		word = strings.TrimSuffix(strings.TrimRight(word, "0"), ".")
	}
	return word
}
