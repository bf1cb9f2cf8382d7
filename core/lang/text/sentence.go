package text

import (
	"strings"
	"unicode"
)

const terminators = ".!?…。！？"

// block is the kind of Markdown element that a line starts.
type block int

const (
	prose    block = iota
	listItem       // may run on over wrapped lines
	oneLine        // a heading, rule, table row or fenced block
)

func sentences(text string, tokens []Token) []Sentence {
	if len(tokens) == 0 {
		return nil
	}
	var all []Sentence
	start, current := 0, blockOf(text, tokens[0])
	stop := -1 // the token that may end the sentence, while only closing marks follow it
	for i := 1; i < len(tokens); i++ {
		last, next := &tokens[i-1], &tokens[i]
		if mayEnd(last.Text) && (i-1 > start || current != listItem) {
			stop = i - 1
		}
		gap := text[last.End:next.Start]
		ends := false
		if gap != " " && gap != "" {
			if breaks := lineBreaks(gap); breaks > 0 {
				following := blockOf(text, *next)
				unindented := lineBreaks(gap[len(gap)-1:]) > 0
				ends = breaks > 1 || following != prose || current == oneLine ||
					current == listItem && unindented && unicode.IsUpper(runeAt(next.Text, 0))
				if ends {
					current = following
				}
			}
		}
		if !ends && stop >= 0 {
			if closes(text, gap, next) {
				continue
			}
			ends = endsAt(tokens[start:i], stop-start, gap, tokens[i:])
		}
		stop = -1
		if ends {
			all = append(all, Sentence{Tokens: tokens[start:i:i]})
			start = i
		}
	}
	return append(all, Sentence{Tokens: tokens[start:]})
}

// blockOf classifies a line by its first token.
func blockOf(text string, first Token) block {
	mark, spaced := first.Text, isGap(runeAt(text, first.End))
	switch {
	case mark[0] == '#' && spaced && strings.Trim(mark, "#") == "", mark == "|",
		len(mark) >= 3 && strings.Trim(mark[:3], "-=*_~`") == "" && (spaced || mark[0] == '`'):
		return oneLine
	case spaced && (mark == "-" || mark == "*" || mark == "+" || mark == "•"),
		numberedItemEnd(text, first.Start) == first.End:
		return listItem
	}
	return prose
}

func mayEnd(token string) bool {
	last := token[len(token)-1]
	return !isLetter(last) && strings.ContainsRune(terminators, runeBefore(token, len(token)))
}

// closes reports whether next is a closing mark or a face, which stays with the sentence before it.
func closes(text, gap string, next *Token) bool {
	if gap == "" {
		return strings.Trim(next.Text, `"')]}”’»*_」`) == ""
	}
	return next.Text == "”" || next.Text == ")" || emoticonEnd(text, next.Start) == next.End
}

// endsAt decides whether a sentence that has a stop, and then only closing marks, ends before rest.
func endsAt(sentence []Token, stop int, gap string, rest []Token) bool {
	mark, next := sentence[stop].Text, rest[0].Text
	first := runeAt(next, 0)
	if strings.ContainsRune(",;:"+terminators, first) && ShapeOf(next) == Punctuation {
		return false
	}
	if strings.Trim(mark, terminators) != "" { // an abbreviation
		if len(rest) > 1 && !IsAlphanumeric(first) && rest[0].End == rest[1].Start && next != "(" {
			next = rest[1].Text
		}
		return gap != "" && abbreviationOf(mark[:len(mark)-1]) != leading && isOpener(next)
	}
	closed := stop < len(sentence)-1
	switch {
	case gap == "":
		return mark == "。" || mark == "！" || mark == "？" || !closed && isOpener(next) && !isEllipsis(mark)
	case isEllipsis(mark) || stop > 0 && sentence[stop-1].Text == ".":
		return unicode.IsUpper(first) && next != "I" || closed && !unicode.IsLower(first)
	case unicode.IsLower(first):
		// A writer who uses no capitals, or a period after what is too long to be an abbreviation.
		return !closed && (unicode.IsLower(runeAt(sentence[0].Text, 0)) || mark == "." && stop > 0 && len(sentence[stop-1].Text) > 3)
	case closed && mark != ".":
		return !startsWithSpeaker(rest)
	}
	return true
}

func isEllipsis(mark string) bool {
	return mark != "." && strings.Trim(mark, ".…") == ""
}

// startsWithSpeaker recognises the "Mr. Lee asked." that follows a quoted question.
func startsWithSpeaker(rest []Token) bool {
	for i, token := range rest[:min(len(rest), 3)] {
		if !unicode.IsUpper(runeAt(token.Text, 0)) {
			return i > 0 && isSpeechVerb(token.Text)
		}
	}
	return false
}
