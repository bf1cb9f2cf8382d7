package core

import (
	"context"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/generic"
)

// Alternatives are what one chooser would put in the place of a word, best first.
type Alternatives struct {
	Outcome
	Word         string        `json:"word"` // as it is written, with its particle if it is a phrasal verb
	Alternatives []Alternative `json:"alternatives"`
}

// Alternative is a word that could stand for another.
type Alternative struct {
	sdk.Word
	Differences []Difference `json:"differences"` // in nuance, between the two
	Edits       []sdk.Edit   `json:"edits"`       // that put it in the text, with any change to "a" or "an"
}

// Alternatives ranks words for the one at a byte of a text, by the first strategy of the request.
// Only nouns, verbs, adjectives and adverbs have any.
func (w *Workbench) Alternatives(ctx context.Context, source string, at int, req Request) (Alternatives, error) {
	doc, offset, err := w.sentenceAt(ctx, source, at)
	if err != nil {
		return Alternatives{}, err
	}
	head, end, lemma := wordAt(doc, at-offset)
	if end == 0 {
		return Alternatives{}, wrongRequest("no word stands at byte %d of the text", at)
	}
	span := text.Span{Text: doc.Text, Start: head.Start, End: end}
	found := Alternatives{Word: span.Word(), Alternatives: []Alternative{}}
	if !slices.Contains([]string{"NOUN", "VERB", "ADJ", "ADV"}, head.UPOS) {
		return found, nil
	}
	choices, err := w.Choose(ctx, []string{span.Marked()}, req)
	if err != nil {
		return found, err
	}
	result := choices[0].Results[0]
	found.Outcome = result.Outcome
	words := slices.DeleteFunc(result.Candidates, func(word sdk.Word) bool { return strings.EqualFold(word.Text, found.Word) })
	contrasts, err := w.Contrasts(ctx, generic.Map(words, func(word sdk.Word) Pair { return Pair{A: word.Lemma, B: lemma} }), Request{})
	if err != nil {
		return found, err
	}
	for i, word := range words {
		plain := word.Text
		if word.Lemma == strings.ToLower(word.Lemma) {
			plain = strings.ToLower(plain) // Replace judges the sound first, and then restores the capitals
		}
		edits := generic.Map(realize.Replace(doc, []sdk.Edit{{Start: span.Start, End: span.End, Text: plain}}), func(e sdk.Edit) sdk.Edit {
			return sdk.Edit{Start: offset + e.Start, End: offset + e.End, Text: e.Text}
		})
		found.Alternatives = append(found.Alternatives, Alternative{word, contrasts[i].Differences, edits})
	}
	return found, nil
}

// sentenceAt returns, tagged, the sentence that holds a byte, and where it starts. It is empty if none does.
func (w *Workbench) sentenceAt(ctx context.Context, source string, at int) (_ text.Document, offset int, _ error) {
	for _, sentence := range text.Split(source).Sentences {
		if start, end := sentence.Tokens[0].Start, sentence.Tokens[len(sentence.Tokens)-1].End; start <= at && at < end {
			docs := []text.Document{{Text: source[start:end]}}
			err := w.analyse(ctx, docs, text.Tags)
			return docs[0], start, err
		}
	}
	return text.Document{}, 0, nil
}

// wordAt finds the token at a byte, taking a verb and the particle after it as one. The end is 0 if there is none.
func wordAt(doc text.Document, at int) (head text.Token, end int, lemma string) {
	tokens := doc.Tokens()
	i := slices.IndexFunc(tokens, func(t text.Token) bool { return t.Start <= at && at < t.End })
	if i < 0 {
		return head, 0, ""
	}
	for verb := max(i-1, 0); verb <= i && verb+1 < len(tokens); verb++ {
		if particle := tokens[verb+1]; tokens[verb].UPOS == "VERB" && particle.XPOS == "RP" {
			return tokens[verb], particle.End, tokens[verb].Lemma + " " + text.Fold(particle.Text)
		}
	}
	return tokens[i], tokens[i].End, tokens[i].Lemma
}
