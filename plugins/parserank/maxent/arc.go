package maxent

import (
	"github.com/motjuste/motjuste/internal/generic"
)

// arcFeatures describes a labelled arc, so that the parser's habitual mistakes can be learned.
func (s *sentence) arcFeatures(f *features, a *attachment) {
	arc := keyOf(a.relation).and(generic.Flag[key](a.head < a.dependent))
	head, dependent := s.at(a.head), s.at(a.dependent)
	headTag, tag := s.tag(a.head), s.tag(a.dependent)
	const v = 0.3 // few arcs are contested, so these must not learn them by heart
	f.begin(11, fromGrammar)
	f.add(v, arc)
	f.add(v, arc, bucket(max(a.head-a.dependent, a.dependent-a.head)))
	f.add(v, arc, headTag, tag)
	f.add(v, arc, s.category(a.head), s.category(a.dependent))
	f.add(v, arc, keyOf(a.headRelation))
	f.add(v, arc, keyOf(a.siblingRelation))
	f.add(v, arc, tag, s.tag(a.dependent-1), s.tag(a.dependent+1))
	f.begin(12, fromWords)
	f.add(v, arc, head.lemma)
	f.add(v, arc, dependent.lemma)
	f.add(v, arc, dependent.lemma, keyOf(a.headRelation))
	f.add(v, arc, head.lemma, dependent.lemma)
	f.begin(13, fromWordNet)
	f.add(v, arc, head.class, dependent.class)
	if a.role != fixed {
		marker := s.at(a.marker).lemma
		f.begin(14, fromGrammar)
		f.add(v, arc, marker, s.category(a.head))
		f.add(v, arc, s.at(a.specifier).lemma, s.category(a.dependent))
		f.add(v, arc, generic.Flag[key](a.coordinator == none), generic.Flag[key](a.marker == none), tag)
		f.begin(15, fromWords)
		f.add(v, arc, marker, head.lemma)
	}
}
