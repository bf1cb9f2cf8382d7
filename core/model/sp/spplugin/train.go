package spplugin

import (
	"context"
	"iter"

	"github.com/motjuste/motjuste/core/model/sp/gap"
	"github.com/motjuste/motjuste/core/model/sp/memory"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
)

// version is part of the cache's key: raise it when Train would write other bytes.
const version = "4"

// Options say where a memory comes from.
type Options struct {
	Name     string // for results to show
	Sources  []pack.Source
	Progress progress.Func
}

// Train writes a memory of the traces, with all that is learned from them.
func Train(ctx context.Context, traces *memory.Builder, out string, opts Options) error {
	m, err := traces.Memory()
	if err != nil {
		return err
	}
	w := pack.NewWriter(memory.Format)
	w.Provenance = pack.Provenance{Sources: opts.Sources, Settings: map[string]string{"name": opts.Name}}

	opts.Progress.Step("learning edit probabilities", 0, 0)
	if m.Edits, err = trainEdits(ctx, m); err != nil {
		return err
	}
	m.Put(w)

	gaps, err := gap.Train(ctx, sentences(m), gap.Options{Progress: opts.Progress})
	if err != nil {
		return err
	}
	gaps.Put(w)
	return w.Save(out)
}

// sentences yields the folded words of each trace.
func sentences(m *memory.Memory) iter.Seq[[]string] {
	vocabulary := make([]string, m.Vocabulary())
	for word := range vocabulary {
		vocabulary[word] = m.Word(uint32(word))
	}
	return func(yield func([]string) bool) {
		for i := range m.Len() {
			words := make([]string, len(m.Trace(i)))
			for j, word := range m.Trace(i) {
				words[j] = vocabulary[word]
			}
			if !yield(words) {
				return
			}
		}
	}
}
