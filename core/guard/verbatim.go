package guard

import (
	"slices"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// verbatim protects the tokens of one shape to the letter.
func (c *change) verbatim(shape text.Shape, what string) string {
	lost, gained := c.differ(what, func(w *wording, i int) fact {
		if token := w.tokens[i].Text; text.ShapeOf(token) == shape {
			return fact{token, token}
		}
		return fact{}
	})
	return describe(what, lost, gained)
}

func (c *change) keptWord() string {
	checked := map[string]bool{}
	for _, run := range c.keep.Find(c.before.tokens) {
		written, words := c.before.span(run.From, run.To-1), c.before.folded[run.From:run.To]
		if !checked[written] && c.after.occurrences(words) < c.before.occurrences(words) {
			return describe("kept word", written, "")
		}
		checked[written] = true
	}
	return ""
}

func (w *wording) occurrences(words []string) (count int) {
	if len(words) == 1 {
		return w.counts[words[0]]
	}
	for i := range len(w.folded) - len(words) + 1 {
		if slices.Equal(w.folded[i:i+len(words)], words) {
			count++
		}
	}
	return count
}

func (g *Guards) namesIn(doc text.Document) (names []string) {
	for _, sentence := range doc.Sentences {
		for i, token := range sentence.Tokens {
			// Taggers take the other dialect's words for names.
			if sentence.IsName(i) && (token.Text != strings.ToLower(token.Text) || !g.regional(token.Text)) || g.extendsName(sentence, i) {
				names = append(names, token.Text)
			}
		}
	}
	return names
}

// name protects each word of a name to the letter, and lets no new name in.
func (c *change) name() string {
	names := c.names()
	var lost string
	if len(names) > 0 {
		left := make(map[string]int, len(c.after.tokens))
		for _, token := range c.after.tokens {
			left[undotted(token.Text)]++
		}
		joins := len(c.after.doc.Sentences) < len(c.before.doc.Sentences) // and so need not repeat a name
		for _, name := range names {
			written := undotted(name)
			if left[written] == 0 && written == strings.ToLower(written) {
				written = realize.MatchCase("Word", written) // it has moved to the front
			}
			if left[written] == 0 {
				lost = name
				break
			}
			if !joins {
				left[written]--
			}
		}
	}
	return describe("name", lost, c.newName(names))
}

// extendsName spots the parts of names that taggers miss: a title in capitals
// amid small letters, and the kind of place after a name, as in "Helmand province".
func (g *Guards) extendsName(sentence text.Sentence, i int) bool {
	token := sentence.Tokens[i]
	if token.UPOS != "NOUN" && token.UPOS != "ADJ" {
		return false
	}
	if len(token.Text) > 1 && token.Text == strings.ToUpper(token.Text) && token.Text != strings.ToLower(token.Text) {
		const reach = 8
		near := sentence.Tokens[max(0, i-reach):min(len(sentence.Tokens), i+reach)]
		return slices.ContainsFunc(near, func(t text.Token) bool { return t.Text != strings.ToUpper(t.Text) })
	}
	if i == 0 || token.UPOS != "NOUN" || !sentence.IsName(i-1) || g.regional(token.Text) {
		return false
	}
	senses := g.lex.Senses(token.Lemma, ontology.Noun)
	return len(senses) > 0 && g.lex.Ontology().Class(g.lex.Concept(senses[0])) == "noun.location"
}

// undotted makes "U.S." and "US" one name.
func undotted(name string) string { return strings.ReplaceAll(name, ".", "") }

func (c *change) newName(known []string) string {
	capitalised := func(i int) bool { return strings.IndexFunc(c.after.tokens[i].Text, unicode.IsUpper) >= 0 }
	if !slices.ContainsFunc(c.gained, capitalised) {
		return "" // the usual case, which saves tagging the candidate
	}
	isKnown := map[string]bool{}
	for _, name := range known {
		isKnown[undotted(name)] = true
	}
	c.tagger.Tag(&c.after.doc)
	for _, sentence := range c.after.doc.Sentences {
		for i, token := range sentence.Tokens {
			if form := text.Fold(token.Text); c.before.counts[form] == 0 && sentence.IsName(i) && !isKnown[undotted(token.Text)] && !c.rewords(form) && (i > 0 || !c.common(form)) {
				return token.Text
			}
		}
	}
	return ""
}

// rewords reports whether a new word is a synonym of a lost one, as "TV" is of "television".
func (c *change) rewords(form string) bool {
	return slices.ContainsFunc(c.senses(form), func(s lexicon.Sense) bool { return c.lostConcepts()[c.lex.Concept(s)] })
}

// common reports whether a word is, in its first sense, written without capitals.
func (g *Guards) common(form string) bool {
	senses := g.senses(form)
	return len(senses) > 0 && g.lex.Lemma(senses[0]) == strings.ToLower(g.lex.Lemma(senses[0]))
}
