package core

import (
	"context"
	"strings"
	"time"

	"github.com/motjuste/motjuste/core/guard"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/generic"
)

// Input is what a source is: "text", a meaning "graph" or a "tree".
type Input = sdk.Input

// Column is one strategy's wordings of a source, ready to be shown beside those of others.
type Column struct {
	Outcome
	Candidates []Wording         `json:"candidates"`
	Rejected   []RejectedWording `json:"rejected"`
}

// Wording is a candidate whose edits have their levels. That of a graph or tree has no edits.
type Wording struct {
	Text        string           `json:"text"`
	Score       float64          `json:"score"`
	Edits       []LevelledEdit   `json:"edits"`
	Explanation *sdk.Explanation `json:"explanation,omitempty"`
}

// RejectedWording is one that a guard turned down.
type RejectedWording struct {
	Wording
	guard.Verdict
}

// Reword is Paraphrase for a text of one line, and ParaphraseDocument for one of more.
func (w *Workbench) Reword(ctx context.Context, source string, req Request) (Paraphrases, error) {
	if strings.Contains(strings.TrimSpace(source), "\n") {
		return w.ParaphraseDocument(ctx, source, req)
	}
	return sole(w.Paraphrase(ctx, []string{source}, req))
}

func sole(answers []Paraphrases, err error) (Paraphrases, error) {
	if err != nil {
		return Paraphrases{}, err
	}
	return answers[0], nil
}

// Column asks one strategy to word a source. It is always timed.
func (w *Workbench) Column(ctx context.Context, source string, input Input, req Request) (column Column, err error) {
	if names, err := w.pick(ctx, sdk.Paraphrase, req.With); err != nil {
		return column, err
	} else if len(names) != 1 {
		return column, wrongRequest("a column has one strategy, and this asks for %d; ask for each by itself", len(names))
	}
	var answer Paraphrases
	start := time.Now()
	switch req.Timed = true; input {
	case "", sdk.InputText:
		answer, err = w.Reword(ctx, source, req)
	case sdk.InputGraph, sdk.InputTree:
		answer, err = sole(w.Generate(ctx, []string{source}, req))
	default:
		err = wrongRequest("the input is %q; give text, graph or tree", input)
	}
	if err != nil {
		return column, err
	}
	result := answer.Results[0]
	if result.Milliseconds == 0 { // a document takes several batches
		result.Milliseconds = float64(time.Since(start).Microseconds()) / 1000
	}
	wording := func(c sdk.Candidate) Wording {
		return Wording{c.Text, c.Score, LevelEdits(source, c.Edits), c.Explanation}
	}
	rejected := func(r Rejection) RejectedWording { return RejectedWording{wording(r.Candidate), r.Verdict} }
	return Column{result.Outcome, generic.Map(result.Candidates, wording), generic.Map(result.Rejected, rejected)}, nil
}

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
