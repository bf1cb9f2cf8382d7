package core

import (
	"context"
	"strings"
	"time"

	"github.com/motjuste/motjuste/core/guard"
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
	if _, err := w.pickOne(ctx, sdk.Paraphrase, req.With, "a column"); err != nil {
		return column, err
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
		result.Milliseconds = millisecondsSince(start)
	}
	wording := func(c sdk.Candidate) Wording {
		return Wording{c.Text, c.Score, LevelEdits(source, c.Edits), c.Explanation}
	}
	rejected := func(r Rejection) RejectedWording { return RejectedWording{wording(r.Candidate), r.Verdict} }
	return Column{result.Outcome, generic.Map(result.Candidates, wording), generic.Map(result.Rejected, rejected)}, nil
}
