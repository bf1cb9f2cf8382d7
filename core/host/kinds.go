package host

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
)

// method is all that differs between the batched calls of the four kinds.
type method[I, R any] struct {
	id      methodID
	bytes   func(*I) int                                               // about how much text an item is
	prepare func(context.Context, *Host, []I, text.Level) ([]I, error) // nil for items with no document
	send    func(*sdk.Client, context.Context, []I, sdk.Options) ([]R, error)
	check   func(*I, *R) error // a result's own Error, or what is wrong with it
	fail    func(*R, string)
}

type methodID int

const (
	choose methodID = iota
	paraphrase
	compare
	neighbours
	embed
	rankParses
	methods
)

// named is a strategy that is looked up when it is called.
type named struct {
	host *Host
	kind sdk.Kind
	name string
}

// Chooser returns a lexical-choice strategy. When its plugin fails, the Error of
// each item affected names the strategy and the cause. Its own error is a
// *config.UnknownStrategyError, or that of the context.
func (h *Host) Chooser(name string) sdk.Chooser { return named{h, sdk.Choice, name} }

// Paraphraser returns a paraphrase strategy, which fails as a Chooser does. Each of
// its candidates has both Text and Edits.
func (h *Host) Paraphraser(name string) sdk.Paraphraser { return named{h, sdk.Paraphrase, name} }

// Comparer returns a similarity strategy, which fails as a Chooser does.
func (h *Host) Comparer(name string) sdk.Comparer { return named{h, sdk.Similarity, name} }

// ParseRanker returns a parse-ranking strategy, which fails as a Chooser does.
func (h *Host) ParseRanker(name string) sdk.ParseRanker { return named{h, sdk.ParseRank, name} }

func (n named) choose(ctx context.Context, items []sdk.ChoiceItem, opts sdk.Options) ([]sdk.ChoiceResult, error) {
	return run(ctx, n, method[sdk.ChoiceItem, sdk.ChoiceResult]{
		id:      choose,
		bytes:   func(item *sdk.ChoiceItem) int { return len(item.Document.Text) + itemBytes*len(item.Slots) },
		prepare: analysing(func(item *sdk.ChoiceItem) *text.Document { return &item.Document }),
		send:    (*sdk.Client).Choose,
		check:   checkChoice,
		fail:    func(r *sdk.ChoiceResult, why string) { *r = sdk.ChoiceResult{Error: why} },
	}, items, opts)
}

func (n named) paraphrase(ctx context.Context, items []sdk.Document, opts sdk.Options) ([]sdk.ParaphraseResult, error) {
	m := method[sdk.Document, sdk.ParaphraseResult]{
		id:      paraphrase,
		bytes:   func(doc *sdk.Document) int { return len(doc.Text) },
		prepare: analysing(func(doc *sdk.Document) *text.Document { return doc }),
		send:    (*sdk.Client).Paraphrase,
		check:   checkParaphrase,
		fail:    func(r *sdk.ParaphraseResult, why string) { *r = sdk.ParaphraseResult{Error: why} },
	}
	if opts.Input != "" {
		m.prepare, m.check = nil, checkGenerated
		if info, err := n.host.serving(ctx).Describe(ctx, n.kind, n.name); err == nil && !slices.Contains(info.Inputs, opts.Input) {
			refusal := fmt.Sprintf("%s.%s does not read a %s; it accepts %s", n.kind, n.name, opts.Input, strings.ReplaceAll(strings.Trim(fmt.Sprint(info.Inputs), "[]"), " ", " or a "))
			return slices.Repeat([]sdk.ParaphraseResult{{Error: refusal}}, len(items)), nil
		}
	}
	return run(ctx, n, m, items, opts)
}

func (n named) Compare(ctx context.Context, items []sdk.Pair, opts sdk.Options) ([]sdk.PairResult, error) {
	return run(ctx, n, method[sdk.Pair, sdk.PairResult]{
		id:    compare,
		bytes: func(pair *sdk.Pair) int { return len(pair.A) + len(pair.B) },
		send:  (*sdk.Client).Compare,
		check: checkPair,
		fail:  func(r *sdk.PairResult, why string) { *r = sdk.PairResult{Error: why} },
	}, items, opts)
}

func (n named) Neighbours(ctx context.Context, items []string, opts sdk.Options) ([]sdk.NeighbourResult, error) {
	return run(ctx, n, method[string, sdk.NeighbourResult]{
		id:    neighbours,
		bytes: func(query *string) int { return len(*query) },
		send:  (*sdk.Client).Neighbours,
		check: checkNeighbours,
		fail:  func(r *sdk.NeighbourResult, why string) { *r = sdk.NeighbourResult{Error: why} },
	}, items, opts)
}

func (n named) Embed(ctx context.Context, items []string, opts sdk.Options) ([]sdk.Embedding, error) {
	if info, err := n.host.serving(ctx).Describe(ctx, n.kind, n.name); err == nil && !info.Embeds {
		return nil, sdk.ErrNoVectors
	}
	return run(ctx, n, method[string, sdk.Embedding]{
		id:    embed,
		bytes: func(text *string) int { return len(*text) + vectorBytes },
		send:  (*sdk.Client).Embed,
		check: checkEmbedding,
		fail:  func(r *sdk.Embedding, why string) { *r = sdk.Embedding{Error: why} },
	}, items, opts)
}

// vectorBytes is added to each text to embed, since a short word has a long answer.
const vectorBytes = 64

func (n named) RankParses(ctx context.Context, items []sdk.ParseItem, opts sdk.Options) ([]sdk.ParseResult, error) {
	return run(ctx, n, method[sdk.ParseItem, sdk.ParseResult]{
		id:    rankParses,
		bytes: func(item *sdk.ParseItem) int { return itemBytes * len(item.Sentence.Tokens) * (1 + len(item.Parses)) },
		send:  (*sdk.Client).RankParses,
		check: checkParses,
		fail:  func(r *sdk.ParseResult, why string) { *r = sdk.ParseResult{Error: why} },
	}, items, opts)
}

// analysing returns a function that copies items, with each one's document at
// exactly the level that a plugin needs.
func analysing[I any](document func(*I) *text.Document) func(context.Context, *Host, []I, text.Level) ([]I, error) {
	return func(ctx context.Context, h *Host, items []I, level text.Level) ([]I, error) {
		items = slices.Clone(items)
		var below []text.Document
		var homes []*text.Document
		for i := range items {
			doc := document(&items[i])
			if doc.Level >= level {
				doc.Level = level
				continue
			}
			doc.Sentences = slices.Clone(doc.Sentences)
			for j, sentence := range doc.Sentences {
				doc.Sentences[j].Tokens = slices.Clone(sentence.Tokens)
			}
			below, homes = append(below, *doc), append(homes, doc)
		}
		if len(below) == 0 {
			return items, nil
		}
		if h.opts.Analyse == nil {
			return nil, errors.New("this host cannot analyse text")
		}
		defer callIn(ctx).pause()()
		if err := h.opts.Analyse(ctx, below, level); err != nil {
			return nil, fmt.Errorf("cannot analyse the text: %w", err)
		}
		for i, home := range homes {
			*home = below[i]
		}
		return items, nil
	}
}
