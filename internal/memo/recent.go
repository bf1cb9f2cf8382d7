package memo

import (
	"strings"
	"sync/atomic"

	"github.com/cespare/xxhash/v2"
)

// Longest is the most bytes in an input whose answer Recent keeps.
const Longest = 64

// Recent keeps answers about short texts in a fixed number of slots, so it suits users' words.
type Recent[V any] [1 << 16]atomic.Pointer[remembered[V]]

type remembered[V any] struct {
	input  string
	answer V
}

// Get recalls or computes the answer for an input. An answer may keep the copy of the input that it is given.
func (m *Recent[V]) Get(input string, compute func(string) V) V {
	if len(input) > Longest {
		return compute(input)
	}
	slot := &m[xxhash.Sum64String(input)%uint64(len(m))]
	last := slot.Load()
	if last == nil || last.input != input {
		input = strings.Clone(input) // not the whole text that it is cut from
		last = &remembered[V]{input, compute(input)}
		slot.Store(last)
	}
	return last.answer
}
