package maxent

import (
	"math/bits"

	"github.com/cespare/xxhash/v2"
)

// key is the hash that names a feature, or a part of its name.
type key uint64

func keyOf(s string) key { return key(xxhash.Sum64String(s)) }

// and joins keys, in an order that matters.
func (k key) and(other key) key {
	high, low := bits.Mul64(uint64(k)^0xa0761d6478bd642f, uint64(other)^0xe7037ed1a0b428db)
	return key(high ^ low)
}

// bucket tells small numbers apart, and larger ones by their order of magnitude.
func bucket(n int) key {
	if n < 6 {
		return key(max(n, 0))
	}
	return key(3 + bits.Len(uint(n)))
}

// source is the sort of evidence under which an explanation lists a feature.
type source uint8

const (
	fromGrammar source = iota
	fromWords
	fromWordNet
	fromSpace
	fromCorpus
	sources
)

type feature struct {
	key    key
	value  float32
	source source
}

// projection is all of a word's bearings as features, whose weights are a direction.
type projection struct {
	key   key
	word  *word
	value float32
}

// features collects the evidence for one choice. The weights share one prior,
// so a feature's value also says how freely its weight may grow.
type features struct {
	sparse      []feature
	projections []projection

	source   source // of the features that come next
	template key    // counts the calls of next since begin
}

// begin starts a group of templates, which next numbers in the order of the code.
// Changing that order changes the model's format.
func (f *features) begin(group key, from source) { f.template, f.source = group<<8, from }

func (f *features) next() key {
	f.template++
	return f.template
}

// add adds the next template's feature, which is the conjunction of parts.
func (f *features) add(value float32, parts ...key) {
	k := f.next()
	for _, part := range parts {
		k = k.and(part)
	}
	f.put(k, value)
}

func (f *features) put(k key, value float32) {
	f.sparse = append(f.sparse, feature{k, value, f.source})
}

func (f *features) reset() { f.sparse, f.projections = f.sparse[:0], f.projections[:0] }
