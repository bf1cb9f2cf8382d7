package blend

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/ngram"
)

// word is a token of a passage as it is being rewritten.
type word struct {
	gap, text string // gap is the space before it
	source    int32  // the token that it still is, wherever it has moved, or fresh
	id        ngram.Word
}

const fresh = -1

func spell(words []word) string {
	var out strings.Builder
	for _, w := range words {
		out.WriteString(w.gap)
		out.WriteString(w.text)
	}
	return out.String()
}

// apply makes a change to words that wider changes may have moved. It fails unless
// all that the change replaces is still there, in one piece.
func (p *passage) apply(words []word, c *change) ([]word, bool) {
	at := slices.IndexFunc(words, func(w word) bool { return int(w.source) == c.from })
	to := at + c.to - c.from
	if at < 0 || to > len(words) {
		return nil, false
	}
	for i, w := range words[at:to] {
		if int(w.source) != c.from+i {
			return nil, false
		}
	}
	// A verb after a new word may have a new form that only looks the same: "was bought".
	if at > 0 && words[at-1].source == fresh && isWord(words[at-1].text) && p.tokens[c.from].UPOS == "VERB" && !c.required {
		return nil, false
	}
	if c.anchored && !c.required && !p.keepsNeighbours(words, at, c) {
		return nil, false
	}
	out := slices.Concat(words[:at], c.words, words[to:])
	if out[at].gap == p.words[c.from].gap || at == 0 {
		out[at].gap = words[at].gap
	}
	switch was, is := opens(p.words, c.from), opens(words, at); {
	case is && !was:
		out[at].text = recase(out[at].text, unicode.ToUpper)
	case was && !is && !p.keepsCapital(out[at]):
		out[at].text = recase(out[at].text, unicode.ToLower)
	}
	p.mendArticle(out, at)
	p.mendArticle(out, at+len(c.words))
	return out, true
}

// keepsNeighbours reports whether what a change replaces, now at some place in words, has the same tokens on both sides.
func (p *passage) keepsNeighbours(words []word, at int, c *change) bool {
	to := at + c.to - c.from
	return (at == 0 && c.from == 0 || at > 0 && c.from > 0 && int(words[at-1].source) == c.from-1) &&
		(to == len(words) && c.to == len(p.words) || to < len(words) && int(words[to].source) == c.to)
}

// mendArticle makes "a" or "an" suit the word at i, if that follows one.
func (p *passage) mendArticle(words []word, i int) {
	before := i - 1
	for before > 0 && strings.Trim(words[before].text, `"'“‘([*_`) == "" {
		before--
	}
	if before < 0 || i >= len(words) || !isWord(words[i].text) || words[before+1].gap == "" {
		return
	}
	article := &words[before]
	if !strings.EqualFold(article.text, "a") && !strings.EqualFold(article.text, "an") || article.source != fresh && p.tokens[article.source].XPOS != "DT" {
		return
	}
	next, model := words[i].text, article.text
	if p.shouted {
		next, model = strings.ToLower(next), "AN"
	}
	if want := realize.Article(next); !strings.EqualFold(want, article.text) {
		article.text, article.id = realize.MatchCase(model, want), p.model.Word(want)
	}
}

// opens reports whether a word has a capital for starting a sentence or a quotation.
func opens(words []word, i int) bool {
	if first, _ := utf8.DecodeRuneInString(words[i].text); !unicode.IsUpper(first) {
		return false
	}
	return i == 0 || endsSentence(words[i-1].text) && !isWord(words[i-1].text) || words[i].gap == "" && strings.ContainsAny(words[i-1].text, `"'“‘(`)
}

// keepsCapital reports whether a word has its capital wherever it stands.
func (p *passage) keepsCapital(w word) bool {
	_, size := utf8.DecodeRuneInString(w.text)
	if w.text == "I" || p.shouted || strings.ContainsFunc(w.text[size:], unicode.IsUpper) {
		return true
	}
	return w.source != fresh && (p.tokens[w.source].UPOS == "PROPN" || w.text == p.words[w.source].text && !opens(p.words, int(w.source)))
}

func recase(s string, to func(rune) rune) string {
	first, size := utf8.DecodeRuneInString(s)
	if to(first) == first {
		return s
	}
	return string(to(first)) + s[size:]
}

func countWords(words []word) (n int) {
	for _, w := range words {
		if !isMark(w) {
			n++
		}
	}
	return n
}

func isMark(w word) bool { return !isWord(w.text) }

func isWord(s string) bool {
	return strings.ContainsFunc(s, text.IsAlphanumeric)
}

func endsSentence(s string) bool {
	return text.EndsInStop(strings.TrimRight(s, `"'”’) `))
}
