package swap

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/ontology"
)

//go:embed idioms.txt
var idiomList string

// listedIdioms maps each idiom of idioms.txt to true, and each of their beginnings to false.
var listedIdioms = sync.OnceValue(func() map[string]bool {
	idioms := map[string]bool{}
	for line := range strings.Lines(idiomList) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		for idiom := range strings.SplitSeq(line, ",") {
			idiom = strings.TrimSpace(idiom)
			for i := range idiom {
				if idiom[i] == ' ' && !idioms[idiom[:i]] {
					idioms[idiom[:i]] = false
				}
			}
			idioms[idiom] = true
		}
	}
	return idioms
})

// idioms finds the idioms and fixed terms of a sentence, in any inflection.
func (f *Finder) idioms(tokens []text.Token) (runs []text.Run) {
	for from := range tokens {
		to := f.longestIdiom(tokens, from, "")
		if to > from+1 && (to != from+2 || !f.isPhrasal(tokens, from) && !f.isLiteral(tokens, from)) {
			runs = append(runs, text.Run{From: from, To: to})
		}
	}
	return runs
}

// longestIdiom returns where the longest idiom ends that opens with some words and goes on at token i, or 0.
func (f *Finder) longestIdiom(tokens []text.Token, i int, opening string) (end int) {
	if i == len(tokens) {
		return 0
	}
	for _, word := range spellings(tokens[i]) {
		phrase := word
		if opening != "" && word != "'s" && word != "'" {
			phrase = opening + " " + word
		} else if opening != "" {
			phrase = opening + word
		}
		whole, begun := listedIdioms()[phrase]
		if opening != "" && (whole || slices.ContainsFunc(ontology.PartsOfSpeech[:], func(pos ontology.POS) bool { return f.lex.Has(phrase, pos) })) {
			end = max(end, i+1)
		}
		possessive := i+1 < len(tokens) && tokens[i+1].XPOS == "POS"
		if begun || possessive || f.lex.StartsPhrase(phrase) {
			end = max(end, f.longestIdiom(tokens, i+1, phrase))
		}
	}
	return end
}

// spellings lists the ways in which a dictionary might write a token inside an idiom.
func spellings(token text.Token) []string {
	written := text.Fold(token.Text)
	switch {
	case token.XPOS == "PRP$":
		return []string{written, "one's", "someone's"}
	case token.XPOS == "PRP" && written != "it":
		return []string{written, "someone"}
	case token.UPOS == "VERB" || token.UPOS == "NOUN" || token.UPOS == "AUX":
		return slices.Compact([]string{written, text.Fold(token.Lemma)})
	}
	return []string{written}
}

func isParticle(word string) bool {
	switch word {
	case "up", "down", "off", "out", "away", "back", "over", "along", "around", "aside", "apart", "forth", "together", "ahead":
		return true
	}
	return false
}

// isPhrasal reports whether token i and the next are a verb with its particle, which change as one.
func (f *Finder) isPhrasal(tokens []text.Token, i int) bool {
	if i+1 == len(tokens) || tokens[i].UPOS != "VERB" {
		return false
	}
	particle := text.Fold(tokens[i+1].Text)
	return (tokens[i+1].XPOS == "RP" || isParticle(particle)) && f.lex.Has(text.Fold(tokens[i].Lemma)+" "+particle, ontology.Verb)
}

// isLiteral reports whether a verb and "it" are just that, and not slang that
// WordNet lists but hardly met in its texts, such as "buy it" for "die".
func (f *Finder) isLiteral(tokens []text.Token, i int) bool {
	if tokens[i+1].XPOS != "PRP" {
		return false
	}
	senses := f.lex.Senses(text.Fold(tokens[i].Lemma)+" "+text.Fold(tokens[i+1].Text), ontology.Verb)
	return len(senses) > 0 && f.lex.Count(senses[0]) <= 1
}
