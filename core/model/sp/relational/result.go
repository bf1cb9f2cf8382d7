package relational

import (
	"cmp"
	"slices"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/model/sp/edit"
	"github.com/motjuste/motjuste/core/model/sp/memory"
)

const shown = 5 // traces of each kind, and fillers of a role

// Result is the answers to a question, and how they were found. Every list is best first.
type Result struct {
	Answers    []Filler `json:"answers"`
	Reason     string   `json:"reason,omitempty"` // why there are none
	Sequential []Trace  `json:"sequential"`       // the examples of the question's form
	Roles      []Role   `json:"roles"`            // of its keys and its slot
	Relational []Trace  `json:"relational"`       // the evidence, that for the first answer first
}

// Filler is a word or phrase as the corpus or the question writes it.
type Filler struct {
	Text        string  `json:"text"`
	Probability float64 `json:"probability"`
}

// Role binds a filler to the pattern of others that stand in its place.
type Role struct {
	Filler  string   `json:"filler"`
	Pattern []Filler `json:"pattern"`
}

// Trace is a sentence of memory. A sequential one's probability is its share among those shown; a relational one's is that it gives its answer.
type Trace struct {
	Line        int     `json:"trace"` // its place in memory, from 1
	Text        string  `json:"text"`
	Probability float64 `json:"probability"`
	Answer      string  `json:"answer,omitempty"`
	Like        string  `json:"like,omitempty"` // the report of an example that it was aligned with
	Roles       []Role  `json:"roles,omitempty"`
}

func (m *Memory) explain(result *Result, q sentence, asked reading, found []testimony) {
	rank := func(e testimony) int {
		return slices.IndexFunc(result.Answers, func(a Filler) bool { return text.Fold(a.Text) == text.Fold(e.answer.written) })
	}
	found = slices.DeleteFunc(found, func(e testimony) bool { return e.probability < hunch || rank(e) < 0 })
	slices.SortStableFunc(found, func(a, b testimony) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(b.probability*b.weight, a.probability*a.weight))
	})
	var examples []*example
	for _, e := range found[:min(len(found), shown)] {
		trace := m.trace(e.trace, e.probability)
		if trace.Answer = e.answer.written; e.like != nil {
			var own []*example
			for _, from := range e.like.sources {
				own = append(own, from.example)
			}
			trace.Like, trace.Roles = m.traces.Text(int(e.like.sources[0].trace)), asked.inReport(e.answer, own)
			examples = append(examples, own...)
		}
		result.Relational = append(result.Relational, trace)
	}
	if asked.form != nil {
		for i := range asked.examples[:min(len(asked.examples), shown)] {
			examples = append(examples, &asked.examples[i])
		}
		m.showExamples(result, q, asked, examples)
	}
	switch {
	case len(result.Answers) > 0:
	case asked.form == nil:
		result.Reason = "the corpus has no answered question of this form that its other sentences bear out, or never mentions what this one is about"
	case len(m.reports(asked.form, pick(asked.keys, asked.required))) == 0:
		result.Reason = "no sentence mentions what the question is about"
	default:
		result.Reason = "no sentence that mentions what the question is about is like those that answer the examples"
	}
}

func (m *Memory) trace(trace int32, probability float64) Trace {
	return Trace{Line: int(trace) + 1, Text: m.traces.Text(int(trace)), Probability: probability}
}

// showExamples lists the first few examples by the probability of editing them into the question.
func (m *Memory) showExamples(result *Result, q sentence, asked reading, examples []*example) {
	var few []*example
	var aligner edit.Aligner
	var shares []float64
	for _, e := range examples {
		if len(few) < shown && !slices.Contains(few, e) {
			few, shares = append(few, e), append(shares, m.traces.Edits.Align(&aligner, m.traces.Trace(int(e.trace)), q.words).LogSum())
		}
	}
	evidence.Softmax(shares)
	for i, e := range few {
		result.Sequential = append(result.Sequential, m.trace(e.trace, shares[i]))
	}
	slices.SortStableFunc(result.Sequential, func(a, b Trace) int { return cmp.Compare(b.Probability, a.Probability) })
	for key, p := range asked.keys {
		result.Roles = append(result.Roles, role(p.written, few, func(e *example) phrase { return e.keys[key] }))
	}
	result.Roles = append(result.Roles, role(memory.SlotMark, few, func(e *example) phrase { return e.answer }))
}

// inReport gives the roles in a trace, from the examples whose reports it is like.
func (r reading) inReport(answer phrase, examples []*example) (roles []Role) {
	chosen := answer.among(r.keys)
	for _, key := range r.required {
		if r.options == nil || key != chosen {
			roles = append(roles, role(r.keys[key].written, examples, func(e *example) phrase {
				if r.options != nil && key == e.chosen {
					return e.keys[chosen]
				}
				return e.keys[key]
			}))
		}
	}
	return append(roles, role(answer.written, examples, func(e *example) phrase { return e.answer }))
}

func role(filler string, examples []*example, of func(*example) phrase) Role {
	r := Role{Filler: filler}
	for _, e := range examples {
		at := slices.IndexFunc(r.Pattern, func(f Filler) bool { return f.Text == of(e).written })
		if at < 0 {
			at, r.Pattern = len(r.Pattern), append(r.Pattern, Filler{Text: of(e).written})
		}
		r.Pattern[at].Probability += 1 / float64(len(examples))
	}
	slices.SortStableFunc(r.Pattern, func(a, b Filler) int { return cmp.Compare(b.Probability, a.Probability) })
	return r
}
