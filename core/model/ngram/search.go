package ngram

import "math"

// Searches wait on memory more than they compute. So they keep several probes
// in flight, and never branch on what a probe finds, which cannot be predicted.

// none is the result of searching no n-grams.
const none = math.MaxUint32

// span is a run of siblings in a level.
type span struct{ start, size uint32 }

// candidates returns the children of node that may end in w. Siblings are
// distinct and sorted, so those are the first w+1: few, for a common word.
func (l *Level) candidates(node uint32, w Word) span {
	start := l.Children[node]
	return span{start, min(l.Children[node+1]-start, uint32(w)+1)}
}

// reaches is 1 if a >= b, and otherwise 0.
func reaches(a, b Word) uint32 { return uint32((uint64(b) - uint64(a) - 1) >> 63) }

// search returns the only n-gram of s that may end in w, or none.
func (l *Level) search(s span, w Word) uint32 {
	words, at, n := l.Words, s.start, s.size
	if n == 0 {
		return none
	}
	for n > 3 {
		quarter := n / 4
		at += quarter * (reaches(w, words[at+quarter]) + reaches(w, words[at+2*quarter]) + reaches(w, words[at+3*quarter]))
		n -= 3 * quarter
	}
	return at + n/2*reaches(w, words[at+n/2]) + n/3*reaches(w, words[at+n-1])
}

// searchAll narrows each span to the only n-gram that may end in its word, halving all in turn.
func (l *Level) searchAll(spans []span, words []Word) {
	var open [blockSize]uint8
	left := 0
	for i, s := range spans {
		open[left] = uint8(i)
		left += int(reaches(Word(s.size), 2))
	}
	for sorted := l.Words; left > 0; {
		round := open[:left]
		left = 0
		for _, i := range round {
			s := &spans[i]
			half := s.size / 2
			s.start += half * reaches(words[i], sorted[s.start+half])
			s.size -= half
			open[left] = i
			left += int(reaches(Word(s.size), 2))
		}
	}
}

// sortedNext is Next for a sorted model.
func (m *Model) sortedNext(history State, w Word) (State, Step) {
	before, after := history.nodes(), nodes{}
	// Every search starts before any result is tested, so that their cache misses overlap.
	levels := m.levels
	var candidates [MaxOrder - 1]uint32
	for k := range len(levels) - 1 {
		if node := before[k]; node != 0 {
			candidates[k] = levels[k+1].search(levels[k].candidates(node-1, w), w)
		}
	}
	step := Step{levels[0].Log10[w], 1}
	if levels[0].predicts(uint32(w)) {
		after[0] = uint32(w) + 1
	}
	for k := range len(levels) - 1 {
		node, child, longer := before[k], candidates[k], &levels[k+1]
		if node == 0 {
			continue
		}
		step.Log10 += levels[k].Backoff[node-1]
		if child == none || longer.Words[child] != w {
			continue
		}
		if log10 := longer.Log10[child]; log10 != unlisted {
			step = Step{log10, k + 2}
		}
		if longer.predicts(child) {
			after[k+1] = child + 1
		}
	}
	if w == Unknown {
		step.Log10 += m.unknownShare
	}
	return after.state(), step
}
