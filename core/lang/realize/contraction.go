package realize

import (
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
)

// BeforeNot returns the token that an auxiliary is before "n't", such as "wo" for "will", and whether it has one.
func BeforeNot(auxiliary string) (string, bool) {
	if !text.Among(" is are was were do does did have has had can could will would should must ", auxiliary) {
		return "", false
	}
	return strings.TrimSuffix(negate(auxiliary, true), "n't"), true
}

// Clitic returns the short form of an auxiliary after a subject, such as "'ll", and whether it has one there.
func Clitic(subject, auxiliary string) (string, bool) {
	personal := text.Among(" i you he she we they ", subject)
	switch {
	case text.Among(" is has ", auxiliary):
		return "'s", text.Among(" he she it that there here what who ", subject)
	case auxiliary == "am":
		return "'m", personal
	case text.Among(" are have will ", auxiliary):
		return "'" + auxiliary[len(auxiliary)-2:], personal || subject == "it" && auxiliary == "will"
	}
	return "'d", personal && text.Among(" would had ", auxiliary)
}

// Uncontracted folds a token, and spells it out if it is part of a contraction. Only a tag can tell that "'s" is a verb.
func Uncontracted(token text.Token) string {
	word := text.Fold(token.Text)
	switch word {
	case "n't":
		return "not"
	case "ca":
		return "can"
	case "wo", "'ll":
		return "will"
	case "sha":
		return "shall"
	case "'m":
		return "am"
	case "'re":
		return "are"
	case "'ve":
		return "have"
	case "'s", "'d":
		switch {
		case token.XPOS == "MD":
			return "would"
		case token.XPOS == "VBD":
			return "had"
		case token.XPOS == "VBZ" && token.Lemma == "have":
			return "has"
		case token.XPOS == "VBZ":
			return "is"
		}
	}
	return word
}

// negate puts "not" on an auxiliary, contracted if that is asked for and usual.
func negate(operator string, contracted bool) string {
	switch {
	case operator == "can" && !contracted:
		return "cannot"
	case !contracted || text.Among(" am may might ought shall ", operator):
		return operator + " not"
	case operator == "can":
		return "can't"
	case operator == "will":
		return "won't"
	}
	return operator + "n't"
}
