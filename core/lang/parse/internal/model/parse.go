package model

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/linalg"
)

// MaxParses is the most trees that a sentence gets.
const MaxParses = 256

// Workspace is the memory that parsing reuses. The zero value is ready, and then serves one model while its weights stay the same.
type Workspace struct {
	entrance    entrance
	trace       Trace
	bounds      []int
	projections linalg.Rows
	sentence    Sentence
	beam        beam
	hidden      linalg.Rows
	labels      linalg.Rows
}

// Parse gives each sentence up to k trees, best first. None may be empty.
func (m *Model) Parse(w *Workspace, sentences []*text.Sentence, k int) {
	n := 0
	w.bounds = append(w.bounds[:0], 0)
	for _, sentence := range sentences {
		n += len(sentence.Tokens)
		w.bounds = append(w.bounds, n)
	}
	m.enter(&w.entrance, &w.trace.Gates, sentences, n)
	m.Layers[0].recur(&w.trace, w.bounds)
	for i := 1; i < Depth; i++ {
		m.Layers[i].Run(&w.trace, w.trace.Out, w.bounds)
	}
	m.Project.Apply(&w.projections, w.trace.Out, n)
	for s, sentence := range sentences {
		w.sentence = Sentence{m.Network, w.projections.From(w.bounds[s], 0), len(sentence.Tokens)}
		sentence.Parses = w.beam.search(&w.sentence, sentence.Tokens, min(max(k, 1), MaxParses))
		m.label(w, sentence.Parses)
	}
}

// label names each arc once, however many parses have it.
func (m *Model) label(w *Workspace, parses []text.Parse) {
	n := w.sentence.Len
	relations := make([]string, len(parses)*n)
	w.hidden.Resize(1, Width)
	for p := range parses {
		parses[p].Relations = relations[p*n:][:n:n]
		for i, head := range parses[p].Heads {
			relation := Root
			if same := slices.IndexFunc(parses[:p], func(other text.Parse) bool { return other.Heads[i] == head }); same >= 0 {
				relation = parses[same].Relations[i]
			} else if head > 0 {
				terms := w.sentence.LabelTerms(head-1, i)
				Activate(At(w.hidden, 0, 0), terms[:])
				m.Labels.Apply(&w.labels, w.hidden, 1)
				best, scores := 1, w.labels.Data
				for label := 2; label < len(m.Relations); label++ {
					if scores[label] > scores[best] {
						best = label
					}
				}
				relation = m.Relations[best]
			}
			parses[p].Relations[i] = relation
		}
	}
}
