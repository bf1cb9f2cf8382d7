package grade

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/similarity/terms"
)

// words are a text's content words or, if it is all symbols, those.
func words(s string) []string {
	if content := terms.Content(uncontract(s)); content != nil {
		return content
	}
	return strings.Fields(s)
}

var contractions = strings.NewReplacer("cannot", "can not", "can't", "can not", "won't", "will not", "n't", " not", "N'T", " not")

// uncontract makes each negation a word of its own.
func uncontract(s string) string { return contractions.Replace(strings.ReplaceAll(s, "’", "'")) }

// spelled holds the numbers to twenty, and then the tens.
var spelled = [...]string{
	"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen", "fourteen",
	"fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety",
}

// isNumber leaves out "one", which is as often a pronoun.
func isNumber(word string) bool {
	if strings.ContainsFunc(word, unicode.IsLetter) {
		return word != "one" && slices.Contains(spelled[:], word)
	}
	return strings.ContainsFunc(word, unicode.IsDigit)
}

// stem is the same for "eight" and "8".
func (c *class) stem(word string) string {
	stem, seen := c.stemOf[word]
	if !seen {
		if n := slices.Index(spelled[:], word); n >= 0 {
			stem = strconv.Itoa(max(n, 10*(n-18)))
		} else {
			stem = terms.Stem(word)
		}
		c.stemOf[word] = stem
	}
	return stem
}

func (c *class) rarity(word string) float64 {
	return min(rarest, -float64(c.Words.Frequency(c.Words.Word(word))))
}
