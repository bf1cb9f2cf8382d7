package phrasal

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/model/phrase"
)

// piece is a word of a rewritten phrase, or a run of the source that it carries over.
type piece struct {
	text   string
	copied int // how many tokens of the source it is; 0 for a new word
}

// rewrite inflects a rule's To for its place. It is nil where the right form cannot be told.
func (p *paraphraser) rewrite(s *sentence, m *match) (pieces []piece) {
	subject, inflected := s.subject(m.head), ""
	if m.verb != none {
		subject = s.subject(m.verb)
	}
	newSubject := false
	for n, word := range m.to {
		form := word.Text
		switch {
		case word.IsSlot():
			f := m.fillers[slices.IndexFunc(m.fillers, func(f filler) bool { return f.slot == word.Text })]
			leads := n == 0 && m.from[0].IsSlot() && s.plays(m.fillers[0].head, "nsubj")
			if leads {
				subject, newSubject = f.head, true
			}
			pieces = append(pieces, piece{s.moved(f, leads), f.end - f.start})
			continue
		case !word.Inflects() || word.Tag == inflected:
		case word.Tag == phrase.Verb:
			form, inflected = p.verbForm(s, m, word.Text, subject, newSubject), word.Tag
		case m.noun != none:
			form, _ = p.reader.Inflector.Inflect(word.Text, s.tokens[m.noun].XPOS)
			inflected = word.Tag
		}
		if form == "" {
			return nil
		}
		pieces = append(pieces, piece{text: form})
	}
	for i := range pieces[:len(pieces)-1] {
		if article := &pieces[i]; article.copied == 0 && (article.text == "a" || article.text == "an") {
			article.text = realize.Article(pieces[i+1].text)
		}
	}
	return pieces
}

// verbForm gives a verb the old one's form. In place of a modal, it takes the present tense.
func (p *paraphraser) verbForm(s *sentence, m *match, lemma string, subject int, newSubject bool) string {
	tag := s.token(m.verb).XPOS
	verb := realize.Verb{Lemma: lemma}
	switch {
	case m.verb == none && s.token(m.start).XPOS != "MD":
		return ""
	case m.verb != none && lemma == s.lemmas[m.verb] && !newSubject:
		return s.forms[m.verb]
	case tag == "VBD" && lemma == "be":
		verb.Tense = realize.Past
	case m.verb == none, newSubject && (tag == "VBZ" || tag == "VBP"), tag == "VBP" && s.form(subject) == "i":
	default:
		form, _ := p.reader.Inflector.Inflect(lemma, tag)
		return form
	}
	agreement, known := s.agreement(subject)
	if !known || subject > m.end {
		return ""
	}
	verb.Agreement = agreement
	return p.realiser.VerbGroup(verb)
}

// moved writes a slot's noun phrase for a new place: in the case of its role, and without a capital that only opened the sentence.
func (s *sentence) moved(f filler, isSubject bool) string {
	role := realize.Objective
	if isSubject {
		role = realize.Subjective
	}
	if pronoun, ok := realize.Pronoun(s.forms[f.head], role); ok && f.end == f.start+1 && s.tokens[f.head].XPOS == "PRP" {
		return pronoun
	}
	words := s.text(f.start, f.end)
	if s.isEdge(f.start-1) && !s.frozen[f.start] && s.tokens[f.start].UPOS != "PROPN" && s.forms[f.start] != "i" {
		first, size := utf8.DecodeRuneInString(words)
		return string(unicode.ToLower(first)) + words[size:]
	}
	return words
}

// render joins the pieces of a change, with the new words spelt by respell.
func (c *change) render(respell func(string) string) string {
	var out strings.Builder
	for i, piece := range c.pieces {
		if i > 0 && isWord(piece.text) && c.pieces[i-1].text != "-" {
			out.WriteByte(' ')
		}
		if piece.copied == 0 {
			piece.text = respell(piece.text)
		}
		out.WriteString(piece.text)
	}
	return out.String()
}

// isWord reports whether a token has a space before it, as marks and clitics have not.
func isWord(token string) bool { return token != "n't" && !strings.ContainsAny(token[:1], "',;:.-") }
