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
	case text.Among(" JJR JJS RBR RBS ", tag): // treebanks differ on whether the lemma of "better" is "good"
		if text.Among(" more most less least better best worse worst further farther ", lemma) || strings.HasSuffix(lemma, "est") && tag[2] == 'S' {
			return lemma
		}
		form, err = r.inflector.Reinflect(lemma, tag)
	case text.Among(" NNS NNPS VBD VBG VBN VBP VBZ ", tag):
		form, err = r.inflector.Inflect(lemma, tag)
	}
	if err != nil || form == "" {
		return lemma
	}
	return form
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
				token.Text = Capitalise(token.Text)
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
	case text.Among(" `` -LRB- HYPH ", before.XPOS), text.Among(" '' -RRB- HYPH POS ", after.XPOS):
	case text.Among(" $ £ € # ", before.Text) && after.XPOS == "CD", before.Text == "/", after.Text == "/":
	case strings.Trim(after.Text, ".,;:!?…%") == "":
	case text.Among(" n't 's 'm 're 've 'll 'd ", text.Fold(after.Text)):
	case after.Text == "not" && strings.EqualFold(before.Text, "can") && before.XPOS == "MD":
	default:
		return true
	}
	return false
}
