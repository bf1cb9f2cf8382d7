package specificity

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/sdk"
)

// The values of the parameter "setting".
const (
	auto     = "auto"
	urgent   = "urgent"
	everyday = "everyday"
	precise  = "precise"
)

const (
	alarms    = "quick quickly hurry help run look watch careful beware danger stop mind duck move fire emergency now"
	speakers  = "i we you my our your me us"
	shortCry  = 5  // tokens
	mostHeard = 40 // tokens on each side of a slot that tell its setting
)

// settingOf tells whether a slot is in an alarm, or in talk about things that both parties know.
func (c *chooser) settingOf(s *slot.Slot, opens opening) string {
	if c.setting != auto {
		return c.setting
	}
	if s.Alone() {
		return precise
	}
	tokens := s.Tokens[max(0, s.From-mostHeard):min(len(s.Tokens), s.To+mostHeard)]
	if isAlarm(tokens) {
		return urgent
	}
	for _, i := range [...]int{s.Sentence - 1, s.Sentence + 1} {
		if i >= 0 && i < len(s.Document.Sentences) {
			if cry := s.Document.Sentences[i].Tokens; len(cry) <= shortCry && isAlarm(cry) {
				return urgent
			}
		}
	}
	personal := has(tokens, speakers) && !slices.ContainsFunc(tokens, func(t sdk.Token) bool { return t.XPOS == "VBD" })
	if opens == definite && (personal || has(tokens, "please") || isCommand(tokens)) {
		return everyday
	}
	return precise
}

// isAlarm reports whether an exclamation warns or commands, rather than admires.
func isAlarm(tokens []sdk.Token) bool {
	if !slices.ContainsFunc(tokens, func(t sdk.Token) bool { return t.Text[0] == '!' }) {
		return false
	}
	words := opener(tokens)
	if len(words) > 1 && among(words[1], "at") { // "Look at that!"
		return false
	}
	return has(words[:min(len(words), 1)], alarms+" there") || isCommand(tokens) ||
		slices.ContainsFunc(words, func(t sdk.Token) bool { return t.XPOS == "VBG" }) && has(words, "is are 's 're ’s ’re")
}

func isCommand(tokens []sdk.Token) bool {
	words := opener(tokens)
	return len(words) > 0 && (words[0].XPOS == "VB" || among(words[0], "do"))
}

// opener drops the quotation marks that open a sentence.
func opener(tokens []sdk.Token) []sdk.Token {
	for len(tokens) > 0 && tokens[0].UPOS == "PUNCT" {
		tokens = tokens[1:]
	}
	return tokens
}

func has(tokens []sdk.Token, words string) bool {
	return slices.ContainsFunc(tokens, func(t sdk.Token) bool { return among(t, words) })
}
