package space

import "fmt"

// Cut keeps only the leading dimensions, in memory; 0 keeps all. Each vector
// becomes a unit vector again, and its length, where that is kept, shrinks to
// what is left of it. A word of which nothing is left becomes unknown. Cut must
// come before any other use of the space.
func (s *Space) Cut(dimensions int) error {
	if dimensions < 0 || dimensions > s.Dimensions {
		return fmt.Errorf("cannot use %d dimensions: the space has %d; ask for at most that many, or 0 for all", dimensions, s.Dimensions)
	}
	if dimensions == 0 || dimensions == s.Dimensions {
		return nil
	}
	m := meta{Layout: s.Layout, Tokens: s.Tokens}
	m.Dimensions = dimensions
	stride := m.Stride()
	cut := vectors{codes: make([]int8, s.Len()*stride), scales: make([]float32, s.Len())}
	if s.Exact {
		cut.values = make([]float32, len(cut.codes))
	}
	leading := make([]float32, dimensions)
	for id := range s.Len() {
		whole := s.Vector(ID(id))
		clear(leading)
		whole.addTo(leading, 1)
		left := float32(norm(leading))
		switch {
		case s.Exact:
			v := exactVector(cut.codes[id*stride:][:stride], cut.values[id*stride:][:stride], leading)
			cut.scales[id], m.Rounding = v.scale, max(m.Rounding, v.rounding())
		case left > 0:
			copy(cut.codes[id*stride:], whole.codes[:dimensions])
			cut.scales[id] = whole.scale / left
		}
		if s.Lengths {
			cut.lengths = append(cut.lengths, s.lengths[id]*left)
		}
	}
	s.meta, s.vectors = m, cut
	return nil
}
