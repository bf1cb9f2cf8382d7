package ngram

import (
	"iter"
	"math"
	"math/bits"
)

const (
	golden          = 0x9E3779B97F4A7C15
	maxWindow       = 1 << 12
	placesPerBucket = 4
	minusZero       = 1 << 31
)

// Hash lays the model out for the quickest queries. It takes about as much room as
// before, but no longer compresses well. Earlier states become invalid, and no
// other goroutine may be using the model.
func (m *Model) Hash() {
	if m.levels == nil {
		return
	}
	positions := make([]uint32, m.vocabulary.Len()) // of the n-grams of the level below
	m.unigrams = make([]entry, len(positions))
	for w := range positions {
		positions[w], m.unigrams[w] = uint32(w), m.levels[0].entry(uint32(w), 0)
	}
	wordBits, histories := uint8(bits.Len(uint(len(positions)))), len(positions)
	m.hashes = make([]hashed, len(m.levels)-1)
	for k := range m.hashes {
		h, level := &m.hashes[k], &m.levels[k+1]
		spare := 64 - wordBits - uint8(bits.Len(uint(histories)))
		h.hashing = hashing{WordBits: wordBits, SpareBits: spare, Multiplier: (golden>>spare | 1) << spare}
		codes := h.codes(m.levels[k].Children, positions, level.Words)
		for h.Places = uint64(len(level.Words)); ; {
			if h.Places += h.Places/7 + 1; h.findPilots(codes, len(level.Words)) {
				break
			}
		}
		positions, histories = h.fill(codes, level), len(h.entries)
	}
	m.levels = nil
}

func (l *Level) entry(node, check uint32) entry {
	e := entry{Check: check, Log10: math.Float32bits(l.Log10[node])}
	if l.predicts(node) {
		if e.Backoff = math.Float32bits(l.Backoff[node]); e.Backoff == 0 {
			e.Backoff = minusZero
		}
	}
	return e
}

// codes yields the node and the code of each n-gram of a level.
func (h *hashing) codes(children, histories []uint32, words []Word) iter.Seq2[uint32, uint64] {
	return func(yield func(uint32, uint64) bool) {
		for i, history := range histories {
			for node := children[i]; node < children[i+1]; node++ {
				if !yield(node, h.code(history, words[node])) {
					return
				}
			}
		}
	}
}

// codesBelow counts the codes whose place is lower than the given one.
func (h *hashing) codesBelow(place uint64) uint64 {
	high, low := bits.Mul64(min(place, h.Places), 1<<(64-h.SpareBits))
	count, remainder := bits.Div64(high, low, h.Places)
	return count + min(remainder, 1)
}

// findPilots places the fullest buckets first. It fails if there are too few places.
func (h *hashed) findPilots(codes iter.Seq2[uint32, uint64], n int) bool {
	if h.Window = min(maxWindow, uint64(n)+1, 1<<31/h.codesBelow(1)); h.Window == 0 {
		return false
	}
	h.pilots = make([]uint16, h.Places/placesPerBucket+1)
	starts, grouped := make([]uint32, len(h.pilots)+1), make([]uint64, n)
	for _, code := range codes {
		starts[h.bucket(code)]++
	}
	largest, total := uint32(0), uint32(0)
	for b, size := range starts {
		largest, total = max(largest, size), total+size
		starts[b] = total
	}
	for _, code := range codes {
		start := &starts[h.bucket(code)]
		*start--
		grouped[*start] = code
	}
	taken := make([]uint8, h.Places+h.Window)
	for size := largest; size > 0; size-- {
		for b := range h.pilots {
			if starts[b+1]-starts[b] == size && !h.findPilot(&h.pilots[b], grouped[starts[b]:starts[b+1]], taken) {
				return false
			}
		}
	}
	return true
}

// findPilot takes a free entry for each code of a bucket.
func (h *hashing) findPilot(pilot *uint16, codes []uint64, taken []uint8) bool {
	for try := range math.MaxUint16 {
		*pilot = uint16(try)
		// Most pilots fail, so they are tried without a branch for each code.
		clash := uint8(0)
		for _, code := range codes {
			clash |= taken[h.position(code, uint16(try))]
		}
		if clash != 0 {
			continue
		}
		placed := 0
		for _, code := range codes {
			at := h.position(code, *pilot)
			if taken[at] != 0 {
				break
			}
			taken[at] = 1
			placed++
		}
		if placed == len(codes) {
			return true
		}
		for _, code := range codes[:placed] {
			taken[h.position(code, *pilot)] = 0
		}
	}
	return false
}

// fill writes the entries, and returns the position of each node.
func (h *hashed) fill(codes iter.Seq2[uint32, uint64], level *Level) []uint32 {
	h.entries = make([]entry, h.Places+h.Window)
	for i := range h.entries {
		h.entries[i].Log10 = unlistedBits
	}
	positions := make([]uint32, len(level.Words))
	for node, code := range codes {
		positions[node] = h.position(code, h.pilots[h.bucket(code)])
		h.entries[positions[node]] = level.entry(node, h.check(code))
	}
	return positions
}
