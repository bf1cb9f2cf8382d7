package swap

import (
	"slices"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/dialect"
	"github.com/motjuste/motjuste/ontology"
)

// grammatical keeps the chooser's words that can stand in the target's place.
func (f *Finder) grammatical(t *target, words []sdk.Word) (swaps []Swap) {
	asConfidences(words)
	for _, word := range words {
		// A chooser may give only a lemma, or only a form.
		if word.Text == word.Lemma && f.lex.Has(word.Lemma, t.POS) {
			word.Text, _ = f.inflect.Inflect(word.Lemma, t.XPOS)
		} else if word.Text == word.Lemma {
			word.Text, _ = f.inflect.Reinflect(word.Text, t.XPOS)
		}
		if word.Lemma == lexicon.Fold(word.Lemma) {
			word.Text = strings.ToLower(word.Text) // the caller sets the capitals
		}
		if word.Score >= hopeless && !strings.ContainsFunc(word.Text, unicode.IsDigit) && f.differs(t, word) && f.agrees(t, word) {
			swaps = append(swaps, Swap{target: t, word: word})
		}
	}
	return swaps
}

// hopeless is a chooser's score that no other evidence can make up for.
const hopeless = 0.004

// asConfidences reads scores on any other scale than 0 to 1 as logarithms.
func asConfidences(words []sdk.Word) {
	if !slices.ContainsFunc(words, func(w sdk.Word) bool { return w.Score < 0 || w.Score > 1 }) {
		return
	}
	scores := make([]float64, len(words))
	for i, word := range words {
		scores[i] = word.Score
	}
	evidence.Softmax(scores)
	for i := range words {
		words[i].Score = scores[i]
	}
}

// repeatReach is how many tokens away a word is still heard as repeated.
const repeatReach = 20

// differs reports whether a word says the target anew: it is no other spelling
// of it, does not contain it, and does not already stand nearby.
func (f *Finder) differs(t *target, word sdk.Word) bool {
	lemma := lexicon.Fold(word.Lemma)
	if f.skeleton(lemma) == f.skeleton(t.Lemma) || lexicon.Fold(word.Text) == text.Fold(t.Tokens[t.From].Text) {
		return false
	}
	nearby := t.Tokens[max(0, t.From-repeatReach):min(len(t.Tokens), t.To+repeatReach)]
	for part := range strings.FieldsFuncSeq(lemma, func(r rune) bool { return r == ' ' || r == '-' }) {
		if slices.ContainsFunc(nearby, func(token text.Token) bool { return isContent(token) && strings.EqualFold(token.Lemma, part) }) {
			return false
		}
	}
	return true
}

var variantSpellings = strings.NewReplacer("-", "", " ", "", ".", "", "ll", "l", "mme", "m", "ogue", "og", "ae", "e", "oe", "e", "wards", "ward", "ical", "ic")

// skeleton is the same for a word's American and British, or joined and hyphenated, spellings.
func (f *Finder) skeleton(lemma string) string {
	return variantSpellings.Replace(f.reader.Dialects.Respell(lemma, dialect.US))
}

// agrees reports whether a word takes the same grammar as the target has.
func (f *Finder) agrees(t *target, word sdk.Word) bool {
	switch t.POS {
	case ontology.Noun:
		return f.nounAgrees(t, word)
	case ontology.Verb:
		return f.verbAgrees(t, word)
	case ontology.Adjective:
		// "more hard", "very more large"
		graded := t.Word(-1) == "more" || t.Word(-1) == "most"
		if comparative, _ := f.inflect.Inflect(word.Lemma, "JJR"); graded && !strings.Contains(comparative, " ") {
			return false
		}
	}
	return !strings.Contains(word.Lemma, " ") || t.POS == ontology.Adverb && !modifies(t)
}

// modifies reports whether an adverb stands before the word that it modifies, where no phrase can.
func modifies(t *target) bool {
	next := t.Token(1).UPOS
	return next == "ADJ" || next == "ADV" || next == "VERB" || t.Token(-1).UPOS == "ADV"
}

// nounAgrees rules out "an advice", "informations", "the clothes is" and "we need tool".
func (f *Finder) nounAgrees(t *target, word sdk.Word) bool {
	if t.XPOS == "NNS" {
		return f.inflect.Countable(word.Lemma) || f.inflect.IsPlural(word.Lemma)
	}
	if f.inflect.IsPlural(word.Lemma) || f.inflect.IsPlural(t.Lemma) {
		return false
	}
	at := -1
	for isModifier(t.Token(at)) {
		at--
	}
	switch determiner := t.Token(at); {
	case slices.Contains([]string{"a", "an", "each", "every", "another", "one"}, t.Word(at)):
		return f.inflect.Countable(word.Lemma)
	case slices.Contains([]string{"the", "this", "that", "no", "any"}, t.Word(at)), determiner.XPOS == "PRP$", determiner.XPOS == "POS":
		return true
	}
	return f.standsBare(word.Text)
}

func isModifier(token text.Token) bool {
	return token.UPOS == "ADJ" && token.Lemma != "much" && token.Lemma != "more" || token.XPOS == "RB" || token.XPOS == "HYPH" || token.XPOS == "VBN"
}

// verbAgrees rules out "donate him the book", "enjoy to go" and "put off it".
func (f *Finder) verbAgrees(t *target, word sdk.Word) bool {
	// With no subject before it, "started" may be a participle that the tagger missed: "once began".
	if before := t.Token(-1).UPOS; t.XPOS == "VBD" && (before == "" || before == "SCONJ" || before == "PUNCT" || t.From == 1 && before == "ADV") {
		if participle, _ := f.inflect.Inflect(word.Lemma, "VBN"); participle != word.Text {
			return false
		}
	}
	wanted := t.Complement()
	if _, rest, phrasal := strings.Cut(word.Lemma, " "); phrasal {
		next := t.Token(1)
		if next.XPOS == "PRP" && (isParticle(rest) || rest == "in" || rest == "on") || t.Word(1) == rest ||
			strings.Contains(rest, " ") || t.Token(-1).UPOS == "DET" {
			return false
		}
	}
	senses := f.lex.Senses(word.Lemma, ontology.Verb)
	return len(senses) == 0 || slices.ContainsFunc(senses, func(s lexicon.Sense) bool {
		return f.lex.Frames(s)&wanted != 0 || f.lex.Frames(s) == 0
	})
}
