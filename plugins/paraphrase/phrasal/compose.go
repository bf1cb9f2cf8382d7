package phrasal

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/sdk"
)

const (
	defaultCandidates = 5
	defaultDistance   = 0.4
	reusePenalty      = 0.25 // what each use takes from a change's appeal, so that candidates differ
	seedSpread        = 0.1  // how far a seed moves a change's appeal
	distanceReach     = 0.4  // at a distance of 1, a further change in a sentence may be this far from certain
	fullGain          = 4.5  // log odds; a whole scale of style
)

// singles makes each change a candidate of its own.
func singles(doc sdk.Document, changes []change) (candidates []sdk.Candidate) {
	for _, c := range changes {
		candidates = append(candidates, sdk.Candidate{Score: c.confidence, Edits: realize.Replace(doc, []sdk.Edit{c.edit}), Explanation: c.explanation})
	}
	slices.SortStableFunc(candidates, byScore)
	return candidates
}

func byScore(a, b sdk.Candidate) int { return cmp.Compare(b.Score, a.Score) }

func (c *change) worth() float64 { return c.confidence * (1 + min(c.gain, fullGain)) }

// compose builds varied paraphrases, best first. Each has the edits that a wished dialect makes.
func compose(doc sdk.Document, local []sdk.Edit, changes []change, opts sdk.Options) (candidates []sdk.Candidate) {
	room := cmp.Or(opts.MaxEdits, math.MaxInt)
	local = local[:min(len(local), room)]
	changes = slices.DeleteFunc(changes, func(c change) bool {
		next, _ := slices.BinarySearchFunc(local, c.edit.Start+1, func(e sdk.Edit, at int) int { return e.End - at })
		return next < len(local) && local[next].Start < c.edit.End
	})
	// Chance depends on the seed and the text alone, so a text's place in a batch changes nothing.
	chance := rand.New(rand.NewPCG(uint64(opts.Seed), xxhash.Sum64String(doc.Text)))
	appeal := make([]float64, len(changes))
	for i := range changes {
		if appeal[i] = changes[i].worth(); opts.Seed != 0 {
			appeal[i] += seedSpread * chance.NormFloat64()
		}
	}
	cost, wanted := 1-distanceReach*cmp.Or(opts.Distance, defaultDistance), cmp.Or(opts.N, defaultCandidates)
	var made [][]int
	for try := 0; len(changes)+len(local) > 0 && len(made) < wanted && try < min(3*wanted, 3*len(changes)+1); try++ {
		picked := pick(changes, appeal, cost, room-len(local))
		for _, i := range picked {
			appeal[i] -= reusePenalty
		}
		if !slices.ContainsFunc(made, func(other []int) bool { return slices.Equal(other, picked) }) {
			made = append(made, picked)
			candidates = append(candidates, combine(doc, local, changes, picked, cost, opts.Explain))
		}
	}
	slices.SortStableFunc(candidates, byScore)
	return candidates
}

// pick takes each sentence's most appealing change, and those apart from it that are worth the cost.
func pick(changes []change, appeal []float64, cost float64, room int) (picked []int) {
	order := make([]int, len(changes))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(appeal[b], appeal[a]) })
	taken := map[int][]*change{}
	for _, i := range order {
		c := &changes[i]
		others := taken[c.sentence]
		clashes := func(other *change) bool {
			return c.start <= other.end && other.start <= c.end || c.edit.Text == other.edit.Text
		}
		if len(picked) < room && (len(others) == 0 || min(appeal[i], c.worth()) > cost && !slices.ContainsFunc(others, clashes)) {
			taken[c.sentence], picked = append(others, c), append(picked, i)
		}
	}
	slices.Sort(picked)
	return picked
}

func combine(doc sdk.Document, local []sdk.Edit, changes []change, picked []int, cost float64, explain bool) sdk.Candidate {
	out := sdk.Candidate{Edits: slices.Clone(local)}
	var reasons []sdk.Explanation
	add := func(feature string, value float64) {
		if out.Score += value; explain && value != 0 {
			reasons = append(reasons, sdk.Explanation{Feature: feature, Value: value})
		}
	}
	add("edits for the dialect", float64(len(local)))
	for n, i := range picked {
		c := &changes[i]
		out.Edits, out.Score = append(out.Edits, c.edit), out.Score+c.confidence
		if explain {
			reasons = append(reasons, *c.explanation)
		}
		if c.gain > 0 {
			add(fmt.Sprintf("“%s” is nearer to the wished style", c.edit.Text), c.worth()-c.confidence)
		}
		if n > 0 && changes[picked[n-1]].sentence == c.sentence {
			add("a further edit in the sentence", -cost)
		}
	}
	slices.SortFunc(out.Edits, func(a, b sdk.Edit) int { return a.Start - b.Start })
	out.Edits = realize.Replace(doc, out.Edits)
	if explain {
		out.Explanation = &sdk.Explanation{Feature: "total confidence of the edits", Value: out.Score, Children: reasons}
	}
	return out
}
