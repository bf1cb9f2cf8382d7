package realize

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/motjuste/motjuste/core/lang/text"
)

// Article returns "a" or "an" for the text that follows it, by its first sound in
// American English: "an hour", "a unit", "an MRI", "a NASA probe", "an 18", "a 180".
// Marks before the first letter or digit are skipped. Text with neither takes "a".
func Article(next string) string {
	start := strings.IndexFunc(next, text.IsAlphanumeric)
	if start >= 0 && opensWithVowel(next[start:]) {
		return "an"
	}
	return "a"
}

func opensWithVowel(s string) bool {
	if text.IsDigit(s[0]) {
		return numberOpensWithVowel(s)
	}
	word := firstWord(s)
	lower := strings.ToLower(word)
	switch {
	case word == "":
		return false
	case len(word) == 1 || isSpelledOut(word, lower):
		return strings.IndexByte("aefhilmnorsx", lower[0]) >= 0
	}
	return wordOpensWithVowel(lower)
}

// numberOpensWithVowel reports whether a numeral is read from "eight", "eleven" or
// "eighteen". Four digits without a comma are read in pairs, as years are.
func numberOpensWithVowel(s string) bool {
	digits := 0
	for digits < len(s) && text.IsDigit(s[digits]) {
		digits++
	}
	if strings.HasPrefix(s, "11") || strings.HasPrefix(s, "18") {
		return digits%3 == 2 || digits == 4
	}
	return s[0] == '8'
}

// firstWord returns the Latin letters that open s, without their accents, up to a
// change of case that starts another word: "m" of "mRNA", "X" of "XPath".
func firstWord(s string) string {
	word := make([]byte, 0, 32)
	for i, r := range s {
		if r >= utf8.RuneSelf {
			r = baseLetter(r)
		}
		// An elided word runs on into the next: "l'amour", "s'more"; but "an F's".
		elided := (r == '\'' || r == '’') && i == 1 && !strings.HasPrefix(s[i+utf8.RuneLen(r):], "s")
		if elided || unicode.Is(unicode.Mn, r) {
			continue
		}
		if r >= utf8.RuneSelf || !unicode.IsLetter(r) {
			break
		}
		if n := len(word); n > 0 && isCapital(byte(r)) && !isCapital(word[n-1]) {
			break
		}
		if n := len(word); n > 1 && !isCapital(byte(r)) && isCapital(word[n-1]) {
			if r != 's' { // "MRIs" is a plural
				word = word[:n-1]
			}
			break
		}
		word = append(word, byte(r))
	}
	if strings.HasPrefix(s, string(word)) {
		return s[:len(word)]
	}
	return string(word)
}

func isCapital(c byte) bool { return 'A' <= c && c <= 'Z' }

// baseLetter strips a letter of its accent. Vowels that sound as plain vowels
// whatever follows, unlike "u" in "unit", become "a".
func baseLetter(r rune) rune {
	if strings.ContainsRune("æœøüÆŒØÜ", r) {
		return 'a'
	}
	if parts := norm.NFD.PropertiesString(string(r)).Decomposition(); parts != nil {
		r, _ = utf8.DecodeRune(parts)
	}
	return r
}
