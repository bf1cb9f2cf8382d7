package search

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/grid"
	"github.com/motjuste/motjuste/core/similarity/terms"
)

const (
	neighboursAsked = 10
	neighboursAdded = 3 // for each word
	neighbourWeight = 0.3

	feedbackPassages = 5
	feedbackWords    = 10
	feedbackWeight   = 0.5 // beside the query's own 1
)

// query is a text as the index and a strategy see it.
type query struct {
	text    string
	terms   []term    // those that the collection has
	vector  []float32 // nil if the strategy gives none
	lacking float32   // the share of the terms' weight that the vector misses
}

type term struct {
	form   string
	stem   int
	weight float32
	added  bool
}

func length(all []term) float32 {
	var squares float32
	for _, t := range all {
		squares += t.weight * t.weight
	}
	return sqrt(squares)
}

func (q *query) find(stem int) int {
	return slices.IndexFunc(q.terms, func(t term) bool { return t.stem == stem })
}

// weigh returns the tf-idf vector of a text's content words.
func (x *Index) weigh(s string) (found []term) {
	var counts []int
	positions := map[int]int{}
	for _, form := range terms.Content(s) {
		if stem, ok := x.stems.Find(terms.Stem(form)); ok {
			if _, seen := positions[stem]; !seen {
				positions[stem], found, counts = len(found), append(found, term{form: strings.Clone(form), stem: stem}), append(counts, 0)
			}
			counts[positions[stem]]++
		}
	}
	for i := range found {
		found[i].weight = logCount(counts[i]) * x.idf(found[i].stem)
	}
	return found
}

// embed gives queries their vectors, and finds how much of their words these miss. A model
// may lack a word, or hold a rare one so faintly that the others drown it.
func (s Searcher) embed(ctx context.Context, queries []query) error {
	var texts []string
	for _, q := range queries {
		texts = append(texts, q.text)
		for _, t := range q.terms {
			texts = append(texts, t.form)
		}
	}
	vectors, _, err := grid.Vectors(ctx, s.Comparer, texts)
	if err != nil || s.Vectors.width() == 0 {
		return err
	}
	for i := range queries {
		q := &queries[i]
		q.vector = vectors[0]
		if q.vector != nil && padded(len(q.vector)) != s.Vectors.width() {
			return errChanged
		}
		whole := length(q.terms)
		for j, t := range q.terms {
			// A vector that did the word justice would have a cosine with it of at least its share.
			share, held := t.weight/whole, float32(0)
			if q.vector != nil && vectors[1+j] != nil {
				held = min(share, max(0, grid.Cosine(q.vector, vectors[1+j])))
			}
			q.lacking = min(1, q.lacking+share*(share-held))
		}
		vectors = vectors[1+len(q.terms):]
	}
	return nil
}

// addNeighbours adds the words that a strategy finds nearest to each of a query's own.
func (s Searcher) addNeighbours(ctx context.Context, queries []query) error {
	for i := range queries {
		q := &queries[i]
		results, err := s.Comparer.Neighbours(ctx, slices.Compact(slices.Sorted(slices.Values(terms.Content(q.text)))), sdk.Options{N: neighboursAsked})
		if err != nil {
			return err
		}
		for _, result := range results {
			if result.Error != "" {
				return errors.New(result.Error)
			}
			added := 0
			for _, neighbour := range result.Neighbours {
				if found := s.Index.weigh(neighbour.Text); len(terms.Words(neighbour.Text)) == 1 && len(found) == 1 && added < neighboursAdded && q.find(found[0].stem) < 0 {
					found[0].weight, found[0].added = found[0].weight*neighbourWeight, true
					q.terms, added = append(q.terms, found[0]), added+1
				}
			}
		}
	}
	return nil
}

// feedBack moves a query toward the passages that it found best.
func (s Searcher) feedBack(q *query, best []int) {
	var pooled []term
	positions := map[int]int{}
	for _, passage := range best {
		found := s.Index.weigh(s.Index.passages.At(passage))
		whole := length(found)
		for _, t := range found {
			if _, seen := positions[t.stem]; !seen {
				positions[t.stem], pooled = len(pooled), append(pooled, term{form: t.form, stem: t.stem, added: true})
			}
			pooled[positions[t.stem]].weight += t.weight / whole
		}
		for i := range q.vector {
			q.vector[i] += feedbackWeight / float32(len(best)) * s.Vectors.scales[passage] * float32(s.Vectors.row(passage)[i])
		}
	}
	slices.SortStableFunc(pooled, func(a, b term) int { return cmp.Compare(b.weight, a.weight) })
	pooled = pooled[:min(len(pooled), feedbackWords)]
	scale := feedbackWeight * cmp.Or(length(q.terms), 1) / length(pooled)
	for _, t := range pooled {
		t.weight *= scale
		if at := q.find(t.stem); at >= 0 {
			q.terms[at].weight += t.weight
		} else {
			q.terms = append(q.terms, t)
		}
	}
}
