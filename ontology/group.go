package ontology

import (
	"cmp"
	"math"
	"slices"
)

// Group is a set of concepts, such as the senses of a word or a text, arranged so
// that the best match between two sets takes one pass rather than trying every pair.
type Group struct {
	marks []mark // by falling place, which in WordNet is roughly deepest first, and then by rising cost
}

// mark says that a member can be met at a place: one of its ancestors, Top, or a place
// past all concepts at which it meets only itself.
type mark struct {
	place, member ID
	cost          float64 // the member's links up to the place, or its content; less scores more
}

// Group arranges some concepts.
func (s *Scorer) Group(members []ID) Group {
	marks, above := make([]mark, 0, 128), make([]ancestor, 0, 64)
	for _, id := range members {
		above = s.o.climb(above[:0], id)
		if s.o.POS(id) == Verb {
			above = append(above, ancestor{id: Top, links: above[len(above)-1].links + 1})
		}
		marks = s.appendMarks(marks, id, above)
	}
	slices.SortFunc(marks, func(a, b mark) int {
		if a.place != b.place {
			return cmp.Compare(b.place, a.place)
		}
		return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(a.member, b.member))
	})
	// The cheapest member at a place scores best there, but Wu-Palmer may pass the place over for that one.
	marks = slices.CompactFunc(marks, func(a, b mark) bool { return a == b || a.place == b.place && s.measure != WuPalmer })
	return Group{slices.Clone(marks)}
}

func (s *Scorer) appendMarks(marks []mark, id ID, above []ancestor) []mark {
	own, used := 0.0, true
	if s.measure == JiangConrath || s.measure == Lin {
		marks = append(marks, mark{id + ID(s.o.Len()), id, 0})
		if own, used = s.content.Of(id); own == 0 && s.measure == JiangConrath {
			own = math.Inf(1)
		}
	}
	for _, a := range above {
		switch {
		case s.measure == WuPalmer:
			marks = append(marks, mark{a.id, id, float64(s.o.Steps(id, a.id))})
		case !s.measure.UsesContent():
			marks = append(marks, mark{a.id, id, float64(a.links)})
		case used:
			marks = append(marks, mark{a.id, id, own})
		}
	}
	return marks
}

// Best returns the highest score that Compare gives a member of a and a member of b, and the latter.
// Both groups must come from this scorer.
func (s *Scorer) Best(a, b Group) (score float64, member ID, ok bool) {
	score = math.Inf(-1)
	for these, those := a.marks, b.marks; len(these) > 0 && len(those) > 0; {
		if these[0].place > those[0].place {
			these = skipTo(these, those[0].place)
			continue
		}
		if these[0].place < those[0].place {
			those = skipTo(those, these[0].place)
			continue
		}
		for _, other := range those {
			if other.place != these[0].place {
				break
			}
			at := s.scoreAt(other.place, these[0].cost+other.cost, other.member)
			if !(at > score) {
				break
			}
			if s.measure == WuPalmer {
				like, _ := s.Compare(these[0].member, other.member)
				at = like.Score
			}
			if at > score {
				score, member, ok = at, other.member, true
			}
		}
		these = these[1:]
	}
	return score, member, ok
}

// skipTo drops the marks before a place, in strides while a long text has many.
func skipTo(marks []mark, place ID) []mark {
	for stride := 64; stride > 0; stride /= 8 {
		for len(marks) >= stride && marks[stride-1].place > place {
			marks = marks[stride:]
		}
	}
	return marks
}

// scoreAt scores two concepts as if a place were their subsumer. It is NaN for a place that has no content.
func (s *Scorer) scoreAt(place ID, cost float64, member ID) float64 {
	switch {
	case s.measure == WuPalmer && place == Top:
		return wuPalmer(0, int(cost))
	case s.measure == WuPalmer:
		return wuPalmer(s.o.Depth(place), int(cost))
	case !s.measure.UsesContent():
		return s.byDistance(int(cost), s.o.POS(member))
	case place != Top && int(place) >= s.o.Len():
		return s.fromContent(0, 0)
	}
	shared, counted := s.content.Of(place)
	if s.measure == Resnik || !counted {
		return shared
	}
	return s.fromContent(2*shared, cost)
}
