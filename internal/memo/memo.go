// Package memo remembers the answers of pure functions. Zero values are ready, and safe for concurrent use.
package memo

import "sync"

// All keeps every answer, so it suits keys of which there are only so many, such as concepts.
type All[K comparable, V any] struct{ known sync.Map }

// Get computes the answer for a key once, however many ask at a time. A computation may ask about other keys.
func (m *All[K, V]) Get(key K, compute func(K) V) V {
	once, ok := m.known.Load(key)
	if !ok {
		once, _ = m.known.LoadOrStore(key, sync.OnceValue(func() V { return compute(key) }))
	}
	return once.(func() V)()
}
