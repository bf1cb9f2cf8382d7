package relational

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/sp/memory"
)

// shape is all that is known of a token besides where it occurs.
type shape uint8

const (
	plain shape = iota
	capital
	numeral
	mark
)

func shapeOf(token string) shape {
	switch first, _ := utf8.DecodeRuneInString(token); {
	case unicode.IsUpper(first):
		return capital
	case unicode.IsDigit(first):
		return numeral
	case token == memory.SlotMark, unicode.IsPunct(first) && text.ShapeOf(token) == text.Punctuation:
		return mark
	}
	return plain
}

// span is the tokens from one place up to another.
type span struct{ from, to int }

func (s span) overlaps(other span) bool { return s.from < other.to && other.from < s.to }

// sentence is a trace or a question.
type sentence struct {
	words  []uint32
	shapes []shape
	trace  int32
	text   string       // of a question
	tokens []text.Token // of a question
}

func (m *Memory) sentence(trace int32) sentence {
	words := m.traces.Trace(int(trace))
	if shapes := m.shapes[trace].Load(); shapes != nil {
		return sentence{words: words, shapes: *shapes, trace: trace}
	}
	s := sentence{words: words, shapes: make([]shape, len(words)), trace: trace}
	for i := range words {
		s.shapes[i] = shapeOf(m.traces.Phrase(int(trace), i, i+1))
	}
	m.settle(s, func(at span) string { return m.traces.Phrase(int(trace), at.from, at.to) })
	shapes := s.shapes
	m.shapes[trace].Store(&shapes)
	return s
}

// written is a part of a question as it was typed.
func (s sentence) written(at span) string {
	return s.text[s.tokens[at.from].Start:s.tokens[at.to-1].End]
}

// trim takes the punctuation off the ends of a span.
func (s sentence) trim(at span) span {
	for at.from < at.to && s.shapes[at.from] == mark {
		at.from++
	}
	for at.from < at.to && s.shapes[at.to-1] == mark {
		at.to--
	}
	return at
}

// cutsName reports whether the boundary before a token lies between two capitalised words.
func (s sentence) cutsName(boundary int) bool {
	return boundary > 0 && boundary < len(s.words) && s.shapes[boundary-1] == capital && s.shapes[boundary] == capital
}

// phrase is a filler: a key or an answer.
type phrase struct {
	sentence
	written string
}

func (m *Memory) phrase(s sentence, at span) phrase {
	p := phrase{sentence: sentence{words: s.words[at.from:at.to], shapes: s.shapes[at.from:at.to]}}
	if s.tokens != nil {
		p.written = s.written(at)
	} else {
		p.written = m.traces.Phrase(int(s.trace), at.from, at.to)
	}
	return p
}

func (p phrase) isName() bool {
	return !slices.Contains(p.shapes, plain) && !slices.Contains(p.shapes, numeral)
}

// find lists where some words stand. If whole, they may not be part of a longer name.
func (s sentence) find(words []uint32, whole bool) (found []span) {
	for i := 0; i+len(words) <= len(s.words); i++ {
		at := span{i, i + len(words)}
		if s.words[i] == words[0] && slices.Equal(s.words[i:at.to], words) && (!whole || !s.cutsName(i) && !s.cutsName(at.to)) {
			found, i = append(found, at), at.to-1
		}
	}
	return found
}

// locate lists the mentions of a phrase: itself, or else one end of a name ("Sampras"). Failing that,
// a phrase may be two fillers that a question puts side by side ("Bob apples"), whose second is in rest.
func (s sentence) locate(p phrase) (mentions, rest []span) {
	if mentions = s.find(p.words, false); mentions != nil {
		return mentions, nil
	}
	for cut := 1; cut < len(p.words); cut++ {
		first, second := s.find(p.words[:cut], true), s.find(p.words[cut:], true)
		switch {
		case !p.isName():
			if first != nil && second != nil && !p.cutsName(cut) {
				return first, second
			}
		case second != nil && p.cutsName(cut) && s.shapes[second[0].from] == capital:
			return second, nil
		case first != nil && p.cutsName(cut) && s.shapes[first[0].from] == capital && s.endsName(first[0].to):
			return first, nil
		}
	}
	return nil, nil
}

// endsName reports whether no name goes on after a boundary, not even past a particle or a hyphen.
func (s sentence) endsName(boundary int) bool {
	return boundary+1 >= len(s.words) || s.shapes[boundary+1] != capital
}

// mentioning lists, in order, the traces in which a phrase can be located.
func (m *Memory) mentioning(p phrase) []int32 {
	key := slices.Clone(p.words)
	for _, kind := range p.shapes {
		key = append(key, uint32(kind))
	}
	return m.mentions.get(key, func() []int32 {
		traces := slices.Clone(m.havingRarest(p.words))
		if len(p.words) == 1 {
			return traces
		}
		if p.isName() {
			traces = slices.Concat(m.having(p.words[0]), m.having(p.words[len(p.words)-1]))
			slices.Sort(traces)
		}
		return slices.DeleteFunc(slices.Compact(traces), func(trace int32) bool {
			if (sentence{words: m.traces.Trace(int(trace))}).find(p.words, false) != nil {
				return false
			}
			mentions, _ := m.sentence(trace).locate(p)
			return mentions == nil
		})
	})
}

func has(sorted []int32, trace int32) bool {
	_, found := slices.BinarySearch(sorted, trace)
	return found
}
