package taxonomy

import (
	"context"
	"errors"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/lexicon/taxonomy"
)

// KindTask asks whether a hyponym is a kind. A pair that the lexicon does not link is unanswered, and so wrong.
func KindTask() eval.Task {
	return quiz{
		name: "taxonomy", summary: "Say whether one thing is a kind of another", kind: eval.Lexicon,
		file: "kinds", baseline: "always a kind", groups: []string{"yes", "no"}, read: readKind,
		columns: []data.Column{{Name: "word"}, {Name: "broader"}, {Name: "kind"}},
	}.task()
}

func readKind(k knowledge, r data.Record) (question, error) {
	word, broader, kind := r.Text("word"), r.Text("broader"), strings.ToLower(r.Text("kind"))
	return question{
		input: data.Fields{{Name: "word", Value: word}, {Name: "broader", Value: broader}},
		group: kind, acceptable: []string{kind}, baseline: "yes",
		answer: func(context.Context, string) (eval.Output, error) {
			sense, general, found := k.under(word, broader)
			switch verdict, above := k.taxonomy.KindOf(k.lex.Concept(sense), general); {
			case !found || !above:
				return eval.Output{Declined: true}, nil
			case verdict.Kind:
				return saying("yes", verdict.Confidence), nil
			default:
				return saying("no", verdict.Confidence), nil
			}
		},
	}, nil
}

// LevelTask asks whether a word is above or at the basic level or, if it is below, for the basic word.
func LevelTask() eval.Task {
	return quiz{
		name: "basic-level", summary: "Find the basic level in a word's branch", kind: eval.Lexicon,
		file: "levels", baseline: "always basic", groups: []string{string(taxonomy.Above), string(taxonomy.At), string(taxonomy.Below)}, read: readLevel,
		columns: []data.Column{{Name: "word"}, {Name: "within", Optional: true}, {Name: "level"}, {Name: "basic", Optional: true}},
	}.task()
}

func readLevel(k knowledge, r data.Record) (question, error) {
	word, within, position := r.Text("word"), r.Text("within"), strings.ToLower(r.Text("level"))
	q := question{
		input: data.Fields{{Name: "word", Value: word}, {Name: "within", Value: within}},
		group: position, acceptable: []string{position}, baseline: string(taxonomy.At),
	}
	if position == string(taxonomy.Below) {
		if q.acceptable = list(r.Text("basic")); len(q.acceptable) == 0 {
			return q, errors.New(`give the word's basic-level term in the column "basic"`)
		}
	}
	q.answer = func(context.Context, string) (eval.Output, error) {
		sense, _, found := k.under(word, within)
		if !found {
			return eval.Output{Declined: true}, nil
		}
		level := k.taxonomy.Level(k.lex.Concept(sense))
		if name, named := k.taxonomy.Name(level.Basic); named && level.Position == taxonomy.Below {
			return saying(k.lex.Lemma(name), level.Confidence), nil
		}
		return saying(string(level.Position), level.Confidence), nil
	}
	return q, nil
}

// TextTask asks a chooser to name the concept in a text's slot, which holds its most specific term.
func TextTask() eval.Task {
	return quiz{
		name: "specificity", summary: "Name a thing as specifically as its place in a text calls for", kind: sdk.Choice,
		file: "texts", baseline: "most specific", groups: []string{"first", "repeat", "connotation", "setting", "contrast"}, read: readText,
		columns: []data.Column{{Name: "case", Optional: true}, {Name: "text"}, {Name: "within", Optional: true}, {Name: "style", Optional: true}, {Name: "acceptable"}},
	}.task()
}

func readText(k knowledge, r data.Record) (question, error) {
	span, err := text.Unmark(r.Text("text"))
	if err != nil {
		return question{}, err
	}
	wishes, err := style.ParseWishes(r.Text("style"))
	if err != nil {
		return question{}, err
	}
	asked := sdk.Slot{Start: span.Start, End: span.End}
	if sense, _, found := k.under(span.Word(), r.Text("within")); found {
		asked.Concept = k.lex.Key(sense)
	}
	return question{
		input: data.Fields{{Name: "text", Value: span.Marked()}, {Name: "concept", Value: asked.Concept}, {Name: "style", Value: r.Text("style")}},
		group: strings.ToLower(r.Text("case")), acceptable: list(r.Text("acceptable")), baseline: span.Word(),
		answer: func(ctx context.Context, system string) (eval.Output, error) {
			item := sdk.ChoiceItem{Document: text.Document{Text: span.Text}, Slots: []sdk.Slot{asked}}
			outputs, err := kit.Choose(ctx, k.env.Chooser(system), []sdk.ChoiceItem{item}, sdk.Options{N: 5, Style: wishes})
			if err != nil {
				return eval.Output{}, err
			}
			return outputs[0], nil
		},
	}, nil
}
