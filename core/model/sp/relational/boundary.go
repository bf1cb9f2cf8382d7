package relational

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/internal/generic"
)

const maxWitnesses = 64 // traces read to judge one boundary

// settle corrects the shapes that a token alone gets wrong. Written gives a run of tokens with their spaces.
func (m *Memory) settle(s sentence, written func(at span) string) {
	for i := 1; i+1 < len(s.words); i++ {
		isInName := s.shapes[i] == mark && s.shapes[i-1] == capital && s.shapes[i+1] == capital
		if isInName && strings.Contains(written(span{i, i + 1}), "-") && !strings.Contains(written(span{i - 1, i + 2}), " ") {
			s.shapes[i] = capital
		}
	}
	if s.cutsName(1) && m.openers.get(s.words[:2], func() bool { return m.isOpener(s.words[0], s.words[1]) }) {
		s.shapes[0] = plain
	}
}

// isOpener reports whether the first of two capitalised words has its capital only for starting
// a sentence: it has none elsewhere, and each of the two occurs without the other.
func (m *Memory) isOpener(first, second uint32) bool {
	for _, trace := range generic.Spread(m.having(first), maxWitnesses) {
		if at := 1 + slices.Index(m.traces.Trace(int(trace))[1:], first); at > 0 && shapeOf(m.traces.Phrase(int(trace), at, at+1)) == capital {
			return false
		}
	}
	return m.together([]uint32{first}, second, true) == 0 && m.together([]uint32{second}, first, false) == 0
}

// together counts the traces in which some words have a neighbour after or before them: 0 if they ever lack it.
func (m *Memory) together(words []uint32, neighbour uint32, isAfter bool) (n int) {
	for _, trace := range generic.Spread(m.havingRarest(words), maxWitnesses) {
		s := sentence{words: m.traces.Trace(int(trace))}
		mentions := s.find(words, false)
		for _, at := range mentions {
			next := at.from - 1
			if isAfter {
				next = at.to
			}
			if next < 0 || next == len(s.words) || s.words[next] != neighbour {
				return 0
			}
		}
		n += min(len(mentions), 1)
	}
	return n
}

// clings reports whether a phrase has been seen more than once, and never without the token that borders on it here.
func (m *Memory) clings(s sentence, at span, token int) bool {
	return token >= 0 && token < len(s.words) && s.shapes[token] != mark && m.together(s.words[at.from:at.to], s.words[token], token == at.to) > 1
}
