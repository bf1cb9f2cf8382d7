package dialect

import (
	"iter"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/ontology"
)

// longestWord keeps the work on a run of letters that is no word small.
const longestWord = 40

// Respell writes a lower-case word or phrase, in any inflection, as a dialect spells it. It leaves
// capitalised words, and spellings that depend on the meaning ("check", "cheque"): see Translate.
func (g *Guide) Respell(phrase string, to Dialect) string {
	if to == Any {
		return phrase
	}
	if i := strings.IndexAny(phrase, " -/'"); i >= 0 {
		return g.Respell(phrase[:i], to) + phrase[i:i+1] + g.Respell(phrase[i+1:], to)
	}
	word, _ := g.respell(phrase, to)
	return word
}

// Spelling returns the dialect whose spelling most of some lower-case words show. "Organize" counts for
// little, since British writers use it too.
func (g *Guide) Spelling(words iter.Seq[string]) Dialect {
	const weakVote, vote = 1, 4
	votes := map[Dialect]int{}
	for word := range words {
		for _, d := range [...]Dialect{US, GB} {
			if other, weak := g.respell(word, d.Other()); other != word && weak {
				votes[d] += weakVote
			} else if other != word {
				votes[d] += vote
			}
		}
	}
	switch {
	case votes[US] > votes[GB]:
		return US
	case votes[GB] > votes[US]:
		return GB
	}
	return Any
}

// respell also reports whether only weak rules applied.
func (g *Guide) respell(word string, to Dialect) (_ string, weak bool) {
	if len(word) < 2 || len(word) > longestWord || word[0] < 'a' {
		return word, false
	}
	plain := g.doubleL(word, to)
	marked, changed, index := "^"+plain+"$", false, rulesToward()[to]
	weak = plain == word
	for at := 0; at+1 < len(marked); at++ { // marked changes length
		rules := index[bucket(marked[at:])]
		for i := range rules {
			r := &rules[i]
			if !r.matches(marked, at) {
				continue
			}
			if next := marked[:at] + r.to + marked[at+len(r.from):]; !r.checked || g.derives(next[1:len(next)-1]) {
				marked, changed, weak = next, true, weak && r.weak
			}
		}
	}
	if !changed {
		return plain, weak
	}
	return strings.Clone(marked[1 : len(marked)-1]), weak
}

var (
	prefixes = []string{"", "un", "re", "de", "dis", "non", "over", "under", "pre", "mis", "out", "anti", "sub", "inter", "co", "en", "em"}
	suffixes = []string{"", "ed", "er", "ers", "ing", "ings", "ingly", "able", "ably", "ement", "ements", "es"}
)

// derives reports whether the lexicon has a word, or the verb in -e from which it is made.
func (g *Guide) derives(word string) bool {
	for _, suffix := range suffixes {
		if stem, ok := strings.CutSuffix(word, suffix); ok && g.hasPrefixed(stem, func(base string) bool {
			return g.has(base+suffix) || suffix != "" && g.has(base+"e") || suffix == "ers" && g.has(base+"er")
		}) {
			return true
		}
	}
	return false
}

// hasPrefixed reports whether a test holds for a word, with or without a prefix.
func (g *Guide) hasPrefixed(word string, holds func(base string) bool) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool {
		base, ok := strings.CutPrefix(word, prefix)
		return ok && len(base) > 3 && holds(base)
	})
}

func (g *Guide) has(lemma string) bool {
	return slices.ContainsFunc(ontology.PartsOfSpeech[:], func(pos ontology.POS) bool { return g.lex.Has(lemma, pos) })
}

var afterL = []string{"ed", "ing", "ings", "ingly", "er", "ers", "est"}

// doubleL handles "traveled" and "travelled": British doubles a final l after
// any short vowel, and American only after a stressed one, as the inflector does.
func (g *Guide) doubleL(word string, to Dialect) string {
	for _, ending := range afterL {
		stem, ok := strings.CutSuffix(word, ending)
		if !ok || !strings.HasSuffix(stem, "l") {
			continue
		}
		if doubled := strings.HasSuffix(stem, "ll"); doubled != (to == US) {
			return word
		} else if doubled {
			stem = stem[:len(stem)-1]
		}
		if !endsInShortL(stem) || g.has(stem+"e") && !g.lex.Has(stem, ontology.Verb) || g.lex.Has(stem+"l", ontology.Verb) || !g.hasPrefixed(stem, g.keepsSingleL) {
			return word
		}
		if to == GB {
			stem += "l"
		}
		return stem + ending
	}
	return word
}

func (g *Guide) keepsSingleL(lemma string) bool {
	past, _ := g.inflect.Inflect(lemma, "VBD")
	return past == lemma+"ed" && g.has(lemma)
}

// endsInShortL is true of "travel", "dial" and "fuel", and false of "sail", "curl" and "parallel".
func endsInShortL(stem string) bool {
	n := len(stem)
	if n < 4 || strings.HasSuffix(stem, "parallel") {
		return false
	}
	isVowel := func(c byte) bool { return strings.IndexByte("aeiou", c) >= 0 }
	return isVowel(stem[n-2]) && (!isVowel(stem[n-3]) || slices.Contains([]string{"ial", "ual", "uel", "iol", "uil"}, stem[n-3:]))
}
