package relational

import (
	"slices"

	"github.com/motjuste/motjuste/core/model/sp/edit"
)

// matcher fits a trace to a pattern, each of whose holes takes one or more words.
type matcher struct {
	sentence
	pattern []uint32
	isOpen  bool // the trace may go on after the pattern
	fills   []span
	failed  map[[2]int]bool
}

// match gives what fills each hole, without punctuation at its ends. If isOpen, the pattern may be any part of the trace.
func (m *Memory) match(pattern []uint32, trace int32, isOpen bool) (sentence, []span) {
	rest := m.traces.Trace(int(trace))
	for _, word := range pattern { // most traces fail here, before their shapes are needed
		at := slices.Index(rest, word)
		if at < 0 && !isHole(word) {
			return sentence{}, nil
		}
		rest = rest[at+1:]
	}
	fit := matcher{sentence: m.sentence(trace), pattern: pattern, isOpen: isOpen, failed: map[[2]int]bool{}}
	for start := 0; start == 0 || isOpen && start < len(fit.words); start++ {
		if fit.from(0, start) {
			return fit.sentence, fit.fills
		}
	}
	return sentence{}, nil
}

func (f *matcher) from(item, at int) bool {
	switch {
	case item == len(f.pattern):
		rest := f.trim(span{at, len(f.words)})
		return f.isOpen || rest.from == rest.to
	case at == len(f.words) || f.failed[[2]int{item, at}]:
		return false
	case !isHole(f.pattern[item]):
		return f.words[at] == f.pattern[item] && f.from(item+1, at+1)
	}
	for end := f.firstEnd(item, at); end <= len(f.words); end++ {
		if fill := f.trim(span{at, end}); fill.from < fill.to {
			if f.fills = append(f.fills, fill); f.from(item+1, end) {
				return true
			}
			f.fills = f.fills[:len(f.fills)-1]
		}
	}
	f.failed[[2]int{item, at}] = true
	return false
}

// firstEnd is where a hole may end at the soonest. The last takes all that is left, and punctuation parts two in a row.
func (f *matcher) firstEnd(item, at int) int {
	if item+1 == len(f.pattern) {
		return len(f.words)
	}
	if isHole(f.pattern[item+1]) {
		for i := f.trim(span{at, len(f.words)}).to - 1; i > at; i-- {
			if f.shapes[i] == mark {
				return i
			}
		}
	}
	return at + 1
}

// recall finds the traces that are the question itself with its slot filled, or if isOpen that contain it.
func (m *Memory) recall(q sentence, isOpen bool) (found []testimony) {
	for _, trace := range m.havingRarest(q.words) {
		s, fills := m.match(q.words, trace, isOpen)
		if fills == nil {
			continue
		}
		whole := testimony{trace: trace, answer: m.phrase(s, fills[0]), probability: certain, weight: 1}
		if near := m.nearestPart(q, s, fills[0]); near != fills[0] {
			found = append(found, testimony{trace: trace, answer: m.phrase(s, near), probability: certain, weight: 1})
			whole.probability /= 3
		}
		found = append(found, whole)
	}
	return found
}

// nearestPart narrows a filler that runs on to an end of its trace to the name or number
// next to the question's words, if there is one. After punctuation, all of it is the answer.
func (m *Memory) nearestPart(q, s sentence, fill span) span {
	first, step := fill.from, 1
	if q.words[0] == edit.Slot {
		first, step = fill.to-1, -1
	} else if q.words[len(q.words)-1] != edit.Slot {
		return fill
	}
	if s.shapes[first] == plain || s.shapes[first-step] == mark {
		return fill
	}
	part := span{first, first + 1}
	for next := first + step; fill.from <= next && next < fill.to && (s.shapes[next] == s.shapes[first] || m.clings(s, part, next)); next += step {
		part = span{min(part.from, next), max(part.to, next+1)}
	}
	return part
}
