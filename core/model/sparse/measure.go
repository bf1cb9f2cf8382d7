package sparse

import (
	"cmp"
	"math"
	"slices"
)

// Measure is how two vectors are compared. Scores run from 0 to 1.
type Measure string

// The measures.
const (
	// Lin is the weight that both vectors give to the features they share, over all their weight (Lin 1998).
	Lin    Measure = "Lin"
	Cosine Measure = "cosine"
)

// size is the sum of the weights for Lin, and their Euclidean length for Cosine.
func (m Measure) size(weights []uint16) float64 {
	var sum, squares uint64
	for _, weight := range weights {
		sum += uint64(weight)
		squares += uint64(weight) * uint64(weight)
	}
	if m == Cosine {
		return math.Sqrt(float64(squares))
	}
	return float64(sum)
}

// overlap is what one shared feature adds to a sum that share turns into a score.
// Lin needs each side's sum by itself: they lie in the two halves.
func (m Measure) overlap(a, b uint16) uint64 {
	if m == Cosine {
		return uint64(a) * uint64(b)
	}
	return uint64(a)<<32 | uint64(b)
}

func (m Measure) share(overlap uint64, a, b extent) float64 {
	if m == Cosine {
		return float64(overlap) / (a.size * b.size)
	}
	// The conversions forbid fused arithmetic, which would make the order of the sides matter.
	shared := float64(float64(overlap>>32)*a.scale) + float64(float64(uint32(overlap))*b.scale)
	return shared / (float64(a.size*a.scale) + float64(b.size*b.scale))
}

// unit is a score of 1 in whole numbers. Rounding to them makes equal vectors score exactly 1.
const unit = 1_000_000_000

func units(score float64) uint64 { return uint64(int64(float64(score*unit) + 0.5)) }

// Scorer compares vectors. It is fastest when successive pairs have the same first
// vector, and is for one goroutine.
type Scorer struct {
	model *Model
	held  []uint32 // the features of the vector that is spread out in dense
	dense []uint16
}

// Scorer lends a Scorer, which Release gives back.
func (m *Model) Scorer() *Scorer { return m.scorers.Get().(*Scorer) }

// Release ends the use of s.
func (s *Scorer) Release() { s.model.scorers.Put(s) }

// Score says how alike two vectors are, whatever their order. Neither may be zero.
func (s *Scorer) Score(a, b Vector) float64 {
	if s.holds(b) {
		a, b = b, a
	} else if !s.holds(a) {
		s.hold(a)
	}
	var overlap uint64
	dense, weights := s.dense, b.weights[:len(b.features)]
	if s.model.Measure == Cosine {
		for i, feature := range b.features {
			overlap += Cosine.overlap(dense[feature], weights[i])
		}
	} else {
		for i, feature := range b.features {
			both := Lin.overlap(dense[feature], weights[i])
			overlap += both & -((uint64(dense[feature]) + math.MaxUint16) >> 16) // unless dense lacks it; a branch would be mispredicted
		}
	}
	return float64(units(s.model.Measure.share(overlap, a.extent, b.extent))) / unit
}

func (s *Scorer) holds(v Vector) bool { return len(s.held) > 0 && &s.held[0] == &v.features[0] }

func (s *Scorer) hold(v Vector) {
	for _, feature := range s.held {
		s.dense[feature] = 0
	}
	for i, feature := range v.features {
		s.dense[feature] = v.weights[i]
	}
	s.held = v.features
}

// Part is what one feature adds to a score.
type Part struct {
	Feature uint32
	Share   float64
}

// Shared lists the features that both vectors have, weightiest first. Their shares sum to the score.
func (m *Model) Shared(a, b Vector) []Part {
	var parts []Part
	for i, feature := range a.features {
		if j, ok := slices.BinarySearch(b.features, feature); ok {
			parts = append(parts, Part{feature, m.Measure.share(m.Measure.overlap(a.weights[i], b.weights[j]), a.extent, b.extent)})
		}
	}
	slices.SortStableFunc(parts, func(a, b Part) int { return cmp.Compare(b.Share, a.Share) })
	return parts
}
