// Package sp is the similarity strategy of the Syntagmatic Paradigmatic model (Dennis 2004, 2007).
// Two words are alike if they fill the same slots in memory. Two texts are alike if they have the
// same words in the same roles:
//
//	similarity = shared words × exp(−shared words² × Σ cost of each block that changed its place)
//
// The texts are cut into the blocks that they share, and the blocks are aligned. One that is likely
// to be substituted by another has changed roles with it, which costs much. One that is deleted here
// and inserted there has only moved, which costs little. So does an exchange about a word that
// memory shows to join equals, as it does "and".
package sp

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/motjuste/motjuste/core/model/sp/edit"
	"github.com/motjuste/motjuste/core/model/sp/memory"
	"github.com/motjuste/motjuste/core/model/sp/paradigm"
	"github.com/motjuste/motjuste/core/model/sp/spplugin"
	"github.com/motjuste/motjuste/core/sdk"
)

const (
	defaultNeighbours = 10
	leastOccurrences  = 10 // of each of two words, for their sharing no slot to mean anything
)

// Plugin returns the plugin, with the trainer of memories.
func Plugin() sdk.Plugin {
	return spplugin.WithTraining(sdk.SimilarityPlugin(spplugin.Describe(sdk.Description{
		Name:     "sp",
		Version:  "1",
		Summary:  "Compares sentences by aligning them, so that who did what to whom counts, and words by the slots that they fill.",
		Citation: "Dennis (2007), Introducing Word Order within the LSA Framework",
		Inputs:   []sdk.Input{sdk.InputWord, sdk.InputText},
		Needs:    sdk.NeedsText,
	}), open))
}

type comparer struct {
	memory   *memory.Memory
	slots    func() *paradigm.Index
	symmetry func() map[uint32]float64
}

func open(ctx context.Context, setup *sdk.Setup) (sdk.Comparer, error) {
	m, err := spplugin.Open(ctx, setup)
	if err != nil {
		return nil, err
	}
	return newComparer(m), nil
}

func newComparer(m *memory.Memory) *comparer {
	return &comparer{
		memory:   m,
		slots:    sync.OnceValue(func() *paradigm.Index { return paradigm.New(m) }),
		symmetry: sync.OnceValue(func() map[uint32]float64 { return symmetries(m) }),
	}
}

// Compare scores each pair from 0 to 1, the same either way round.
func (c *comparer) Compare(ctx context.Context, items []sdk.Pair, opts sdk.Options) ([]sdk.PairResult, error) {
	return sdk.Each(ctx, items, func(pair sdk.Pair) sdk.PairResult {
		a, b := c.memory.Pair(min(pair.A, pair.B), max(pair.A, pair.B))
		if err := edit.CheckLength(max(len(a.Words), len(b.Words))); err != nil {
			return sdk.PairResult{Error: err.Error()}
		}
		if len(a.Words) == 1 && len(b.Words) == 1 {
			return c.compareWords(a.Words, b.Words, opts.Explain)
		}
		return c.compareTexts(a, b, opts.Explain)
	})
}

func (c *comparer) compareWords(a, b []uint32, explain bool) sdk.PairResult {
	if !c.memory.Known(a[0]) || !c.memory.Known(b[0]) {
		return sdk.PairResult{}
	}
	filler := paradigm.Filler{Score: 1}
	if a[0] != b[0] {
		fillers := c.slots().Neighbours(a)
		filler.Score = 0
		if at := slices.IndexFunc(fillers, func(f paradigm.Filler) bool { return slices.Equal(f.Words, b) }); at >= 0 {
			filler = fillers[at]
		} else if min(c.memory.Count(a[0]), c.memory.Count(b[0])) < leastOccurrences {
			return sdk.PairResult{}
		}
	}
	return sdk.PairResult{Known: true, Score: filler.Score, Explanation: c.explainFiller(filler, explain)}
}

// Neighbours lists what fills the slots of each word or phrase: words for a word, and phrases too for a phrase.
func (c *comparer) Neighbours(ctx context.Context, items []string, opts sdk.Options) ([]sdk.NeighbourResult, error) {
	return sdk.Each(ctx, items, func(item string) sdk.NeighbourResult {
		words := c.memory.Probe(item).Words
		if len(words) == 0 || slices.ContainsFunc(words, func(word uint32) bool { return !c.memory.Known(word) }) || c.slots().Count(words) == 0 {
			return sdk.NeighbourResult{}
		}
		result := sdk.NeighbourResult{Known: true}
		for _, filler := range c.slots().Neighbours(words) {
			if len(result.Neighbours) == cmp.Or(max(opts.N, 0), defaultNeighbours) {
				break
			}
			if (len(words) > 1 || len(filler.Words) == 1) && hasLetters(filler.Text) {
				result.Neighbours = append(result.Neighbours, sdk.Neighbour{Text: filler.Text, Score: filler.Score, Explanation: c.explainFiller(filler, opts.Explain)})
			}
		}
		return result
	})
}

func (c *comparer) explainFiller(filler paradigm.Filler, wanted bool) *sdk.Explanation {
	if !wanted {
		return nil
	}
	slots := sdk.Explanation{Feature: "slots shared", Value: float64(filler.Slots)}
	for _, example := range filler.Examples {
		slots.Children = append(slots.Children, sdk.Explanation{Feature: c.slots().Show(example), Value: 1})
	}
	return &sdk.Explanation{Feature: "fills the same slots in " + c.memory.Name, Value: filler.Score, Children: []sdk.Explanation{slots}}
}
