package guard

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/lang/numeral"
)

// numberValue reads a folded token as a number, so that "two" equals "2" and "1st" equals "first". It returns "" for any other word.
func numberValue(word string) string {
	if strings.IndexFunc(word, unicode.IsNumber) >= 0 {
		return digitValue(word)
	}
	if n, ordinal, ok := numeral.Word(word); ok && !ordinal && n < 100 {
		return strconv.FormatInt(n, 10)
	} else if ok && n <= 20 {
		return strconv.FormatInt(n, 10) + "th"
	}
	switch word {
	case "hundred", "thousand", "million", "billion", "trillion", "dozen",
		"hundreds", "thousands", "millions", "billions", "trillions", "dozens", "tens",
		"half", "thirds", "fifths", "tenths", "hundredth", "thousandth", "millionth",
		"twice", "thrice", "doubled", "tripled", "quadrupled", "halved":
		return word
	}
	if strings.HasSuffix(word, "tieth") {
		return word
	}
	return ""
}

func digitValue(word string) string {
	if n := len(word) - 2; n > 0 && slices.Contains([]string{"st", "nd", "rd"}, word[n:]) {
		return word[:n] + "th"
	}
	groups := strings.Split(word, ",")
	if slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 && strings.Index(group, ".") != 3 }) {
		return word // "1,5" is not 15
	}
	return strings.Join(groups, "")
}

// statedNumber reads the number, or sign of arithmetic, that ends at token i.
func statedNumber(w *wording, i int) fact {
	word, written := w.folded[i], w.tokens[i].Text
	value := numberValue(word)
	switch {
	case value == "" && (isRoman(written) || len(word) <= 3 && strings.ContainsAny(word, "+×÷=≠<>≤≥±") && w.besideNumber(i)):
		return fact{word, written}
	case value == "" || w.countsNothing(i):
		return fact{}
	case tensDigit(word) > 0 && w.unitsAfterTens(i) > 0:
		return fact{} // "twenty-five" is stated at "five"
	}
	for _, start := range []int{i - 1, i - 2} {
		if n := tensDigit(w.at(start)); n > 0 && w.unitsAfterTens(start) == i {
			return fact{strconv.Itoa(n) + value, w.span(start, i)}
		}
	}
	sign := w.at(i - 1)
	if sign == "minus" || (sign == "-" || sign == "−") && w.attached(i) && !w.attached(i-1) {
		return fact{"-" + value, w.span(i-1, i)}
	}
	return fact{value, written}
}

// tensDigit returns 2 for "twenty" up to 9 for "ninety", and 0 for any other word.
func tensDigit(word string) int {
	if n, ordinal, _ := numeral.Word(word); !ordinal && n >= 20 && n < 100 {
		return int(n / 10)
	}
	return 0
}

// unitsAfterTens returns the position of the "five" in a "twenty-five" that starts at i, or 0.
func (w *wording) unitsAfterTens(i int) int {
	if i++; w.at(i) == "-" {
		i++
	}
	if n, _, _ := numeral.Word(w.at(i)); n >= 1 && n <= 9 {
		return i
	}
	return 0
}

// countsNothing spots "no one", "one another", "one of the best", "at first" and "a second".
func (w *wording) countsNothing(i int) bool {
	before, after := w.at(i-1), w.at(i+1)
	switch w.folded[i] {
	case "one":
		return slices.Contains([]string{"no", "any", "each", "this", "that", "which"}, before) || after == "another" || after == "of" && w.at(i+2) == "the"
	case "first":
		return before == "at"
	case "second":
		return before == "per" || before == "a" && (after == "" || !unicode.IsLetter(rune(after[0])))
	}
	return false
}

func isRoman(written string) bool { return len(written) > 1 && strings.Trim(written, "IVX") == "" }

func (w *wording) besideNumber(i int) bool {
	return numberValue(w.at(i-1)) != "" || numberValue(w.at(i+1)) != ""
}

// attached reports whether a token follows a word with no space between them.
func (w *wording) attached(i int) bool {
	return i > 0 && w.tokens[i-1].End == w.tokens[i].Start && w.folded[i-1] != "("
}

func (c *change) number() string {
	if lost, gained := c.differ("number", statedNumber); lost != "" || gained != "" {
		return describe("number", lost, gained)
	}
	// Two numbers that trade places leave the counts alone.
	for i := range min(len(c.before.tokens), len(c.after.tokens)) {
		if c.before.folded[i] == c.after.folded[i] || c.before.at(i-1) != c.after.at(i-1) || c.before.at(i+1) != c.after.at(i+1) {
			continue
		}
		if from, to := statedNumber(c.before, i), statedNumber(c.after, i); from.value != "" && to.value != "" && from.value != to.value {
			return describe("number", from.text, to.text)
		}
	}
	return ""
}
