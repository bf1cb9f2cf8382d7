package core

import (
	"context"
	"slices"

	"github.com/motjuste/motjuste/core/glossary"
	"github.com/motjuste/motjuste/core/guard"
	"github.com/motjuste/motjuste/core/lang/notation"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/internal/parallel"
)

type structure = notation.Structure

// Generate says each source, a graph in PENMAN notation or a tree in CoNLL-U, in English.
// One that cannot be read is a RequestError. With no strategy named it asks the first
// that reads that sort of input, and All stands for every one that does.
func (w *Workbench) Generate(ctx context.Context, sources []string, req Request) ([]Paraphrases, error) {
	if err := CheckSize(sources...); err != nil {
		return nil, RequestError{err}
	}
	structures := make([]structure, len(sources))
	for i, source := range sources {
		var err error
		if structures[i], err = notation.Parse(source); err != nil {
			return nil, RequestError{err}
		}
	}
	return w.GenerateFrom(ctx, structures, req)
}

// GenerateFrom is Generate for what package notation has already read.
func (w *Workbench) GenerateFrom(ctx context.Context, structures []notation.Structure, req Request) ([]Paraphrases, error) {
	opts, err := req.options(5, MaxParaphrases)
	if err != nil {
		return nil, err
	}
	if _, err := w.pick(ctx, sdk.Paraphrase, slices.DeleteFunc(slices.Clone(req.With), func(name string) bool { return name == All })); err != nil {
		return nil, err
	}
	out := make([]Paraphrases, 0, len(structures))
	for len(structures) > 0 {
		opts.Input = structures[0].Input
		n := slices.IndexFunc(structures, func(s structure) bool { return s.Input != opts.Input })
		if n < 0 {
			n = len(structures)
		}
		results, err := w.generate(ctx, structures[:n], req, opts)
		if err != nil {
			return nil, err
		}
		for i, own := range results {
			out = append(out, Paraphrases{structures[i].Source, own})
		}
		structures = structures[n:]
	}
	return out, nil
}

// generate answers structures of one sort.
func (w *Workbench) generate(ctx context.Context, structures []structure, req Request, opts sdk.Options) (_ [][]ParaphraseResult, err error) {
	if req.With, err = w.pickReaders(ctx, sdk.Paraphrase, req.With, opts.Input); err != nil {
		return nil, err
	}
	var guards *guard.Guards
	var rules *glossary.Rules
	return run(ctx, w, batch[structure, ParaphraseResult]{
		kind: sdk.Paraphrase, request: req, size: len(structures), blank: noParaphrases(""),
		item: func(i int) (structure, error) { return structures[i], nil },
		prepare: func(ctx context.Context, _ []structure) (err error) {
			if guards, err = w.guards.get(ctx); err == nil {
				rules, err = w.glossary.get(ctx)
			}
			return err
		},
		ask: func(ctx context.Context, name string, items []structure) ([]ParaphraseResult, error) {
			docs := generic.Map(items, func(s structure) text.Document { return text.Document{Text: s.Source} })
			asked := rules.Extend(opts, docs)
			answers, err := w.host.Paraphraser(name).Paraphrase(ctx, docs, asked)
			if err != nil {
				return nil, err
			}
			keep := text.NewPhrases(asked.Keep)
			return parallel.Times(ctx, len(docs), func(i int) ParaphraseResult {
				guarded := obeying{guardsOf(guards, items[i], keep, opts), rules, glossary.Bare(docs[i].Text)}
				result := screen(guarded, docs[i].Text, answers[i], asked.N)
				if rules != nil {
					result.Candidates = firstN(w.mendGenerated(ctx, rules, result.Candidates, keep), opts.N)
				}
				return result
			})
		},
	})
}

func guardsOf(guards *guard.Guards, s structure, keep text.Phrases, opts sdk.Options) (guarded *guard.Structure) {
	if s.Input == sdk.InputGraph {
		guarded = guards.ForGraph(s.Graph, keep)
	} else {
		guarded = guards.ForTree(s.Tree, keep)
	}
	guarded.AllowOffence = allowsOffence(opts)
	return guarded
}
