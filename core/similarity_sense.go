package core

import (
	"context"
	"errors"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/sense"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

// Meanings are every strategy's readings of one word in its passage.
type Meanings struct {
	Source  string          `json:"source"`
	Results []MeaningResult `json:"results"`
}

// Failures lists the distinct errors among the results.
func (m Meanings) Failures() []string { return failures(m.Results) }

// MeaningResult is one strategy's meanings, likeliest first. There are none for a word that the lexicon lacks.
type MeaningResult struct {
	Outcome
	Meanings []sense.Meaning `json:"meanings"`
}

// Sense ranks the meanings of the word that square brackets mark in each passage:
// the words or descriptions in Request.Among, or else the lexicon's senses.
func (w *Workbench) Sense(ctx context.Context, marked []string, req Request) ([]Meanings, error) {
	req.Among = distinctWords(req.Among)
	opts, err := req.options(max(5, len(req.Among)), MaxWords)
	if err != nil {
		return nil, err
	}
	if len(req.Among) > maxMeanings {
		return nil, wrongRequest("there are %d meanings; the limit is %d", len(req.Among), maxMeanings)
	}
	results, err := run(ctx, w, batch[sense.Item, MeaningResult]{
		kind: sdk.Similarity, request: req, size: len(marked), blank: MeaningResult{Meanings: []sense.Meaning{}},
		item: func(i int) (sense.Item, error) {
			span, err := parseHomograph(marked[i])
			return sense.Item{Span: span, Meanings: sense.Given(req.Among)}, err
		},
		prepare: func(ctx context.Context, items []sense.Item) error {
			if len(req.Among) > 0 {
				return nil
			}
			return w.listSenses(ctx, items)
		},
		ask: func(ctx context.Context, name string, items []sense.Item) ([]MeaningResult, error) {
			ranked, err := sense.Rank(ctx, w.host.Comparer(name), items, opts)
			results := make([]MeaningResult, len(items))
			for i := range results {
				if results[i] = (MeaningResult{Outcome{Error: message(err)}, []sense.Meaning{}}); err == nil {
					results[i].Meanings = firstN(ranked[i], opts.N)
				}
			}
			return results, ctx.Err()
		},
	})
	return byItem(results, func(i int, own []MeaningResult) Meanings { return Meanings{marked[i], own} }), err
}

const maxMeanings = 100

// CheckHomograph returns a RequestError if Sense would refuse a marked passage.
func CheckHomograph(marked string) error {
	if _, err := parseHomograph(marked); err != nil {
		return RequestError{err}
	}
	return nil
}

func parseHomograph(marked string) (text.Span, error) {
	if err := CheckSize(marked); err != nil {
		return text.Span{}, err
	}
	span, err := text.Unmark(marked)
	if err == nil && strings.TrimSpace(span.Word()) == "" {
		err = errors.New("the brackets are empty; put the word in them")
	}
	return span, err
}

// listSenses gives each item the lexicon's senses in its word's part of speech.
func (w *Workbench) listSenses(ctx context.Context, items []sense.Item) error {
	lex, err := w.lexicon.get(ctx)
	if err != nil {
		return err
	}
	docs := generic.Map(items, func(item sense.Item) text.Document { return text.Document{Text: item.Span.Text} })
	if err := w.analyse(ctx, docs, text.Tags); err != nil {
		return err
	}
	inflector := inflect.New(lex)
	for i, item := range items {
		xpos := ""
		for _, token := range docs[i].Tokens() {
			if token.Start == item.Span.Start && token.End == item.Span.End {
				xpos = token.XPOS
			}
		}
		items[i].Meanings = sense.Listed(lex, inflector, item.Span, xpos)
	}
	return nil
}
