package syntactic

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
)

// neighbours reports whether two items stood side by side in the source.
func neighbours(a, b item) bool { return a.from != absent && b.from == a.from+1 }

func isPause(mark string) bool {
	return text.IsStop(mark) || mark == "," || mark == ";" || mark == ":"
}

func (p *passage) isMark(it item) bool {
	if it.from != absent {
		return p.words[it.from].mark
	}
	return !strings.ContainsFunc(it.text, text.IsAlphanumeric)
}

func (p *passage) opens(it item) bool {
	return it.from != absent && p.words[it.from].opens || it.text == "(" || it.text == "“"
}

func (p *passage) closes(it item) bool {
	return it.from != absent && p.words[it.from].closes || it.text == ")" || it.text == "”"
}

// tidy drops the commas that the changes have doubled or stranded.
func (p *passage) tidy(items []item) []item {
	kept, begun := items[:0], false
	for _, it := range items {
		if last := len(kept) - 1; last < 0 || !neighbours(kept[last], it) {
			switch {
			case it.text == "," && (!begun || isPause(kept[last].text) || p.opens(kept[last]) || isDash(kept[last].text)):
				continue
			case it.soft && last > 0 && p.closes(kept[last]) && isPause(kept[last-1].text):
				continue
			case last >= 0 && kept[last].text == "," &&
				(isPause(it.text) || it.text == ")" || isDash(it.text) || kept[last].soft && p.closes(it)):
				kept = kept[:last]
			case last >= 0 && it.text == "." && strings.HasSuffix(kept[last].text, "."):
				continue
			}
		}
		kept, begun = append(kept, it), begun || !p.isMark(it)
	}
	if last := len(kept) - 1; last >= 0 && kept[last].text == "," && kept[last].from != len(p.tokens)-1 {
		return kept[:last]
	}
	return kept
}

func isDash(mark string) bool { return mark == "—" || mark == "–" || mark == "--" }

// spell writes items out, with their spaces, capitals and articles.
func (t *tree) spell(items []item) string {
	var out strings.Builder
	out.Grow(t.tokens[len(t.tokens)-1].End - t.tokens[0].Start + len(items))
	leading := t.leadsFrom(0)
	shouted := !slices.ContainsFunc(t.tokens, func(token text.Token) bool { return strings.ContainsFunc(token.Text, unicode.IsLower) })
	for at, it := range items {
		written := it.text
		if it.from == absent && t.curly {
			written = strings.ReplaceAll(written, "'", "’")
		}
		if next := at + 1; next < len(items) && !neighbours(it, items[next]) && t.isArticle(it) {
			written = realize.Article(items[next].text)
		}
		if at > 0 {
			out.WriteString(t.space(items[at-1], it))
		}
		switch {
		case !t.isMark(it):
			written, leading = t.capitals(it, written, leading), false
		case it.from == absent:
			leading = leading || text.IsStop(it.text)
		case t.words[it.from].opens || text.IsStop(it.text):
			leading = leading || t.leadsFrom(it.from) || it.from == len(t.tokens)-1
		}
		if shouted && (it.from == absent || written != it.text) {
			written = strings.ToUpper(written)
		}
		out.WriteString(written)
	}
	if last := t.tokens[len(t.tokens)-1].Text; len(items) > 0 && strings.HasSuffix(last, ".") && !t.words[len(t.words)-1].mark &&
		!strings.HasSuffix(out.String(), ".") {
		out.WriteByte('.') // "Inc." had ended the sentence too
	}
	return out.String()
}

// leadsFrom reports whether the first word from token i on has a capital for its place.
func (p *passage) leadsFrom(i int) bool {
	start := i == 0
	for i < len(p.words)-1 && p.words[i].mark {
		i++
	}
	// A sentence that opens with "iPhones" or "12" is taken to have its capital.
	written := p.tokens[i].Text
	first, _ := utf8.DecodeRuneInString(written)
	return p.words[i].leads || start && (!unicode.IsLower(first) || strings.ContainsFunc(written, unicode.IsUpper))
}

func (p *passage) isArticle(it item) bool {
	return (strings.EqualFold(it.text, "a") || strings.EqualFold(it.text, "an")) && (it.from == absent || p.tokens[it.from].UPOS == "DET")
}

func (t *tree) capitals(it item, written string, leading bool) string {
	first, size := utf8.DecodeRuneInString(written)
	switch {
	case strings.ContainsFunc(written[size:], unicode.IsUpper):
	case leading && unicode.IsLower(first):
		return string(unicode.ToUpper(first)) + written[size:]
	case !leading && it.from != absent && t.words[it.from].leads && written != "I" && unicode.IsUpper(first) && !t.english.capitals.Owns(t.tokens, it.from):
		return string(unicode.ToLower(first)) + written[size:]
	}
	return written
}

// space is what stands between two items.
func (p *passage) space(a, b item) string {
	switch {
	case neighbours(a, b):
		return p.gap(b.from)
	case p.opens(a) || p.closes(b) || isPause(b.text) || p.isClitic(b):
		return ""
	case b.from > 0 && p.words[b.from].mark && !p.words[b.from].opens:
		return p.gap(b.from)
	case a.from != absent && a.from+1 < len(p.tokens) && (isDash(a.text) || strings.Contains(p.gap(a.from+1), "\n")):
		return p.gap(a.from + 1)
	}
	return " "
}

func (p *passage) isClitic(it item) bool {
	written := it.text
	if it.from != absent {
		written = p.words[it.from].folded
	}
	return written == "n't" || strings.HasPrefix(written, "'") && !p.opens(it)
}
