package syntactic

import (
	"cmp"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/sdk"
)

const (
	defaultCandidates = 5
	// stilted is the naturalness under which a rewrite is not offered for combining with others.
	stilted = 0.3
)

// merit orders rewrites: by score, raised for each wish of style that is served, and lowered by the gap
// between a wished distance and the share of the text that is edited.
func (req request) merit(w *rewrite, source string) float64 {
	merit := math.Pow(w.score(), 1/float64(1+2*w.rule.leaning(req.Style)))
	if req.Distance > 0 {
		edited := 0
		for _, edit := range w.editsOf(source) {
			edited += edit.End - edit.Start + len(edit.Text)
		}
		merit /= 1 + 2*math.Abs(float64(edited)/float64(w.end-w.start+len(w.text))-req.Distance)
	}
	return merit
}

// singles gives every rewrite that a writer might take as a candidate of its own.
func (req request) singles(doc sdk.Document, found [][]*rewrite) (candidates []sdk.Candidate) {
	for _, w := range slices.Concat(found...) {
		if edits := w.editsOf(doc.Text); w.natural >= stilted && req.allows(len(edits)) {
			// A stilted sentence is now and then judged wrong, but far less often than it is passed over.
			score := w.rule.confidence * w.sure * math.Pow(w.natural, 0.25)
			candidates = append(candidates, sdk.Candidate{Edits: edits, Score: score, Explanation: req.explain(score, w)})
		}
	}
	slices.SortStableFunc(candidates, func(a, b sdk.Candidate) int { return cmp.Compare(b.Score, a.Score) })
	return candidates
}

func (req request) allows(edits int) bool { return req.MaxEdits == 0 || edits <= req.MaxEdits }

// compose makes the kth paraphrase of each sentence's kth rewrite, or its best if it has fewer.
// All have the local edits, which a wished dialect asks for.
func (req request) compose(doc sdk.Document, found [][]*rewrite, local []sdk.Edit) (candidates []sdk.Candidate) {
	most := 0
	for i := range found {
		if req.MaxEdits > 0 || len(local) > 0 {
			found[i] = slices.DeleteFunc(found[i], func(w *rewrite) bool {
				return !req.allows(len(w.editsOf(doc.Text))+len(local)) || collide(w.editsOf(doc.Text), local)
			})
		}
		most = max(most, len(found[i]))
	}
	if most == 0 && len(local) > 0 {
		return []sdk.Candidate{{Edits: local, Score: 1}}
	}
	for k := range min(most, cmp.Or(req.N, defaultCandidates)) {
		c, done := sdk.Candidate{Edits: slices.Clone(local)}, 0
		var made []*rewrite
		for _, rewrites := range found {
			if len(rewrites) == 0 {
				continue
			}
			w := rewrites[0]
			if k < len(rewrites) {
				w = rewrites[k]
			}
			if edits := w.editsOf(doc.Text); w.start >= done && req.allows(len(c.Edits)+len(edits)) {
				c.Edits, c.Score, done, made = append(c.Edits, edits...), c.Score+req.merit(w, doc.Text), w.end, append(made, w)
			}
		}
		slices.SortStableFunc(c.Edits, func(a, b sdk.Edit) int { return a.Start - b.Start })
		if !slices.ContainsFunc(candidates, func(other sdk.Candidate) bool { return slices.Equal(other.Edits, c.Edits) }) {
			c.Explanation = req.explain(c.Score, made...)
			candidates = append(candidates, c)
		}
	}
	slices.SortStableFunc(candidates, func(a, b sdk.Candidate) int { return cmp.Compare(b.Score, a.Score) })
	return candidates
}

// collide reports whether any of some edits touches one of others, which are in order.
func collide(some, others []sdk.Edit) bool {
	return slices.ContainsFunc(some, func(edit sdk.Edit) bool {
		at, _ := slices.BinarySearchFunc(others, edit.Start, func(other sdk.Edit, start int) int { return other.End - start })
		return at < len(others) && others[at].Start <= edit.End
	})
}

func (req request) explain(score float64, made ...*rewrite) *sdk.Explanation {
	if !req.Explain {
		return nil
	}
	why := &sdk.Explanation{Feature: "rewrites", Value: score}
	for _, w := range made {
		why.Children = append(why.Children, sdk.Explanation{Feature: "rule " + w.rule.name, Value: w.score(), Children: []sdk.Explanation{
			{Feature: "confidence", Value: w.rule.confidence}, {Feature: "parses that agree", Value: w.sure}, {Feature: "natural", Value: w.natural},
		}})
	}
	return why
}
