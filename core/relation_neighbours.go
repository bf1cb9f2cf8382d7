package core

import (
	"context"
	"fmt"
	"slices"

	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/internal/generic"
)

// NeighbourFilter labels neighbours with their relation to the word, and keeps some. The zero value does nothing.
type NeighbourFilter struct {
	Relations    bool         `json:"relations"`    // label them; Only and Without do too
	Only         []string     `json:"only"`         // keep only these relations
	Without      []string     `json:"without"`      // drop these
	Translations Translations `json:"translations"` // keep only those that share a translation with the word
}

// A filter looks through so many neighbours for each one asked for, and never fewer than for ten.
const neighboursSifted = 10

func parseKinds(names []string) ([]relation.Kind, error) {
	kinds := make([]relation.Kind, len(names))
	for i, name := range names {
		var err error
		if kinds[i], err = relation.ParseKind(name); err != nil {
			return nil, RequestError{err}
		}
	}
	return kinds, nil
}

// sieve is a checked NeighbourFilter.
type sieve struct {
	relater
	only, without []relation.Kind
	label         bool
	translations  Translations
}

// FilterNeighbours is Neighbours with a filter.
func (w *Workbench) FilterNeighbours(ctx context.Context, texts []string, req Request, filter NeighbourFilter) ([]Neighbourhood, error) {
	opts, err := req.options(10, MaxWords)
	if err != nil {
		return nil, err
	}
	byRelation := len(filter.Only)+len(filter.Without) > 0
	s := sieve{label: filter.Relations || byRelation, translations: filter.Translations}
	if !s.label && s.translations == nil {
		return w.Neighbours(ctx, texts, req)
	}
	if s.only, err = parseKinds(filter.Only); err != nil {
		return nil, err
	}
	if s.without, err = parseKinds(filter.Without); err != nil {
		return nil, err
	}
	if s.relater, err = w.relater(ctx); err != nil {
		return nil, err
	}
	if byRelation || s.translations != nil {
		req.N = min(neighboursSifted*max(opts.N, 10), MaxWords)
	}
	found, err := w.Neighbours(ctx, texts, req)
	for _, near := range found {
		for i := range near.Results {
			result := &near.Results[i]
			if len(result.Neighbours) > 0 {
				kept, err := s.sift(ctx, near.Source, *result)
				result.Neighbours, result.Error = firstN(kept, opts.N), message(err)
			}
		}
	}
	if err == nil {
		err = ctx.Err()
	}
	return found, err
}

func (s sieve) sift(ctx context.Context, source string, result NeighbourResult) ([]Neighbour, error) {
	neighbours := result.Neighbours
	if s.translations != nil {
		if s.translations.Of(source, s.base) == nil {
			return nil, fmt.Errorf("the bilingual word list does not have %q; add it, with the English word first", source)
		}
		neighbours = slices.DeleteFunc(neighbours, func(n Neighbour) bool { return len(s.translations.Shared(source, n.Text, s.base)) == 0 })
	}
	if !s.label {
		return neighbours, nil
	}
	if _, unknown := s.pair(source, source); unknown != nil && len(s.only)+len(s.without) > 0 {
		return nil, fmt.Errorf("the relation model does not know the word %q, so its neighbours cannot be filtered by relation", source)
	}
	pairs, err := s.rescore(ctx, result.Strategy, generic.Map(neighbours, func(n Neighbour) Pair { return Pair{A: source, B: n.Text} }))
	if err != nil {
		return nil, err
	}
	var kept []Neighbour
	for i, neighbour := range neighbours {
		keep := len(s.only) == 0
		if pairs[i].known {
			p := s.Classify(pairs[i].Pair)
			neighbour.Verdict = verdict(p)
			keep = (keep || slices.Contains(s.only, p.Best())) && !slices.Contains(s.without, p.Best())
		}
		if keep {
			kept = append(kept, neighbour)
		}
	}
	return kept, nil
}
