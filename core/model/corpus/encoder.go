package corpus

import (
	"slices"
	"sync"

	"github.com/motjuste/motjuste/core/lang/text"
)

// numbering gives folded words numbers, in whatever order the threads meet them.
type numbering struct {
	sync.Mutex
	Numbering
}

func (n *numbering) number(token string) uint32 {
	word := text.Fold(token)
	n.Lock()
	defer n.Unlock()
	return n.Number(word)
}

const (
	recentBits    = 17
	longestRecent = 15 // bytes: with its length, the token fills two numbers
)

// recent is a token as it was written, with its word's number.
type recent struct {
	head, tail uint64
	id         uint32
}

// encoder is one thread's state.
type encoder struct {
	Encoded
	words    *numbering
	splitter text.Splitter
	recent   [1 << recentBits]recent // by hash; spares nearly every token the folding, the lock and the map
}

func (e *encoder) number(token string) uint32 {
	if len(token) > longestRecent {
		return e.words.number(token)
	}
	head, tail := uint64(0), uint64(len(token))
	for i := range min(len(token), 8) {
		head = head<<8 | uint64(token[i])
	}
	for i := 8; i < len(token); i++ {
		tail = tail<<8 | uint64(token[i])
	}
	const golden = 0x9e3779b97f4a7c15
	slot := &e.recent[(head+tail*golden)*golden>>(64-recentBits)]
	if slot.head != head || slot.tail != tail {
		*slot = recent{head, tail, e.words.number(token)}
	}
	return slot.id
}

func (e *encoder) add(doc Document) {
	start := len(e.IDs)
	for tokens := range doc.sentences(e.splitter.Split) {
		e.addSentence(tokens)
	}
	if len(e.IDs) > start {
		e.DocumentEnds = append(e.DocumentEnds, len(e.IDs))
	}
}

func (e *encoder) addSentence(tokens []text.Token) {
	for i := range tokens {
		e.IDs = append(e.IDs, e.number(tokens[i].Text))
	}
	e.SentenceEnds = append(e.SentenceEnds, len(e.IDs))
}

// take returns what was added since the last call.
func (e *encoder) take() Encoded {
	part := e.Encoded
	part.IDs = slices.Clone(e.IDs)
	e.Encoded = Encoded{IDs: e.IDs[:0]}
	return part
}

// join puts the parts end to end, and renumbers their words by falling count and then spelling.
func join(parts []*Encoded, words []string) *Encoded {
	counts, tokens := make([]int64, len(words)), 0
	for _, part := range parts {
		tokens += len(part.IDs)
		for _, id := range part.IDs {
			counts[id]++
		}
	}
	all, ranks := Rank(words, counts) // a count is 0 if its word was met only in a document with no words
	all.IDs = make([]uint32, 0, tokens)
	for _, part := range parts {
		for _, end := range part.SentenceEnds {
			all.SentenceEnds = append(all.SentenceEnds, len(all.IDs)+end)
		}
		for _, end := range part.DocumentEnds {
			all.DocumentEnds = append(all.DocumentEnds, len(all.IDs)+end)
		}
		for _, id := range part.IDs {
			all.IDs = append(all.IDs, ranks[id])
		}
		all.Titles = append(all.Titles, part.Titles...)
		*part = Encoded{}
	}
	return all
}
