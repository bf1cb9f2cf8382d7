// Package deep turns a tree of the surface realisation task's deep track, which has only content
// words and the roles A1, A2, AM and so on, into a shallow tree that is ready to be ordered.
//
// From the root down, it makes each [Decision] about each node with a log-linear classifier,
//
//	P(label | node) ∝ exp(Σ w[hash(decision, feature) + label] + Σ w[hash(evidence for label)]),
//
// whose features include the decisions already made. The evidence for a preposition is how often a
// corpus has it under the head, over the dependant, and between the two. Close calls between words
// stay open, for the n-gram model to settle. Package train learns the weights from a treebank.
//
// See Mille and others (2018), "Underspecified Universal Dependency Structures as Inputs for
// Multilingual Surface Realisation".
package deep

import (
	"github.com/motjuste/motjuste/internal/pack"
)

// Decision is something that a deep tree leaves unsaid about a node. The label "" is "none".
type Decision int

// The decisions.
const (
	Relation     Decision = iota // to its head, in Universal Dependencies
	Group                        // the [realize.FormNames] name of its first verb, then [Passive] or [Copula]
	Modal                        // the verb that shows its mood or future tense
	Preposition                  // one or more, or "'s"
	Sequel                       // the "of" of "because of"
	Subordinator                 // "that", "to", "whether"
	Relative                     // a relative pronoun, a space and its relation
	Expletive                    // "there", "it"
	Marks                        // punctuation before it, then [Sides], then punctuation after it
	Decisions                    // how many there are
)

// Parts of labels.
const (
	Passive = "+passive"
	Copula  = "+copula"
	Sides   = "|"
)

// Sizes of a model.
const (
	Cells     = 1 << 20 // features hash to this many places
	MaxLabels = 64      // of one decision; a feature's weights for them lie side by side
	Step      = 1.0 / 16
)

// Model holds the classifiers. It is safe for concurrent use.
type Model struct {
	Labels  [Decisions][]string
	Weights []int8 // Cells + MaxLabels, in units of Step
}

// Question asks for one decision about one node. Its slices last until it is answered.
type Question struct {
	Node     int
	Decision Decision
	Features []uint32 // the cell of each feature's first label
	Evidence []uint32 // equally many cells for each label in turn, or none
}

// Score sets each label's score: the sum of its weights.
func Score[W int8 | float32](scores []float32, weights []W, q Question) {
	clear(scores)
	for _, cell := range q.Features {
		for label, weight := range weights[cell:][:len(scores)] {
			scores[label] += float32(weight)
		}
	}
	for i, cell := range q.Evidence {
		scores[i/kindsOfEvidence] += float32(weights[cell])
	}
}

// Witnesses returns the cells of the evidence for one label.
func (q Question) Witnesses(label int) []uint32 {
	if len(q.Evidence) == 0 {
		return nil
	}
	return q.Evidence[label*kindsOfEvidence:][:kindsOfEvidence]
}

// Put adds the model to a pack.
func (m *Model) Put(w *pack.Writer) {
	var labels []string
	var counts []uint32
	for _, some := range m.Labels {
		labels, counts = append(labels, some...), append(counts, uint32(len(some)))
	}
	w.PutTexts("deep.labels", labels)
	pack.Put(w, "deep.label_counts", counts)
	pack.Put(w, "deep.weights", m.Weights)
}

// Get returns a model added by Put. If it is missing or malformed, f.Err says so.
func Get(f *pack.File) *Model {
	m := &Model{Weights: pack.Get[int8](f, "deep.weights")}
	labels, counts := f.Texts("deep.labels"), pack.Get[uint32](f, "deep.label_counts")
	whole, next := len(m.Weights) == Cells+MaxLabels && len(counts) == int(Decisions), 0
	for decision, count := range counts {
		if whole = whole && count > 0 && count <= MaxLabels && next+int(count) <= labels.Len(); !whole {
			break
		}
		for range count {
			m.Labels[decision], next = append(m.Labels[decision], labels.At(next)), next+1
		}
	}
	if !whole {
		f.Failf("its classifiers for deep trees are malformed")
	}
	return m
}
