package ngram

import (
	"math"
	"math/bits"
)

// hashed is a perfect hash table of the n-grams of one length: a query reads one entry.
//
// An n-gram's key is the position of its history and its last word. Multiplying
// by an odd number permutes the keys into codes. A code gives, in proportion, a
// place and a bucket, and the bucket's pilot moves the n-gram to a free entry within
// Window of its place (after Pibiri and Trani 2021). Codes with the same low 32 bits
// have places further apart than that, so no two n-grams are ever confused.
type hashed struct {
	hashing
	pilots  []uint16
	entries []entry // Places + Window of them
}

// hashing is the shape of a hashed level. Codes are kept in the high bits of 64.
type hashing struct {
	WordBits   uint8  `json:"word_bits"`
	SpareBits  uint8  `json:"spare_bits"` // those below a code
	Multiplier uint64 `json:"multiplier"`
	Places     uint64 `json:"places"`
	Window     uint64 `json:"window"`
}

// entry holds its floats as bits, which hashedBlock selects without branching.
type entry struct {
	Check   uint32 // the low bits of the code
	Log10   uint32 // unlistedBits if the entry is free, so that matching it does no harm
	Backoff uint32 // 0 if the n-gram predicts nothing; otherwise a weight of 0 is written -0
}

const unlistedBits = 0x3F800000 // those of the float32 unlisted

func (h *hashing) code(history uint32, w Word) uint64 {
	return (uint64(history)<<(h.WordBits&63) | uint64(w)) * h.Multiplier
}

func (h *hashing) check(code uint64) uint32 { return uint32(code >> (h.SpareBits & 63)) }

// scale maps a code to a number below n, in proportion.
func scale(code, n uint64) uint64 {
	high, _ := bits.Mul64(code, n)
	return high
}

func (h *hashed) bucket(code uint64) uint64 { return scale(code, uint64(len(h.pilots))) }

func (h *hashing) position(code uint64, pilot uint16) uint32 {
	scattered := (h.check(code) ^ uint32(pilot)*0x85EBCA6B) * 0x9E3779B1
	return uint32(scale(code, h.Places) + uint64(scattered)*h.Window>>32)
}

// ifZero has every bit set if x is 0, and otherwise none.
func ifZero(x uint32) uint32 { return uint32((uint64(x) - 1) >> 32) }

// extend takes step, the probability of w after a shorter history, to that after the
// history at a node of the level below, and returns the node that follows.
// It branches on what it reads, and no position depends on an entry: so the
// processor guesses, and starts on the next query while this one waits for memory.
func (h *hashed) extend(below *[]entry, node uint32, w Word, length int, step Step) (uint32, Step) {
	code := h.code(node-1, w)
	at := h.position(code, h.pilots[h.bucket(code)])
	e := &h.entries[at]
	found := e.Check == h.check(code)
	if found && e.Log10 != unlistedBits {
		step = Step{math.Float32frombits(e.Log10), length}
	} else {
		step.Log10 += math.Float32frombits((*below)[node-1].Backoff)
	}
	if found && e.Backoff != 0 {
		return at + 1, step
	}
	return 0, step
}

// hashedBlock is scoreBlock for a hashed model. Each of its loops is short, so
// that many of its reads wait for memory together.
func (m *Model) hashedBlock(before *nodes, words []Word) float64 {
	var (
		log10  [blockSize]float32
		chain  [blockSize + 1]uint32 // as in State: chain[i] is the history of words[i] in this level
		probes [blockSize]struct {
			code        uint64
			i, at, seen uint32
		}
	)
	shorter := m.unigrams
	for i, w := range words {
		log10[i], chain[i+1] = math.Float32frombits(shorter[w].Log10), uint32(w)+1
	}
	for k := range m.hashes {
		h, count := &m.hashes[k], uint32(0)
		chain[0], before[k] = before[k], chain[len(words)]
		for i := range words {
			probes[count%blockSize].i = uint32(i)
			count += ^ifZero(chain[i]) & 1
		}
		open := probes[:count]
		for j := range open {
			p := &open[j]
			node := chain[p.i] - 1
			log10[p.i] += math.Float32frombits(shorter[node].Backoff)
			p.code = h.code(node, words[p.i])
			p.at = uint32(h.pilots[h.bucket(p.code)])
		}
		for j := range open {
			open[j].at = h.position(open[j].code, uint16(open[j].at))
		}
		for j := range open {
			open[j].seen = h.entries[open[j].at].Check
		}
		clear(chain[1 : len(words)+1])
		for j := range open {
			p := &open[j]
			e, found, old := &h.entries[p.at], ifZero(p.seen^h.check(p.code)), math.Float32bits(log10[p.i])
			log10[p.i] = math.Float32frombits(old ^ (old^e.Log10)&found&^ifZero(e.Log10^unlistedBits))
			chain[p.i+1] = (p.at + 1) & found &^ ifZero(e.Backoff)
		}
		shorter = h.entries
	}
	return sum(log10[:len(words)])
}
