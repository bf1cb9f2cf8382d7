package lattice

import (
	"math/bits"
	"slices"
)

const (
	firstSlots = 1 << 10
	golden     = 0x9E3779B97F4A7C15
)

type slot[V any] struct {
	key   uint64 // 0 if free
	value V
}

// table is a hash table that, unlike a map, starts small again when it is reset
// and yet keeps its memory. So a small search after a large one stays in the cache.
type table[V any] struct {
	slots, spare []slot[V]
	used         int
}

func (t *table[V]) reset() {
	t.slots, t.used = zeroed(t.slots, firstSlots), 0
}

func zeroed[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

// find returns the slot that has the key, or else the free one where it belongs.
func (t *table[V]) find(key uint64) *slot[V] {
	mask := uint64(len(t.slots) - 1)
	for i := key * golden >> 40; ; i++ {
		if s := &t.slots[i&mask]; s.key == key || s.key == 0 {
			return s
		}
	}
}

// put adds a key that is not 0 and not yet there.
func (t *table[V]) put(key uint64, value V) {
	if t.used++; 2*t.used > len(t.slots) {
		t.slots, t.spare = zeroed(t.spare, 2*len(t.slots)), t.slots
		for _, s := range t.spare {
			if s.key != 0 {
				*t.find(s.key) = s
			}
		}
	}
	*t.find(key) = slot[V]{key, value}
}

func pair[A, B ~int32 | ~uint32](a A, b B) uint64 { return uint64(uint32(a))<<32 | uint64(uint32(b)) }

// mix hashes two numbers, in order.
func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0xA0761D6478BD642F, b^0xE7037ED1A0B428DB)
	return high ^ low
}
