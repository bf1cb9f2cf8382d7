package core

import (
	"context"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/generic"
)

// Tag splits each text into sentences and tokens, with lemmas and parts of speech.
func (w *Workbench) Tag(ctx context.Context, texts []string) ([]text.Document, error) {
	docs := generic.Map(texts, func(source string) text.Document { return text.Document{Text: source} })
	return docs, w.analyse(ctx, docs, text.Tags)
}

// Retag replaces the lemmas and tags of a CoNLL-U sentence, and keeps all else.
func (w *Workbench) Retag(ctx context.Context, sentence conllu.Sentence) error {
	tagger, err := w.tagger(ctx)
	if err != nil {
		return err
	}
	doc := conllu.Document(sentence)
	tagger.Tag(&doc)
	sentence.SetTags(doc.Tokens())
	return ctx.Err()
}
