package guard

import (
	"fmt"
	"unicode"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
)

// newPair returns the first two neighbouring words of the candidate that are
// wrong together, unless the source has them too.
func (c *change) newPair(fault string, wrong func(w *wording, i int) bool) string {
	_, gained := c.differ(fault, func(w *wording, i int) fact {
		if i+1 < len(w.tokens) && wrong(w, i) {
			return fact{w.folded[i] + " " + w.folded[i+1], w.span(i, i+1)}
		}
		return fact{}
	})
	return gained
}

func (c *change) article() string {
	pair := c.newPair("article", func(w *wording, i int) bool {
		if article := w.folded[i]; article != "a" && article != "an" {
			return false
		}
		isLetter := w.tokens[i].Text == "A" && i > 0 && text.ShapeOf(w.tokens[i-1].Text) == text.Word // "vitamin A"
		next := w.tokens[i+1].Text
		return !isLetter && text.ShapeOf(next) != text.Punctuation && realize.Article(next) != w.folded[i]
	})
	if pair == "" {
		return ""
	}
	return fmt.Sprintf("has the wrong article in “%s”", pair)
}

func (c *change) stutter() string {
	pair := c.newPair("stutter", func(w *wording, i int) bool {
		word := w.folded[i]
		return word == w.folded[i+1] && word != "had" && word != "that" && unicode.IsLetter(rune(word[0])) && text.ShapeOf(word) == text.Word
	})
	if pair == "" {
		return ""
	}
	return fmt.Sprintf("repeats a word in “%s”", pair)
}
