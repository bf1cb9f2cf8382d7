// Package relational answers questions by the Syntagmatic Paradigmatic model (Dennis 2004,
// "An unsupervised method for the extraction of propositional information from text").
//
//  1. Sequential retrieval finds the traces that share words with the question.
//  2. Sequential resolution aligns them with it. What stays the same is the question's form, and
//     what varies is its keys. The traces of that form are the examples, and their fillers are the role patterns.
//  3. Relational retrieval finds the traces that hold the question's keys. Relational memory holds those
//     that hold an example's keys, with the keys and the example's answer replaced by their roles.
//  4. Relational resolution aligns the two over word boundaries, once for each phrase that might be the answer.
//
// With σ(c, r) in [0, 1] the likeness of the trace with phrase c as its answer to the relational trace r,
//
//	P(c) = logistic(max σ) × Σ right(r) exp(βσ) / Σ (right(r) + wrong(r)) exp(βσ)
//
// where right and wrong count how often the phrase in that place was and was not an example's answer.
// The paper matches each role's fillers on their own. Here an example's fillers count only together,
// so that someone who fills both roles in turn says nothing about either.
package relational

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/motjuste/motjuste/core/model/sp/edit"
	"github.com/motjuste/motjuste/core/model/sp/memory"
	"github.com/motjuste/motjuste/internal/memo"
)

// maxTokens is the most tokens in a question.
const maxTokens = 64

// Memory is the relational memory over a sequential one. It learns a form when a
// question first has it, and is safe for concurrent use.
type Memory struct {
	traces   *memory.Memory
	postings []atomic.Pointer[[]int32] // for each word, once it is asked about, the traces that have it
	shapes   []atomic.Pointer[[]shape] // of each trace, once it has been read
	mentions cache[[]int32]
	openers  cache[bool]
	forms    cache[*form]
}

// New reads a sequential memory, which must stay open.
func New(traces *memory.Memory) *Memory {
	return &Memory{traces: traces, postings: make([]atomic.Pointer[[]int32], traces.Vocabulary()), shapes: make([]atomic.Pointer[[]shape], traces.Len())}
}

// Ask fills the slot "#" of a question. One without a slot gets it at its end.
func (m *Memory) Ask(question string) (Result, error) {
	result := Result{Answers: []Filler{}, Roles: []Role{}, Sequential: []Trace{}, Relational: []Trace{}}
	q, err := m.read(question)
	if err != nil {
		return result, err
	}
	found := m.recall(q, false)
	asked, isKnown := m.resolve(q)
	if isKnown {
		found = append(found, m.infer(asked)...)
	}
	if len(found) == 0 {
		found = m.recall(q, true)
	}
	result.Answers = weigh(found, asked)
	m.explain(&result, q, asked, found)
	return result, nil
}

// read gives a question its one slot, and drops punctuation that no trace could match.
func (m *Memory) read(question string) (sentence, error) {
	probe := m.traces.Probe(question)
	q, slots := sentence{}, 0
	for i, token := range probe.Tokens {
		word, kind := probe.Words[i], shapeOf(token.Text)
		if word == edit.Slot {
			slots, kind = slots+1, plain
		} else if kind == mark && !m.traces.Known(word) {
			continue
		}
		q.words, q.shapes, q.tokens = append(q.words, word), append(q.shapes, kind), append(q.tokens, token)
	}
	q.text = question
	m.settle(q, q.written)
	if slots == 0 {
		q.words, q.shapes = append(q.words, edit.Slot), append(q.shapes, plain)
	}
	for q.shapes[len(q.words)-1] == mark {
		q.words = q.words[:len(q.words)-1]
	}
	switch {
	case slots > 1:
		return q, fmt.Errorf("the question has %d slots; keep one %q", slots, memory.SlotMark)
	case len(q.words) == 1:
		return q, errors.New("the question has no words")
	case len(q.words) > maxTokens:
		return q, fmt.Errorf("the question has %d tokens, and the limit is %d; shorten it", len(q.words), maxTokens)
	}
	return q, nil
}

func (m *Memory) having(word uint32) []int32 {
	if !m.traces.Known(word) {
		return nil
	}
	if known := m.postings[word].Load(); known != nil {
		return *known
	}
	traces := make([]int32, 0, m.traces.Count(word))
	for trace := range m.traces.Occurrences(word) {
		traces = append(traces, int32(trace))
	}
	slices.Sort(traces)
	traces = slices.Compact(traces)
	m.postings[word].Store(&traces)
	return traces
}

// havingRarest lists the traces with the rarest of some words, which include all that have them all.
func (m *Memory) havingRarest(words []uint32) []int32 {
	rarest := uint32(0) // words are numbered from the commonest
	for _, word := range words {
		if !isHole(word) {
			rarest = max(rarest, word)
		}
	}
	return m.having(rarest)
}

// cache keeps what was computed for a sequence of words.
type cache[V any] struct{ memo.All[string, V] }

func (c *cache[V]) get(words []uint32, compute func() V) V {
	return c.Get(keyOf(words), func(string) V { return compute() })
}

func keyOf(words []uint32) string {
	key := make([]byte, 0, 4*len(words))
	for _, w := range words {
		key = append(key, byte(w), byte(w>>8), byte(w>>16), byte(w>>24))
	}
	return string(key)
}
