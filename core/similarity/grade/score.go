package grade

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/sdk"
)

const peers = 5 // the best answers, which serve as further references

// score fills in each result but for its grade.
func (g Grader) score(ctx context.Context, q Question) ([]Result, error) {
	c := g.newClass(q)
	direct, err := c.likeness(ctx, q.Correct)
	if err != nil {
		return nil, err
	}
	standards := make([]standard, len(q.Correct))
	for k, correct := range q.Correct {
		standards[k] = c.standard(correct)
	}
	nearest, credit := make([]match, len(q.Answers)), make([]float64, len(q.Answers))
	for i, a := range q.Answers {
		nearest[i] = c.nearest(a.Text, standards, direct[i])
		if credit[i] = nearest[i].credit(); a.Given != nil && !math.IsNaN(credit[i]) {
			credit[i] = g.Scale.share(*a.Given)
		}
	}
	best := bestAnswers(q.Answers, credit)
	texts := make([]string, len(best))
	for k, i := range best {
		texts[k] = q.Answers[i].Text
	}
	indirect, err := c.likeness(ctx, texts)
	if err != nil {
		return nil, err
	}
	results := make([]Result, len(q.Answers))
	for i, a := range q.Answers {
		r := &results[i]
		r.score = math.NaN()
		switch {
		case isBlank(a.Text):
			r.Status = Blank
			continue
		case isTooLong(a.Text):
			r.Status = TooLong
			continue
		case math.IsNaN(nearest[i].value):
			r.Status = Unknown
			continue
		}
		support, used := sdk.Explanation{Feature: "likeness to the best other answers"}, 0
		for k, peer := range best {
			if like := indirect[i][k].value; used < peers && normal(texts[k]) != normal(a.Text) && !math.IsNaN(like) {
				used++
				support.Value += like * credit[peer] / peers
				if g.Explain {
					support.Children = append(support.Children, sdk.Explanation{Feature: quoted(texts[k]), Value: like, Weight: credit[peer] / peers})
				}
			}
		}
		lack := (1 - nearest[i].value) * (1 - support.Value)
		r.Status, r.score = Graded, (1-lack*lack)*(1-nearest[i].conflict.Value)
		if g.Explain {
			r.Explanation = &sdk.Explanation{Feature: "score", Value: r.score, Children: []sdk.Explanation{*nearest[i].why, support}}
			if nearest[i].conflict.Value > 0 {
				r.Explanation.Children = append(r.Explanation.Children, nearest[i].conflict)
			}
		}
	}
	return results, nil
}

// match is an answer beside one correct answer.
type match struct {
	likeness
	conflict sdk.Explanation
}

func (m match) credit() float64 { return m.value * (1 - m.conflict.Value) }

// nearest picks the correct answer that gives an answer the most credit.
func (c *class) nearest(answer string, standards []standard, direct []likeness) match {
	if isTooLong(answer) {
		return match{likeness: direct[0]}
	}
	said, matches := c.statement(answer), make([]match, len(standards))
	for k, s := range standards {
		matches[k] = match{direct[k], c.conflict(s, said)}
	}
	return slices.MaxFunc(matches, func(a, b match) int { return cmp.Compare(a.credit(), b.credit()) })
}

// bestAnswers picks distinct answers with the most credit: one to spare, since none may vouch for itself.
func bestAnswers(answers []Answer, credit []float64) (best []int) {
	for i := range answers {
		if credit[i] > 0 {
			best = append(best, i)
		}
	}
	slices.SortFunc(best, func(a, b int) int {
		if credit[a] != credit[b] {
			return cmp.Compare(credit[b], credit[a])
		}
		return strings.Compare(answers[a].Text, answers[b].Text)
	})
	seen := map[string]bool{}
	best = slices.DeleteFunc(best, func(i int) bool {
		key := normal(answers[i].Text)
		repeated := seen[key]
		seen[key] = true
		return repeated
	})
	return best[:min(len(best), peers+1)]
}
