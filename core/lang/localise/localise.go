// Package localise puts a text into American or British English, and tells which of them it is in.
// What the two dialects differ in is package dialect's to say; this one finds it in a tagged document.
package localise

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/dialect"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/ontology"
)

// Localiser is a dialect guide that reads documents. It is safe for concurrent use.
type Localiser struct {
	*dialect.Guide
	lex     *lexicon.Lexicon
	inflect *inflect.Inflector
}

// New returns a localiser that is valid while lex is open.
func New(lex *lexicon.Lexicon) *Localiser { return &Localiser{dialect.New(lex), lex, inflect.New(lex)} }

// Wished returns the dialect that wishes ask for, or dialect.Any.
func Wished(wishes style.Wishes) dialect.Dialect {
	if wish, ok := wishes.Named(style.Dialect); ok && wish.Weight > 0 {
		return dialect.Dialect(wish.Text)
	}
	return dialect.Any
}

// For returns the dialect in which to write new words: the one wished for, or else the one that the document is spelt in.
func (l *Localiser) For(doc *text.Document, wishes style.Wishes) dialect.Dialect {
	if wished := Wished(wishes); wished != dialect.Any {
		return wished
	}
	return l.Spelling(func(yield func(string) bool) {
		for _, sentence := range doc.Sentences {
			for i, token := range sentence.Tokens {
				if len(token.Text) > 3 && isFree(sentence, i) && !isPluralOfIs(token) && !yield(text.Fold(token.Text)) {
					return
				}
			}
		}
	})
}

// Edits returns, in order, every change that a dialect makes to a tagged document, but for names, code and kept words.
// They are ready for realize.Replace.
func (l *Localiser) Edits(doc text.Document, to dialect.Dialect, keep text.Phrases) (edits []text.Edit) {
	if to == dialect.Any {
		return nil
	}
	for _, sentence := range doc.Sentences {
		tokens := sentence.Tokens
		free := make([]bool, len(tokens))
		for i := range tokens {
			free[i] = isFree(sentence, i)
		}
		for _, run := range keep.Find(tokens) {
			clear(free[run.From:run.To])
		}
		for i := 0; i < len(tokens); i++ {
			if !free[i] {
				continue
			}
			word, end := l.word(tokens, free, i, to)
			if end > i+1 || word != text.Fold(tokens[i].Text) {
				edits = append(edits, text.Edit{Start: tokens[i].Start, End: tokens[end-1].End, Text: word})
			}
			i = end - 1
		}
	}
	return edits
}

// Lemma returns what a dialect has for the lemma of the tokens in a run, which is often the lemma itself.
func (l *Localiser) Lemma(tokens []text.Token, run text.Run, lemma string, pos ontology.POS, to dialect.Dialect) string {
	if word, ok := l.Translate(lemma, pos, to, l.context(tokens, run.From, run.To-1, lemma, to)); ok {
		lemma = word
	}
	return l.Respell(lemma, to)
}

// isFree reports whether a token is a word of the language. Taggers take rare words for names, so a name needs a capital.
func isFree(sentence text.Sentence, i int) bool {
	word := sentence.Tokens[i].Text
	if text.ShapeOf(word) != text.Word || word == strings.ToLower(word) {
		return word == "-" || text.ShapeOf(word) == text.Word
	}
	opensName := i+1 < len(sentence.Tokens) && sentence.IsName(i+1) // "217 Gray Street"
	return !sentence.IsName(i) && !opensName
}

// isPluralOfIs is true of the noun "analyses", which is no verb in -yse.
func isPluralOfIs(token text.Token) bool {
	return token.UPOS != "VERB" && strings.HasSuffix(text.Fold(token.Text), "yses")
}

// longestPhrase is in tokens, of which a hyphen is one.
const longestPhrase = 5

// word returns how the dialect writes the longest phrase that it changes from token i on, or else that token.
func (l *Localiser) word(tokens []text.Token, free []bool, i int, to dialect.Dialect) (_ string, end int) {
	last := i
	opens := dialect.Opens(text.Fold(tokens[i].Text), to)
	for opens && last+1 < len(tokens) && last+1 < i+longestPhrase && free[last+1] {
		last++
	}
	for ; last >= i; last-- {
		if word, ok := l.translate(tokens, i, last, to); ok {
			return l.Respell(word, to), last + 1
		}
	}
	if isPluralOfIs(tokens[i]) {
		return text.Fold(tokens[i].Text), i + 1
	}
	return l.Respell(text.Fold(tokens[i].Text), to), i + 1
}

