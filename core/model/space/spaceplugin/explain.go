package spaceplugin

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/core/sdk"
)

const (
	neighboursCompared = 100
	sharedShown        = 5
	wordsShown         = 20 // of each text, known and unknown apart
)

func (c *Comparer) explainPair(ctx context.Context, a, b reading) (*sdk.Explanation, error) {
	sides := []sdk.Explanation{c.explainWords("first", a, b.vector), c.explainWords("second", b, a.vector)}
	if a.vector.IsZero() || b.vector.IsZero() {
		why := "no score: one side has no word that the model knows"
		if len(a.words) > 0 && len(b.words) > 0 {
			why = "no score: the model has one side's words, but their vector is zero"
		}
		return &sdk.Explanation{Feature: why, Children: sides}, nil
	}
	shared, err := c.explainShared(ctx, a, b)
	return &sdk.Explanation{Feature: "cosine", Value: a.vector.Cosine(b.vector), Children: append(sides, shared)}, err
}

func (c *Comparer) explainNeighbour(query reading, near space.Neighbour) *sdk.Explanation {
	return &sdk.Explanation{Feature: "cosine", Value: near.Cosine, Children: []sdk.Explanation{
		c.explainWords("query", query, c.space.Vector(near.ID)), c.explainEntry(near.ID),
	}}
}

// explainWords shows what each word of a side adds to its cosine with the other
// side, most first. Up to rounding, the weighted values sum to that cosine.
func (c *Comparer) explainWords(side string, r reading, other space.Vector) sdk.Explanation {
	var words []sdk.Explanation
	var length float64 // of the weighted sum of the words
	times := map[space.ID]int{}
	for _, id := range r.words {
		times[id]++
	}
	for i, id := range r.words {
		if times[id] > 0 {
			weight := c.space.Weight(id, times[id])
			length += weight * c.space.Vector(id).Cosine(r.vector)
			delete(times, id)
			words = append(words, sdk.Explanation{
				Feature:  fmt.Sprintf("%q against the other side", r.forms[i]),
				Value:    c.space.Vector(id).Cosine(other),
				Weight:   weight,
				Children: []sdk.Explanation{c.explainEntry(id)},
			})
		}
	}
	if r.vector.IsZero() {
		length = 1
	}
	for i := range words {
		words[i].Weight /= length
	}
	slices.SortStableFunc(words, func(a, b sdk.Explanation) int { return cmp.Compare(b.Value*b.Weight, a.Value*a.Weight) })

	var unknown []sdk.Explanation
	for _, form := range slices.Compact(slices.Sorted(slices.Values(r.unknown))) {
		unknown = append(unknown, sdk.Explanation{Feature: fmt.Sprintf("%q is unknown and left out", form)})
	}
	return sdk.Explanation{
		Feature:  side + " side",
		Value:    r.vector.Cosine(other),
		Children: append(abridge(words, "other words"), abridge(unknown, "other unknown words")...),
	}
}

// abridge folds the end of a long list into one entry.
func abridge(list []sdk.Explanation, what string) []sdk.Explanation {
	if len(list) <= wordsShown+1 {
		return list
	}
	rest := sdk.Explanation{Feature: fmt.Sprintf("%d %s", len(list)-wordsShown, what), Weight: 1}
	for _, entry := range list[wordsShown:] {
		rest.Value += entry.Value * entry.Weight
	}
	return append(list[:wordsShown], rest)
}

func (c *Comparer) explainEntry(id space.ID) sdk.Explanation {
	if c.space.Verbatim {
		return sdk.Explanation{Feature: fmt.Sprintf("place in the file of %q", c.space.Lemma(id)), Value: float64(id + 1)}
	}
	return sdk.Explanation{Feature: fmt.Sprintf("corpus count of the lemma %q", c.space.Lemma(id)), Value: float64(c.space.Count(id))}
}

// explainShared names the words that are near both sides, each with the lower of its two cosines.
func (c *Comparer) explainShared(ctx context.Context, a, b reading) (sdk.Explanation, error) {
	n := min(neighboursCompared, c.space.Len()/10+1) // in a tiny space every word would be near
	nearest, err := c.space.Nearest(ctx, []space.Query{a.query(), b.query()}, n)
	if err != nil {
		return sdk.Explanation{}, err
	}
	var shared []sdk.Explanation
	for _, near := range nearest[0] {
		if i := slices.IndexFunc(nearest[1], func(other space.Neighbour) bool { return other.ID == near.ID }); i >= 0 {
			shared = append(shared, sdk.Explanation{
				Feature: fmt.Sprintf("%q is near both", c.space.Word(near.ID)),
				Value:   min(near.Cosine, nearest[1][i].Cosine),
			})
		}
	}
	slices.SortStableFunc(shared, func(a, b sdk.Explanation) int { return cmp.Compare(b.Value, a.Value) })
	return sdk.Explanation{
		Feature:  fmt.Sprintf("words among the %d nearest to each side", n),
		Value:    float64(len(shared)),
		Children: shared[:min(len(shared), sharedShown)],
	}, nil
}
