package core

import (
	"context"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/generic"
)

// Measures says how some wordings stand to their source.
type Measures struct {
	Words      int       `json:"words"`      // in the source
	Perplexity float64   `json:"perplexity"` // of the source
	Similarity Outcome   `json:"similarity"` // the strategy that judged the meaning, or why it did not
	Wordings   []Measure `json:"wordings"`
}

// Measure is about one wording. With no source it has only its perplexity.
type Measure struct {
	Edits        []LevelledEdit `json:"edits"`         // the fewest that turn the source into it
	WordsChanged int            `json:"words_changed"` // those taken out or those put in, whichever are more
	Perplexity   float64        `json:"perplexity"`    // by the starter n-gram model; lower is more fluent
	Meaning      *float64       `json:"meaning"`       // its similarity to the source; nil when unknown
}

// Measure compares wordings with a source, which may be empty. The meaning is judged by the
// default similarity strategy, unless that is remote.
func (w *Workbench) Measure(ctx context.Context, source string, wordings []string) (Measures, error) {
	if len(wordings) > MaxParaphrases {
		return Measures{}, wrongRequest("there are %d wordings; the limit is %d", len(wordings), MaxParaphrases)
	}
	texts := append([]string{source}, wordings...)
	if err := CheckSize(texts...); err != nil {
		return Measures{}, RequestError{err}
	}
	fluency, err := w.Fluency(ctx, "starter:ngram", texts)
	if err != nil {
		return Measures{}, err
	}
	m := Measures{Wordings: generic.Map(fluency[1:], func(f Fluency) Measure { return Measure{Edits: []LevelledEdit{}, Perplexity: f.Perplexity} })}
	if source == "" {
		return m, nil
	}
	m.Words, m.Perplexity = wordsIn(source), fluency[0].Perplexity
	for i, wording := range wordings {
		edits, out, in := text.Diff(source, wording), 0, 0
		for _, edit := range edits {
			out, in = out+wordsIn(source[edit.Start:edit.End]), in+wordsIn(edit.Text)
		}
		m.Wordings[i].Edits, m.Wordings[i].WordsChanged = LevelEdits(source, edits), max(out, in)
	}
	m.Similarity.Strategy = w.config.Default(sdk.Similarity)
	if w.describe(ctx, sdk.Similarity, m.Similarity.Strategy).Remote {
		m.Similarity.Error = "the default similarity strategy is remote, so it was not asked"
		return m, nil
	}
	likeness, err := w.Compare(ctx, generic.Map(wordings, func(wording string) Pair { return Pair{A: source, B: wording} }), Request{})
	for i, pair := range likeness {
		m.Similarity, m.Wordings[i].Meaning = pair.Results[0].Outcome, pair.Results[0].Score
	}
	return m, err
}

func wordsIn(s string) (n int) {
	for field := range strings.FieldsSeq(s) {
		if strings.ContainsFunc(field, text.IsAlphanumeric) {
			n++
		}
	}
	return n
}
