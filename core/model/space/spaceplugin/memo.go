package spaceplugin

import (
	"strings"
	"sync/atomic"

	"github.com/cespare/xxhash/v2"
)

const longestRemembered = 64 // bytes

// memo remembers recent answers in a fixed number of slots. It is safe for concurrent use.
type memo[T any] [1 << 16]atomic.Pointer[remembered[T]]

type remembered[T any] struct {
	input  string
	answer T
}

func (m *memo[T]) get(input string, find func(string) T) T {
	if len(input) > longestRemembered {
		return find(input)
	}
	slot := &m[xxhash.Sum64String(input)%uint64(len(m))]
	last := slot.Load()
	if last == nil || last.input != input {
		last = &remembered[T]{strings.Clone(input), find(input)}
		slot.Store(last)
	}
	return last.answer
}
