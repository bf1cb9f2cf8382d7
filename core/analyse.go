package core

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/internal/parallel"
)

// analyse raises documents to a level, in place. The default ranker orders their parses.
func (w *Workbench) analyse(ctx context.Context, docs []text.Document, level text.Level) error {
	if level < text.OneParse {
		return w.annotate(ctx, docs, level, 0)
	}
	var unranked []int
	for i, doc := range docs {
		if doc.Level < level {
			unranked = append(unranked, i)
		}
	}
	if err := w.annotate(ctx, docs, level, w.analysis.Parses); err != nil {
		return err
	}
	var items []sdk.ParseItem
	for _, i := range unranked {
		for s, sentence := range docs[i].Sentences {
			items = append(items, parseItem(sentence))
			docs[i].Sentences[s].Parses = level.Trim(sentence.Parses)
		}
	}
	ranker := w.config.Default(sdk.ParseRank)
	results, err := w.rank(ctx, ranker, items, sdk.Options{})
	if err != nil {
		return err
	}
	for i, result := range results {
		if result.Error != "" {
			return fmt.Errorf("ranking parses with %s: %s", ranker, result.Error)
		}
		// The documents share these slices.
		copy(items[i].Parses, generic.Map(result.Parses, func(ranked RankedParse) text.Parse {
			if ranked.Probability != nil {
				ranked.Score = math.Log(max(*ranked.Probability, math.SmallestNonzeroFloat64))
			}
			return ranked.Tree()
		}))
	}
	return nil
}

// docsAtATime is enough for the parser to find sentences of like length.
const docsAtATime = 128

// annotate is the part of analysis that needs no plugin. From OneParse up, each sentence gets k parses in the parser's order.
func (r *resources) annotate(ctx context.Context, docs []text.Document, level text.Level, k int) error {
	tag, parse := func(*text.Document) {}, func([]*text.Sentence) {}
	if level >= text.Tags {
		tagger, err := r.tagger(ctx)
		if err != nil {
			return err
		}
		tag = tagger.Tag
	}
	if level >= text.OneParse {
		parser, err := r.parser.get(ctx)
		if err != nil {
			return err
		}
		parse = func(sentences []*text.Sentence) { parser.ParseAll(sentences, k) }
	}
	share := min(max(len(docs)/runtime.GOMAXPROCS(0), 1), docsAtATime)
	_, err := parallel.Map(ctx, slices.Collect(slices.Chunk(docs, share)), func(docs []text.Document) struct{} {
		var sentences []*text.Sentence
		for i := range docs {
			doc := &docs[i]
			if doc.Level >= level || ctx.Err() != nil {
				continue
			}
			if doc.Level == text.Raw {
				*doc = text.Split(doc.Text)
			}
			if doc.Level < text.Tags {
				tag(doc)
			}
			for s := range doc.Sentences {
				sentences = append(sentences, &doc.Sentences[s])
			}
			doc.Level = level
		}
		parse(sentences)
		return struct{}{}
	})
	return cmp.Or(err, ctx.Err())
}

func parseItem(s text.Sentence) sdk.ParseItem {
	return sdk.ParseItem{Sentence: text.Sentence{Tokens: s.Tokens}, Parses: s.Parses}
}

// rank orders each item's parses as a ranker would have them. Where it ties or cannot tell, they stay as they were.
func (w *Workbench) rank(ctx context.Context, name string, items []sdk.ParseItem, opts sdk.Options) ([]ParseResult, error) {
	undisputed := func(item sdk.ParseItem) bool { return len(item.Parses) < 2 }
	var answers []sdk.ParseResult
	if disputed := slices.DeleteFunc(slices.Clone(items), undisputed); len(disputed) > 0 {
		var err error
		if answers, err = w.host.ParseRanker(name).RankParses(ctx, disputed, opts); err != nil {
			return nil, err
		}
	}
	return generic.Map(items, func(item sdk.ParseItem) ParseResult {
		answer := sdk.ParseResult{Probabilities: []float64{1}}
		if !undisputed(item) {
			answer, answers = answers[0], answers[1:]
		}
		if answer.Error != "" {
			return ParseResult{Outcome{Error: answer.Error}, []RankedParse{}}
		}
		ranked := make([]RankedParse, len(item.Parses))
		for i, parse := range item.Parses {
			ranked[i] = RankedParse{Heads: parse.Heads, Relations: parse.Relations, Score: parse.Score}
			if len(answer.Probabilities) > 0 {
				ranked[i].Probability = &answer.Probabilities[i]
			}
			if len(answer.Explanations) > 0 {
				ranked[i].Explanation = &answer.Explanations[i]
			}
		}
		if len(answer.Probabilities) > 0 {
			slices.SortStableFunc(ranked, func(a, b RankedParse) int { return cmp.Compare(*b.Probability, *a.Probability) })
		}
		return ParseResult{Parses: ranked}
	}), nil
}
