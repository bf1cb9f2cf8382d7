package blend

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/parallel"
)

// longestPassage is the most sentences that are searched together, which keeps the time linear in a text's length.
const longestPassage = 2

// group is the sentences that are rewritten together, with the proposals that lie within them.
type group struct {
	first, last int
	proposals   []*proposal
}

// groups makes one group of each sentence that has a proposal, or of those that a proposal joins.
func groups(proposals []proposal) (all []group) {
	slices.SortStableFunc(proposals, func(a, b proposal) int { return a.first - b.first })
	for i := range proposals {
		p := &proposals[i]
		if len(all) == 0 || p.first > all[len(all)-1].last {
			all = append(all, group{first: p.first, last: p.first})
		}
		if g := &all[len(all)-1]; p.last-g.first < longestPassage {
			g.last, g.proposals = max(g.last, p.last), append(g.proposals, p)
		}
	}
	return all
}

// version is one way to write a passage, with its edits on the document.
type version struct {
	edits       []sdk.Edit
	required    int // how many of the edits are the dialect's
	score       float64
	doubtful    bool // one of its changes is likelier wrong than right
	explanation *sdk.Explanation
}

// rewrite returns a document's paraphrases, best first. The nth takes the nth version of each passage.
func (r *request) rewrite(ctx context.Context, doc sdk.Document, proposals []proposal) (candidates []sdk.Candidate) {
	all, room := groups(proposals), math.MaxInt
	if r.MaxEdits > 0 {
		room = r.MaxEdits
		for _, p := range proposals {
			if p.required {
				room--
			}
		}
	}
	type choices struct {
		versions []version
		least    version // the dialect's edits alone
	}
	passages, err := parallel.Times(ctx, len(all), func(i int) choices {
		p := r.passage(doc, all[i], room)
		return choices{p.versions(), p.least()}
	})
	if err != nil {
		return nil
	}
	// Where other sentences change, one that has only doubtful versions is better left alone.
	picky := len(passages) > 1 && slices.ContainsFunc(passages, func(p choices) bool { return len(p.versions) > 0 && !p.versions[0].doubtful })
	most := 0
	for i := range passages {
		p := &passages[i]
		p.versions = slices.DeleteFunc(p.versions, func(v version) bool { return picky && v.doubtful })
		most = max(most, len(p.versions))
	}
	for n := range most {
		picked := make([]version, len(passages))
		for i, p := range passages {
			if picked[i] = p.least; len(p.versions) > 0 {
				picked[i] = p.versions[n%len(p.versions)]
			}
		}
		if r.MaxEdits > 0 {
			ration(picked, room, func(i int) version { return passages[i].least })
		}
		c := r.candidate(picked)
		if len(c.Edits) > 0 && !slices.ContainsFunc(candidates, func(other sdk.Candidate) bool { return slices.Equal(other.Edits, c.Edits) }) {
			candidates = append(candidates, c)
		}
	}
	slices.SortStableFunc(candidates, func(a, b sdk.Candidate) int { return cmp.Compare(b.Score, a.Score) })
	return candidates
}

// ration gives the edits that are allowed to the best versions, and the other passages their least.
func ration(picked []version, room int, least func(passage int) version) {
	order := make([]int, len(picked))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(picked[b].score, picked[a].score) })
	for _, i := range order {
		if cost := len(picked[i].edits) - picked[i].required; cost <= room {
			room -= cost
		} else {
			picked[i] = least(i)
		}
	}
}

// candidate joins one version of each passage, and scores their mean.
func (r *request) candidate(picked []version) (c sdk.Candidate) {
	picked = slices.DeleteFunc(picked, func(v version) bool { return len(v.edits) == 0 })
	share := 1 / float64(len(picked))
	var reasons []sdk.Explanation
	for _, v := range picked {
		c.Edits, c.Score, c.Explanation = append(c.Edits, v.edits...), c.Score+share*v.score, v.explanation
		if r.Explain {
			reasons = append(reasons, *v.explanation)
			reasons[len(reasons)-1].Weight = share
		}
	}
	if len(reasons) > 1 {
		c.Explanation = &sdk.Explanation{Feature: "mean of the sentences", Value: c.Score, Children: reasons}
	}
	return c
}
