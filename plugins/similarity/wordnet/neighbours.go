package wordnet

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

const (
	defaultNeighbours = 10
	mostQueryWords    = 16 // of a text whose neighbours are sought; with more, nearly every word has to be tried
)

type candidate struct {
	*reading
	score float64
	sense int // of the query, counted from its commonest
	count int // of the candidate's own sense
}

// nearerFirst puts, among equals, the words for the query's commonest sense first, and the commonest of those.
func nearerFirst(a, b candidate) int {
	return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.sense, b.sense), cmp.Compare(b.count, a.count), strings.Compare(a.input, b.input))
}

// Neighbours lists the lexicon's words that score highest against each item, other than its own and their forms.
func (c *comparer) Neighbours(ctx context.Context, items []string, opts sdk.Options) ([]sdk.NeighbourResult, error) {
	return sdk.Each(ctx, items, func(item string) sdk.NeighbourResult {
		whole := c.read(item)
		query := c.rarest(whole)
		result := sdk.NeighbourResult{Known: len(query.words) > 0, Error: whole.fault}
		for _, near := range c.nearest(query, c.lemmas(whole), cmp.Or(max(opts.N, 0), defaultNeighbours)) {
			neighbour := sdk.Neighbour{Text: near.input, Score: near.score}
			if opts.Explain {
				neighbour.Explanation = c.explain(query, near.reading)
			}
			result.Neighbours = append(result.Neighbours, neighbour)
		}
		return result
	})
}

func (c *comparer) rarest(r *reading) *reading {
	if len(r.words) <= mostQueryWords {
		return r
	}
	words := slices.SortedStableFunc(slices.Values(r.words), func(a, b word) int { return cmp.Compare(b.weight, a.weight) })
	return c.grouped(&reading{input: r.input, words: words[:mostQueryWords], unknown: r.unknown})
}

func (c *comparer) lemmas(r *reading) map[string]bool {
	lemmas := map[string]bool{}
	for _, w := range r.words {
		for _, sense := range w.senses {
			lemmas[lexicon.Fold(c.lex.Lemma(sense))] = true
		}
	}
	return lemmas
}

// nearest is exact: no word scores above its best pair of senses, so those not yet met are below the ceiling.
func (c *comparer) nearest(query *reading, own map[string]bool, n int) (found []candidate) {
	floor, seen := 0.0, maps.Clone(own)
	trim := func() {
		if slices.SortFunc(found, nearerFirst); len(found) >= n {
			found, floor = found[:n], found[n-1].score
		}
	}
	last := 0.0
	for concept, ceiling := range c.scorer.Around(query.concepts()) {
		if ceiling != last || len(found) > 2*n {
			trim()
		}
		if last = ceiling; ceiling < floor {
			break
		}
		if len(query.words) == 1 && !c.reaches(query.words[0], concept, floor) {
			continue
		}
		for _, sense := range c.lex.Members(concept) {
			lemma := lexicon.Fold(c.lex.Lemma(sense))
			if seen[lemma] {
				continue
			}
			seen[lemma] = true
			if near, ok := c.candidate(query, sense); ok && near.score >= floor && !own[c.inflector.Base(lemma)] {
				found = append(found, near)
			}
		}
	}
	trim()
	return found
}

// reaches spares looking up the words of a concept that cannot earn them a place.
func (c *comparer) reaches(w word, concept ontology.ID, floor float64) bool {
	return slices.ContainsFunc(w.concepts, func(own ontology.ID) bool {
		like, ok := c.scorer.Compare(own, concept)
		return ok && like.Score >= floor
	})
}

func (c *comparer) candidate(query *reading, sense lexicon.Sense) (near candidate, ok bool) {
	near.reading = c.entry(c.lex.Lemma(sense))
	if len(query.words) > 1 {
		near.score, ok = c.compare(query, near.reading)
		near.count = c.lex.Count(near.words[0].senses[0])
		return near, ok
	}
	best, ok := c.bestSenses(query.words[0], near.words[0])
	sense = near.words[0].senses[best.b]
	near.input, near.score, near.sense, near.count = c.lex.Lemma(sense), best.Score, best.a, c.lex.Count(sense)
	return near, ok
}
