package cloze

import (
	"cmp"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/quiz"
)

func (t *Test) rank(g gap, results []sdk.PairResult, explain bool) quiz.Ranking {
	scored := make([]quiz.Option, len(g.options))
	var known []int
	likeness := make([][]float64, len(g.options))
	for o, option := range g.options {
		scored[o].Text = option
		asked := len(g.clues) + len(t.everyday)
		own := results[o*asked:][:asked]
		if i := slices.IndexFunc(own, func(r sdk.PairResult) bool { return r.Error != "" }); i >= 0 {
			return quiz.Ranking{Error: own[i].Error}
		}
		if slices.ContainsFunc(own[:len(g.clues)], func(r sdk.PairResult) bool { return r.Known }) {
			known, likeness[o] = append(known, o), similarities(own[:len(g.clues)], own[len(g.clues):])
		}
	}
	scale := 1.0
	if t.settings.Method == Blend {
		scale = standardise(likeness, known, g.weights)
	}
	for _, o := range known {
		similarity := sdk.Explanation{Feature: "word similarity", Weight: 1}
		for c, value := range likeness[o] {
			weight := g.weights[c] * scale
			if similarity.Value += value * weight; explain && value != 0 {
				similarity.Children = append(similarity.Children, sdk.Explanation{Feature: g.clues[c].word, Value: value, Weight: weight})
			}
		}
		slices.SortStableFunc(similarity.Children, func(a, b sdk.Explanation) int { return cmp.Compare(b.Value*b.Weight, a.Value*a.Weight) })
		why := sdk.Explanation{Feature: "score"}
		for _, term := range append([]sdk.Explanation{similarity}, g.fits[o].terms(t.settings, explain)...) {
			if why.Value += term.Value * term.Weight; explain {
				why.Children, scored[o].Explanation = append(why.Children, term), &why
			}
		}
		scored[o].Score = &why.Value
	}
	return quiz.Rank(scored)
}

// standardise centres each clue's similarities over the known options, and returns the factor that frees them of their scale.
func standardise(likeness [][]float64, known []int, weights []float64) float64 {
	var squares float64
	for c, weight := range weights {
		var mean float64
		for i, o := range known {
			mean += (likeness[o][c] - mean) / float64(i+1) // exact where all are alike
		}
		for _, o := range known {
			likeness[o][c] -= mean
			squares += weight * weight * likeness[o][c] * likeness[o][c]
		}
	}
	if squares == 0 {
		return 1
	}
	return math.Sqrt(float64(len(known)) / squares)
}

// similarities returns an option's score with each clue, less half its mean with the everyday words. An unknown pair adds nothing.
func similarities(clues, everyday []sdk.PairResult) []float64 {
	var usual float64
	for _, result := range everyday {
		if result.Known {
			usual += min(result.Score, math.MaxFloat32) / float64(len(everyday))
		}
	}
	scores := make([]float64, len(clues))
	for c, result := range clues {
		if result.Known {
			scores[c] = min(result.Score, math.MaxFloat32) - usual/2 // some measures are all but infinite for equal words
		}
	}
	return scores
}
