package realize

import (
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
)

// ReadVerb is the reverse of [Realiser.VerbGroup]. The tokens are a group's "to", auxiliaries,
// "not" and adverbs, and last its main verb, in order and tagged. It reports false for anything
// else, a passive with "get" included. Agreement is only what the verb shows, so set it from the
// subject; a past modal is read as written, in the Present; an imperative is read as Bare.
func ReadVerb(tokens []text.Token) (Verb, bool) {
	var v Verb
	verbs := make([]text.Token, 0, 5)
	for _, token := range tokens {
		word := text.Fold(token.Text)
		switch {
		case word == "not" || word == "n't":
			if v.Negated || v.Adverb != "" || len(verbs) > 1 { // "may well not" is not "may not well"
				return Verb{}, false
			}
			v.Negated, v.Contracted = true, word == "n't"
		case word == "to" && len(verbs) == 0:
			v.Form = Infinitive
		case word == "to" && len(verbs) == 1 && text.Fold(verbs[0].Text) == "ought":
		case token.XPOS == "MD" || strings.HasPrefix(token.XPOS, "VB"):
			verbs = append(verbs, token)
		case strings.HasPrefix(token.XPOS, "RB"):
			v.Adverb = join(v.Adverb, token.Text)
		default:
			return Verb{}, false
		}
	}
	if len(verbs) == 0 || verbs[len(verbs)-1].XPOS == "MD" {
		return Verb{}, false
	}
	v.readFirst(verbs[0])
	for i, auxiliary := range verbs[:len(verbs)-1] {
		if !v.readAuxiliary(auxiliary, verbs[i+1].XPOS, i == 0) {
			return Verb{}, false
		}
	}
	main := verbs[len(verbs)-1]
	v.Lemma = strings.ToLower(main.Lemma)
	v.Passive = v.Passive || len(verbs) == 1 && v.Form == PastParticiple
	return v, v.Lemma != ""
}

// readFirst takes form, tense and agreement from the group's first verb.
func (v *Verb) readFirst(first text.Token) {
	if v.Form == Infinitive {
		return
	}
	switch word := text.Fold(first.Text); first.XPOS {
	case "VB":
		v.Form = Bare
	case "VBG":
		v.Form = Gerund
	case "VBN":
		v.Form = PastParticiple
	case "VBD":
		v.Tense, v.Plural = Past, word == "were"
	case "VBP":
		if v.Plural = word != "am" && word != "'m"; !v.Plural {
			v.Person = First
		}
	}
}

// readAuxiliary adds what an auxiliary means before a verb with the tag next, if it may stand there.
func (v *Verb) readAuxiliary(auxiliary text.Token, next string, first bool) bool {
	lemma := strings.ToLower(auxiliary.Lemma)
	participle := next == "VBN" || next == "VBD" // taggers confuse them
	switch {
	case v.Passive:
		return false
	case auxiliary.XPOS == "MD" && first && next == "VB":
		if modal := Uncontracted(auxiliary); modal == "will" {
			v.Tense = Future
		} else {
			v.Modal = modal
		}
	case lemma == "do" && first && next == "VB":
		v.Emphatic = !v.Negated
		if v.Form == Bare {
			v.Form = Imperative
		}
	case lemma == "have" && participle && !v.Perfect && !v.Progressive:
		v.Perfect = true
	case lemma == "be" && next == "VBG" && !v.Progressive:
		v.Progressive = true
	case lemma == "be" && participle:
		v.Passive = true
	default:
		return false
	}
	return true
}
