package realize

import (
	"sort"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/lang/text"
)

// Replace fits replacement words into a tokenised document. The edits are sorted, do
// not overlap, and replace whole tokens with inflected words that have no capitals but
// their own. The result has the same edits with the capitals of what they replace, and
// one more for each preceding "a" or "an" that must change. The arguments are not modified.
func Replace(doc text.Document, edits []text.Edit) []text.Edit {
	out := make([]text.Edit, 0, len(edits)+1)
	done := 0 // where the previous edit ended
	for i, edit := range edits {
		if at, ok := locate(doc, edit.Start); ok {
			// Sounds are judged before capitals make a word look like an abbreviation.
			article, found := at.articleBefore(doc)
			if found && article.Start >= done {
				if want := Article(opening(doc.Text, edits[i:], edit.Start)); !strings.EqualFold(want, article.Text) {
					model := article.Text
					if model == "A" && isAllCaps(at.token().Text) && at.isShouted() {
						model = "AN"
					}
					out = append(out, text.Edit{Start: article.Start, End: article.End, Text: MatchCase(model, want)})
				}
			}
			if last := strings.LastIndexByte(edit.Text, ' ') + 1; edit.Text[last:] == "a" || edit.Text[last:] == "an" {
				edit.Text = edit.Text[:last] + Article(opening(doc.Text, edits[i+1:], edit.End))
			}
			edit.Text = at.recase(doc.Text[edit.Start:edit.End], edit.Text)
		}
		out = append(out, edit)
		done = edit.End
	}
	return out
}

// opening returns text that begins with the first word from offset on, once the edits are made.
func opening(source string, edits []text.Edit, offset int) string {
	for _, edit := range edits {
		if strings.ContainsFunc(source[offset:edit.Start], text.IsAlphanumeric) {
			break
		}
		if strings.ContainsFunc(edit.Text, text.IsAlphanumeric) {
			return edit.Text
		}
		offset = edit.End
	}
	return source[offset:]
}

// place is a token among those of its sentence.
type place struct {
	tokens []text.Token
	index  int
}

// locate finds the first token that ends after offset.
func locate(doc text.Document, offset int) (place, bool) {
	s := sort.Search(len(doc.Sentences), func(i int) bool {
		tokens := doc.Sentences[i].Tokens
		return tokens[len(tokens)-1].End > offset
	})
	if s == len(doc.Sentences) {
		return place{}, false
	}
	tokens := doc.Sentences[s].Tokens
	return place{tokens, sort.Search(len(tokens), func(i int) bool { return tokens[i].End > offset })}, true
}

func (p place) token() text.Token { return p.tokens[p.index] }

// word returns the nearest token with a letter or digit before (step -1) or after (step 1) this one.
func (p place) word(step int) (place, bool) {
	for i := p.index + step; 0 <= i && i < len(p.tokens); i += step {
		if strings.ContainsFunc(p.tokens[i].Text, text.IsAlphanumeric) {
			return place{p.tokens, i}, true
		}
	}
	return place{}, false
}

// articleBefore returns the indefinite article that only space and opening marks part from this token.
func (p place) articleBefore(doc text.Document) (text.Token, bool) {
	before, ok := p.word(-1)
	if !ok {
		return text.Token{}, false
	}
	article := before.token()
	if !strings.EqualFold(article.Text, "a") && !strings.EqualFold(article.Text, "an") {
		return article, false
	}
	gap := strings.TrimLeft(doc.Text[article.End:p.token().Start], "*_")
	marks := strings.TrimLeftFunc(gap, unicode.IsSpace)
	if marks == gap || strings.TrimFunc(marks, isOpening) != "" {
		return article, false
	}
	if doc.Level >= text.Tags {
		return article, article.XPOS == "DT"
	}
	// Amid small letters, a capital "A" names something: "vitamin A".
	return article, article.Text != "A" || !before.followsWord() || p.isShouted()
}

// isOpening reports whether r may stand between an article and its word. A quoted
// Markdown line that wraps there puts ">" in between.
func isOpening(r rune) bool {
	return unicode.IsSpace(r) || unicode.In(r, unicode.Ps, unicode.Pi, unicode.Sc) || strings.ContainsRune("\"'`*_~>", r)
}

// followsWord reports whether the token is inside a clause, where only names and titles have capitals.
func (p place) followsWord() bool {
	return p.index > 0 && strings.ContainsFunc(p.tokens[p.index-1].Text, unicode.IsLetter)
}

// recase gives words the capitals of model, the text that they replace here.
func (p place) recase(model, words string) string {
	if !isCapitalised(model) {
		return words
	}
	_, inside := p.word(-1)
	switch {
	case isAllCaps(model) && !p.isAbbreviation(model), len(model) == 1 && p.isShouted():
		return strings.ToUpper(words)
	case p.inTitle():
		return titleCase(words)
	case inside && (model == "I" || p.isAbbreviation(model)):
		return words // the capitals belonged to the old word
	case p.followsWord():
		return titleCase(words)
	}
	return Capitalise(words)
}

// isAbbreviation tells capitals such as those of "TV" and "CEOs" from emphasis.
func (p place) isAbbreviation(model string) bool {
	letters := strings.TrimSuffix(model, "s")
	if !isAllCaps(letters) || strings.Contains(model, " ") || p.isShouted() {
		return false
	}
	return letters != model || !isPronounceable(strings.ToLower(letters)) ||
		len(letters) <= 3 && strings.HasPrefix(p.token().XPOS, "NN")
}

// isShouted reports whether the token stands in a run of words in capitals.
func (p place) isShouted() bool {
	shouted := false
	for _, step := range [...]int{-1, 1} {
		near, ok := p.word(step)
		if ok && len(near.token().Text) == 1 { // "A" and "I" tell nothing
			near, ok = near.word(step)
		}
		if ok && strings.ContainsFunc(near.token().Text, unicode.IsLower) {
			return false
		}
		shouted = shouted || ok && isAllCaps(near.token().Text)
	}
	return shouted
}

// inTitle reports whether the sentence is a heading in Title Case: it has no full stop,
// and two words or more, of which only minor ones lack a capital.
func (p place) inTitle() bool {
	if p.tokens[len(p.tokens)-1].Text == "." {
		return false
	}
	capitals := 0
	for i, token := range p.tokens {
		r, _ := firstAlphanumeric(token.Text)
		// A token joined to a word is the rest of it: "'s", "n't", "-up".
		joined := i > 0 && p.tokens[i-1].End == token.Start && capitals > 0
		if unicode.IsUpper(r) {
			capitals++
		} else if unicode.IsLower(r) && !joined && !text.Among(minorWords, token.Text) {
			return false
		}
	}
	return capitals > 1
}
