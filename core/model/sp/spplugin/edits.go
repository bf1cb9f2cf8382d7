package spplugin

import (
	"context"
	"slices"

	"github.com/motjuste/motjuste/core/model/sp/edit"
	"github.com/motjuste/motjuste/core/model/sp/memory"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/internal/parallel"
)

const (
	mostExamples   = 5000 // traces that edit probabilities are learned from
	longestExample = 30   // tokens; a longer trace seldom has a neighbour, and is slow to find one for
	neighbours     = 10
	editRounds     = 3
	batchSize      = 64 // traces for one retriever, mostly of one length
)

// trainEdits learns from traces spread evenly over the memory, each as an edit of its neighbours.
func trainEdits(ctx context.Context, m *memory.Memory) (*edit.Model, error) {
	var traces []uint32
	for n := range longestExample + 1 {
		traces = append(traces, m.OfLength(n)...)
	}
	batches := slices.Collect(slices.Chunk(generic.Spread(traces, mostExamples), batchSize))
	examples, err := parallel.Map(ctx, batches, func(batch []uint32) []edit.Example {
		retriever := m.Retriever()
		return generic.Map(batch, func(trace uint32) edit.Example {
			example := edit.Example{Target: m.Trace(int(trace))}
			copies := func(trace int) bool { return slices.Equal(m.Trace(trace), example.Target) }
			for _, hit := range retriever.Retrieve(example.Target, memory.Query{K: neighbours, Skip: copies, Rough: true}) {
				example.Sources = append(example.Sources, m.Trace(hit.Trace))
			}
			return example
		})
	})
	if err != nil {
		return nil, err
	}
	return edit.Train(ctx, m.Edits, slices.Concat(examples...), editRounds)
}
