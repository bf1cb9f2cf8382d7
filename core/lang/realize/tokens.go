package realize

import (
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
)

// Form returns the form of a lemma that a Penn tag names. Only "be" needs the subject.
// A word whose tag names no form comes back as it is.
func (r *Realiser) Form(lemma, tag string, subject Agreement) string {
	var form string
	var err error
	switch {
	case lemma == "be" && tag == "VBD":
		return r.finite(lemma, Past, subject)
	case lemma == "be" && tag == "VBP" && subject == Agreement{Person: First}:
		return r.finite(lemma, Present, subject)
	case listed(" JJR JJS RBR RBS ", tag): // treebanks differ on whether the lemma of "better" is "good"
		if listed(" more most less least better best worse worst further farther ", lemma) || strings.HasSuffix(lemma, "est") && tag[2] == 'S' {
			return lemma
		}
		form, err = r.inflector.Reinflect(lemma, tag)
	case listed(" NNS NNPS VBD VBG VBN VBP VBZ ", tag):
		form, err = r.inflector.Inflect(lemma, tag)
	}
	if err != nil || form == "" {
		return lemma
	}
	return form
}

// BeforeNot returns the token that an auxiliary is before "n't", such as "wo" for "will", and whether it has one.
func BeforeNot(auxiliary string) (string, bool) {
	if !listed(" is are was were do does did have has had can could will would should must ", auxiliary) {
		return "", false
	}
	return strings.TrimSuffix(negate(auxiliary, true), "n't"), true
}

// Clitic returns the short form of an auxiliary after a subject, such as "'ll", and whether it has one there.
func Clitic(subject, auxiliary string) (string, bool) {
	personal := listed(" i you he she we they ", subject)
	switch {
	case listed(" is has ", auxiliary):
		return "'s", listed(" he she it that there here what who ", subject)
	case auxiliary == "am":
		return "'m", personal
	case listed(" are have will ", auxiliary):
		return "'" + auxiliary[len(auxiliary)-2:], personal || subject == "it" && auxiliary == "will"
	}
	return "'d", personal && listed(" would had ", auxiliary)
}

// Spell writes tagged tokens as a sentence, with its capital and with spaces only where they belong.
// It updates the Text, Start and End of each.
func Spell(tokens []text.Token) string {
	var out strings.Builder
	opening := true
	for i := range tokens {
		token := &tokens[i]
		if opening && strings.ContainsFunc(token.Text, text.IsAlphanumeric) {
			if opening = false; token.XPOS != "ADD" && !strings.ContainsAny(token.Text, "@/") {
				token.Text = capitalise(token.Text)
			}
		}
		if i > 0 && spaced(&tokens[i-1], token) {
			out.WriteByte(' ')
		}
		token.Start = out.Len()
		out.WriteString(token.Text)
		token.End = out.Len()
	}
	return out.String()
}

func spaced(before, after *text.Token) bool {
	switch {
	case listed(" `` -LRB- HYPH ", before.XPOS), listed(" '' -RRB- HYPH POS ", after.XPOS):
	case listed(" $ £ € # ", before.Text) && after.XPOS == "CD", before.Text == "/", after.Text == "/":
	case strings.Trim(after.Text, ".,;:!?…%") == "":
	case listed(" n't 's 'm 're 've 'll 'd ", text.Fold(after.Text)):
	case after.Text == "not" && strings.EqualFold(before.Text, "can") && before.XPOS == "MD":
	default:
		return true
	}
	return false
}
