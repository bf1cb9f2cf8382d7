// Package nearsynonym asks a chooser which of a set of near-synonyms a writer used
// (Edmonds 1997, "Choosing the Word Most Typical in Context Using a Lexical
// Co-occurrence Network").
//
// The data is a corpus: a path, or "corpus", the default, for MOTJUSTE_CORPUS or
// else the folder "corpus" beside MOTJUSTE_DATA. Only its held-out documents give
// items, or all of them if it is too small to have any. Every use of a set's word
// is an item, in any inflection of the set's part of speech, except in a name or
// hyphenated compound. A use after "a" or "an" is left out if the set's words differ
// in which they take: the article would give the answer away, and changing it would mislead.
//
// The sets are Edmonds's seven. The setting "sets" names a file of others, one a
// line, as in "big, large, huge" or, where the lexicon would infer another part of
// speech, "verb: cut, slice". The setting "max_items" draws a sample by the seed.
//
// A strategy gets the sentence with the word removed, the form that it had and the
// set's lemmas. The other words are tagged with the set's alphabetically first word
// in the gap, so their tags neither suffer from the hole nor betray the answer.
//
// The best answer that is one of the options counts; k tied options get 1/k each,
// and no answer is wrong. accuracy is over all items, macro_accuracy is the mean
// over sets, and accuracy:error/fault/mistake is that of one set.
//
// The data may instead be a table of ready items, with the columns text (in which
// [] is the gap), options (a list), answer and optionally xpos (the Penn tag to
// inflect the options to). An exported item has text, options and xpos. An answer,
// there or in outputs made elsewhere, is an option in any inflection, its letter
// or its number from 1.
package nearsynonym

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/options"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

// Task returns the task.
func Task() eval.Task {
	return eval.Task{
		Name:    "near-synonym",
		Summary: "Fill a gap with the near-synonym that the writer used",
		Kind:    sdk.Choice,
		Settings: []sdk.Param{
			{Name: "sets", Type: sdk.Path, Default: "", Summary: "a file of near-synonyms, one set a line, instead of the usual seven"},
			{Name: "max_items", Type: sdk.Int, Default: 0, Range: &sdk.Range{Max: math.MaxInt32}, Summary: "sample this many items by the seed; 0 for all"},
		},
		Load:    load,
		Measure: measure,
	}
}

// gap is one place to fill.
type gap struct {
	options.Question
	text.Span       // with the right word in place
	id, group, xpos string
	set             string // its options, as a name
}

// find is Question.Find for an answer that may be inflected.
func (g *gap) find(inflector *inflect.Inflector, answer string) int {
	if i := g.Find(answer); i >= 0 {
		return i
	}
	word := options.Tidy(answer)
	return slices.IndexFunc(g.Options, func(option string) bool {
		for _, pos := range ontology.PartsOfSpeech {
			if slices.Contains(inflector.Lemmas(word, pos), options.Tidy(option)) {
				return true
			}
		}
		return options.Tidy(g.form(inflector, option)) == word
	})
}

// form inflects an option for the gap.
func (g *gap) form(inflector *inflect.Inflector, option string) string {
	if form, err := inflector.Inflect(option, g.xpos); err == nil {
		return form
	}
	return option
}

func load(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
	lex, err := env.Lexicon(ctx)
	if err != nil {
		return nil, err
	}
	set, gaps, err := open(ctx, env, lex, source)
	if err != nil {
		return nil, err
	}
	gaps = sample(gaps, source.Settings.Int("max_items"), source.Seed)
	for _, g := range gaps {
		set.Items = append(set.Items, eval.Item{
			ID: g.id, Text: g.Text, Group: g.group,
			Input: data.Fields{{Name: "text", Value: g.With("").Marked()}, {Name: "options", Value: g.Options}, {Name: "xpos", Value: g.xpos}},
			Gold:  data.Fields{{Name: "answer", Value: g.Options[g.Right]}},
		})
	}
	inflector := inflect.New(lex)
	set.Answer = func(ctx context.Context, system string, seed int64, positions []int) ([]eval.Output, error) {
		return ask(ctx, env, inflector, kit.At(gaps, positions), system, seed)
	}
	set.Score = func(_ context.Context, outputs []eval.Output, imported bool) ([]eval.Scores, error) {
		return []eval.Scores{score(inflector, gaps, outputs, imported)}, nil
	}
	return set, nil
}

func ask(ctx context.Context, env eval.Env, inflector *inflect.Inflector, gaps []gap, system string, seed int64) ([]eval.Output, error) {
	docs, filled := make([]text.Document, len(gaps)), make([]text.Span, len(gaps))
	for i, g := range gaps {
		filled[i] = g.With(g.form(inflector, slices.Min(g.Options)))
		docs[i].Text = filled[i].Text
	}
	if err := env.Analyse(ctx, docs, text.Tags); err != nil {
		return nil, err
	}
	items, most := make([]sdk.ChoiceItem, len(gaps)), 0
	for i, g := range gaps {
		slot := sdk.Slot{Start: g.Start, End: g.Start, XPOS: g.xpos, Among: slices.Sorted(slices.Values(g.Options))}
		items[i], most = sdk.ChoiceItem{Document: without(docs[i], filled[i]), Slots: []sdk.Slot{slot}}, max(most, len(g.Options))
	}
	return kit.Choose(ctx, env.Chooser(system), items, sdk.Options{N: most, Seed: seed})
}

// without takes a span's word out of its analysed text. If that would cut a token, the result is not analysed.
func without(doc text.Document, span text.Span) text.Document {
	holed := text.Document{Text: span.With("").Text, Level: doc.Level}
	for _, sentence := range doc.Sentences {
		var kept []text.Token
		for _, token := range sentence.Tokens {
			switch {
			case token.End <= span.Start:
				kept = append(kept, token)
			case token.Start >= span.End:
				token.Start, token.End = token.Start-len(span.Word()), token.End-len(span.Word())
				kept = append(kept, token)
			case token.Start < span.Start || token.End > span.End:
				return text.Document{Text: holed.Text}
			}
		}
		if len(kept) > 0 {
			holed.Sentences = append(holed.Sentences, text.Sentence{Tokens: kept})
		}
	}
	return holed
}

func setName(options []string) string {
	return strings.Join(slices.Sorted(slices.Values(options)), "/")
}
