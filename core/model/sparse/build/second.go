package build

import (
	"context"
	"math"

	"github.com/motjuste/motjuste/core/model/sparse"
	"github.com/motjuste/motjuste/internal/parallel"
)

const neighbours = 100 // that describe a word

// SecondOrder writes the model in which a word's features are its nearest words in first,
// weighted by their similarity (Kolb 2009). A word is among its own, as near as the nearest other.
func SecondOrder(ctx context.Context, first *sparse.Model, out string) error {
	d := sparse.Draft{Header: first.Header, Patterns: []string{"near " + sparse.Blank}, Provenance: first.Provenance()}
	d.Features = "neighbours"
	for id := range sparse.ID(first.Len()) {
		d.Words, d.Fillers = append(d.Words, first.Word(id)), append(d.Fillers, first.Word(id).Lemma)
	}
	n := min(neighbours, first.Len()/10+1) // in a tiny model every word would be near
	var err error
	d.Rows, err = parallel.Times(ctx, first.Len(), func(word int) []sparse.Entry {
		nearest := first.Nearest(first.Vector(sparse.ID(word)), n+1, nil)
		row := make([]sparse.Entry, len(nearest))
		for i, near := range nearest {
			score := min(near.Score, nearest[min(1, len(nearest)-1)].Score)
			row[i] = sparse.Entry{Filler: uint32(near.ID), Weight: uint16(math.Ceil(score * math.MaxUint16))}
		}
		return row
	})
	if err != nil {
		return err
	}
	return d.Save(out)
}
