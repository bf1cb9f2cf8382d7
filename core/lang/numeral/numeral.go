// Package numeral writes whole numbers as English words, and reads them back.
package numeral

import (
	"slices"
	"strconv"
	"strings"
)

var (
	units = [...]string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
		"eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"}
	tens   = [...]string{"twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"}
	scales = [...]struct {
		word  string
		value int64
	}{{"trillion", 1e12}, {"billion", 1e9}, {"million", 1e6}, {"thousand", 1e3}, {"hundred", 100}}
	irregular = [...][2]string{{"one", "first"}, {"two", "second"}, {"three", "third"}, {"five", "fifth"},
		{"eight", "eighth"}, {"nine", "ninth"}, {"twelve", "twelfth"}, {"ty", "tieth"}}
)

// Max is the largest number that has words.
const Max = 1e15 - 1

// Cardinal writes a number from 0 to Max: "two hundred forty-one".
func Cardinal(n int64) string {
	for _, scale := range scales {
		if n >= scale.value {
			return Cardinal(n/scale.value) + " " + scale.word + remainder(" ", n%scale.value)
		}
	}
	if n >= 20 {
		return tens[n/10-2] + remainder("-", n%10)
	}
	return units[n]
}

func remainder(joint string, n int64) string {
	if n == 0 {
		return ""
	}
	return joint + Cardinal(n)
}

// Ordinal writes a place from 0 to Max: "forty-first".
func Ordinal(n int64) string {
	words := Cardinal(n)
	for _, pair := range irregular {
		if stem, ok := strings.CutSuffix(words, pair[0]); ok {
			return stem + pair[1]
		}
	}
	return words + "th"
}

// Grouped writes a number from 0 up in digits, with commas: "12,500".
func Grouped(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Suffix returns the letters that make an ordinal of digits: "st" for 41.
func Suffix(n int64) string {
	words := Ordinal(n % 100)
	return words[len(words)-2:]
}

// Rounded writes millions and more in digits and a word, "2.5 million", if four
// digits say the number exactly.
func Rounded(n int64) (string, bool) {
	for _, scale := range scales[:3] {
		if n >= scale.value {
			digits := strconv.FormatFloat(float64(n)/float64(scale.value), 'f', -1, 64)
			return digits + " " + scale.word, len(digits) <= len("1.234")
		}
	}
	return "", false
}

// Word reads one lower-case number word, such as "forty", "million" or "third".
func Word(word string) (value int64, ordinal, ok bool) {
	if len(word) < len("one") || len(word) > len("seventeenth") {
		return 0, false, false
	}
	cardinal, ordinal := strings.CutSuffix(word, "th")
	for _, pair := range irregular {
		if stem, ok := strings.CutSuffix(word, pair[1]); ok {
			cardinal, ordinal = stem+pair[0], true
		}
	}
	if i := slices.Index(units[:], cardinal); i >= 0 {
		return int64(i), ordinal, true
	}
	if i := slices.Index(tens[:], cardinal); i >= 0 {
		return int64(20 + 10*i), ordinal, true
	}
	for _, scale := range scales {
		if scale.word == cardinal {
			return scale.value, ordinal, true
		}
	}
	return 0, false, false
}

// Plural reports whether a lower-case word is a cardinal other than "one".
func Plural(word string) bool {
	value, ordinal, ok := Word(word)
	return ok && !ordinal && value != 1
}

// Digits reads a lower-case number in digits: "1,200.5", "3rd" or "1990s".
func Digits(word string) (float64, bool) {
	for _, suffix := range [...]string{"st", "nd", "rd", "th", "s"} {
		word = strings.TrimSuffix(word, suffix)
	}
	if word == "" || strings.Trim(word, "0123456789.,") != "" {
		return 0, false
	}
	value, err := strconv.ParseFloat(strings.ReplaceAll(word, ",", ""), 64)
	return value, err == nil
}

// Values lists what the opening lower-case words may say as a number, one value
// for each word read: 2, 200, 240 for "two hundred and forty". Hyphens have
// been split off, and may be among the words. Order is not checked strictly.
func Values(words []string) []float64 {
	var values []float64
	var total, group float64
	for i, word := range words[:min(len(words), 40)] {
		if i > 0 && (word == "-" || word == "and" || word == ",") {
			continue
		}
		n, ordinal, ok := Word(word)
		value := float64(n)
		if !ok && (i == 0 || word == "dozen") {
			value, ok = Digits(word)
			n = 0
			if word == "dozen" {
				group, ok = 12*max(group, 1), true
			}
		}
		switch {
		case !ok:
			return values
		case n < 100:
			group += value
		case group == 0:
			group = value
		case n == 100:
			group *= value
		default:
			total, group = total+group*value, 0
		}
		if values = append(values, total+group); ordinal {
			break
		}
	}
	return values
}
