package core

import (
	"context"
	"errors"

	"github.com/motjuste/motjuste/core/guard"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/review"
)

// Passage is a sentence or two of one version of a text, with what stands for them in another.
type Passage struct {
	// Verdict is altered where B is no paraphrase of A. A moved sentence has a passage at each of its places.
	Verdict string         `json:"verdict" enum:"same,reworded,altered,added,removed,moved"`
	A       string         `json:"a"`
	B       string         `json:"b"`
	Edits   []LevelledEdit `json:"edits,omitempty"` // on A
	Changes []guard.Change `json:"changes,omitempty"`
}

// DiffVersions is Diff for two versions of a document, sentence by sentence. It ignores how lines are wrapped.
func (w *Workbench) DiffVersions(ctx context.Context, a, b string) ([]Passage, error) {
	if err := errors.Join(CheckSize(a, b), CheckSentences(a), CheckSentences(b)); err != nil {
		return nil, RequestError{err}
	}
	passages := []Passage{}
	var changed []Pair
	removed := map[string][]int{}
	for i, match := range review.Align(a, b) {
		passage := Passage{Verdict: "same", A: match.A, B: match.B}
		switch {
		case match.A == "":
			passage.Verdict = "added"
		case match.B == "":
			passage.Verdict, removed[match.A] = "removed", append(removed[match.A], i)
		case match.A != match.B:
			passage.Verdict, changed = "altered", append(changed, Pair(match))
		}
		passages = append(passages, passage)
	}
	diffs, err := w.Diff(ctx, changed, Request{Explain: true})
	if err != nil {
		return nil, err
	}
	for i := range passages {
		switch p := &passages[i]; {
		case p.Verdict == "added" && len(removed[p.B]) > 0:
			p.Verdict, passages[removed[p.B][0]].Verdict = "moved", "moved"
			removed[p.B] = removed[p.B][1:]
		case p.Verdict == "altered":
			if diffs[0].Paraphrase {
				p.Verdict = "reworded"
			}
			p.Edits, p.Changes, diffs = LevelEdits(p.A, text.Diff(p.A, p.B)), diffs[0].Changes, diffs[1:]
		}
	}
	return passages, nil
}
