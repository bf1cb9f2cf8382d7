package relational

import (
	"slices"

	"github.com/motjuste/motjuste/internal/generic"
)

const (
	maxReports = 8   // of one example, that have its answer
	maxOthers  = 600 // reports without their example's answer, for a whole form
	maxSources = 5   // kept for each relational trace, to show
)

// Symbols that stand for words in a relational trace. They lie above every word's number.
const (
	answerRole uint32 = 1<<30 + iota
	optionRole        // a key that might have been the answer
	anyName
	anyNumeral
	edge
	firstKey // then two for each key: itself, and its second part
)

// roles is the relational memory of one form.
type roles struct {
	answers answerKind
	orders  map[string]*order
	scores  cache[score]
}

// source is a report about an example.
type source struct {
	example *example
	trace   int32
}

// learn binds the fillers of each example's reports to their roles: once with the example's
// answer as the answer, and once with each other phrase that might have been.
func (m *Memory) learn(f *form) *roles {
	r := &roles{answers: answerKind{memory: m}, orders: map[string]*order{}}
	type report struct {
		source
		bound
		weight float64 // of its wrong phrases
	}
	var reports []report
	answered := map[string][]phrase{} // the same question may have several answers
	for _, e := range f.examples {
		answered[e.question()] = append(answered[e.question()], e.answer)
	}
	for i := range f.examples {
		e := &f.examples[i]
		if f.options != nil && !slices.Contains(f.options, e.chosen) {
			continue
		}
		var with, without []int32
		answers := m.mentioning(e.answer)
		for _, trace := range m.reports(f, pick(e.keys, f.required)) {
			if f.options != nil || has(answers, trace) {
				with = append(with, trace)
			} else {
				without = append(without, trace)
			}
		}
		// A report without the answer may give another, as true. So together they weigh no more than the rest.
		with, without = generic.Spread(with, maxReports), generic.Spread(without, max(2, maxOthers/len(f.examples)))
		for n, trace := range slices.Concat(with, without) {
			b, weight := bind(f, m.sentence(trace), e.keys), 1.0
			if n >= len(with) {
				weight = min(1, float64(len(with))/float64(len(without)))
			} else if f.options == nil {
				r.answers.observe(b, e.answer)
			}
			if weight > 0 && b.isWhole {
				reports = append(reports, report{source{e, trace}, b, weight})
			}
		}
	}
	for _, report := range reports {
		e := report.example
		if f.options != nil {
			for _, option := range f.options {
				r.add(report.choosing(option), option == e.chosen, 1, report.source)
			}
			continue
		}
		if right := report.free(e.answer); right != nil {
			r.add(report.answering(right), true, 1, report.source)
			for _, key := range f.required {
				r.add(report.reversing(right, key), false, 1, report.source)
			}
		}
		var taken []span
		for _, answer := range answered[e.question()] {
			taken = append(taken, report.free(answer)...)
		}
		for _, c := range r.answers.candidates(report.bound) {
			if c.fit >= likely && !slices.ContainsFunc(taken, c.overlaps) {
				r.add(report.answering(report.repeats(c.span)), false, report.weight, report.source)
			}
		}
	}
	for _, o := range r.orders {
		o.index()
	}
	return r
}

func (e *example) question() (key string) {
	for _, p := range e.keys {
		key += keyOf(p.words) + keyOf([]uint32{keyHole})
	}
	return key
}

func (r *roles) add(t relation, isRight bool, weight float64, from source) {
	key := t.order()
	if r.orders[key] == nil {
		r.orders[key] = &order{known: map[string]*lesson{}}
	}
	r.orders[key].add(t, isRight, weight, from)
}
