package core

import (
	"context"

	"github.com/motjuste/motjuste/core/guard"
	"github.com/motjuste/motjuste/internal/parallel"
)

// Diff says whether B is a paraphrase of A, and what changed.
type Diff struct {
	A          string         `json:"a"`
	B          string         `json:"b"`
	Paraphrase bool           `json:"paraphrase"`
	Changes    []guard.Change `json:"changes"` // those that are not harmless first
	Error      string         `json:"error,omitempty"`
}

// Failures lists why the pair was not compared, if it was not.
func (d Diff) Failures() []string { return soleFailure(d.Error) }

// Diff compares the texts of each pair. It asks no strategy, and of the request it heeds Explain.
func (w *Workbench) Diff(ctx context.Context, pairs []Pair, req Request) ([]Diff, error) {
	if len(req.With) > 0 {
		return nil, wrongRequest("diff uses the guards, and has no strategies to pick")
	}
	guards, err := w.guards.get(ctx)
	if err != nil {
		return nil, err
	}
	return parallel.Map(ctx, pairs, func(pair Pair) Diff {
		d := Diff{A: pair.A, B: pair.B, Changes: []guard.Change{}, Error: message(CheckSize(pair.A, pair.B))}
		if d.Error != "" {
			return d
		}
		d.Changes = guards.Compare(pair.A, pair.B)
		d.Paraphrase = guard.Faithful(d.Changes)
		if !req.Explain {
			for i := range d.Changes {
				d.Changes[i].Why = ""
			}
		}
		return d
	})
}
