// Package cooc counts, in memory, which lemmas of a corpus occur near which.
//
//	text, err := c.Encode(ctx, nil)
//	words, err := cooc.ChooseVocabulary(ctx, text, cooc.VocabularyOptions{MinCount: 10, Size: 40000, Lemma: inflector.Base})
//	stream := cooc.NewStream(text, words, nil)
//	row := stream.Positions(word, 5) // by signed position
//	rows, err := stream.Count(ctx, 4, -1, 1) // as one window
//
// No window reaches past the end of a sentence. Each word's row is counted by
// itself, so rows may be made on any number of cores, and pruned as they come.
package cooc

import (
	"context"
	"math"
	"sync"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/parallel"
)

const boundary = math.MaxUint32 // parts the sentences of a stream

// Stream is a corpus as word numbers, with the places where each word occurs.
// It is safe for concurrent use.
type Stream struct {
	tokens  []uint32
	places  [][]uint32
	tallies sync.Pool
}

// NewStream lists the tokens that keep accepts, which it is asked about in order. A nil keep accepts all.
func NewStream(text *corpus.Encoded, words Vocabulary, keep func(id uint32) bool) *Stream {
	s := &Stream{tokens: make([]uint32, 1, len(text.IDs)+len(text.SentenceEnds)+1), places: make([][]uint32, len(words.Words))}
	s.tokens[0] = boundary
	counts := make([]int, len(words.Words)+Classes)
	start := 0
	for _, end := range text.SentenceEnds {
		for _, form := range text.IDs[start:end] {
			if id := words.IDs[form]; keep == nil || keep(id) {
				s.tokens = append(s.tokens, id)
				counts[id]++
			}
		}
		s.tokens, start = append(s.tokens, boundary), end
	}
	for id := range s.places {
		s.places[id] = make([]uint32, 0, counts[id])
	}
	for place, id := range s.tokens {
		if id < uint32(len(s.places)) {
			s.places[id] = append(s.places[id], uint32(place))
		}
	}
	return s
}

// Count returns a row for each word: how much each token is seen within reach
// of it, on the given sides (-1 is before, 1 after). Nearer tokens count for more.
func (s *Stream) Count(ctx context.Context, reach int, sides ...int) ([]linalg.SparseRow, error) {
	return parallel.Map(ctx, s.places, func(places []uint32) linalg.SparseRow {
		t := s.tally(1)
		defer s.tallies.Put(t)
		for _, place := range places {
			for _, side := range sides {
				for at, weight := int(place)+side, reach; weight > 0 && s.tokens[at] != boundary; at, weight = at+side, weight-1 {
					t.Add(s.tokens[at], weight)
				}
			}
		}
		return t.Drain(float32(reach))
	})
}

// Positions returns how often each token is seen at each distance from a word,
// up to reach on either side. Its columns rise, and are numbered by [Column].
func (s *Stream) Positions(word, reach int) linalg.SparseRow {
	t := s.tally(2 * reach)
	defer s.tallies.Put(t)
	for _, place := range s.places[word] {
		for side := -1; side <= 1; side += 2 {
			for offset := side; offset*side <= reach && s.tokens[int(place)+offset] != boundary; offset += side {
				t.Add(Column(s.tokens[int(place)+offset], offset, reach), 1)
			}
		}
	}
	return t.Drain(1)
}

// Column numbers a token at an offset from a word: -1 is just before it, and 1 just after.
// One token's 2*reach columns are adjacent, from left to right.
func Column(token uint32, offset, reach int) uint32 {
	if offset > 0 {
		offset--
	}
	return token*uint32(2*reach) + uint32(reach+offset)
}

// Context is the inverse of Column.
func Context(column uint32, reach int) (token uint32, offset int) {
	token, offset = column/uint32(2*reach), int(column%uint32(2*reach))-reach
	if offset >= 0 {
		offset++
	}
	return token, offset
}

func (s *Stream) tally(columnsPerToken int) *Tally {
	columns := (len(s.places) + Classes) * columnsPerToken
	if t, ok := s.tallies.Get().(*Tally); ok && len(t.sums) >= columns {
		return t
	}
	return NewTally(columns)
}
