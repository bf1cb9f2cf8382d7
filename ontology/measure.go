package ontology

import "math"

// Measure is a way to score how alike two concepts are. Below, d is their Distance and s a concept that subsumes both.
type Measure uint8

// The measures.
const (
	// Path is 1 / (1 + d).
	Path Measure = iota
	// WuPalmer is 2n / (2n + d(a, s) + d(b, s)), where n is one more than the depth of s (Wu and Palmer 1994).
	WuPalmer
	// LeacockChodorow is -ln((1 + d) / 2h), where h is the height of the hierarchy (Leacock and Chodorow 1998).
	LeacockChodorow
	// Resnik is IC(s), for the s with the most information content (Resnik 1995).
	Resnik
	// JiangConrath is 1 / (IC(a) + IC(b) - 2 IC(s)), up to MaxJiangConrath (Jiang and Conrath 1997).
	JiangConrath
	// Lin is 2 IC(s) / (IC(a) + IC(b)) (Lin 1998).
	Lin

	// Measures is the number of measures, to range over.
	Measures
)

// MaxJiangConrath is the score of concepts with no distance between them, for which the formula divides by zero.
const MaxJiangConrath = 1e6

// String returns a name such as "wu-palmer".
func (m Measure) String() string {
	return [Measures]string{"path", "wu-palmer", "leacock-chodorow", "resnik", "jiang-conrath", "lin"}[m]
}

// UsesContent reports whether the measure needs information content.
func (m Measure) UsesContent() bool { return m >= Resnik }

// Scorer compares concepts by one measure. It is safe for concurrent use.
type Scorer struct {
	o       *Ontology
	measure Measure
	content *Content
	heights [len(PartsOfSpeech)]int
}

// Scorer returns a scorer. Content may be nil for a measure that does not use it.
func (o *Ontology) Scorer(measure Measure, content *Content) *Scorer {
	// Adjectives and adverbs have no hierarchy. On the nouns' scale, their synonyms score as synonyms do.
	nouns := o.height(Noun)
	return &Scorer{o, measure, content, [...]int{Noun: nouns, Verb: o.height(Verb), Adjective: nouns, Adverb: nouns}}
}

// Likeness is a score with the subsumer that it rests on, which may be Top.
type Likeness struct {
	Score    float64
	Subsumer ID
}

// Compare scores two concepts, alike in either order. It is not ok if no path joins them, as with different parts
// of speech or different adjectives, or if the measure needs the content of one that was never used.
func (s *Scorer) Compare(a, b ID) (_ Likeness, ok bool) {
	pos := s.o.POS(a)
	switch {
	case pos != s.o.POS(b):
		return Likeness{}, false
	case s.measure.UsesContent():
		return s.byContent(a, b)
	case s.measure == WuPalmer:
		return s.byDepth(a, b)
	}
	links, turn, ok := s.o.Distance(a, b)
	return Likeness{s.byDistance(links, pos), turn}, ok
}

func (s *Scorer) byDistance(links int, pos POS) float64 {
	if s.measure == Path {
		return 1 / float64(1+links)
	}
	return math.Log(float64(2*s.heights[pos]) / float64(1+links))
}

// byDepth takes, of the lowest subsumers, the farthest from its nearest root, and of those the one that scores best.
func (s *Scorer) byDepth(a, b ID) (best Likeness, ok bool) {
	if a == b {
		return Likeness{1, a}, true
	}
	farthest := int32(-1)
	for _, id := range s.o.LowestSubsumers(make([]ID, 0, 8), a, b) {
		toRoot, score := s.o.lineage(id).toRoot, wuPalmer(s.o.Depth(id), s.o.Steps(a, id)+s.o.Steps(b, id))
		if toRoot > farthest || toRoot == farthest && score > best.Score {
			farthest, best = toRoot, Likeness{score, id}
		}
	}
	// As in NLTK, verbs that share no more than a root meet at Top.
	if s.o.POS(a) == Verb && (farthest < 0 || farthest == 0 && best.Subsumer != a && best.Subsumer != b) {
		return Likeness{wuPalmer(0, s.o.Steps(a, Top)+s.o.Steps(b, Top)), Top}, true
	}
	return best, farthest >= 0
}

func wuPalmer(depth, links int) float64 { return float64(2*(depth+1)) / float64(2*(depth+1)+links) }

func (s *Scorer) byContent(a, b ID) (_ Likeness, ok bool) {
	shared, subsumer := 0.0, Top
	for id := range s.o.lineage(a).shared(s.o.lineage(b)) {
		if nats, ok := s.content.Of(id); ok && (nats > shared || subsumer == Top) {
			shared, subsumer = nats, id
		}
	}
	ofA, usedA := s.content.Of(a)
	ofB, usedB := s.content.Of(b)
	joined := subsumer != Top || s.o.POS(a) == Verb
	switch {
	case s.measure == Resnik:
		return Likeness{shared, subsumer}, joined
	case a == b:
		return Likeness{s.fromContent(0, 0), a}, true
	case !joined || !usedA || !usedB:
		return Likeness{}, false
	case s.measure == JiangConrath && min(ofA, ofB) == 0: // as in NLTK, the root of all nouns is like no other
		return Likeness{0, subsumer}, true
	}
	return Likeness{s.fromContent(2*shared, ofA+ofB), subsumer}, true
}

// fromContent is Lin or JiangConrath, given twice the subsumer's content and the sum of the concepts'.
func (s *Scorer) fromContent(shared, total float64) float64 {
	switch {
	case s.measure == JiangConrath:
		return 1 / max(total-shared, 1/MaxJiangConrath)
	case shared >= total:
		return 1
	}
	return shared / total
}
