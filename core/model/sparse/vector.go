package sparse

import (
	"math"
	"math/bits"
	"slices"

	"github.com/kljensen/snowball/english"
)

const (
	// textFeatures is about how many features a text keeps. The rest are mostly noise, and slow.
	textFeatures = 2000
	// levels is the weight of a text's first feature. Sums of a million such weights fit in 32 bits.
	levels = 1 << 12
	// functionWeight is the most that a function word weighs in a text; other words weigh up to about 10.
	functionWeight = 0.05
)

// Vector is the weighted features of a word or text. The zero Vector has none.
type Vector struct {
	features []uint32 // rising
	weights  []uint16
	extent
}

type extent struct {
	size  float64 // of the weights, by the model's measure
	scale float64 // turns the weights into those of the model's words
}

// Len is the number of features.
func (v Vector) Len() int { return len(v.features) }

// IsZero reports whether v has no feature, as for a text with no known word.
func (v Vector) IsZero() bool { return len(v.features) == 0 }

// Vector returns a word's vector.
func (m *Model) Vector(id ID) Vector {
	start, end := m.starts[id], m.starts[id+1]
	return Vector{m.features[start:end], m.weights[start:end], extent{m.sizes[id], 1}}
}

// Text returns the vector of a text: the weightiest features of the sum of its
// words' vectors, each scaled to the size (1 + ln times in the text) · ln(1 + Common/count).
func (m *Model) Text(words []ID) Vector {
	words = slices.Sorted(slices.Values(words))
	switch {
	case len(words) == 0:
		return Vector{}
	case words[0] == words[len(words)-1]:
		return m.Vector(words[0])
	}
	sum := m.sums.Get().(*sum)
	defer m.sums.Put(sum)
	var size, total float64
	for len(words) > 0 {
		id, times := words[0], 1
		for times < len(words) && words[times] == id {
			times++
		}
		weight := (1 + math.Log(float64(times))) * m.weight(id)
		sum.add(m.Vector(id), float32(weight/m.sizes[id]))
		words, size, total = words[times:], size+weight*m.sizes[id], total+weight
	}
	v := sum.drain()
	v.size = m.Measure.size(v.weights)
	v.scale = size / total / v.size // so that a text is as large as its average word
	return v
}

// weight is a word's importance in a text. The count of a function word may mislead:
// in dependency triples "a" is a rare noun, and glosses seldom say "my".
func (m *Model) weight(id ID) float64 {
	weight := math.Log1p(m.Common / float64(m.counts[id]))
	if english.IsStopWord(m.lemmas.At(int(id))) {
		return min(weight, functionWeight)
	}
	return weight
}

// sum adds vectors up. It is all zeros between texts.
type sum struct {
	values []float32 // by feature
	used   []uint64  // a bit for each feature, which yields them in order with no sorting
	listed []uint32
}

func (s *sum) add(v Vector, factor float32) {
	for i, feature := range v.features {
		s.values[feature] += float32(factor * float32(v.weights[i]))
		s.used[feature/64] |= 1 << (feature % 64)
	}
}

// drain returns the weightiest features, and zeroes the sum.
func (s *sum) drain() Vector {
	listed, most := s.listed[:0], float32(0)
	for block, set := range s.used {
		for ; set != 0; set &= set - 1 {
			feature := block*64 + bits.TrailingZeros64(set)
			listed = append(listed, uint32(feature))
			if s.values[feature] > most {
				most = s.values[feature]
			}
		}
	}
	clear(s.used)
	s.listed = listed

	var atLevel [levels + 1]int32
	stretch := levels / most
	for _, feature := range listed {
		atLevel[int(s.values[feature]*stretch)]++
	}
	least, kept := levels+1, 0
	for least > 1 && kept < textFeatures {
		least--
		kept += int(atLevel[least])
	}
	v := Vector{features: make([]uint32, 0, kept), weights: make([]uint16, 0, kept)}
	for _, feature := range listed {
		if level := int(s.values[feature] * stretch); level >= least {
			v.features, v.weights = append(v.features, feature), append(v.weights, uint16(level))
		}
		s.values[feature] = 0
	}
	return v
}
