package core

import (
	"cmp"
	"context"
	"slices"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/generic"
)

// Document is a text with as much analysis as it has had.
type Document = text.Document

// Parses are every ranker's parses of the sentences of one text.
type Parses struct {
	Source    string           `json:"source"`
	Sentences []ParsedSentence `json:"sentences"`
	Error     string           `json:"error,omitempty"` // why the text was refused
}

// Failures lists the errors among the results.
func (p Parses) Failures() (errors []string) {
	if p.Error != "" {
		return []string{p.Error}
	}
	for _, sentence := range p.Sentences {
		errors = append(errors, failures(sentence.Results)...)
	}
	return slices.Compact(errors)
}

// ParsedSentence is a tagged sentence with each ranker's view of it.
type ParsedSentence struct {
	Tokens  []text.Token  `json:"tokens"`
	Results []ParseResult `json:"results"`
}

// ParseResult is one ranker's parses, best first.
type ParseResult struct {
	Outcome
	Parses []RankedParse `json:"parses"`
}

// RankedParse is a tree with what the parser and a ranker think of it.
type RankedParse struct {
	Heads       []int            `json:"heads"` // one for each token, counted from 1; 0 is the root
	Relations   []string         `json:"relations"`
	Score       float64          `json:"parser_score"` // a natural log probability
	Probability *float64         `json:"probability"`  // among all the candidates; nil when the ranker cannot tell
	Differs     []int            `json:"differs"`      // the tokens, counted from 1, that the best parse attaches or labels otherwise
	Explanation *sdk.Explanation `json:"explanation,omitempty"`
}

// Tree returns the parse as documents hold it.
func (r RankedParse) Tree() text.Parse {
	return text.Parse{Heads: r.Heads, Relations: r.Relations, Score: r.Score}
}

// Parse finds candidate parses of each sentence, and returns the best req.N, by default one, of each ranker.
// A document may be bare Text; any tokens, lemmas and tags that it has are kept.
func (w *Workbench) Parse(ctx context.Context, docs []text.Document, req Request) ([]Parses, error) {
	opts, err := req.options(1, config.MaxParses)
	if err != nil {
		return nil, err
	}
	k := cmp.Or(req.Candidates, max(w.analysis.Parses, opts.N))
	if k < opts.N || k > config.MaxParses {
		return nil, wrongRequest("there are to be %d candidates; ask for %d to %d", k, opts.N, config.MaxParses)
	}
	out := make([]Parses, len(docs))
	var sentences []text.Document // one each, so that a long text is shared among the cores
	for i, doc := range docs {
		out[i] = Parses{Source: doc.Text, Sentences: []ParsedSentence{}, Error: message(CheckSize(doc.Text))}
		if out[i].Error != "" {
			continue
		}
		if doc.Level == text.Raw {
			doc = text.Split(doc.Text)
		}
		for _, sentence := range doc.Sentences {
			tokens := slices.Clone(sentence.Tokens)
			out[i].Sentences = append(out[i].Sentences, ParsedSentence{Tokens: tokens})
			sentences = append(sentences, text.Document{Text: doc.Text, Level: min(doc.Level, text.Tags), Sentences: []text.Sentence{{Tokens: tokens}}})
		}
	}
	results, err := run(ctx, w, batch[text.Document, ParseResult]{
		kind: sdk.ParseRank, request: req, size: len(sentences), noPlugin: k == 1,
		item: func(i int) (text.Document, error) { return sentences[i], nil },
		prepare: func(ctx context.Context, docs []text.Document) error {
			if err := w.fillTags(ctx, docs); err != nil {
				return err
			}
			return w.annotate(ctx, docs, text.Parses, k)
		},
		ask: func(ctx context.Context, name string, docs []text.Document) ([]ParseResult, error) {
			items := generic.Map(docs, func(doc text.Document) sdk.ParseItem { return parseItem(doc.Sentences[0]) })
			ranked, err := w.rank(ctx, name, items, opts)
			for i := range ranked {
				ranked[i].Parses = markDifferences(firstN(ranked[i].Parses, opts.N))
			}
			return ranked, err
		},
	})
	if err != nil {
		return nil, err
	}
	for _, parses := range out {
		for s := range parses.Sentences {
			parses.Sentences[s].Results, results = results[0], results[1:]
		}
	}
	return out, nil
}

// fillTags tags documents of one sentence each, but keeps every lemma and tag that they came with.
func (w *Workbench) fillTags(ctx context.Context, docs []text.Document) error {
	given := map[*text.Token]text.Token{}
	for _, doc := range docs {
		for i, token := range doc.Sentences[0].Tokens {
			if doc.Level < text.Tags && token.Lemma+token.UPOS+token.XPOS != "" {
				given[&doc.Sentences[0].Tokens[i]] = token
			}
		}
	}
	err := w.annotate(ctx, docs, text.Tags, 0)
	for token, was := range given {
		token.Lemma, token.UPOS, token.XPOS = cmp.Or(was.Lemma, token.Lemma), cmp.Or(was.UPOS, token.UPOS), cmp.Or(was.XPOS, token.XPOS)
	}
	return err
}

func markDifferences(parses []RankedParse) []RankedParse {
	for i := range parses {
		best, p := &parses[0], &parses[i]
		p.Differs = []int{}
		for t, head := range p.Heads {
			if head != best.Heads[t] || p.Relations[t] != best.Relations[t] {
				p.Differs = append(p.Differs, t+1)
			}
		}
	}
	return parses
}