// translate looks up the tokens from first to last, as they are written and then by their lemma.
func (l *Localiser) translate(tokens []text.Token, first, last int, to dialect.Dialect) (string, bool) {
	written := join(tokens[first : last+1])
	for _, r := range l.readings(tokens, first, last, written, to) {
		if word, ok := l.Translate(r.lemma, r.pos, to, l.context(tokens, first, last, r.lemma, to)); ok {
			if r.xpos != "" {
				word, _ = l.inflect.Inflect(word, r.xpos)
			}
			return word, true
		}
	}
	return "", false
}

// join writes folded tokens as a dictionary does, with one space wherever the text has any.
func join(tokens []text.Token) string {
	var phrase strings.Builder
	for i, token := range tokens {
		if i > 0 && tokens[i-1].End < token.Start {
			phrase.WriteByte(' ')
		}
		phrase.WriteString(text.Fold(token.Text))
	}
	return phrase.String()
}

// reading is a way to look up some tokens. Its xpos is empty where they are looked up as written.
type reading struct {
	lemma string
	pos   ontology.POS
	xpos  string
}

func (l *Localiser) readings(tokens []text.Token, first, last int, written string, to dialect.Dialect) (readings []reading) {
	head := tokens[last]
	pos, inflects := inflect.POS(head.XPOS)
	singular := strings.TrimSuffix(written, "s")
	lemmas := l.inflect.Lemmas(written, pos)
	if inflects && len(lemmas) > 0 && (first == last || pos == ontology.Noun) && !standsForNoun(tokens, first, last) {
		if lemmas[0] == written {
			return []reading{{written, pos, ""}}
		} else if dialect.Listed(written, to) {
			readings = append(readings, reading{written, pos, ""})
		}
		return append(readings, reading{lemmas[0], pos, head.XPOS})
	}
	// The tag is wrong, or the lexicon lacks the word.
	if dialect.Listed(written, to) {
		for _, pos := range ontology.PartsOfSpeech {
			readings = append(readings, reading{written, pos, ""})
		}
	}
	for _, lemma := range append(l.inflect.Lemmas(written, ontology.Noun), singular) {
		if lemma != written && dialect.Listed(lemma, to) {
			readings = append(readings, reading{lemma, ontology.Noun, "NNS"})
		}
	}
	return readings
}

// standsForNoun catches a word tagged as an adjective that ends its noun phrase: "a flat in London".
func standsForNoun(tokens []text.Token, first, last int) bool {
	if tokens[last].UPOS != "ADJ" {
		return false
	}
	at := first - 1
	hyphenated := func(i int) bool { return tokens[i].XPOS == "HYPH" || i > 0 && tokens[i-1].XPOS == "HYPH" }
	for at >= 0 && (slices.Contains([]string{"ADJ", "PROPN", "NUM"}, tokens[at].UPOS) || hyphenated(at)) {
		at--
	}
	if at < 0 || tokens[at].XPOS != "DT" && tokens[at].XPOS != "PRP$" && tokens[at].XPOS != "POS" {
		return false
	}
	for _, next := range tokens[last+1:] {
		if next.UPOS != "CCONJ" && next.Text != "," {
			return !slices.Contains([]string{"NOUN", "PROPN", "ADJ", "NUM", "SYM"}, next.UPOS) && next.XPOS != "VBN" && next.XPOS != "HYPH"
		}
	}
	return true
}

// reach is how many tokens away a cue to a word's sense may stand.
const reach = 25

func (l *Localiser) context(tokens []text.Token, first, last int, lemma string, to dialect.Dialect) (c dialect.Context) {
	at := func(i int) string {
		switch {
		case i < 0 || i >= len(tokens):
			return ""
		case tokens[i].UPOS == "NUM":
			return "#"
		}
		return text.Fold(tokens[i].Text)
	}
	c.BeforeThat, c.Before, c.After = at(first-2), at(first-1), at(last+1)
	if c.Before == "-" {
		c.Before = at(first - 2)
	}
	c.InTerm = c.Before != "" && tokens[first-1].UPOS != "DET" && l.lex.Has(c.Before+" "+lemma, ontology.Noun) ||
		c.After != "" && l.lex.Has(lemma+" "+text.Fold(tokens[last+1].Lemma), ontology.Noun)
	if dialect.Listed(lemma, to) {
		c.Words = map[string]bool{}
		for _, token := range slices.Concat(tokens[max(0, first-reach):first], tokens[last+1:min(len(tokens), last+reach)]) {
			c.Words[text.Fold(token.Text)], c.Words[text.Fold(token.Lemma)] = true, true
		}
	}
	return c
}
