package maxent

import (
	"math"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/internal/generic"
)

// siteFeatures describes how well a head suits a dependent, whatever their relation is called.
func (s *sentence) siteFeatures(f *features, a *attachment) {
	marker := a.marker
	if a.role == conjunct {
		marker = a.coordinator
	}
	// General features hold for every marker, and specific ones for "with" alone.
	general := key(a.role).and(s.category(a.head)).and(generic.Flag[key](a.head < a.dependent))
	specific := general.and(s.at(marker).lemma)
	f.begin(1, fromGrammar)
	f.add(2, general, generic.Flag[key](s.unparsed))
	f.add(2, specific, generic.Flag[key](s.unparsed))
	f.add(1, specific)
	if !s.unparsed {
		s.grammar(f, a, general, specific)
	}
	head, dependent := s.at(a.head), s.at(a.dependent)
	f.begin(2, fromWords)
	f.add(1, general, head.lemma)
	f.add(1, general, dependent.lemma)
	f.add(1, specific, head.lemma, dependent.lemma)
	f.begin(3, fromWordNet)
	f.add(1, specific, head.class, dependent.class)
	f.add(1, specific, head.lemma, dependent.class)
	f.add(1, specific, head.class, dependent.lemma)
	f.add(1, general, generic.Flag[key](head.class == dependent.class), generic.Flag[key](head.lemma == dependent.lemma))
	f.begin(4, fromSpace)
	f.add(3*float32(head.vector.Cosine(dependent.vector)), general)
	if marker != none {
		f.begin(5, fromWords)
		f.add(1, specific, head.lemma)
		f.add(1, specific, dependent.lemma)
	}
	if a.role == phrase {
		s.phraseFeatures(f, a, general, specific)
		s.corpusFeatures(f, a, general, specific)
	}
}

// corpusFeatures let the corpus speak first, so that the sparse features need only correct it.
func (s *sentence) corpusFeatures(f *features, a *attachment, general, specific key) {
	if a.marker == none {
		return
	}
	relation := [...]string{nominal: "N:", verbal: "V:", adjectival: "A:", other: "R:"}[s.category(a.head)] + text.Fold(s.tokens[a.marker].Text)
	head, dependent := assoc.Word(s.tokens, a.head), assoc.Word(s.tokens, a.dependent)
	score, _ := s.assoc.Score(relation, head, dependent)
	f.begin(16, fromCorpus)
	for _, value := range [...]float64{score, preference(s.assoc, relation, head), math.Log1p(float64(s.assoc.Count(relation, head, dependent)))} {
		f.add(float32(value))
		f.add(float32(value)/2, general, generic.Flag[key](s.unparsed))
		f.add(float32(value)/3, specific)
	}
}

func (s *sentence) grammar(f *features, a *attachment, general, specific key) {
	step := 1
	if a.head > a.dependent {
		step = -1
	}
	var commas, verbs, alike int
	for i, n := a.edge-step, 0; (i-a.head)*step > 0 && n < farthest; i, n = i-step, n+1 {
		switch token := &s.tokens[i]; token.UPOS {
		case "PUNCT":
			commas++
		case "VERB":
			verbs++
		}
		if s.tokens[i].UPOS == s.tokens[a.head].UPOS {
			alike++
		}
	}
	distance := bucket((a.edge - a.head) * step)
	head, dependent, before := s.tag(a.head), s.tag(a.dependent), s.tag(a.edge-step)
	headRelation, siblingRelation := keyOf(a.headRelation), keyOf(a.siblingRelation)
	headMarker, headSpecifier := s.at(a.headMarker).lemma, s.at(a.headSpecifier).lemma
	marker, specifier := s.at(a.marker).lemma, s.at(a.specifier).lemma
	general = general.and(s.category(a.dependent))

	f.begin(6, fromGrammar)
	f.add(1.5, general, distance)
	f.add(1, specific, distance)
	f.add(1, general, bucket(commas), bucket(verbs), generic.Flag[key](before == keyOf(",")))
	f.add(1, general, bucket(alike), generic.Flag[key](marker == 0))
	f.add(1, general, head, dependent)
	f.add(1, specific, head)
	f.add(1, general, headRelation)
	f.add(1, specific, headRelation, s.category(a.grandparent))
	f.add(1, general, headRelation, before)
	f.add(1, general, head, before, generic.Flag[key](a.sibling == none))
	f.add(1, general, siblingRelation, s.tag(a.sibling))
	f.add(1, specific, siblingRelation, s.at(a.siblingMarker).lemma)
	f.add(1, general, marker, headMarker)
	f.add(1, specific, headSpecifier)
	f.add(0.7, specific, specifier)
	f.add(0.7, general, specifier, headSpecifier)
	f.add(0.7, general, head, s.tag(a.head-step), s.tag(a.head+step))
	f.add(0.7, general, before, s.tag(a.edge), generic.Flag[key](a.sibling == none))
	f.add(0.7, general, s.at(a.head).lemma, siblingRelation)
	f.add(0.7, general, s.at(a.head).shape, s.at(a.dependent).shape)
	f.add(1, general, generic.Flag[key](marker == headMarker), generic.Flag[key](specifier == headSpecifier), generic.Flag[key](head == dependent))
}

// phraseFeatures backs off from the tuple (verb, noun, preposition, noun) through
// classes to single words, after Collins and Brooks (1995). The head's rivals are
// the next site below it and the next above.
func (s *sentence) phraseFeatures(f *features, a *attachment, general, specific key) {
	head, dependent := s.at(a.head), s.at(a.dependent)
	for place, i := range [...]int{a.head, a.dependent, a.sibling, a.grandparent} {
		if i == none || place == 3 && s.category(a.head) != nominal {
			continue
		}
		w, general, specific := s.at(i), general.and(key(place)), specific.and(key(place))
		f.begin(7, fromWords)
		f.add(1, specific, w.shape)
		f.add(0.7, specific, w.form)
		f.begin(8, fromWordNet)
		f.add(1, general, w.class)
		f.add(1, specific, w.class)
		byMarker, byAny := f.next().and(specific), f.next().and(general)
		for _, s := range w.concepts {
			f.put(byMarker.and(s.concept), 0.6*s.part)
			f.put(byAny.and(s.concept), 0.4*s.part)
		}
		for _, habit := range w.habits {
			f.put(byMarker.and(habit), 0.6)
		}
		if w.bearings != nil {
			f.projections = append(f.projections, projection{specific, w, 1.4}, projection{general, w, 1.4})
		}
		if place < 2 {
			continue
		}
		f.begin(9, fromWords)
		f.add(1, general, w.lemma)
		f.add(1, general, w.lemma, head.lemma)
		f.add(1, specific, w.lemma)
		f.add(1, specific, w.lemma, head.lemma)
		f.add(1, specific, w.lemma, dependent.lemma)
		f.add(1, specific, w.lemma, head.lemma, dependent.lemma)
		f.begin(10, fromWordNet)
		f.add(0.7, specific, w.class, head.class)
		f.add(0.7, specific, w.class, head.lemma)
		f.add(0.7, specific, w.lemma, head.class)
		f.add(0.7, specific, w.class, dependent.class)
		f.add(0.7, specific, w.class, head.class, dependent.class)
		f.add(0.7, specific, w.class, head.lemma, dependent.class)
		f.add(0.7, specific, w.lemma, head.class, dependent.class)
	}
}
