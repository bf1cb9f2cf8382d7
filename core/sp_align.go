package core

import (
	"cmp"
	"context"
	"slices"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/sp/edit"
	"github.com/motjuste/motjuste/core/model/sp/memory"
	"github.com/motjuste/motjuste/internal/parallel"
)

const (
	defaultAlignments = 3
	maxAlignments     = 1000
	leastSubstitution = 0.01
)

// Alignments are the ways to edit A into B.
type Alignments struct {
	A             string         `json:"a"`
	B             string         `json:"b"`
	Memory        string         `json:"memory"`   // what the edit probabilities were learned from
	Count         string         `json:"count"`    // of all alignments, in digits: it soon outgrows a number
	LogOdds       float64        `json:"log_odds"` // ln of the odds, over all of them, that B is an edit of A and not drawn afresh
	Alignments    []Alignment    `json:"alignments"`
	Substitutions []Substitution `json:"substitutions,omitempty"` // with Explain: for each word of A, likeliest first
	Error         string         `json:"error,omitempty"`
}

// Alignment is two rows of one length, in which "" is the empty word.
type Alignment struct {
	A           []string `json:"a"`
	B           []string `json:"b"`
	Probability float64  `json:"probability"`
}

// Substitution is the posterior probability, over all alignments, that a word of A is aligned with one of B.
type Substitution struct {
	A           string  `json:"a"`
	B           string  `json:"b"`       // "" if the word is deleted
	PlaceA      int     `json:"place_a"` // from 1
	PlaceB      int     `json:"place_b"` // 0 if the word is deleted
	Probability float64 `json:"probability"`
}

// Failures lists why the pair was not aligned, if it was not.
func (a Alignments) Failures() []string { return soleFailure(a.Error) }

// Align gives the likeliest alignments of each pair, by the edit probabilities of a memory. Of the request it heeds N and Explain.
func (w *Workbench) Align(ctx context.Context, pairs []Pair, req Request, source SPSource) (aligned []Alignments, err error) {
	if len(req.With) > 0 {
		return nil, wrongRequest("sp align has no strategies to pick")
	}
	if req.N < 0 || req.N > maxAlignments {
		return nil, wrongRequest("ask for 1 to %d alignments, not %d", maxAlignments, req.N)
	}
	err = w.withMemory(ctx, source, func(m *memory.Memory) error {
		aligned, err = parallel.Map(ctx, pairs, func(pair Pair) Alignments { return alignPair(m, pair, req) })
		return err
	})
	return aligned, err
}

func alignPair(m *memory.Memory, pair Pair, req Request) Alignments {
	result := Alignments{A: pair.A, B: pair.B, Memory: m.Name, Alignments: []Alignment{}, Error: message(CheckSize(pair.A, pair.B))}
	if result.Error != "" {
		return result
	}
	a, b := m.Pair(pair.A, pair.B)
	if result.Error = message(edit.CheckLength(max(len(a.Words), len(b.Words)))); result.Error != "" {
		return result
	}
	aligner := m.Edits.Align(new(edit.Aligner), a.Words, b.Words)
	posteriors, logOdds := aligner.Posteriors()
	result.Count, result.LogOdds = edit.Count(len(a.Words), len(b.Words)).String(), logOdds
	for _, best := range aligner.Best(cmp.Or(req.N, defaultAlignments)) {
		rows := Alignment{A: []string{}, B: []string{}, Probability: best.Probability}
		for _, step := range best.Steps {
			rows.A, rows.B = append(rows.A, alignedWord(a.Tokens, step.Source)), append(rows.B, alignedWord(b.Tokens, step.Target))
		}
		result.Alignments = append(result.Alignments, rows)
	}
	if req.Explain {
		result.Substitutions = likelySubstitutions(a.Tokens, b.Tokens, posteriors)
	}
	return result
}

func alignedWord(tokens []text.Token, place int) string {
	if place == edit.Empty {
		return ""
	}
	return tokens[place].Text
}

func likelySubstitutions(a, b []text.Token, posteriors []float64) (all []Substitution) {
	for i, word := range a {
		deleted := 1.0
		for j, p := range posteriors[i*len(b):][:len(b)] {
			if deleted -= p; p >= leastSubstitution {
				all = append(all, Substitution{word.Text, b[j].Text, i + 1, j + 1, min(p, 1)})
			}
		}
		if deleted >= leastSubstitution {
			all = append(all, Substitution{A: word.Text, PlaceA: i + 1, Probability: deleted})
		}
	}
	slices.SortStableFunc(all, func(x, y Substitution) int {
		return cmp.Or(cmp.Compare(x.PlaceA, y.PlaceA), cmp.Compare(y.Probability, x.Probability))
	})
	return all
}
