package ontology

import (
	"cmp"
	"iter"
	"math"
	"slices"
)

// lead is a concept below which to look for those like another.
type lead struct {
	subsumer ID
	ceiling  float64 // nothing that meets it at subsumer scores higher
}

// leads lists the ancestors of some concepts, the most promising first.
func (s *Scorer) leads(concepts []ID) (leads []lead) {
	for _, id := range concepts {
		l := s.o.lineage(id)
		for _, a := range l.ancestors {
			leads = append(leads, lead{a.id, s.ceiling(id, a)})
		}
		if s.o.POS(id) == Verb {
			leads = append(leads, lead{Top, s.ceiling(id, ancestor{id: Top, links: l.toTop})})
		}
	}
	slices.SortStableFunc(leads, func(a, b lead) int { return cmp.Compare(b.ceiling, a.ceiling) })
	return leads
}

// ceiling is the score against the ancestor itself, since those below it are only farther or more specific.
func (s *Scorer) ceiling(id ID, a ancestor) float64 {
	switch {
	case s.measure == WuPalmer && a.id == Top:
		return wuPalmer(0, int(a.links))
	case s.measure == WuPalmer:
		return wuPalmer(int(a.depth), s.o.Steps(id, a.id))
	case !s.measure.UsesContent():
		return s.byDistance(int(a.links), s.o.POS(id))
	}
	shared, counted := s.content.Of(a.id)
	own, used := s.content.Of(id)
	switch {
	case s.measure == Resnik && counted:
		return shared
	case s.measure != Resnik && a.id == id:
		return s.fromContent(0, 0)
	case counted && used:
		return s.fromContent(2*shared, own+shared)
	}
	return math.Inf(-1)
}

// Around yields, once each, the concepts that can be compared with any of the given ones. With each
// comes a ceiling that neither it nor a later one exceeds against any of them, so a search
// for the best few can stop early and still be exact.
func (s *Scorer) Around(concepts []ID) iter.Seq2[ID, float64] {
	return func(yield func(ID, float64) bool) {
		seen := make([]bool, s.o.Len())
		var waiting []ID
		topped := false
		for _, l := range s.leads(concepts) {
			if math.IsInf(l.ceiling, -1) {
				return
			}
			if l.subsumer != Top {
				waiting = append(waiting, l.subsumer)
			} else if !topped {
				waiting, topped = s.o.appendVerbs(waiting), true
			}
			for ; len(waiting) > 0; waiting = waiting[1:] {
				id := waiting[0]
				if seen[id] {
					continue
				}
				if seen[id] = true; !yield(id, l.ceiling) {
					return
				}
				for _, link := range s.o.Links(id) {
					if link.Relation == Hyponym || link.Relation == InstanceHyponym {
						waiting = append(waiting, link.Target)
					}
				}
			}
		}
	}
}

func (o *Ontology) appendVerbs(to []ID) []ID {
	for id, r := range o.records {
		if r.pos == Verb {
			to = append(to, ID(id))
		}
	}
	return to
}
