package relation

import "math"

// Where each group of features starts in a Row.
const (
	atSimilarity = 0
	atPositions  = atSimilarity + 2
	atDocuments  = atPositions + 2*Reach + 5
	atSpelling   = atDocuments + 3
	atPatterns   = atSpelling + spellingFeatures
	atNeighbours = atPatterns + 2*Patterns
	atWords      = atNeighbours + 2*neighbourFeatures + 1
	atPolarity   = atWords + 3*wordFeatures
	atVectors    = atPolarity + 3*Axes
	rowLength    = atVectors + Dimensions + 2*leading

	neighbourFeatures = 8
	wordFeatures      = Habits + 5
	leading           = 48 // dimensions of each word that are features by themselves
)

// Row is the features of a pair, with the commoner word first. So a pair and its reverse have one answer.
type Row [rowLength]float32

// Method is a kind of evidence, with a network of its own.
type Method int

// The methods. Combined uses the evidence of all the others.
const (
	Combined Method = iota
	BySimilarity
	ByPositions
	ByDocuments
	ByMorphology
	ByPatterns
	ByNeighbours
	ByHabits
	ByPolarity
	ByVectors
	Methods = int(ByVectors) + 1
)

func (m Method) String() string {
	return [Methods]string{"combined", "similarity", "positions", "documents", "morphology", "patterns", "neighbours", "habits", "polarity", "vectors"}[m]
}

// Span is the part of a Row that the method sees.
func (m Method) Span() (from, to int) {
	if m == Combined {
		return 0, rowLength
	}
	starts := [...]int{atSimilarity, atPositions, atDocuments, atSpelling, atPatterns, atNeighbours, atWords, atPolarity, atVectors, rowLength}
	return starts[m-1], starts[m]
}

// Describe fills in the features of a pair.
func (t *Tables) Describe(row *Row, p Pair) {
	a, b := min(p.A, p.B), max(p.A, p.B)
	// The second feature spreads out the high shares, where near neighbours crowd.
	*row = Row{atSimilarity: float32(p.Similarity), atSimilarity + 1: float32(-math.Log(1.01 - p.Similarity))}
	if i, ok := t.FindPair(a, b); ok {
		t.describeMeeting(row, &t.Meetings[i], &t.Words[a], &t.Words[b])
		for _, use := range t.Uses.At(i) {
			row[atPatterns+use.slot()] = damp(use.level())
		}
		normalise(row[atPatterns:atNeighbours])
	}
	t.describeSpelling(row[atSpelling:atPatterns], t.Lemma(a), t.Lemma(b))
	t.describeNeighbours(row[atNeighbours:], a, b)
	t.describeNeighbours(row[atNeighbours+neighbourFeatures:], b, a)
	row[atWords-1] = float32(t.Cosine(a, b))
	first, second := t.Words[a].features(), t.Words[b].features()
	for i := range wordFeatures {
		row[atWords+i], row[atWords+wordFeatures+i] = first[i]+second[i], first[i]-second[i]
		row[atWords+2*wordFeatures+i] = max(first[i]-second[i], second[i]-first[i])
	}
	for i := range Axes {
		x, y := float32(t.Words[a].Polarity[i]), float32(t.Words[b].Polarity[i])
		row[atPolarity+3*i], row[atPolarity+3*i+1], row[atPolarity+3*i+2] = x+y, max(x-y, y-x), x*y
	}
	u, v := t.vector(a), t.vector(b)
	for i := range Dimensions {
		row[atVectors+i] = float32(int(u[i]) * int(v[i]))
	}
	for i := range leading {
		row[atVectors+Dimensions+i], row[atVectors+Dimensions+leading+i] = float32(u[i]), float32(v[i])
	}
}

// damp makes the first occurrence count for more than later ones.
func damp(l Level) float32 { return float32(math.Sqrt(float64(l))) }

// describeMeeting gives the strength of collocation at each position and in documents, as ln(1 + observed/expected).
func (t *Tables) describeMeeting(row *Row, m *Meeting, a, b *Word) {
	rarer := b.Count.Count()
	expected := a.Count.Count()*rarer/float64(t.Tokens) + 0.25 // one meeting of rare words proves little
	var sides [2]float64
	for i, level := range m.At {
		if level > 0 {
			count := level.Count()
			sides[i/Reach] += count
			row[atPositions+i] = float32(math.Log1p(count / expected))
		}
	}
	all := sides[0] + sides[1]
	row[atDocuments-5] = float32(m.Coordination()) / float32(a.Partner+2)
	row[atDocuments-4] = float32(m.Coordination()) / float32(b.Partner+2)
	row[atDocuments-3] = float32(math.Log1p(all))
	row[atDocuments-2] = float32(math.Sqrt(all / rarer))
	row[atDocuments-1] = float32(min(sides[0], sides[1]) / (all + 1))
	shared, ofA, ofB := m.Documents.Count(), a.Documents.Count(), b.Documents.Count()
	row[atDocuments] = float32(math.Log1p(shared * float64(t.Documents) / (ofA * ofB)))
	row[atDocuments+1], row[atDocuments+2] = float32(math.Sqrt(shared/ofA)), float32(math.Sqrt(shared/ofB))
}

// describeNeighbours lets the words nearest to a speak for it, since most pairs seldom meet.
func (t *Tables) describeNeighbours(features []float32, a, b ID) {
	for rank, near := range t.Words[a].Near {
		if near == b {
			features[0] = 1 / float32(rank+1)
			continue
		}
		cosine := float32(t.Cosine(near, b))
		features[1] += cosine / Near
		features[2] = max(features[2], cosine)
		if negates(t.Lemma(near), t.Lemma(b)) || negates(t.Lemma(b), t.Lemma(near)) {
			features[3] = 1
		}
		for _, other := range t.Words[b].Near {
			if other == near {
				features[4]++
			}
		}
		if i, ok := t.FindPair(near, b); ok {
			features[5]++
			features[6] += damp(t.Meetings[i].Coordination())
			if uses := t.Uses.At(i); len(uses) > 0 && uses[0].slot() < 2*linPatterns {
				features[7]++
			}
		}
	}
}

func (w *Word) features() (f [wordFeatures]float32) {
	f[0], f[1], f[2] = float32(w.Count), float32(w.Count)-float32(w.Documents), float32(w.Density)
	f[3], f[4] = float32(w.Hub), float32(w.Partner)
	for i, habit := range w.Habits {
		f[5+i] = float32(habit)
	}
	return f
}
