package guard

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/lang/numeral"
	"github.com/motjuste/motjuste/core/lang/text"
)

func (c sentence) number() string {
	var stated []float64
	for i, word := range c.folded {
		stated = append(stated, c.valuesAt(i, word)...)
	}
	words := slices.Clone(c.pieces)
	for i, word := range words {
		if i > 0 && unicode.IsDigit(rune(words[i-1][0])) {
			words[i] = scaleWord(word)
		} else if _, _, ok := numeral.Word(strings.TrimSuffix(word, "s")); ok {
			words[i] = strings.TrimSuffix(word, "s") // "millions"
		}
	}
	for i := range words {
		stated = append(stated, numeral.Values(words[i:])...)
	}
	for _, n := range c.numbers {
		if !c.states(n, stated) {
			return fmt.Sprintf("lacks the number “%s”", n.written)
		}
	}
	return c.addedNumber()
}

// valuesAt lists what the tokens from i on may say as a number, "2.5m" included.
func (c sentence) valuesAt(i int, word string) []float64 {
	digits := strings.TrimRightFunc(word, unicode.IsLetter)
	letters := word[len(digits):]
	if letters == "" {
		letters = c.at(i + 1)
	}
	return append(numeral.Values(c.folded[i:]), numeral.Values([]string{digits, scaleWord(letters)})...)
}

// scaleWord spells out the letters after a number, as in "5bn".
func scaleWord(letters string) string {
	switch letters {
	case "k":
		return "thousand"
	case "m", "mm", "mn":
		return "million"
	case "b", "bn":
		return "billion"
	case "t", "tn":
		return "trillion"
	}
	return letters
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-12*math.Abs(b) }

func (n amount) value() (float64, bool) {
	values := numeral.Values([]string{strings.TrimLeft(text.Fold(n.written), "+-")})
	if len(values) == 0 {
		return 0, false
	}
	return values[0], true
}

func (c sentence) states(n amount, stated []float64) bool {
	if strings.HasPrefix(n.written, "-") && c.rewords && !strings.ContainsAny(c.doc.Text, "-−") && !c.hasAny("minus negative below") {
		return false
	}
	value, ok := n.value()
	if !ok || !c.rewords {
		if c.has(pieces(text.Fold(n.written))) {
			return true
		}
	}
	if ok && slices.ContainsFunc(stated, func(v float64) bool { return near(v, value) }) {
		return true
	}
	return c.hasAny(n.also) || ok && c.rewords && c.hasAny(wordsFor(value)) || !ok && c.rewords && c.has(pieces(n.written))
}

// wordsFor lists the words that state a number without being numerals.
func wordsFor(value float64) string {
	switch value {
	case 0:
		return "no none"
	case 0.25:
		return "quarter"
	case 0.5:
		return "half"
	case 1:
		return "a an the once single each every per another alone only hourly daily weekly monthly yearly several few many"
	case 2:
		return "twice both couple pair double"
	case 3:
		return "thrice triple"
	case 12:
		return "dozens"
	}
	return ""
}

func (c sentence) hasAny(words string) bool {
	return slices.ContainsFunc(strings.Fields(words), func(word string) bool { return slices.Contains(c.pieces, word) })
}

// addedNumber looks only at digits, since "one" and "second" are often no numbers.
func (c sentence) addedNumber() string {
	for i, word := range c.folded {
		if _, ok := numeral.Digits(word); !ok || !slices.ContainsFunc(pieces(word), func(p string) bool { return unicode.IsDigit(rune(p[0])) && !c.words[p] }) {
			continue
		}
		values := c.valuesAt(i, word)
		if !slices.ContainsFunc(c.numbers, func(n amount) bool {
			value, ok := n.value()
			return ok && slices.ContainsFunc(values, func(v float64) bool { return near(v, value) }) || strings.Contains(n.written, word)
		}) {
			return describe("number", "", c.tokens[i].Text)
		}
	}
	return ""
}
