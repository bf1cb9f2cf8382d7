package core

import (
	"context"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/internal/parallel"
)

// Fluency is an n-gram model's score for a text, read as one sentence.
type Fluency struct {
	Source string `json:"source"`
	ngram.Result
}

// Failures is always empty: no strategy takes part.
func (Fluency) Failures() []string { return nil }

// Fluency scores texts with an n-gram model: a pack, an ARPA file or "starter:ngram".
func (w *Workbench) Fluency(ctx context.Context, model string, texts []string) ([]Fluency, error) {
	lm, err := w.ngramModel(ctx, model)
	if err != nil {
		return nil, err
	}
	return parallel.Map(ctx, texts, func(source string) Fluency {
		return Fluency{source, lm.Score(text.Forms(source))}
	})
}

// ConvertNgram copies an n-gram model to a file: as ARPA if its name says so, and otherwise as a pack.
func (w *Workbench) ConvertNgram(ctx context.Context, model, to string) error {
	from, err := w.modelPath(ctx, model)
	if err != nil {
		return err
	}
	if _, err := (Training{[]string{from}, to}).check(); err != nil {
		return err
	}
	return ngram.Convert(from, to)
}
