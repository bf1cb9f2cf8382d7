package guard

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/lang/concept"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

var affirmingIdioms = []string{"not only ", "nothing but ", "no more than ", "no less than ", "no doubt ", "no matter "}

// negationsIn lists the negative words of a text, and counts the idioms among
// them, such as "not only", that deny nothing.
func negationsIn(written string) (said []string, idioms int) {
	folded := text.Fold(written)
	words := pieces(folded)
	for i, word := range words {
		switch {
		case word == "t" && i > 0 && strings.HasSuffix(words[i-1], "n") && strings.Contains(folded, words[i-1]+"'t"):
			said = append(said, words[i-1]+"'t")
		case word == "no" && i+1 < len(words) && unicode.IsDigit(rune(words[i+1][0])) && strings.Contains(written, "No. "+words[i+1]):
		case text.Negates(word) || contracted(word):
			said = append(said, word)
			next := strings.Join(words[i:min(i+3, len(words))], " ") + " "
			if slices.ContainsFunc(affirmingIdioms, func(idiom string) bool { return strings.HasPrefix(next, idiom) }) {
				idioms++
			}
		}
	}
	return said, idioms
}

func (c sentence) negation() string {
	said, idioms := negationsIn(c.doc.Text)
	unsaid := 0
	for _, n := range c.negations {
		if n.shared || c.deniedInAWord(n) {
			continue
		}
		if unsaid++; unsaid > len(said) && (n.concept == "" || !c.hasAny("nor")) {
			if n.concept != "" {
				return fmt.Sprintf("drops the negation of “%s”", n.word)
			}
			return fmt.Sprintf("drops the negation “%s”", n.word)
		}
	}
	if c.anyPreposition {
		said = slices.DeleteFunc(said, func(word string) bool { return word == "without" })
	}
	if len(said) > len(c.negations)+idioms+c.negativeWordsUnsaid() {
		return describe("negation", "", said[len(said)-1])
	}
	return ""
}

// contracted spots "doesnt", which has lost its apostrophe.
func contracted(word string) bool {
	verb, ok := strings.CutSuffix(word, "nt")
	return ok && slices.Contains(strings.Fields("do does did is are was were has have had could would should ai"), verb)
}

// deniedInAWord finds "unhappy", "sad" or "useless" where the concept is denied.
func (c sentence) deniedInAWord(n negated) bool {
	if n.concept == "" {
		return false
	}
	if c.hasAny("non un") && !c.words["non"] && !c.words["un"] || slices.ContainsFunc(c.pieces, func(word string) bool {
		return (c.negativeStem(word) != "" || len(word) == len(n.word)+2 && word[0] == 'i' && word[2:] == n.word) && !c.given(word)
	}) {
		return true
	}
	senses := concept.Senses(c.lex, n.concept)
	opposed := func(link lexicon.SenseLink) bool {
		return link.Relation == ontology.Antonym && slices.Contains(senses, link.Target)
	}
	return !c.has(pieces(n.word)) && slices.ContainsFunc(c.pieces, func(word string) bool {
		return slices.ContainsFunc(c.senses(word), func(s lexicon.Sense) bool { return slices.ContainsFunc(c.lex.SenseLinks(s), opposed) })
	})
}

// negativeWordsUnsaid counts the words such as "impossible" and "lack" that the
// sentence does not use, and so may have put with "not".
func (c sentence) negativeWordsUnsaid() (count int) {
	for word := range c.words {
		implies := c.negativeStem(word) != "" || slices.Contains([]string{"lack", "fail", "absent", "regardless", "instead", "prohibit"}, word)
		if c.rewords && implies && !c.has([]string{word}) {
			count++
		}
	}
	return count
}

// negativeStem returns what is left of a word without its negative affix, or "".
func (g *Guards) negativeStem(word string) string {
	for _, ending := range []string{"less", "lessly", "lessness"} {
		if stem, ok := strings.CutSuffix(word, ending); ok && len(stem) > 2 {
			return stem
		}
	}
	for _, prefix := range []string{"un", "non", "dis", "in", "im", "il", "ir"} {
		stem, ok := strings.CutPrefix(word, prefix)
		if !ok || len(stem) < 4 || len(g.senses(stem)) == 0 {
			continue
		}
		opposed := func(s lexicon.Sense) bool {
			return slices.ContainsFunc(g.lex.SenseLinks(s), func(l lexicon.SenseLink) bool { return l.Relation == ontology.Antonym })
		}
		if prefix == "un" || prefix == "non" || slices.ContainsFunc(g.senses(word), opposed) || g.lex.Has(word, ontology.Adjective) && g.lex.Has(stem, ontology.Adjective) {
			return stem
		}
	}
	return ""
}
